"""The answer to `best`. `to_json` gives what `--json` prints."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TypedDict

from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Answer, Figure, Json, Modifier

SECONDS = 20.0


class BestSettings(TypedDict, total=False):
    pool: Sequence[str]
    """Items to draw on, whatever their level and rarity, in place of the default pool: `NAME` or `NAME=N`."""
    from_packs: Sequence[str]
    kinds: Sequence[str]
    rarity: str
    """The rarest that is allowed."""
    max_level: int | None
    avoid: Sequence[str]
    max_items: int | None
    time_limit: float


@dataclass(frozen=True, kw_only=True)
class StackedItem:
    item: str
    origin: str
    """The spell, item or feat that gives it, if it is an effect."""
    gain: int | float | None
    """What it adds to the items before it."""
    total: int | float | None
    """With it and the items before it."""
    flags: tuple[str, ...]
    provisos: tuple[str, ...]
    """What has to be so for it to give that much, which no rule checks."""


@dataclass(frozen=True, kw_only=True)
class Toggle:
    """An option that is off, and that would raise the total further."""

    option: str
    total: int | float
    """With the stack and this option alone."""


@dataclass(frozen=True, kw_only=True)
class Unweighed:
    """Items that could matter, and that the proof does not cover."""

    reason: str
    items: tuple[str, ...]
    tried: bool
    """Each was evaluated on top of the best stack."""


@dataclass(frozen=True, kw_only=True)
class Best(Answer):
    statistic: str
    before: Figure
    after: Figure
    stack: tuple[StackedItem, ...]
    modifiers: tuple[Modifier, ...]
    """Those that apply with the stack."""
    situation: Situation
    """The question's own, with the stack."""
    optimal: bool
    """Proven: no legal stack of the weighed items gives more, or as much with fewer items."""
    complete: bool
    """The time was enough."""
    pool_size: int
    weighed: int
    """How many items of the pool could matter and were in the search."""
    unweighed: tuple[Unweighed, ...]
    toggles: tuple[Toggle, ...]

    @property
    def total(self) -> int | float | None:
        return amount_of(self.after)

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(flag for item in self.stack for flag in item.flags)

    def to_json(self) -> Json:
        return self._framed(
            {
                "statistic": self.statistic,
                **self.after.to_json(),
                "total": self.total,
                "before": amount_of(self.before),
                "optimal": self.optimal,
                "complete": self.complete,
                "flags": list(self.flags),
                "stack": [
                    asdict(item) | {"flags": list(item.flags), "provisos": list(item.provisos)} for item in self.stack
                ],
                "toggles": [asdict(toggle) for toggle in self.toggles],
                "modifiers": [modifier.to_json() for modifier in self.modifiers],
                "pool": self.pool_size,
                "weighed": self.weighed,
                "unweighed": [asdict(each) | {"items": list(each.items)} for each in self.unweighed],
            }
        )


def amount_of(figure: Figure) -> int | float | None:
    return figure.average if figure.total is None else figure.total
