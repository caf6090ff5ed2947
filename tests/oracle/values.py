"""The value of a rule: a number, a formula or brackets. Python's own parser reads the formulas."""

import ast
import math
import operator
import re
from fractions import Fraction

FUNCTIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: lambda dividend, divisor: dividend - divisor * math.trunc(dividend / divisor),
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "abs": abs,
    "sign": lambda number: (number > 0) - (number < 0),
    "min": min,
    "max": max,
    "clamp": lambda number, low, high: min(max(number, low), high),
    "eq": operator.eq,
    "ne": operator.ne,
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
    "btwn": lambda number, low, high: low <= number <= high,
    "ternary": lambda test, then, otherwise: then if test else otherwise,
}


class Broken(Exception):
    """The rule is disabled."""


class OutOfRange(Exception):
    """A number is too large or too fine for the product, which refuses it by design."""


def in_range(number):
    number = Fraction(number)
    if abs(number.numerator) > 40_000 or number.denominator > 1000:
        raise OutOfRange
    return number


def resolve(raw, data):
    """`data` maps paths such as `actor.level` to values. Text that is no formula stays text."""
    if isinstance(raw, dict):
        position = data.get(raw.get("field", "actor|level").replace("|", "."), 0)
        for bracket in raw["brackets"]:
            if bracket.get("start", 0) <= position <= bracket.get("end", math.inf):
                return resolve(bracket["value"], data)
        return Fraction(0)
    if not isinstance(raw, str):
        return Fraction(str(raw))
    if "@" not in raw and not re.fullmatch(r"-?\d+", raw):
        return raw
    try:
        filled = re.sub(r"@([\w.-]+)", lambda match: f"({data[match[1]]})", raw)
        return _evaluate(ast.parse(filled, mode="eval").body)
    except (KeyError, SyntaxError):
        raise Broken from None


def _evaluate(node):
    match node:
        case ast.Constant(value):
            return Fraction(str(value))
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand)
        case ast.BinOp(left, symbol, right):
            return in_range(FUNCTIONS[type(symbol)](_evaluate(left), _evaluate(right)))
        case ast.Call(ast.Name(name), arguments):
            return in_range(FUNCTIONS[name](*map(_evaluate, arguments)))
    raise Broken
