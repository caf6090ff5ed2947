"""Finds the predicates of a rule that nothing has validated, and the options that they mention."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.model.options import decimal

PREDICATE_FIELDS = frozenset(("craftableItems", "definition", "disabledIf", "filter", "predicate"))
_COMPARISONS = frozenset(("gt", "gte", "lt", "lte"))
_DEEPEST = 40


class Mention(NamedTuple):
    option: str
    is_number: bool
    """It is compared, so it is a prefix that a number follows."""


def predicates_in(value: Any, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Every predicate at any depth, well formed or not, after its dotted path."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if key in PREDICATE_FIELDS:
            yield f"{path}{key}", part
        elif isinstance(part, (dict, list)) and depth < _DEEPEST:
            yield from predicates_in(part, f"{path}{key}.", depth + 1)


def mentions(statement: Any, depth: int = 0) -> Iterator[Mention]:
    if depth > 2 * _DEEPEST:
        return
    if isinstance(statement, str) and statement:
        yield Mention(statement, False)
    elif isinstance(statement, list):
        for part in statement:
            yield from mentions(part, depth + 1)
    elif isinstance(statement, dict):
        for operator, operand in statement.items():
            if operator != "eq" and operator not in _COMPARISONS:
                yield from mentions(operand, depth + 1)
            elif isinstance(operand, list) and len(operand) == 2:
                yield from _compared(operator, *operand)


def _compared(operator: str, left: Any, right: Any) -> Iterator[Mention]:
    if operator != "eq":
        yield from (Mention(side, True) for side in (left, right) if _is_prefix(side))
    elif isinstance(left, str) and type(right) in (int, float):  # An `eq` of two texts consults no option.
        yield Mention(f"{left}:{right}".removesuffix(".0"), False)


def _is_prefix(side: Any) -> bool:
    """A side that is wholly injected is a number by the time it is tested."""
    return isinstance(side, str) and side != "" and decimal(side) is None and (side[0], side[-1]) != ("{", "}")
