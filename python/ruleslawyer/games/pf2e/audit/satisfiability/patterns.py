"""The patterns in which the audit's tables write options."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, SAVES, SKILLS

_LISTS: dict[str, Iterable[str]] = {"ATTRIBUTES": ATTRIBUTES, "RANKS": RANKS, "SAVES": SAVES, "SKILLS": SKILLS}
_ALTERNATIVES = re.compile(r"\{([^{}]+)\}")


def vocabulary() -> Any:
    return audit_table("options")


def spelled_out(pattern: str) -> Iterator[str]:
    """A pattern once for each of the alternatives in its braces."""
    parts = _ALTERNATIVES.split(pattern)
    choices = [
        [word for name in part.split(",") for word in _LISTS.get(name, [name])] if place % 2 else [part]
        for place, part in enumerate(parts)
    ]
    return map("".join, product(*choices))


class Patterns:
    def __init__(self, patterns: Iterable[str]) -> None:
        spelled = [each for pattern in patterns for each in spelled_out(pattern)]
        self.exact = frozenset(each for each in spelled if "*" not in each and "#" not in each)
        self.numbered = sorted(each[:-2] for each in spelled if each.endswith(":#") and "*" not in each)
        """The prefixes that a number follows."""
        self._open = re.compile("|".join(_expression(each) for each in spelled if each not in self.exact) or "(?!)")

    def covers(self, option: str, *, is_number: bool = False) -> bool:
        if is_number:
            option += ":0"
        return option in self.exact or self._open.fullmatch(option) is not None


def _expression(pattern: str) -> str:
    return re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", "[^:]+").replace(r"\#", r"(?:-?\d+|\*)")


@cache
def built_in(section: str) -> Patterns:
    """A list of the vocabulary, such as the options that Foundry's own code has `set` or `read`."""
    return Patterns(vocabulary()[section])


def spellings(option: str) -> list[str]:
    """An option, and then the others that would bring it about, such as `self:X` for `target:X`."""
    found = [option]
    for each in found:
        for start, others in vocabulary()["mirrors"].items():
            if each.startswith(start) and len(found) < 32:
                found += [new for other in others if (new := other + each[len(start) :]) not in found]
    return found
