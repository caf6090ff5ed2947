"""What `overlaps` answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ruleslawyer.model.bonus import Bonus, Meeting
from ruleslawyer.questions.answers import FORMAT, Json

Outcome = Literal["wins", "wins-or-ties", "tie", "depends"]


@dataclass(frozen=True, kw_only=True)
class Overlap:
    items: tuple[str, str]
    """As they were named. The modifiers may be those of what they bring."""
    bonuses: tuple[Bonus, Bonus]
    meeting: Meeting
    outcome: Outcome
    winning_side: int | None
    brought_by: tuple[Sequence[str], Sequence[str]]

    @property
    def type(self) -> str:
        return self.bonuses[0].bid.type

    @property
    def statistics(self) -> tuple[str, ...]:
        return self.meeting.statistics

    @property
    def winner(self) -> str | None:
        return None if self.winning_side is None else self.items[self.winning_side]

    def to_json(self) -> Json:
        sides = zip(self.bonuses, self.brought_by, strict=True)
        witness = {
            "modifiers": [bonus.to_json() | {"brought_by": list(bringers)} for bonus, bringers in sides],
            "options": list(self.meeting.options),
            "verdict": "same-slug" if self.meeting.is_by_slug else "outstacked",
            **self.meeting.replay.to_json(),
        }
        pair = {"items": list(self.items), "type": self.type, "sign": self.bonuses[0].bid.sign}
        outcome = {"outcome": self.outcome, "winner": self.winner}
        return {**pair, "statistics": list(self.statistics), **outcome, "witness": witness}


class Crowd(NamedTuple):
    """How many items give one kind of modifier to one statistic."""

    statistic: str
    type: str
    sign: str
    items: int


@dataclass(frozen=True, kw_only=True)
class Overlaps:
    game: str
    names: tuple[str, ...]
    pairs: tuple[Overlap, ...]
    complete: bool
    """False if the limit was reached, and more pairs are left."""
    crowds: tuple[Crowd, ...]
    """Without names: the largest first."""
    notes: tuple[str, ...]

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game,
            "names": list(self.names),
            "pairs": [pair.to_json() for pair in self.pairs],
            "complete": self.complete,
            "crowds": [crowd._asdict() for crowd in self.crowds],
            "notes": list(self.notes),
        }
