"""What passes between the question `odds` and a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, Protocol

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression, Wording
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import Number, Value

DEGREES = ("critical-success", "success", "failure", "critical-failure")


class Wager(NamedTuple):
    """What the odds are asked of."""

    statistic: str
    dc: int | None = None
    against: str | None = None
    """A statistic of the target."""


def nothing_to_meet(label: str, *, takes_target: bool = True) -> str:
    """What every game says of a roll that was given no difficulty."""
    return f"{label} needs something to meet: give --dc N{' or --target FILE' * takes_target}"


class Share(NamedTuple):
    """Dice and a flat amount of one type of damage, and what their sum is multiplied by."""

    type: str
    category: str
    dice: int
    faces: int
    flat: Number
    times: int


@dataclass(frozen=True, kw_only=True)
class Face:
    """One number that the die can show, and what comes of it."""

    natural: int
    probability: Fraction
    degree: str
    because: str = ""
    """What changed the degree, if anything did."""


def chances_of(faces: Sequence[Face]) -> dict[str, Fraction]:
    return {name: sum((face.probability for face in faces if face.degree == name), Fraction()) for name in DEGREES}


@dataclass(frozen=True, kw_only=True)
class CheckOdds:
    roller: str
    label: str
    modifier: int
    dc: int
    dc_label: str
    die: str
    """How the die is rolled, in words."""
    faces: tuple[Face, ...]
    degrees: Mapping[str, Fraction]
    """Best first."""
    lacked: frozenset[str] = frozenset()
    """The degrees that the game does not have for such a roll. People are not shown them."""


@dataclass(frozen=True, kw_only=True)
class DamageOdds:
    is_healing: bool
    distribution: Mapping[int, Fraction]
    """The probability of each amount, over all degrees, in rising order."""
    by_degree: Mapping[str, Fraction] = field(default_factory=dict)
    """The expected amount, given each degree."""
    defenses: tuple[str, ...] = ()
    """Those that change some result."""
    bypassed: tuple[str, ...] = ()
    """Those that the damage gets past, each with the reason."""

    @property
    def expected(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.distribution.items()), Fraction())


class Findings(Protocol):
    """What the solver found."""

    def value(self, part: Expression | Statistic) -> Value: ...
    def holds(self, condition: Condition) -> bool: ...
    def words(self, wording: Wording) -> str: ...


class Gamble(Protocol):
    """A check, a damage roll, or one and then the other."""

    @property
    def check(self) -> Statistic | None: ...

    @property
    def damage(self) -> Statistic | None: ...

    def statistics(self) -> Sequence[Statistic]:
        """All that the answer rests on."""
        ...

    def needs(self) -> Sequence[Expression | Condition]: ...

    def forecast(
        self, findings: Findings, hit: Sequence[Share], critical_hit: Sequence[Share]
    ) -> tuple[CheckOdds | None, DamageOdds | None]: ...
