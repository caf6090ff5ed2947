"""Spells out a test of options as tests of the cells that could supply them."""

from typing import NamedTuple

from ruleslawyer.model.condition import Condition, Truthy, any_of
from ruleslawyer.model.expression import Choose, Constant, Expression
from ruleslawyer.model.operators import AT_LEAST, EQUAL, GREATER, GREATEST, LEAST
from ruleslawyer.model.options import Has, OptionComparison, View, decimal
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import ABSENT, Number

_NO_NUMBER = Constant(ABSENT)


class Suppliers(NamedTuple):
    """The places that an option could come from, and the condition that one of them gives it."""

    flags: list[Truthy]
    measures: list[tuple[Read, Truthy]]
    condition: Condition


class Side(NamedTuple):
    """One side of a comparison: the places that its numbers could come from, and the one that decides."""

    flags: list[Has]
    measures: list[Read]
    extreme: Expression


class Sides(NamedTuple):
    left: Side
    right: Side
    condition: Condition


def suppliers(test: Has) -> Suppliers:
    truths, overridden = test.view.flags(test.option)
    flags = [Truthy(truth) for truth in truths]
    measures = []
    prefix, _, tail = test.option.rpartition(":")
    if prefix and not overridden and (reads := test.view.measures(prefix)):
        number = decimal(tail)
        measures = [(read, Truthy(EQUAL(read, tail if number is None else number))) for read in reads]
    return Suppliers(flags, measures, any_of(*flags, *[matches for _, matches in measures]))


def sides(test: OptionComparison) -> Sides:
    # "Some left value exceeds every right value" is a comparison of the two largest.
    largest = test.operator in (GREATER, AT_LEAST)
    left, right = (_side(operand, test.view, largest) for operand in (test.left, test.right))
    return Sides(left, right, Truthy(test.operator(left.extreme, right.extreme)))


def _side(operand: Number | str, view: View, largest: bool) -> Side:
    if not isinstance(operand, str):
        return Side([], [], Constant(operand))
    numbered = view.numbered_flags(operand)
    flags = [Has(option, view) for option in numbered]
    measures = view.measures(operand)
    candidates = [Choose(flag, Constant(numbered[flag.option]), _NO_NUMBER) for flag in flags]
    # Ending on "absent" turns a lone value that is no number, such as null, into none at all.
    return Side(flags, measures, (GREATEST if largest else LEAST)(_NO_NUMBER, *measures, *candidates, _NO_NUMBER))
