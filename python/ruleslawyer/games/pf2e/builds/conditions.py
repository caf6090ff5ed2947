"""Turns the predicates of rules and the filters of choices into requirements."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import LEVEL
from ruleslawyer.model.requirement import (
    IMPOSSIBLE,
    NOTHING,
    AtLeast,
    Group,
    Lacks,
    Owns,
    Requirement,
    Story,
    either,
    every,
)

HALF_LEVEL = "self:half-level"
_NUMBERED = re.compile(r"(.+:rank|self:level|item:level):(\d{1,2})")
_UNKNOWN = Story("a choice’s filter allows it")
_DEEPEST = 20


def as_requirement(predicate: Any, offered: Term | None = None) -> Requirement:
    """With `offered`, that item's own fixed facts take the place of the options that start with `item:`."""
    return _Translation(offered).of(predicate if isinstance(predicate, list) else [], 0)


def all_of(parts: Iterable[Requirement]) -> Requirement:
    kept = list(dict.fromkeys(parts))
    return IMPOSSIBLE if IMPOSSIBLE in kept else every(*kept)


def any_of(parts: Iterable[Requirement]) -> Requirement:
    kept = [part for part in dict.fromkeys(parts) if part != IMPOSSIBLE]
    return NOTHING if NOTHING in kept else either(*kept)


def _opposite(requirement: Requirement) -> Requirement:
    """A plan judges a lack on the level before, so lacks are kept at the leaves and never nested."""
    if isinstance(requirement, Group):
        parts = map(_opposite, requirement.parts)
        return all_of(parts) if requirement.needed == 1 else any_of(parts)
    if isinstance(requirement, Lacks):
        return requirement.part
    return requirement if isinstance(requirement, Story) else Lacks(requirement)


@lru_cache(maxsize=4096)
def _usual(option: str) -> str:
    for shape, usual in table("builds")["same_options"].items():
        if match := re.fullmatch(shape, option):
            return str(usual.format(*match.groups()))
    return option


def _fixed(holds: bool) -> Requirement:
    return NOTHING if holds else IMPOSSIBLE


class _Translation:
    def __init__(self, offered: Term | None) -> None:
        self._offered = offered

    def of(self, statement: Any, depth: int) -> Requirement:
        if isinstance(statement, str):
            return self._option(statement)
        if depth < _DEEPEST and isinstance(statement, list):
            return all_of(self.of(part, depth + 1) for part in statement)
        if depth >= _DEEPEST or not isinstance(statement, dict) or len(statement) != 1:
            return _UNKNOWN
        ((operator, operand),) = statement.items()
        if operator == "not":
            return _opposite(self.of(operand, depth + 1))
        if not isinstance(operand, list):
            return _UNKNOWN
        if operator in ("and", "nand", "or", "nor", "xor"):
            parts = [self.of(part, depth + 1) for part in operand]
            if operator == "xor":
                others = [[*parts[:at], *parts[at + 1 :]] for at in range(len(parts))]
                return any_of(all_of([one, *map(_opposite, rest)]) for one, rest in zip(parts, others, strict=True))
            joined = all_of(parts) if operator.endswith("and") else any_of(parts)
            return _opposite(joined) if operator.startswith("n") else joined
        return self._comparison(operator, *operand) if len(operand) == 2 else _UNKNOWN

    def _comparison(self, operator: str, name: Any, bound: Any) -> Requirement:
        if self._offered and name == "item:level" and operator == "lte" and isinstance(bound, str):
            return AtLeast(LEVEL, self._offered.level * (2 if bound == HALF_LEVEL else 1))
        if not (isinstance(name, str) and isinstance(bound, int)):
            return _UNKNOWN
        reaches, passes = self._at_least(name, bound), self._at_least(name, bound + 1)
        forms = {"gte": reaches, "gt": passes, "lt": _opposite(reaches), "lte": _opposite(passes)}
        return all_of([reaches, _opposite(passes)]) if operator == "eq" else forms.get(operator, _UNKNOWN)

    def _at_least(self, name: str, amount: int) -> Requirement:
        if self._offered and name == "item:level":
            return _fixed(self._offered.level >= amount)
        if name == LEVEL or (name.endswith(":rank") and "{" not in name):
            return AtLeast(name, amount) if amount > 0 else NOTHING
        return _UNKNOWN

    def _option(self, option: str) -> Requirement:
        if match := _NUMBERED.fullmatch(option):
            return self._comparison("eq", match[1], int(match[2]))
        item = self._offered
        if item is None or not option.startswith("item:"):
            return _UNKNOWN if "{" in option else Owns(_usual(option))
        kind, _, value = option.removeprefix("item:").partition(":")
        if not value:
            return _fixed(kind == item.slug)
        facts = {
            "trait": item.traits,
            "tag": item.tags,
            "slug": [item.slug],
            "category": [item.category],
            "type": [item.option.partition(":")[0], item.type],
        }
        if kind not in facts:
            return NOTHING if kind == "rarity" else _UNKNOWN  # A plan has its own limit on rarity.
        if supplier := table("builds")["supplied_traits"].get(value):
            return any_of(Owns(f"{supplier}:{each}") for each in facts[kind])
        return _UNKNOWN if "{" in value else _fixed(value in facts[kind])
