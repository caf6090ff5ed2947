"""Divides a well-formed predicate into the parts that may be idle while the whole is not."""

from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.predicate_fields import mentions


class Branch(NamedTuple):
    """One alternative of an `or`."""

    statement: Any
    beside: list[Any]
    """What has to hold with it, and is about the same things."""


def conjuncts(statements: Sequence[Any]) -> list[Any]:
    """All that has to hold, as finely divided as `and` allows."""
    return [
        part
        for statement in statements
        for part in (conjuncts(statement["and"]) if _is(statement, "and") else [statement])
    ]


def branches(statements: Sequence[Any], unseen: Container[str], outer: Sequence[Any] = ()) -> Iterator[Branch]:
    """Those worth a question, outermost first. A lone option that nothing else bears on is free."""
    for place, statement in enumerate(statements):
        if not _is(statement, "or"):
            continue
        others = [*outer, *statements[:place], *statements[place + 1 :]]
        about = [_subjects(other) for other in others]
        for each in statement["or"]:
            own = _subjects(each) if others else set()
            beside = [other for other, subjects in zip(others, about, strict=True) if subjects & own]
            if beside or not isinstance(each, str) or each in unseen or each[-1].isdigit():
                yield Branch(each, beside)
            yield from branches(conjuncts([each]), unseen, others)


def _is(statement: Any, operator: str) -> bool:
    return isinstance(statement, dict) and operator in statement


def _subjects(statement: Any) -> set[str]:
    """Options can clash only if they differ in no more than their last segment."""
    return {name for option, _ in mentions(statement) for name in (option, option.rpartition(":")[0]) if name}
