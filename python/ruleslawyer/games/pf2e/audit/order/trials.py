"""Small evaluations, in which the solver says whether an order makes a difference."""

from collections.abc import Mapping, Sequence
from typing import Any

from ruleslawyer.games.pf2e import values
from ruleslawyer.games.pf2e.tables import usual_path
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve

LEVEL = "system.details.level.value"
TRIAL_LEVEL = 20


def value_given(raw: Any, data: Mapping[str, int]) -> Expression:
    """A rule's value on a creature that has these numbers, and 0 at any other path."""
    known = {LEVEL: TRIAL_LEVEL, **data}
    return values.resolve(
        raw, lambda at: Constant(known.get(usual_path(at.removeprefix("actor."), "actor_aliases"), 0))
    )


def outcomes(pairs: Sequence[tuple[Expression, Expression]]) -> list[list[Any]]:
    """As JSON data. None is for what cannot be worked out."""
    if not pairs:
        return []
    program = Program(keeps_history=False)
    for pair in pairs:
        for expression in pair:
            program.ask(expression)
    solution = solve(program, proofs=False)
    return [[_as_json(solution.value(each)) for each in pair] for pair in pairs]


def _as_json(value: Any) -> Any:
    return value if isinstance(value, str | int) else float(value) if is_number(value) else None
