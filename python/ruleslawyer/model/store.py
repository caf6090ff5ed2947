"""Versioned data: a cell keeps every write in order, and a read sees those made before it.

Games run their steps in the order of the schedule, so the order of creation is the order of play.
"""

import itertools
from bisect import bisect_left
from dataclasses import dataclass, field
from operator import attrgetter

from ruleslawyer.model.condition import ALWAYS, Condition, Connective, Truthy
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named, Operator
from ruleslawyer.model.source import Source
from ruleslawyer.model.values import ABSENT, Style, Value, plain

now = itertools.count().__next__
"""A time stamp later than all earlier ones. Only their order means anything."""
_TIME = attrgetter("time")


@dataclass(slots=True, eq=False)
class Write:
    """A change to a cell, made if `guard` holds: the operand replaces the value, or `operator` combines them."""

    cell: "Cell"
    version: int
    """How many writes to the cell come before this one."""
    time: int
    operand: Expression
    operator: Operator | None
    guard: Condition
    source: Source | None


@dataclass(slots=True, eq=False)
class Cell:
    label: str
    initial: Expression
    style: Style = plain
    writes: list[Write] = field(default_factory=list)
    title: str = ""
    """Its name where no value follows, if the label alone would not tell it from another cell."""

    def write(
        self,
        operand: Expression,
        operator: Operator | None = None,
        *,
        guard: Condition = ALWAYS,
        source: Source | None = None,
    ) -> Write:
        write = Write(self, len(self.writes), now(), operand, operator, guard, source)
        self.writes.append(write)
        return write

    def read(self) -> "Read":
        return Read(self, len(self.writes))

    def read_at(self, time: int) -> "Read":
        return Read(self, bisect_left(self.writes, time, key=_TIME))


@dataclass(slots=True, eq=False)
class Read(Expression):
    """A cell's value after its first `version` writes."""

    cell: Cell
    version: int


def stated_value(expression: Expression) -> tuple[Value, bool]:
    """The value that an expression states outright, and whether that is certain.

    For a cell that rules write, this is the last stated operand: a first guess for the solver to check.
    """
    if isinstance(expression, Constant | Given):
        return expression.value, True
    if isinstance(expression, Named):
        return stated_value(expression.expression)
    if isinstance(expression, Read):
        if expression.version == 0:
            return stated_value(expression.cell.initial)
        last = expression.cell.writes[expression.version - 1]
        value, certain = stated_value(last.operand)
        return value, certain and last.guard is ALWAYS and last.operator is None
    if isinstance(expression, Choose) and is_stated_to_fail(expression.condition):
        return stated_value(expression.otherwise)[0], False
    return ABSENT, False


def is_stated_to_fail(condition: Condition) -> bool:
    """Whether a file says outright that it fails, as for an item that is stowed: a first guess for the solver."""
    if isinstance(condition, Truthy):
        return stated_value(condition.expression) == (False, True)
    return (
        isinstance(condition, Connective) and condition.kind == "all" and any(map(is_stated_to_fail, condition.parts))
    )
