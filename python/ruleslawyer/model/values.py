"""The values that expressions take, and the ways of writing them for a reader."""

import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TypeAlias, TypeGuard


class Absent(Enum):
    """The value of a place that nothing has written. It differs from a stored null."""

    ABSENT = "absent"


ABSENT = Absent.ABSENT


@dataclass(frozen=True)
class Failure:
    """The value of an expression that has none, such as a division by zero."""

    code: str


@dataclass(frozen=True)
class Structured:
    """A list or an object. The solver carries it whole, as canonical JSON."""

    text: str

    @classmethod
    def of(cls, data: object) -> "Structured":
        return cls(json.dumps(data, sort_keys=True, default=str))

    @property
    def is_list(self) -> bool:
        return self.text.startswith("[")


Number: TypeAlias = int | Fraction
Value: TypeAlias = int | Fraction | bool | str | Absent | Failure | Structured | None
Style: TypeAlias = Callable[[Value], str]


def is_number(value: object) -> TypeGuard[Number]:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def from_json(data: object) -> Value:
    """Parsed JSON as a value. A decimal means what it says: 0.1 is exactly a tenth."""
    if isinstance(data, float):
        if not math.isfinite(data):
            return Failure("out_of_range")
        exact = Fraction(repr(data))
        return exact.numerator if exact.denominator == 1 else exact
    if data is None or isinstance(data, int | str | Fraction | Absent):
        return data
    return Structured.of(data)


def to_json(value: Value) -> object:
    if isinstance(value, Fraction):
        return json_number(value)
    if isinstance(value, Structured):
        return json.loads(value.text)
    return None if isinstance(value, Absent | Failure) else value


def json_number(number: Number) -> int | float:
    return number.numerator if number.denominator == 1 else float(number)


def plain(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | Fraction):
        return str(value.numerator) if value.denominator == 1 else f"{round(float(value), 4):.11g}"
    if isinstance(value, Structured):
        return value.text
    if isinstance(value, Absent):
        return "not set"
    return "unknown" if isinstance(value, Failure) else "null"


def signed(value: Value) -> str:
    return f"+{plain(value)}" if is_number(value) and value >= 0 else plain(value)
