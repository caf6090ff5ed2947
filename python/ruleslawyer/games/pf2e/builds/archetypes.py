"""Finds the archetypes that each feat is in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import networkx as nx

from ruleslawyer.games.pf2e.builds.gains import texts_at
from ruleslawyer.games.pf2e.builds.profiles import Profile
from ruleslawyer.games.pf2e.builds.profiling import Catalogue
from ruleslawyer.model.requirement import Owns, leaves

_LINK = r"@UUID\[([^\]]+)\]"
_HEADING = re.compile(rf"<h\d[^>]*>(?:<[^>]+>)*{_LINK}(?:(?!</h\d).){{0,300}}?Feat (\d{{1,2}})")
_LISTED = re.compile(rf"\b(\d{{1,2}})(?:st|nd|rd|th)\b|{_LINK}")
_ADDITIONAL = re.compile(r"Additional Feats(?:.{0,30}?<p>)?(.*?)</p>", re.DOTALL)


def assign_archetypes(profiles: Mapping[str, Profile], pages: Iterable[Any], catalogue: Catalogue) -> None:
    """An archetype's own feats lead back to its dedication by their prerequisites. The journal lists the others."""
    needs: nx.DiGraph[str] = nx.DiGraph()
    for profile in profiles.values():
        if "archetype" in profile.term.traits and not profile.is_dedication:
            found = (each for clause in profile.clauses for each in leaves(clause.requirement))
            needs.add_edges_from(
                (leaf.option, profile.key) for leaf, wanted in found if wanted and isinstance(leaf, Owns)
            )
    for key in [key for key, profile in profiles.items() if profile.is_dedication and key in needs]:
        for member in sorted(nx.descendants(needs, key)):
            profiles[member].archetypes[key] = profiles[member].term.level
    for page in pages:
        linked = ((catalogue.linked(link), level) for link, level in _listed("".join(texts_at(page, "text.content"))))
        feats = [(profiles[found[0]], level) for found, level in linked if found and found[0] in profiles]
        dedication = next((profile for profile, _ in feats if profile.is_dedication), None)
        dedication = dedication or next(
            (each for each in profiles.values() if each.term.name == f"{page.get('name')} Dedication"), None
        )
        for profile, level in feats:
            if dedication and profile.is_feat and profile is not dedication:
                profile.archetypes[dedication.key] = level


def _listed(html: str) -> Iterator[tuple[str, int]]:
    """A page gives a feat under a heading with its level, or in a list after an ordinal."""
    yield from ((link, int(level)) for link, level in _HEADING.findall(html))
    for paragraph in _ADDITIONAL.findall(html):
        level = 0
        for ordinal, link in _LISTED.findall(paragraph):
            level = int(ordinal or level)
            if link and level:
                yield link, level
