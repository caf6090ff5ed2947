"""What is known of options before any creature is: which exclude each other, and which come together."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Family(NamedTuple):
    """Options `PREFIX:VALUE` of which at most one is present."""

    prefix: str
    """A `*` stands for one segment, and each prefix that it matches is a family of its own."""
    law: str
    """The fact as a clause: "a creature has one size"."""
    bounds: tuple[int, int] | None = None
    """The least and the greatest value, if the values are whole numbers."""
    words: tuple[str, ...] = ()
    """The values, if they are words. `*` is any word."""
    is_always_there: bool = False


class Implication(NamedTuple):
    option: str
    """A `*` stands for one segment, and a `#` for a number."""
    implied: str
    """A `*` repeats what the first one matched."""
    law: str


def _expression(pattern: str) -> str:
    return re.escape(pattern).replace(r"\*", "([^:]+)").replace(r"\#", r"-?\d+")


class World:
    def __init__(self, families: Iterable[Family] = (), implications: Iterable[Implication] = ()) -> None:
        self.families = tuple(families)
        self.implications = tuple(implications)
        self._prefixes = [(re.compile(_expression(each.prefix)), each) for each in self.families]
        self._premises = [(re.compile(_expression(each.option)), each) for each in self.implications]
        self._any_premise = re.compile("|".join(premise.pattern for premise, _ in self._premises))
        self._under: dict[str, list[Family]] = {}

    def under(self, prefix: str) -> list[Family]:
        if prefix not in self._under:
            self._under[prefix] = [family for pattern, family in self._prefixes if pattern.fullmatch(prefix)]
        return self._under[prefix]

    def measure(self, prefix: str) -> Family | None:
        """The family of the numbers that follow a prefix."""
        return next((family for family in self.under(prefix) if family.bounds), None)

    def alternatives(self, option: str) -> list[Family]:
        """The families in which an option is one of the words."""
        prefix, _, word = option.rpartition(":")
        return [family for family in self.under(prefix) if word in family.words or "*" in family.words]

    def implied_by(self, option: str) -> list[tuple[str, str]]:
        """The options that are present whenever this one is, each with the law that says so."""
        if not self._any_premise.fullmatch(option):
            return []
        return [
            (each.implied.replace("*", match[1]) if match.groups() else each.implied, each.law)
            for premise, each in self._premises
            if (match := premise.fullmatch(option))
        ]
