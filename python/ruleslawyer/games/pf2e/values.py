"""Translates the value of a rule (a number, a formula or brackets) into an expression."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from ruleslawyer.games.pf2e.formulas import FormulaError, Literal, Path, Tree, parse
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Truthy, all_of, negation
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, Given, Named, truth_of
from ruleslawyer.model.values import Failure, from_json

Lookup: TypeAlias = Callable[[str], Expression]
"""Gives the value of a path such as `actor.level`."""

_INTEGER = re.compile(r"\s*-?\d{1,18}\s*", re.ASCII)
_NULL = Constant(None)
_ANY = -1


def _choose(test: Expression, then: Expression, otherwise: Expression = _NULL) -> Expression:
    return Choose(Truthy(test), then, otherwise)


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


def is_formula(raw: object) -> bool:
    """Foundry evaluates a string only if it has an `@`: "2 + 3" stays text."""
    return isinstance(raw, str) and "@" in raw


def resolve(raw: Any, lookup: Lookup) -> Expression:
    if is_formula(raw):
        return formula(raw, lookup)
    if isinstance(raw, str) and _INTEGER.fullmatch(raw):
        return Constant(int(raw))
    if isinstance(raw, dict) and isinstance(raw.get("brackets"), list):
        return _brackets(raw, lookup)
    return Constant(from_json(raw))


def formula(text: str, lookup: Lookup) -> Expression:
    try:
        tree, paths = parse(text)
        if isinstance(tree, Path):
            return lookup(tree.path)
        leaves = {path: lookup(path) for path in paths}
        expression = _translate(tree, leaves)
    except FormulaError as error:
        return Given(Failure("unknown"), f"the formula `{text[:200]}` cannot be read: {error}")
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


def _brackets(raw: dict[str, Any], lookup: Lookup) -> Expression:
    field = str(raw.get("field") or "actor|level")
    position = op.NUMBER_OR(op.OTHERWISE(lookup(field.replace("|", ".", 1)), ZERO), ZERO)
    expression: Expression = ZERO
    for bracket in reversed(raw["brackets"]):
        if not isinstance(bracket, dict):
            return Given(Failure("unknown"), "each of its brackets should be an object with a value")
        bounds = [Truthy(op.AT_LEAST(position, resolve(bracket.get("start") or 0, lookup)))]
        if bracket.get("end") is not None:
            bounds.append(Truthy(op.AT_MOST(position, resolve(bracket["end"], lookup))))
        expression = Choose(all_of(*bounds), resolve(bracket.get("value", 0), lookup), expression)
    return Named("the value of the matching bracket", expression)


def paths_in(raw: object) -> tuple[str, ...]:
    try:
        return parse(raw).paths if isinstance(raw, str) and is_formula(raw) else ()
    except FormulaError:
        return ()
