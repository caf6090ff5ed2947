"""Writes a requirement as a Foundry predicate."""

from collections.abc import Callable
from itertools import combinations
from math import comb
from typing import Any, NamedTuple

from ruleslawyer.model.requirement import AtLeast, Group, Lacks, Owns, Requirement

_MOST_COMBINATIONS = 256


class PredicateWriter(NamedTuple):
    slug: Callable[[str], str]
    """A game's way of making text part of an option."""
    story_option: Callable[[str], str]
    """The option for something that the GM must confirm."""

    def statements(self, requirement: Requirement) -> list[Any]:
        """They must all hold."""
        if isinstance(requirement, Group) and requirement.needed == len(requirement.parts):
            return [statement for part in requirement.parts for statement in self.statements(part)]
        return [self._statement(requirement)]

    def _statement(self, requirement: Requirement) -> Any:
        match requirement:
            case Owns(option):
                return option
            case AtLeast(quantity, amount):
                return {"gte": [quantity, amount]}
            case Lacks(part):
                return {"not": self._statement(part)}
            case Group(parts, needed) if needed == len(parts):
                return {"and": self.statements(requirement)}
            case Group(parts, 1):
                return {"or": [self._statement(part) for part in parts]}
            case Group(parts, needed) if comb(len(parts), needed) <= _MOST_COMBINATIONS:
                return {"or": [{"and": list(some)} for some in combinations(map(self._statement, parts), needed)]}
            case Group(parts, needed):
                # Foundry cannot count, so the measure names what is to be counted.
                return {"gte": ["count:" + "+".join(map(self._label, parts)), needed]}
        return self.story_option(requirement.text)

    def _label(self, part: Requirement) -> str:
        statement = self._statement(part)
        return statement if isinstance(statement, str) else self.slug(str(statement))
