"""The answer to `roll`. `to_json` gives what `--json` prints."""

from dataclasses import asdict, dataclass
from datetime import datetime

from ruleslawyer.questions.answers import FORMAT, Json, Modifier


@dataclass(frozen=True)
class Difference:
    """One way in which the record departs from what the rules give."""

    code: str
    text: str
    modifier: str | None = None
    """The `id` of the modifier that it is about."""


@dataclass(frozen=True, kw_only=True)
class Swing:
    """A modifier on which the degree of success turned."""

    modifier: str
    label: str
    value: int | float
    counted: bool
    """If so, `total` and `degree` are those without it; otherwise, those with it."""
    total: int | float
    degree: str


@dataclass(frozen=True, kw_only=True)
class Recorded:
    """What Foundry saved."""

    total: int | float
    result: int | float | None
    degree: str | None = None
    formula: str | None = None


@dataclass(frozen=True, kw_only=True)
class SavedRoll:
    number: int
    """Its place among the rolls of its file, from 1."""
    id: str | None
    file: str
    time: datetime | None
    speaker: str
    actor: str | None
    """Where the roller was found, if it was."""
    kind: str
    title: str
    visibility: str
    """public, whispered or blind."""
    total: int | float
    """The sum of the modifiers that count."""
    modifiers: tuple[Modifier, ...]
    unreached: tuple[Modifier, ...]
    """What the actor's rules aim at such a roll, and the record lacks."""
    recorded: Recorded
    differences: tuple[Difference, ...]
    notes: tuple[str, ...]
    natural: int | None = None
    dc: int | None = None
    degree: str | None = None
    unadjusted_degree: str | None = None
    adjustment: str | None = None
    """The change that was made to the degree, in words."""
    swings: tuple[Swing, ...] = ()
    critical: bool = False
    formula: str | None = None
    average: int | float | None = None

    @property
    def result(self) -> int | float | None:
        return None if self.natural is None else self.natural + self.total

    def to_json(self) -> Json:
        names = ["id", "file", "speaker", "actor", "kind", "title", "visibility", "total", "degree"]
        is_damage = self.kind == "damage"
        names += (
            ["critical", "formula", "average"]
            if is_damage
            else ["natural", "result", "dc", "unadjusted_degree", "adjustment"]
        )
        return {
            "format": FORMAT,
            "number": self.number,
            "time": self.time and self.time.isoformat(timespec="seconds"),
            **{name: getattr(self, name) for name in names},
            "modifiers": [each.to_json() for each in self.modifiers],
            "unreached": [each.to_json() for each in self.unreached],
            "swings": [asdict(each) for each in self.swings],
            "recorded": asdict(self.recorded),
            "differences": [asdict(each) for each in self.differences],
            "notes": list(self.notes),
        }
