"""Translates a formula into an expression."""

import re
from collections.abc import Callable
from typing import TypeAlias

from ruleslawyer.errors import shortened
from ruleslawyer.games.formula_syntax import FormulaError, Literal, Path, Tree, parse
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import ZERO, Apply, Choose, Constant, Expression, Given, Named, Shown, truth_of
from ruleslawyer.model.values import Failure

Lookup: TypeAlias = Callable[[str], Expression]
"""Gives the value of a path such as `actor.level`."""

_NULL = Constant(None)
_ANY = -1


def _choose(test: Expression, then: Expression, otherwise: Expression = _NULL) -> Expression:
    condition: Condition = Truthy(test)
    if isinstance(test, Apply) and len(test.operands) == 2 and "{1}" in test.operator.template:
        before, between, after = re.split(r"\{[01]\}", test.operator.template)
        words = (before, Shown(test.operands[0]), between, Shown(test.operands[1]), after)
        condition = Worded(condition, (*words, " is true"), (*words, " is false"))
    return Choose(condition, then, otherwise)


def _between(value: Expression, low: Expression, high: Expression) -> Expression:
    return truth_of(all_of(Truthy(op.AT_LEAST(value, low)), Truthy(op.AT_MOST(value, high))))


# By the spellings of a function, separated by spaces, and its number of arguments.
_SPELLINGS: dict[tuple[str, int], Callable[..., Expression]] = {
    ("+", 2): op.ADD,
    ("-", 2): op.SUBTRACT,
    ("*", 2): op.MULTIPLY,
    ("/", 2): op.DIVIDE,
    ("%", 2): op.REMAINDER,
    ("** pow", 2): op.POWER,
    ("-", 1): op.NEGATE,
    ("+ min max", 1): lambda value: op.ADD(ZERO, value),
    ("min", _ANY): op.MINIMUM,
    ("max", _ANY): op.MAXIMUM,
    ("abs", 1): op.ABSOLUTE,
    ("sign", 1): op.SIGN,
    ("floor", 1): op.FLOOR,
    ("ceil", 1): op.CEILING,
    ("round", 1): op.ROUND,
    ("trunc", 1): op.TRUNCATE,
    ("clamp clamped", 3): lambda value, low, high: op.MINIMUM(op.MAXIMUM(value, low), high),
    ("< lt", 2): op.LESS,
    ("<= lte", 2): op.AT_MOST,
    ("> gt", 2): op.GREATER,
    (">= gte", 2): op.AT_LEAST,
    ("== === eq", 2): op.EQUAL,
    ("!= !== ne", 2): op.UNEQUAL,
    ("btwn", 3): _between,
    ("!", 1): lambda value: truth_of(negation(Truthy(value))),
    ("&&", 2): lambda first, second: _choose(first, second, first),
    ("||", 2): lambda first, second: _choose(first, first, second),
    ("ternary", 3): _choose,
    ("when", 2): _choose,
    ("match", _ANY): lambda *cases: op.OTHERWISE(*cases, ZERO),
}
_FUNCTIONS = {(name, count): build for (names, count), build in _SPELLINGS.items() for name in names.split()}


def formula(text: str, lookup: Lookup) -> Expression:
    try:
        tree, paths = parse(text)
        if isinstance(tree, Path):
            return lookup(tree.path)
        leaves = {path: lookup(path) for path in paths}
        expression = _translate(tree, leaves)
    except FormulaError as error:
        return Given(Failure("unknown"), f"the formula `{shortened(text, 200)}` cannot be read: {error}")
    # Foundry fills in every path first, so one that is missing breaks even a branch that is not taken.
    return Named(f"`{text}`", op.PROVIDED(expression, *leaves.values()) if leaves else expression)


def _translate(tree: Tree, leaves: dict[str, Expression]) -> Expression:
    if isinstance(tree, Literal):
        return Constant(tree.value)
    if isinstance(tree, Path):
        return leaves[tree.path]
    build = _FUNCTIONS.get((tree.name, len(tree.arguments))) or _FUNCTIONS.get((tree.name, _ANY))
    if build is None:
        counts = [count for name, count in _FUNCTIONS if name == tree.name]
        raise FormulaError(
            f"“{tree.name}” takes {counts[0]} arguments" if counts else f"“{tree.name}” is not a known function"
        )
    return build(*[_translate(argument, leaves) for argument in tree.arguments])
