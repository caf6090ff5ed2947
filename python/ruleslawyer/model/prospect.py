"""What is open to a character in the levels ahead of it: all that `plan` searches."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from ruleslawyer.model.career import Gain, Pick, Slot, Syllabus
from ruleslawyer.model.chronicle import Chronicle
from ruleslawyer.model.requirement import AtLeast, Owns, Requirement
from ruleslawyer.model.situation import Situation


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
