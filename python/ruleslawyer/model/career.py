"""Careers: what a character can take as it gains levels."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ruleslawyer.model.requirement import NOTHING, AtLeast, Owns, Requirement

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
