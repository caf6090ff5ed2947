"""Reads a list joined by commas, "and" and "or", whose members may share their last words."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ruleslawyer.model.requirement import Requirement, Story, either, every, leaves

_JOINT = re.compile(r"\([^()]*\)|(;(?: and| or)? ?|,? (?:and|or|nor|as well as) |, ?)")
_MOST_MEMBERS = 24
_LONGEST_SUFFIX = 4


class _Reading(NamedTuple):
    cost: tuple[int, int]
    """How much text is left to the GM, and then the number of members: a name that holds an "and" stays whole."""
    members: tuple[Requirement, ...]
    joints: tuple[str, ...]
    suffixes: tuple[str, ...]
    """The endings that the first member offers to the one before it."""


def read_list(text: str, read_member: Callable[[str], Requirement | None]) -> Requirement | None:
    """What a list of two or more members means, if all of them can be read."""
    joints = [match for match in _JOINT.finditer(text) if match[1]]
    if not 0 < len(joints) < _MOST_MEMBERS:
        return None
    starts = [0, *(joint.end() for joint in joints)]
    ends = [*(joint.start() for joint in joints), len(text)]
    best = {len(starts): _Reading((0, 0), (), (), ())}
    for first in reversed(range(len(starts))):
        readings: list[_Reading] = []
        for after in range(first + 1, len(starts) + (first > 0)):
            if after in best:
                joint = [_spelled(joints[after - 1][1])] if after < len(starts) else []
                # In "A heritage, B heritage, or C" the first two are no list of their own, though "A, B" may be a name.
                dangles = after - first > 1 and joints[after - 2][1].strip() == ","
                weight = _MOST_MEMBERS if dangles else 1
                readings += _extended(best[after], text[starts[first] : ends[after - 1]], joint, weight, read_member)
        if readings:
            best[first] = min(readings, key=lambda reading: reading.cost)
    return _grouped(best[0].members, best[0].joints) if 0 in best else None


def _spelled(joint: str) -> str:
    return joint.strip().replace("as well as", "and").replace("nor", "or")


def _extended(
    rest: _Reading, text: str, joint: list[str], weight: int, read_member: Callable[[str], Requirement | None]
) -> Iterator[_Reading]:
    shared = rest.suffixes if _continues((*joint, *rest.joints)) else ()
    for spelling in (*(f"{text} {suffix}" for suffix in shared if suffix.split()[-1] not in text.split()[-1:]), text):
        if (member := read_member(spelling)) is not None:
            cost = rest.cost[0] + len(text) * is_story(member), rest.cost[1] + weight
            yield _Reading(cost, (member, *rest.members), (*joint, *rest.joints), _suffixes(spelling))


def _suffixes(text: str) -> tuple[str, ...]:
    """The endings that a member could share, longest first."""
    words = text.split()
    endings = (" ".join(words[cut:]) for cut in range(max(1, len(words) - _LONGEST_SUFFIX), len(words)))
    return tuple(ending for ending in endings if not _JOINT.search(f" {ending}"))


def _continues(joints: tuple[str, ...]) -> bool:
    """Whether the first joint lies within one list, and not between two prerequisites."""
    return next((not joint.startswith(";") for joint in joints if joint != ","), False)


def is_story(requirement: Requirement) -> bool:
    return all(isinstance(leaf, Story) for leaf, _ in leaves(requirement))


def _grouped(members: tuple[Requirement, ...], joints: tuple[str, ...]) -> Requirement | None:
    if not joints:
        return members[0]
    cuts, word = _loosest(joints)
    if not cuts:
        return None
    bounds = zip((-1, *cuts), (*cuts, len(joints)), strict=True)
    parts = [_grouped(members[start + 1 : end + 1], joints[start + 1 : end]) for start, end in bounds]
    known = [part for part in parts if part is not None]
    return (either if word == "or" else every)(*dict.fromkeys(known)) if len(known) == len(parts) else None


def _loosest(joints: tuple[str, ...]) -> tuple[list[int], str]:
    """Where a list divides first, and by which word. Nowhere, if it is as unclear as "A and B or C"."""
    words = [joint.strip(",; ") for joint in joints]
    places = range(len(joints))
    if cuts := [place for place in places if joints[place].startswith(";")]:
        return cuts, words[cuts[-1]]
    if len(set(words) - {""}) == 1 and joints[-1].startswith(", "):
        return list(places), words[-1]
    # A comma after a finished list starts another prerequisite.
    if cuts := [place for place in places[1:] if not words[place] and words[place - 1]]:
        return cuts, "and"
    if len(set(words) - {""}) <= 1:
        return list(places), words[-1]
    cuts = [place for place in places if joints[place].startswith(",")]
    marked = {words[place] for place in cuts} - {""}
    if len(marked) == 1:
        return cuts, marked.pop()
    last = [place for place in cuts if words[place]][-1:]
    return last, words[last[0]] if last else ""
