"""Whether a predicate is well formed, and whether it holds for a set of options."""

import operator
import re
from fractions import Fraction

JUNCTIONS = {
    "and": all,
    "or": any,
    "nand": lambda truths: not all(truths),
    "nor": lambda truths: not any(truths),
    "xor": lambda truths: truths.count(True) == 1,
    "iff": lambda truths: all(truths) or not any(truths),
}
RELATIONS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


def is_valid(statement):
    if isinstance(statement, str):
        return statement != ""
    if not isinstance(statement, dict):
        return False
    if set(statement) == {"if", "then"}:
        return all(map(is_valid, statement.values()))
    match list(statement.items()):
        case [("not", inner)]:
            return is_valid(inner)
        case [(key, list(parts))] if key in JUNCTIONS:
            return all(map(is_valid, parts))
        case [(key, [str(), right])] if key == "eq" or key in RELATIONS:
            return type(right) in (str, int, float)
    return False


def holds(predicate, options):
    return all(map(is_valid, predicate)) and all(_true(statement, options) for statement in predicate)


def _true(statement, options):
    match statement:
        case str():
            return statement in options
        case {"if": premise, "then": conclusion}:
            return _true(conclusion, options) or not _true(premise, options)
        case {"not": inner}:
            return not _true(inner, options)
        case {"eq": [left, str(right)]}:
            return left == right
        case {"eq": [left, right]}:
            return f"{left}:{right:g}" in options
    ((key, operands),) = statement.items()
    if key in JUNCTIONS:
        return JUNCTIONS[key]([_true(part, options) for part in operands])
    lefts, rights = (_numbers(str(operand), options) for operand in operands)
    return bool(rights) and any(all(RELATIONS[key](left, right) for right in rights) for left in lefts)


def _numbers(operand, options):
    tails = [option.removeprefix(f"{operand}:") for option in options if option.startswith(f"{operand}:")]
    return [Fraction(operand)] if _is_numeric(operand) else [Fraction(tail) for tail in tails if _is_numeric(tail)]


def _is_numeric(text):
    return re.fullmatch(r"-?\d+(\.\d+)?", text) is not None
