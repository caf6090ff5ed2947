"""Evaluation as a whole: one grounding decides everything, and leaves the solver nothing to search."""

from fractions import Fraction

import pytest

from ruleslawyer.model import operators
from ruleslawyer.model.condition import Truthy, negation
from ruleslawyer.model.expression import ZERO, Constant, Operator
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic, Total
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Failure, Structured
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import files_of, ground, solve

VALUES = [0, 3, -7, Fraction(-7, 2), 1_000_000, Fraction(-999_999, 1000), True, False, None, ABSENT, "text"]
VALUES += [Structured.of([1]), Structured.of({}), Failure("unknown")]
MODES = ["add", "subtract", "remove", "multiply", "upgrade", "downgrade", "override"]
OPERATORS = [
    *(operator for operator in vars(operators).values() if isinstance(operator, Operator)),
    *(Operator(f"mode({mode})", "{1}", "pf2e/modes") for mode in MODES),
    *(Operator(name, "{1}", "pf2e/character") for name in ("boost", "apex", "proficiency")),
]
UNARY = {"negate", "absolute", "sign", "floor", "ceiling", "round", "truncate"}


@pytest.mark.parametrize("operator", OPERATORS, ids=lambda operator: operator.name)
def test_every_operator_gives_one_value_for_any_operands(operator):
    rights = [None] if operator.name in UNARY else VALUES
    expressions = [operator(left, right) for left in VALUES for right in rights]
    program = Program()
    for expression in expressions:
        program.ask(expression)
    solution = solve(program)
    assert [len(solution.rows("value", expression)) for expression in expressions] == [1] * len(expressions)


def feedback(rounds):
    """Each round goes once around the loop: value, condition, modifier, total, write. It adds 2, then 1, then 2…"""
    source = Source(Carrier("Loop"))
    cell, parity = Cell("sum", ZERO), Cell("parity", Constant(True))
    for _ in range(rounds):
        even = Truthy(parity.read())
        lines = [
            Line("before", "Before", source, cell.read()),
            Line("small", "Small", source, Constant(1), "status"),
            Line("large", "Large", source, Constant(2), "status", [Gate("predicate-failed", even)]),
        ]
        total = Total(Statistic("round", "Round", "", "pf2e/stacking", lines))
        step = operators.SUBTRACT(total, cell.read())
        cell.write(total)
        parity.write(Constant(True))
        parity.write(Constant(False), guard=negation(Truthy(operators.EQUAL(step, 1))))
    return cell.read()


def test_feedback_leaves_only_facts_and_nothing_undecided():
    program = Program()
    program.ask(total := feedback(40))
    control = ground([*files_of(program), ENCODINGS / "core/proofs.lp"], program.text())
    atoms = control.symbolic_atoms
    assert [str(atom.symbol) for atom in atoms if not atom.is_fact] == []
    assert list(atoms.by_signature("undecided", 1)) == []
    assert solve(program).value(total) == 60
