"""Writes a requirement as a Foundry predicate."""

from itertools import combinations
from math import comb
from typing import Any

from ruleslawyer.games.pf2e.prerequisites.text import key
from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Requirement

_MOST_COMBINATIONS = 256


def as_predicate(requirement: Requirement) -> list[Any]:
    """Statements that must all hold. What the GM must confirm is an option `gm:SLUG`."""
    if isinstance(requirement, Group) and requirement.needed == len(requirement.parts):
        return [statement for part in requirement.parts for statement in as_predicate(part)]
    return [_statement(requirement)]


def _statement(requirement: Requirement) -> Any:
    match requirement:
        case Owns(option):
            return option
        case AtLeast(quantity, amount):
            return {"gte": [quantity, amount]}
        case Lacks(part):
            return {"not": _statement(part)}
        case Group(parts, needed) if needed == len(parts):
            return {"and": as_predicate(requirement)}
        case Group(parts, 1):
            return {"or": [_statement(part) for part in parts]}
        case Group(parts, needed) if comb(len(parts), needed) <= _MOST_COMBINATIONS:
            return {"or": [{"and": list(some)} for some in combinations(map(_statement, parts), needed)]}
        case Group(parts, needed):
            # Foundry cannot count, so the measure names what is to be counted.
            return {"gte": ["count:" + "+".join(map(_label, parts)), needed]}
    return f"gm:{key(requirement.text) or 'confirmed'}"


def _label(part: Requirement) -> str:
    statement = _statement(part)
    return statement if isinstance(statement, str) else key(str(statement))
