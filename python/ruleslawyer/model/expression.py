"""Expressions: descriptions of values."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ruleslawyer.model.source import Source
from ruleslawyer.model.values import Style, Value, plain

if TYPE_CHECKING:
    from ruleslawyer.model.condition import Condition


class Expression:
    __slots__ = ()


class Shown(NamedTuple):
    """A gap in a text, filled with an expression's value once the solver has found it."""

    expression: Expression
    style: Style = plain


Wording: TypeAlias = str | tuple[str | Shown, ...]


@dataclass(frozen=True, slots=True)
class Operator:
    """A function of two values that an encoding defines. A function of one ignores the second."""

    name: str
    template: str
    """How a reader sees it, with `{0}` and `{1}` for the operands."""
    encoding: str = "core/arithmetic"

    def __call__(self, *operands: "Expression | Value") -> "Apply":
        return Apply(self, tuple([o if isinstance(o, Expression) else Constant(o) for o in operands]))


@dataclass(slots=True, eq=False)
class Constant(Expression):
    """A value written in a rule."""

    value: Value


@dataclass(slots=True, eq=False)
class Given(Expression):
    """A value taken from a file or from the question, with the sentence that says so."""

    value: Value
    statement: str
    source: Source | None = None
    is_switch: bool = False
    """The user can flip it, so it says more in a headline than the option that it sets."""


@dataclass(slots=True, eq=False)
class Apply(Expression):
    """An operator applied to one operand, or folded over several from the left."""

    operator: Operator
    operands: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class Choose(Expression):
    condition: "Condition"
    then: Expression
    otherwise: Expression


@dataclass(slots=True, eq=False)
class Named(Expression):
    """An expression that proofs give a line of its own: "LABEL is VALUE"."""

    label: str
    expression: Expression
    style: Style = plain


ZERO = Constant(0)
TRUE = Constant(True)
FALSE = Constant(False)


def truth_of(condition: "Condition") -> Expression:
    return Choose(condition, TRUE, FALSE)
