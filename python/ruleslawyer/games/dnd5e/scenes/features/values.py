"""Values as the state of a scene holds them, and as the core's evaluation gives them."""

from collections.abc import Iterable
from fractions import Fraction

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.scene import Term
from ruleslawyer.model.values import Value
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.solution import Solution


def as_value(term: Term) -> int | Fraction | str:
    return Fraction(term[1], term[2]) if isinstance(term, tuple) else term


def as_term(value: Value) -> Term:
    if isinstance(value, str):
        return value
    assert isinstance(value, int | Fraction), value
    return value.numerator if value.denominator == 1 else ("fraction", value.numerator, value.denominator)


class Evaluation:
    """One run of the solver, put off until something is wanted that is not a constant."""

    def __init__(self, parts: Iterable[Expression | Condition]) -> None:
        self._parts = list(parts)
        self._solution: Solution | None = None

    def value(self, expression: Expression) -> Value:
        return expression.value if isinstance(expression, Constant) else self._solved().value(expression)

    def holds(self, condition: Condition) -> bool:
        return self._solved().holds(condition)

    def _solved(self) -> Solution:
        if self._solution is None:
            program = Program()
            for part in self._parts:
                program.ask(part)
            self._solution = solve(program)
        return self._solution
