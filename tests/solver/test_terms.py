from fractions import Fraction

import clingo
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ruleslawyer.model.expression import Constant, Operator
from ruleslawyer.model.values import ABSENT, Failure, Structured
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.terms import LARGEST_DENOMINATOR, LARGEST_NUMERATOR, decode, encode

any_text = st.text(st.characters(exclude_categories=()) | st.sampled_from('"\\%\n\0.)'))
in_range = st.integers(-LARGEST_NUMERATOR, LARGEST_NUMERATOR)


def through_solver(expression):
    program = Program()
    program.ask(expression)
    return solve(program).value(expression)


@given(any_text)
@example('"). holds(1). %* #include "x". #script (python)')
@example("%41 \\n \ud800 \udc00\U0001f3b2")
def test_any_text_stays_text(text):
    assert through_solver(Constant(text)) == text


@given(in_range | st.builds(Fraction, in_range, st.integers(1, LARGEST_DENOMINATOR)))
def test_numbers_in_range_are_exact(number):
    assert decode(clingo.parse_term(encode(number))) == number


@pytest.mark.parametrize("number", [LARGEST_NUMERATOR + 1, -(2**31), 2**32 + 1, 10**400, Fraction(1, 1001)])
def test_numbers_out_of_range_are_refused_and_never_wrap(number):
    assert through_solver(Constant(number)) == Failure("out_of_range")


@pytest.mark.parametrize(
    "value", [True, False, None, ABSENT, 1, Failure("missing"), Structured.of(['"', 1]), Structured.of({"é": None})]
)
def test_other_values_keep_their_kind(value):
    decoded = through_solver(Constant(value))
    assert (decoded, type(decoded)) == (value, type(value))


def test_the_edits_of_a_list_are_played_out_in_order():
    add, remove = (Operator(f"mode({mode})", "", "pf2e/modes") for mode in ("add", "remove"))
    edited = add(remove(add(Structured.of(["a", "b"]), "c", "b"), "a"), "a")
    assert through_solver(edited) == Structured.of(["b", "c", "a"])
