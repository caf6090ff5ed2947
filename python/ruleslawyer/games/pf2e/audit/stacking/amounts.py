"""The sign and the bounds of a modifier's value, as far as its text shows them."""

import re
from math import inf
from typing import Any

from ruleslawyer.games.formula_syntax import Call, FormulaError, Literal, Path, Tree, parse
from ruleslawyer.games.pf2e.audit.fields import INJECTED
from ruleslawyer.model.bonus import UNBOUNDED, Bid
from ruleslawyer.model.values import is_number

Bounds = tuple[float, float]
# A level, a rank or a count of dice, mostly.
_OPEN: Bounds = (0, inf)
_FIRST_RESULT = {"ternary": 1, "?": 1, "when": 1, "match": 0}


def bid_of(kind: str, raw: dict[str, Any]) -> Bid:
    low, high = _OPEN if kind == "ability" else _bounds(raw.get("value", 0))
    for field, limit in (("min", max), ("max", min)):
        if isinstance(bound := raw.get(field), int | float) and abs(bound) < UNBOUNDED:
            low, high = limit(low, bound), limit(high, bound)
    is_penalty = low < 0 and (high <= 0 or -low > high)
    least, most = (-high, -low) if is_penalty else (low, high)
    if least < 0 or most >= UNBOUNDED or least % 1 or most % 1:
        least, most = 0, UNBOUNDED
    return Bid(kind, "penalty" if is_penalty else "bonus", int(least), int(most))


def _bounds(value: Any) -> Bounds:
    if isinstance(value, int | float):
        return (value, value) if abs(value) < UNBOUNDED else _OPEN
    if isinstance(value, dict) and isinstance(brackets := value.get("brackets"), list):
        listed = [each for each in brackets if isinstance(each, dict)]
        starts_late = all(isinstance(start := each.get("start"), int) and start > 1 for each in listed)
        return _either([_bounds(each.get("value", 0)) for each in listed] + [(0, 0)] * starts_late)
    if not isinstance(value, str):
        return 0, 0
    text = INJECTED.sub("@_", value)
    try:
        return _of_tree(parse(text).tree) if "@" in text or re.fullmatch(r"\s*-?\d+\s*", text) else (0, 0)
    except FormulaError:
        return _OPEN


def _either(options: list[Bounds]) -> Bounds:
    return min((low for low, _ in options), default=0), max((high for _, high in options), default=0)


def _starts_late(case: Tree) -> bool:
    """A case of `match` that no low level meets. If none does, the value is 0."""
    test = case.arguments[0] if isinstance(case, Call) and case.name == "when" and case.arguments else None
    if not (isinstance(test, Call) and test.name in ("btwn", "gte", "gt", "eq") and len(test.arguments) > 1):
        return False
    return _of_tree(test.arguments[1])[0] > 1


def _of_tree(tree: Tree) -> Bounds:
    if isinstance(tree, Literal):
        return (float(tree.value), float(tree.value)) if is_number(tree.value) else (0, 0)
    if isinstance(tree, Path):
        return _OPEN
    parts = [_of_tree(argument) for argument in tree.arguments[_FIRST_RESULT.get(tree.name, 0) :]]
    if tree.name in _FIRST_RESULT:
        return _either(parts + [(0, 0)] * (tree.name == "match" and all(map(_starts_late, tree.arguments))))
    if tree.name in ("min", "max") and parts:
        pick = min if tree.name == "min" else max
        return pick(low for low, _ in parts), pick(high for _, high in parts)
    if tree.name == "clamp" and len(parts) == 3:
        return parts[1][0], parts[2][1]
    if tree.name == "-" and len(parts) == 1:
        return -parts[0][1], -parts[0][0]
    negatives = sum(low < 0 and high <= 0 for low, high in parts)
    is_negative = negatives % 2 if tree.name in ("*", "/") else parts and negatives == len(parts)
    return (-inf, 0) if is_negative else _OPEN
