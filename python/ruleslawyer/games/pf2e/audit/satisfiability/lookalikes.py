"""The option that an author is likely to have meant by one that nothing sets."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ruleslawyer.games.pf2e.audit.satisfiability.patterns import built_in, spellings
from ruleslawyer.games.pf2e.audit.satisfiability.supply import Supply
from ruleslawyer.games.slugs import sluggify

_NUMBER = re.compile(r":\d+$")
_DIGITS = re.compile(r"\d+")
_LONGEST = 80
# Short words differ from each other by a letter all the time: cold, gold.
_LETTERS_PER_SLIP = 8
_LETTERS_OF_A_TRAIT = 4


def nearest(option: str, ending: str, endings: list[str]) -> str:
    """The option with the likest of these endings in place of its own, if one is like it."""
    found = process.extractOne(ending, endings, scorer=OSA.normalized_similarity, score_cutoff=0.72)
    return option.removesuffix(ending) + found[0] if found else ""


class Lookalikes:
    def __init__(self, supply: Supply) -> None:
        self._supply = supply

    def after(self, prefix: str, option: str, ending: str) -> str:
        """The option with the likest of all that can follow a prefix, in place of its ending."""
        start = f"{prefix}:"
        names = [*_starting(self._names, start), *_starting(built_in("set").numbered, start)]
        number = match[0] if (match := _NUMBER.search(ending)) else ""
        endings = [name[len(start) :] + number for name in names]
        return nearest(option, ending, [each for each in endings if each != ending])

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self._supply.names)

    @cached_property
    def _by_length(self) -> dict[tuple[int, bool], list[str]]:
        """The sorted names, by their length and whether they have a prefix."""
        found: dict[tuple[int, bool], list[str]] = defaultdict(list)
        for name in self._names:
            found[len(name), ":" in name].append(name)
        return found

    def _within(self, slips: int, option: str, prefix: str) -> str:
        """The nearest name with this prefix that is at most so many slips from an option, or nothing."""
        found = []
        for length in range(len(option) - slips, len(option) + slips + 1):
            names = self._by_length[length, bool(prefix)]
            names = _starting(names, f"{prefix}:") if prefix else names
            if match := process.extractOne(option, names, scorer=OSA.distance, score_cutoff=slips):
                found.append((match[1], match[0]))
        return min(found)[1] if found else ""

    def misspelt(self, option: str, is_number: bool) -> str:
        """An option that is set, and so like this one that the two are hardly meant to differ."""
        for spelling in spellings(option):
            prefix, _, ending = spelling.rpartition(":")
            slips = min(2, len(ending) // _LETTERS_PER_SLIP)
            if prefix.endswith(":trait") and len(ending) >= _LETTERS_OF_A_TRAIT:
                slips = max(slips, 1)
            near = next((each for each in _repunctuated(spelling) if each in self._supply.names), "")
            if not near and slips:
                near = self._within(slips, spelling, prefix)
            if near and _DIGITS.findall(near) == _DIGITS.findall(spelling):
                meant = _restarted(near, spelling, option)
                if meant != option and self._supply.has(meant, is_number=is_number):
                    return meant
        return ""


def _starting(names: list[str], start: str) -> list[str]:
    """Those of some sorted names that start with a prefix and its colon."""
    return names[bisect_left(names, start) : bisect_left(names, f"{start[:-1]};")]


def _repunctuated(option: str) -> Iterator[str]:
    """An option written as slugs are, and then with a colon or a hyphen put in or exchanged."""
    yield ":".join(map(sluggify, option.split(":")))
    for place in range(1, min(len(option), _LONGEST)):
        rest = option[place + (option[place] in ":-") :]
        yield from (f"{option[:place]}{mark}{rest}" for mark in ":-")


def _restarted(near: str, spelling: str, option: str) -> str:
    """`near`, which is like `spelling`, with the start that `option` has in place of that of `spelling`."""
    ours, theirs = spelling.split(":"), option.split(":")
    while ours and theirs and ours[-1] == theirs[-1]:
        ours.pop()
        theirs.pop()
    return "".join(f"{each}:" for each in theirs) + near.removeprefix("".join(f"{each}:" for each in ours))
