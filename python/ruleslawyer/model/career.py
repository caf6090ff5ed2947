"""Careers: what a character can take as it gains levels, what it has taken, and what is open to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, runtime_checkable

from ruleslawyer.model.requirement import NOTHING, AtLeast, Owns, Requirement
from ruleslawyer.model.situation import Situation

LEVEL = "self:level"
"""The quantity that is a character's level."""
STAND_IN = "stand-in"
"""The kind of slot that holds any number of a plan's stand-ins."""
RARITIES = ("common", "uncommon", "rare", "unique")


class Gain(NamedTuple):
    """Having a pick brings a quantity up to an amount. An option is a quantity that reaches 1."""

    name: str
    amount: int = 1
    level: int = 0
    """The level from which it does."""
    condition: Requirement = NOTHING
    adds: bool = False
    """The amount is added to what other picks add."""
    is_sure: bool = True
    """False if it is only read from prose, so that it can turn a no into a question and never into a yes."""


class Grant(NamedTuple):
    """Having a pick brings another pick, or opens a slot of this kind."""

    key: str
    level: int = 0
    condition: Requirement = NOTHING


class Demand(NamedTuple):
    """A prerequisite, or a rule of the game, that a pick has to meet."""

    kind: str
    """The kind of its clause, or the code of the rule."""
    text: str
    requirement: Requirement


@dataclass(eq=False)
class Pick:
    """Anything that a character can have: a feat, a class, the answer to a choice."""

    key: str
    name: str
    id: str = ""
    level: int = 0
    rarity: int = 0
    """0 is common. Anything higher needs the GM's permission."""
    demands: Sequence[Demand] = ()
    gains: Sequence[Gain] = ()
    grants: Sequence[Grant] = ()
    opens: Sequence[Grant] = ()
    fits: Mapping[str, Requirement] = field(default_factory=dict)
    """The kinds of slot that can hold it, each with what that takes."""
    exempt_in: frozenset[str] = frozenset()
    """The kinds of slot in which its level and its demands do not count."""
    most: int = 1
    """How often it can be taken."""
    cost: int = 1
    """0 for an answer to a choice, which a plan does not count as a pick."""
    once_a_level: str = ""
    """Of the picks that share this label, one at most is taken at each level."""
    looks_back: bool = False
    """Its demands must be met before the level at which it is taken."""
    stands_for: str = ""
    """The key of a pick that this one grants, if it is only a way of taking that on other terms."""


class Slot(NamedTuple):
    kind: str
    level: int
    is_compulsory: bool = False


class Batch(NamedTuple):
    """Raises that come together, such as four boosts. Each takes a different quantity one step up."""

    kind: str
    level: int
    size: int
    ceiling: int
    quantities: Mapping[str, Requirement]
    """What each may go to, and what that takes."""
    cost: int = 0
    group: str = ""
    """Batches of one group count as one, in that no quantity is raised twice."""


class Syllabus(Protocol):
    """All that the loaded content offers in one game."""

    def feats(self) -> Iterable[Pick]: ...

    def named(self, name: str) -> Pick:
        """Or an error with suggestions."""

    def pick(self, key: str) -> Pick: ...

    def givers(self, name: str) -> Mapping[str, int]:
        """The picks whose gains name a quantity, each with the most that it gives."""

    def needing(self, pick: Pick) -> Iterable[Pick]:
        """The picks whose prerequisites name it."""

    def describe(self, leaf: Owns | AtLeast) -> str: ...

    def predicate(self, requirement: Requirement) -> list[Any]: ...

    def is_open_ended(self, name: str) -> bool:
        """A character may have this though nothing in the data says so."""


# What a character has taken


@dataclass(eq=False)
class Holding:
    pick: Pick
    level: int
    """The level at which it came."""
    granter: "Holding | None" = None
    slot: Slot | None = None
    judged_at: int | None = None
    """The level at which its demands have to hold. None if it is no feat."""
    remark: str = ""
    label: str = "bonus"
    """What to call its slot, if it has neither a slot nor a granter."""


class Ladder(NamedTuple):
    """A quantity that increases raise, such as the rank in a skill."""

    name: str
    final: int
    raised_at: Sequence[int] | None = None
    """None if the file does not say when."""
    trained_at: int = 1
    is_free: bool = False
    """Something that no rule describes may raise it as fast as increases could."""


class Allowance(NamedTuple):
    """A number of choices that are due, and those that were made."""

    label: str
    level: int
    due: int
    chosen: Sequence[str]


class Problem(NamedTuple):
    code: str
    severity: str
    message: str
    level: int | None = None
    feat: str | None = None


@dataclass
class Chronicle:
    name: str
    summary: str
    level: int
    syllabus: Syllabus
    holdings: list[Holding] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    """Those that come from no one holding."""
    slots: list[Slot] = field(default_factory=list)
    ladders: list[Ladder] = field(default_factory=list)
    increases: list[int] = field(default_factory=list)
    """The levels that bring an increase."""
    ceilings: Mapping[int, int] = field(default_factory=dict)
    """By level, the highest step to which an increase can take a ladder."""
    trainings: int | None = None
    """How many ladders can be started without an increase."""
    allowances: list[Allowance] = field(default_factory=list)
    doubts: tuple[str, ...] = ()
    """The starts of names that the file leaves unsettled."""
    problems: list[Problem] = field(default_factory=list)
    """What was wrong with the file, before anything was judged."""
    candidates: list[Pick] = field(default_factory=list)
    """For a question about one level: all that its slots could hold."""
    raisable: Mapping[str, int] = field(default_factory=dict)
    """For such a question: how high one increase or boost could take each quantity."""


# What is open to it


class Prospect(Protocol):
    """A character with levels ahead of it."""

    name: str
    start: int
    """The last level whose choices are made. 0 for a new character."""
    last_level: int
    owned: Sequence[Pick]
    caveats: Sequence[str]
    """Why a better plan may exist than any that the content shows."""

    @property
    def syllabus(self) -> Syllabus: ...

    @property
    def gains(self) -> Sequence[Gain]: ...

    @property
    def slots(self) -> Sequence[Slot]: ...

    @property
    def batches(self) -> Sequence[Batch]: ...

    def prepared(self, key: str) -> Pick:
        """A pick with the slots that it fits and the rules that it obeys."""

    def helpers(self, leaf: Owns | AtLeast) -> Iterable[str]:
        """The picks that could bring a character closer to this."""

    def bringers(self, pick: Pick) -> Iterable[str]:
        """The picks that grant this one, or open a slot that it fits."""

    def among(self, picks: Sequence[Pick]) -> Sequence[Pick]:
        """The picks with the rules that hold between them, and stand-ins for the many that could serve those rules."""

    def expand(self, stand_in: Pick) -> Iterable[str] | None:
        """The picks that a stand-in is for, after which it is offered no more. None if it is a real pick."""

    def slot_name(self, kind: str) -> str: ...

    def raise_name(self, quantity: str, step: int) -> str: ...

    def written(self, steps: Sequence["Move"]) -> dict[str, Any] | None:
        """A character's file that follows a plan, if one can be written."""


class Move(NamedTuple):
    level: int
    kind: str
    pick: Pick | None = None
    quantity: str = ""
    step: int = 0
    batch: Batch | None = None


@runtime_checkable
class Career(Protocol):
    """A creature that is built level by level."""

    def chronicle(self, situation: Situation, looking_at: int | None = None) -> Chronicle: ...

    def prospect(self, situation: Situation) -> Prospect: ...
