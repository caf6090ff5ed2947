"""Bonuses and penalties as an audit sees them: what each could come to, and where it could meet another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

Sign: TypeAlias = Literal["bonus", "penalty"]
UNBOUNDED = 10_000
IN_NO_PACK = -1
"""The source of an item that a question names by its file."""


class Bid(NamedTuple):
    """All that stacking needs to know of a modifier."""

    type: str
    sign: Sign
    least: int
    most: int
    """Of its size, without the sign. `UNBOUNDED` if a formula leaves that open."""
    cause: str = ""

    @property
    def amount(self) -> str:
        mark = "+" if self.sign == "bonus" else "-"
        if self.most == UNBOUNDED:
            return f"{mark}{self.least} or more" if self.least else f"{mark}X"
        return f"{mark}{self.least}" + f" to {mark}{self.most}" * (self.least != self.most)

    def __str__(self) -> str:
        return f"{self.amount} {self.type} {self.sign}"


@dataclass(slots=True, eq=False, kw_only=True)
class Bonus:
    item: str
    holder: object
    """Tells apart items of one name."""
    rule: int
    """Its place on the item, from 0. Negative for one that the item has without a rule."""
    slug: str
    bid: Bid
    statistics: tuple[str, ...]
    """Those that it could reach."""
    is_conditional: bool

    def to_json(self) -> dict[str, Any]:
        bid = self.bid
        value = (bid.least if bid.sign == "bonus" else -bid.least) if bid.least == bid.most else None
        named = {"item": self.item, "rule": self.rule + 1 or None, "slug": self.slug}
        return {**named, "type": bid.type, "value": value, "amount": bid.amount}


class Replay(NamedTuple):
    """The arguments of a `why` that shows something."""

    statistic: str
    flags: tuple[str, ...]
    file: str = ""
    """Where it takes one creature, and not any that has the statistic."""
    needs: tuple[str, ...] = ()
    """What the creature must have of its own, since no flag can suppose it."""

    def to_json(self) -> dict[str, Any]:
        needs = {name: value for name, value in (("file", self.file), ("needs", list(self.needs))) if value}
        return {**needs, "statistic": self.statistic, "flags": list(self.flags)}


class Meeting(NamedTuple):
    statistics: tuple[str, ...]
    options: tuple[str, ...]
    """With these, both apply."""
    replay: Replay
    is_by_slug: bool = False
    """One evicts the other for its slug, before their types matter."""


Own = TypeVar("Own", bound=Bonus)


class Bonuses(Protocol[Own]):
    """One game's side of `overlaps`."""

    stacking: str
    """The game's table in `kb/`."""
    types: Sequence[str]
    """Those that the game has, whether or not the content does."""

    def every(self) -> Sequence[Own]: ...

    def named(self, name: str) -> tuple[str, Sequence[Own]]:
        """An item's display name, with its own bonuses and those of all that it brings."""

    def bringers(self) -> Mapping[object, Sequence[str]]:
        """The items that grant or link each holder."""

    def statistic(self, name: str) -> str:
        """The statistic that a user means, as bonuses name it."""

    def main(self, statistics: list[str]) -> tuple[str, ...]:
        """Without those that only follow from another of the list."""

    def can_meet(self, first: Own, second: Own) -> bool:
        """One creature can have both in one roll, whatever their conditions."""

    def meetings(self, pairs: Sequence[tuple[Own, Own]], statistics: Sequence[str]) -> list[Meeting | None]:
        """For each pair a roll, of one of these statistics if any are given, in which both conditions hold."""
