"""Statistics, and the lines that may count towards them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ruleslawyer.model.condition import ALWAYS, Condition, Fact, all_of
from ruleslawyer.model.expression import Constant, Expression, Wording
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import Number

IRRELEVANT = "irrelevant"
"""The verdict of a line that turns out to have nothing to do with its statistic. Answers leave it out."""


class Gate(NamedTuple):
    """A condition that a line must pass, and the line's verdict if it is the first that fails."""

    verdict: str
    condition: Condition


def passes(gates: Iterable[Gate]) -> Condition:
    return all_of(*[gate.condition for gate in gates])


class Portion(NamedTuple):
    """A line's part in a damage roll: its amount, or else these dice."""

    type: Expression
    category: Expression = Constant("")
    """Damage of the category `persistent` is not dealt at once, and is averaged apart."""
    dice: Expression | None = None
    faces: Expression | None = None
    on_hit: Expression = Constant(1)
    on_critical: Expression = Constant(2)
    """What it is multiplied by, on a hit and on a critical hit."""
    critical_faces: Expression | None = None


@dataclass(frozen=True, kw_only=True)
class DamageTerm:
    """Dice or a flat amount, of one type of damage: a `Portion` once it is solved."""

    type: str
    category: str = ""
    dice: int = 0
    faces: int = 0
    flat: Number = 0
    on_hit: int = 1
    on_critical: int = 2
    """What it is multiplied by, on a hit and on a critical hit."""
    critical_faces: int = 0


@dataclass(slots=True, eq=False)
class Line:
    """One thing that may apply to a statistic. With an amount it is a modifier; without, an effect in words."""

    slug: str
    label: Wording
    source: Source
    amount: Expression | None = None
    type: str = "untyped"
    gates: list[Gate] = field(default_factory=list)
    text: Wording = ""
    """What it does, where an amount does not say it all."""
    remarks: Sequence[tuple[Wording, Expression | None]] = ()
    """Further steps of its proof: a sentence, and the expression that bears it out."""
    pool: str = ""
    """Modifiers compete only within a pool."""
    cause: str = ""
    """For bonus types that stack unless they share a cause."""
    forced: bool = False
    """It wins its contest whatever its size."""
    details: dict[str, Expression] = field(default_factory=dict)
    """Named values that answers report with it."""
    credit: Read | None = None
    """If set, answers name as its source whatever last changed this cell."""
    portion: Portion | None = None

    @property
    def is_in_words(self) -> bool:
        return self.amount is None and self.portion is None

    def has_gate(self, verdict: str) -> bool:
        return verdict in [gate.verdict for gate in self.gates] if self.gates else False


@dataclass(slots=True, eq=False)
class Statistic:
    name: str
    label: str
    section: str
    """The heading that it has on a sheet."""
    stacking: str
    """The table of bonus types, as a path under `kb/`."""
    lines: list[Line]
    form: Literal["modifier", "number", "list", "damage"] = "modifier"
    """A modifier is written with its sign. A list has effects and no total; damage has a formula."""
    base: int = 0
    unit: str = ""
    exists: Condition = ALWAYS
    details: dict[str, Wording] = field(default_factory=dict)
    """Short facts that a sheet shows beside it."""
    selectors: frozenset[str] = frozenset()
    """The names by which rules aim at it."""
    facts: list[Fact] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What a reader should know who asks about this statistic alone. A sheet leaves them out."""
    doubled_on: str = "Critical hit"
    """What to call the doubled form of a damage roll. Healing has none."""
    notable: Condition | None = None
    """If this fails, a sheet in a terminal leaves it out. JSON still has it."""


@dataclass(slots=True, eq=False)
class Total(Expression):
    statistic: Statistic
