"""What a game hands over for a roll that was saved: the roll as lines to decide again, beside what was recorded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Number

Pools = Mapping[tuple[str, str], Mapping[int, Number]]
"""Damage by category and type: how many dice there are of each number of faces, with the flat part under 0."""


class Mark(NamedTuple):
    """What the record says of a line. It is only ever compared with the verdict."""

    counted: bool
    switched_off: bool
    doubt: str = ""
    """What the record lacks, that could also explain another verdict."""
    is_stray: bool = False
    """It names nothing that it could have come from."""
    is_inherent: bool = False
    """It is part of the statistic itself, and not of the circumstances."""
    unmarked_gate: Condition | None = None
    """A gate of the line whose failure the record would not show."""


class Adjustment(NamedTuple):
    """A change to one degree of success, or to `all`."""

    label: str
    outcome: str
    change: str


class Throw(NamedTuple):
    natural: int
    modifier: int
    dc: int
    adjustments: tuple[Adjustment, ...]


class Grade(NamedTuple):
    degree: str
    unadjusted: str
    adjustment: str
    """The one that was made, in words."""


@dataclass(kw_only=True)
class Check:
    natural: int | None
    dc: int | None
    adjustments: list[tuple[Adjustment, Condition]]
    recorded_degree: str | None


@dataclass(kw_only=True)
class Damage:
    is_critical: bool
    has_base: bool
    """The record has the base damage, so that the whole formula can be made again."""
    recorded_formula: str
    recorded_pools: Pools | None


@dataclass(kw_only=True)
class Replay:
    statistic: Statistic
    """The modifiers, which make the total."""
    lines: list[Line]
    """Those and the rest, such as dice, in the order to show them."""
    marks: dict[Line, Mark]
    recorded_total: Number
    recorded_result: Number | None
    check: Check | None = None
    damage: Damage | None = None
    offered: Statistic | None = None
    """All that the actor's rules offer such a roll."""
    unreached: list[Line] = field(default_factory=list)
    """Those of its lines that the record lacks."""
    notes: list[str] = field(default_factory=list)


class Heading(NamedTuple):
    kind: str
    title: str
    actor_id: str
    item_ids: frozenset[str]
    """The roller's items that the record names."""
    visibility: str
    """Empty for a public roll."""


class Recording(Protocol):
    @property
    def heading(self) -> Heading: ...

    def replay(self, name: str, roller: Any, /) -> Replay:
        """`roller` is what the game's `prepare_roller` gave, or None."""
        ...


class RollRules(NamedTuple):
    game: str
    is_roll: Callable[[Mapping[str, Any]], bool]
    read: Callable[[Mapping[str, Any], str, str, Callable[[str], str | None]], Recording]
    """Given a message, its file and place, and the text of each translation key."""
    prepare_roller: Callable[[Subject, Situation], object]
    grade: Callable[[Sequence[Throw]], list[Grade]]
