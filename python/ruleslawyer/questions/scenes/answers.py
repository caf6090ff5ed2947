"""The answer of `play`. `to_json` gives what `--json` prints."""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleslawyer.model.scene import Standing
from ruleslawyer.questions.answers import FORMAT, Json, Reason


@dataclass(frozen=True, kw_only=True)
class PlayedEvent:
    number: int
    """From 1."""
    kind: str
    line: int | None
    legal: bool
    because: Reason
    """The event in words. Under it is what followed, in order, or else the rules that it breaks."""
    dice: tuple[int, ...] = ()
    """All that it rolled, given or seeded."""
    details: Mapping[str, object]
    unevaluated: tuple[str, ...] = ()
    is_response: bool = False
    actor: str = ""
    """The creature whose action it is, if any."""

    @property
    def degree(self) -> str | None:
        """That of its first check."""
        return str(self.details["degree"]) if "degree" in self.details else None

    def to_json(self) -> Json:
        fields = {name: getattr(self, name) for name in ("number", "kind", "line", "legal", "degree")}
        lists = {"dice": list(self.dice), "unevaluated": list(self.unevaluated)}
        return {**fields, **self.details, **lists, "because": self.because.to_json()}


@dataclass(frozen=True, kw_only=True)
class Replay:
    game: str
    file: str
    seed: int
    opening: tuple[Reason, ...]
    """What follows from the scene as it is set up."""
    events: tuple[PlayedEvent, ...]
    standing: Standing
    """After the last event."""
    unevaluated: tuple[str, ...]
    history: tuple[Standing, ...] = ()
    """If asked for: the standing at the start, then after each event. An event and its responses end together."""

    @property
    def legal(self) -> bool:
        return all(event.legal for event in self.events)

    @property
    def creatures(self) -> Mapping[str, Mapping[str, object]]:
        return self.standing.creatures

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            **{name: getattr(self, name) for name in ("game", "file", "seed", "legal")},
            **self.standing.details,
            "opening": [reason.to_json() for reason in self.opening],
            "events": [event.to_json() for event in self.events],
            "creatures": {name: dict(creature) for name, creature in self.creatures.items()},
            "unevaluated": list(self.unevaluated),
        }
