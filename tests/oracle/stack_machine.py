"""A plain reading of the 5e features format's postfix language, on values and not on trees."""

import math
import re
from fractions import Fraction

BINARY = {
    "+": lambda x, y: x + y,
    "-": lambda x, y: x - y,
    "*": lambda x, y: x * y,
    "/": lambda x, y: x / y,
    "max": max,
    "min": min,
    "<": lambda x, y: x < y,
    ">": lambda x, y: x > y,
    "<=": lambda x, y: x <= y,
    ">=": lambda x, y: x >= y,
}
ON_NUMBERS = dict.fromkeys([*BINARY, "^"], 2) | {"floor": 1, "ceil": 1}
TAKES = ON_NUMBERS | {"==": 2, "&": 2, "|": 2, "!": 1, "ifelse": 3, "consume": 1, "duplicate": 1, "store": 2}


class StopError(Exception):
    def __init__(self, code, token=None):
        self.code, self.token = code, token


def shape_error(tokens):
    """The first underflow, or else leftovers, with the number of the token at fault, from 1."""
    made_by = []
    for number, token in enumerate(tokens, 1):
        count = TAKES.get(token, 0)
        if len(made_by) < count:
            return "underflow", number
        taken = [made_by.pop() for _ in range(count)]
        made_by += {"consume": [], "duplicate": taken * 2, "store": taken[-1:]}.get(token, [number])
    if len(made_by) == 1:
        return None
    return ("leftovers", made_by[0]) if made_by else ("underflow", len(tokens))


def run(tokens, names):
    """The value and the names afterwards. Raises `StopError` at the first token that has no value."""
    stack, names = [], dict(names)
    for number, token in enumerate(tokens, 1):
        operands = [stack.pop() for _ in range(TAKES.get(token, 0))][::-1]
        try:
            stack += [token] if tokens[number : number + 1] == ["store"] else _step(token, operands, names)
        except StopError as stop:
            raise StopError(stop.code, number) from None
    (value,) = stack
    return value, names


def _step(token, operands, names):
    if token in ON_NUMBERS:
        return [_arithmetic(token, *operands)]
    match [*operands, token]:
        case [x, y, "&"]:
            return [Fraction(0) if y == 0 else x]
        case [x, y, "|"]:
            return [y if x == 0 else x]
        case [x, y, "=="]:
            return [Fraction(x == y)]
        case [x, "!"]:
            return [Fraction(x == 0)]
        case [x, y, z, "ifelse"]:
            return [y if x != 0 else z]
        case [_, "consume"]:
            return []
        case [x, "duplicate"]:
            return [x, x]
        case [x, name, "store"]:
            names[name] = x
            return [x]
    if re.fullmatch(r"-?[\d.]+", token):
        return [_in_range(Fraction(token))]
    if token not in names:
        raise StopError("missing")
    return [names[token]]


def _arithmetic(token, *operands):
    if any(isinstance(each, str) for each in operands):
        raise StopError("not_a_number")
    if token in ("floor", "ceil"):
        return Fraction(getattr(math, token)(*operands))
    x, y = operands
    if token == "/" and y == 0:
        raise StopError("division_by_zero")
    return _power(x, y) if token == "^" else _in_range(Fraction(BINARY[token](x, y)))


def _power(base, exponent):
    if exponent.denominator != 1:
        raise StopError("not_exact")
    if abs(exponent) > 64:
        raise StopError("out_of_range")
    if base == 0 and exponent < 0:
        raise StopError("division_by_zero")
    return _in_range(base**exponent)


def _in_range(number):
    if abs(number.numerator) > 1_000_000 or number.denominator > 1000:
        raise StopError("out_of_range")
    return number
