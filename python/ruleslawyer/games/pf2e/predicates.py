"""Foundry's predicates: checks their form, and translates them into conditions."""

import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from ruleslawyer.errors import shortened
from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Connective, Kind, Truthy, Worded, all_of
from ruleslawyer.model.options import Has, OptionComparison, View, decimal
from ruleslawyer.model.values import Number, from_json, is_number, plain

_CONNECTIVES: dict[str, Kind] = {
    "and": "all",
    "or": "any",
    "nor": "none",
    "nand": "not_all",
    "xor": "exactly_one",
    "iff": "all_or_none",
}
_COMPARISONS = {"gt": operators.GREATER, "gte": operators.AT_LEAST, "lt": operators.LESS, "lte": operators.AT_MOST}
_DEEPEST = 40


def _check(statement: Any, depth: int) -> None:
    if depth > _DEEPEST:
        raise ValueError(f"it is nested more than {_DEEPEST} deep")
    if isinstance(statement, str) and statement:
        return
    parts = _parts(statement)
    if parts is None:
        quoted = shortened(json.dumps(statement, default=str, ensure_ascii=False), 160)
        raise ValueError(f"{quoted} is not a valid statement{_too_many_operators(statement)}")
    for part in parts:
        _check(part, depth + 1)


def _too_many_operators(statement: Any) -> str:
    if not isinstance(statement, dict) or len(statement) < 2 or not {"if", "then"}.isdisjoint(statement):
        return ""
    return f", since it has {len(statement)} operators and each needs an object of its own"


def _parts(statement: Any) -> Sequence[Any] | None:
    """The statements inside a compound one, or None if it is malformed."""
    if not isinstance(statement, dict):
        return None
    if statement.keys() == {"if", "then"}:
        return list(statement.values())
    if len(statement) != 1:
        return None
    ((operator, operand),) = statement.items()
    if operator == "not":
        return [operand]
    if operator in _CONNECTIVES and isinstance(operand, list):
        return operand
    if (operator in _COMPARISONS or operator == "eq") and isinstance(operand, list) and len(operand) == 2:
        left, right = operand
        return [] if isinstance(left, str) and (isinstance(right, str) or is_number(from_json(right))) else None
    return None


def checked(predicate: Any) -> Any:
    if not isinstance(predicate, list | tuple):
        raise ValueError("a predicate is a list of statements")
    for statement in predicate:
        _check(statement, 0)
    return predicate


Predicate = Annotated[tuple[Any, ...], BeforeValidator(checked)]


def bind(predicate: Sequence[Any], view: View) -> Condition:
    """A well-formed predicate as a condition on the options of a view."""
    return all_of(*[_statement(statement, view) for statement in predicate])


def _statement(statement: Any, view: View) -> Condition:
    if isinstance(statement, str):
        return Has(statement, view)
    if "if" in statement:
        return Connective("implies", (_statement(statement["if"], view), _statement(statement["then"], view)))
    ((operator, operand),) = statement.items()
    if operator == "not":
        return Connective("none", (_statement(operand, view),))
    if operator in _CONNECTIVES:
        return Connective(_CONNECTIVES[operator], tuple([_statement(part, view) for part in operand]))
    left, right = operand
    if operator != "eq":
        return OptionComparison(_COMPARISONS[operator], _side(left), _side(right), view)
    if isinstance(right, str):  # Foundry compares two strings with each other, and consults no option.
        return Worded(Truthy(operators.EQUAL(left, right)), f"“{left}” is “{right}”", f"“{left}” is not “{right}”")
    return Has(f"{left}:{plain(from_json(right))}", view)


def _side(operand: Any) -> Number | str:
    number = decimal(operand) if isinstance(operand, str) else from_json(operand)
    return number if is_number(number) else str(operand)


def options_in(predicate: Any) -> Iterator[str]:
    """Every option and prefix that a predicate mentions."""
    if isinstance(predicate, str):
        yield predicate
    elif isinstance(predicate, list | tuple | dict):
        for part in predicate.values() if isinstance(predicate, dict) else predicate:
            yield from options_in(part)
