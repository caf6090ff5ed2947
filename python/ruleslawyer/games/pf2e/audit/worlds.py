"""Pathfinder's world of options, and which predicates can hold in it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.model.options import View
from ruleslawyer.model.world import Family, Implication, World
from ruleslawyer.solver.satisfiability import Claim, witnesses

_NO_VIEW = View((), lambda option, _: option)


@cache
def world() -> World:
    facts = audit_table("world")

    def spelled(*texts: str) -> Iterator[tuple[str, ...]]:
        name = next((name for name in facts["spellings"] if f"{{{name}}}" in texts[0]), "")
        for spelling in facts["spellings"].get(name, [""]):
            yield tuple(text.replace(f"{{{name}}}", spelling) for text in texts)

    def implications(section: str) -> Iterator[Implication]:
        for law, pairs in facts[section].items():
            for pair in pairs.items():
                yield from (Implication(option, implied, law) for option, implied in spelled(*pair))

    families = [
        Family(prefix, row["law"], tuple(row.get("bounds", ())) or None, tuple(row.get("words", ())), "always" in row)
        for row in facts["families"]
        for (prefix,) in spelled(row["prefix"])
    ]
    same = list(implications("same"))
    converse = [Implication(implied, option, law) for option, implied, law in same]
    return World(families, [*same, *converse, *implications("implies")])


def claim(predicate: Sequence[Any], lacking: Mapping[str, str] | None = None) -> Claim:
    """A well-formed predicate as a claim, statement for statement."""
    return Claim([bind([_left_open(statement)], _NO_VIEW) for statement in predicate], lacking or {})


def possible(predicates: Sequence[Sequence[Any]]) -> list[list[str] | None]:
    """For each well-formed predicate, a smallest lawful set of options that satisfies it, or None."""
    keys = [repr(predicate) for predicate in predicates]
    distinct = dict(zip(keys, predicates, strict=True))
    found = dict(zip(distinct, witnesses(map(claim, distinct.values()), world()), strict=True))
    return [None if (options := found[key]) is None else list(options) for key in keys]


def _left_open(statement: Any) -> Any:
    """An `eq` of texts that are known only on a creature may go either way, as an option may."""
    if isinstance(statement, list):
        return [_left_open(part) for part in statement]
    if not isinstance(statement, dict):
        return statement
    left, right = statement.get("eq", ("", 0))
    if isinstance(right, str) and "{" in left + right:
        return f"{left} = {right}"
    return {operator: _left_open(operand) for operator, operand in statement.items()}
