"""Profiles all the loaded content, with the lookups that builds need. The result is cached beside the index."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.builds.archetypes import assign_archetypes
from ruleslawyer.games.pf2e.builds.gains import texts_at
from ruleslawyer.games.pf2e.builds.profiles import Profile, answer_key, choice_kind
from ruleslawyer.games.pf2e.builds.profiling import profile_of, term_of
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.compendium import Compendium, is_link
from ruleslawyer.games.pf2e.prerequisites.reader import Reader
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import Demand
from ruleslawyer.model.requirement import Owns, Story, leaves
from ruleslawyer.solver.requirements import name_of
from ruleslawyer.sources.library import Library

_PROFILED = ("feat", "action", "ancestry", "heritage", "background", "class")
_NAMED = (*_PROFILED, "deity", "spell", "weapon")


class _Content:
    def __init__(self, library: Library) -> None:
        self._compendium = Compendium(library)
        self.records: dict[str, tuple[ItemRecord, Term]] = {}
        self.problems: list[str] = []
        self.pages: list[Any] = []
        self._keys: dict[ItemRecord, str] = {}
        homes: dict[str, tuple[int, str]] = {}
        for entry in sorted(
            library.entries(GAME), key=lambda entry: (-entry.source, entry.package.startswith("world:"))
        ):
            try:
                if entry.listing.type == "journal":
                    self.pages += [page for page in library.document(entry)["pages"] if isinstance(page, dict)]
                elif entry.listing.type in _NAMED:
                    record = self._compendium.record(entry)
                    term, home = term_of(record), (entry.source, entry.package)
                    # Within one source two feats can share a slug. Otherwise the later source's replaces the other.
                    is_namesake = term.option in homes and homes[term.option] == home
                    homes.setdefault(term.option, home)
                    self._keys[record] = key = f"{term.option}~{len(self.records)}" if is_namesake else term.option
                    self.records.setdefault(key, (record, term))
            except RulesLawyerError as error:
                self.problems.append(str(error))

    def linked(self, link: str) -> tuple[str, Term] | None:
        try:
            record = self._compendium.linked(link) if is_link(link) else None
        except RulesLawyerError:
            return None  # It is among the problems already.
        key = self._keys.get(record) if record else None
        return (key, self.records[key][1]) if key else None

    def terms(self) -> Iterable[Term]:
        return (term for _, term in self.records.values())


def build_digest(library: Library, own_phrases: Sequence[Path]) -> dict[str, Any]:
    content = _Content(library)
    reader, profiles = Reader(list(content.terms()), own_phrases), {}
    for key, (record, term) in content.records.items():
        try:
            if term.type in _PROFILED:
                profiles[key] = profile = profile_of(record, key, content)
                lines = dig(record.document, "system.prerequisites.value")
                texts = [text for line in lines for text in texts_at(line, "value")] if isinstance(lines, list) else []
                profile.clauses = [Demand(c.kind, c.text, c.requirement) for c in reader.clauses(texts, term)]
        except RulesLawyerError as error:
            content.problems.append(str(error))
    assign_archetypes(profiles, content.pages, content)
    lookups = _lookups(profiles.values())
    return {
        # As text, so that a question decodes only the few that it looks at.
        "profiles": {key: json.dumps(each.to_data(), separators=(",", ":")) for key, each in profiles.items()},
        "names": {key: term.name for key, (_, term) in content.records.items() if term.type != "weapon"},
        "ids": {
            record.common.id: key
            for key, (record, _) in content.records.items()
            if key in profiles and record.common.id
        },
        "givers": {name: json.dumps(givers) for name, givers in lookups.pop("givers").items()},
        "has_journal": bool(content.pages),
        "problems": content.problems,
        **{name: json.dumps(lookup) for name, lookup in lookups.items()},
    }


def _lookups(profiles: Iterable[Profile]) -> dict[str, Any]:
    givers: dict[str, dict[str, int]] = defaultdict(dict)
    granters, needers, members = defaultdict(list), defaultdict(list), defaultdict(list)
    filters, asked = {}, set[str]()
    for profile in profiles:
        parts = {profile.key: (profile.gains, profile.grants)}
        for choice in profile.choices:
            kind = choice_kind(profile.key, choice.flag)
            parts |= {answer_key(kind, at): (each.gains, each.grants) for at, each in enumerate(choice.answers)}
            conditions = [choice.condition, *(answer.condition for answer in choice.answers)]
            asked |= {leaf.option for each in conditions for leaf, _ in leaves(each) if isinstance(leaf, Owns)}
            if choice.item_type:
                filters[kind] = [choice.item_type, choice.filter]
        for key, (gains, grants) in parts.items():
            for gain in gains:
                if gain.is_sure or profile.offers(gain):
                    givers[gain.name][key] = max(gain.amount, givers[gain.name].get(key, gain.amount))
            for grant in grants:
                granters[grant.key].append(key)
        found = (each for clause in profile.clauses for each in leaves(clause.requirement))
        for name in dict.fromkeys(name_of(leaf) for leaf, wanted in found if wanted and not isinstance(leaf, Story)):
            needers[name].append(profile.key)
        for dedication in profile.archetypes:
            members[dedication].append(profile.key)
    electives = sorted(name for name in {*asked, *needers} if name.startswith(tuple(table("builds")["elective"])))
    return {
        "givers": givers,
        "granters": granters,
        "needers": needers,
        "members": members,
        "filters": filters,
        "electives": electives,
    }
