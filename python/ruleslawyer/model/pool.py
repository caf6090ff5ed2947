"""A pool of items that a creature might have, as a search for the best stack sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from ruleslawyer.model.condition import Condition, Judged
from ruleslawyer.model.preparation import Assumption
from ruleslawyer.model.situation import Situation


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which items make up the pool. Names and packs add up; the other fields narrow what is not named."""

    names: Sequence[str] = ()
    packs: Sequence[str] = ()
    kinds: Sequence[str] = ()
    rarity: str = "common"
    """The rarest that is allowed."""
    max_level: int | None = None
    avoid: Sequence[str] = ()


@dataclass(eq=False, kw_only=True)
class Candidate:
    """An item, with one set of answers to its choices."""

    name: str
    word: str
    """What `--with` takes."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """What `--choose` takes."""
    origin: str = ""
    """How the creature comes by it."""
    level: int = 0
    apart: str = ""
    """If it cannot be switched on and off within one program, the sort of thing that it is."""
    is_usable: bool = True
    """Its choices could be listed."""
    partner_of: str = ""
    """The sort of thing that does nothing without it."""


def with_candidates(situation: Situation, candidates: Iterable[Candidate]) -> Situation:
    for each in candidates:
        added, choices = (*situation.with_items, each.word), {**situation.choices, **each.choices}
        situation = replace(situation, with_items=added, choices=choices)
    return situation


class Burden(NamedTuple):
    """While the condition holds, this much of a limit is used up."""

    condition: Condition
    limit: str
    amount: int
    holder: str
    """Equal burdens of one holder count once."""


@dataclass(eq=False)
class Fitting:
    """A situation in which each candidate is there if its condition holds. Preparing it fills in the rest."""

    situation: Situation
    fixed: Sequence[Candidate]
    """Those that are there in any case."""
    presence: dict[Candidate, Judged]
    burdens: list[Burden] = field(default_factory=list)
    capacities: dict[str, int] = field(default_factory=dict)
    required: list[Condition] = field(default_factory=list)
    assumptions: list[tuple[Condition, Assumption]] = field(default_factory=list)
    """Those that the total may rest on, each with the condition on which it does."""


class Pool(Protocol):
    @property
    def size(self) -> int: ...

    @property
    def notes(self) -> list[str]:
        """Where the creature's file keeps items from counting as they would at the table."""
        ...

    def fit(self, situation: Situation, fixed: Sequence[Candidate], candidates: Sequence[Candidate]) -> Fitting: ...

    def complete(self, fitting: Fitting, assumptions: Iterable[Assumption]) -> None:
        """Fill in what can be told only once the creature is prepared and its statistic is built."""
        ...

    def reaching(self, parts: Iterable[object]) -> list[Candidate]:
        """The candidates that could change any of these parts of the latest fitting."""
        ...

    def provisos(self, candidate: Candidate) -> tuple[str, ...]:
        """Conditions in its text, or in that of what gives it, which no rule checks."""
        ...

    def toggles(self, stack: Sequence[Candidate]) -> list[str]:
        """The options that the creature could switch on with this stack, and that the total may rest on."""
        ...
