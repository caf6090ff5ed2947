"""Finds Saga's content by the names that people type."""

import re
from dataclasses import dataclass
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.games.swse.catalogue import GAME
from ruleslawyer.games.swse.schemas.content import Armor, Class, Species, Trait
from ruleslawyer.games.swse.tables import table, usual_name
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

_WITH_CHOICE = re.compile(r"\s*([^(]+?)\s*\((.+)\)\s*", re.DOTALL)
_COUNT = re.compile(r"\s*[+x×]?(\d{1,2})(?:d\d+)?\s*")


@dataclass(frozen=True)
class Pick:
    """A feat or a talent, with the choice made for it."""

    kind: str
    name: str
    base: str
    """Its slug without the choice."""
    choice: str = ""
    rules: tuple[Any, ...] | None = None
    """None if its effect is known only as prose, or not at all."""
    prose: str = ""
    is_known: bool = True
    is_repeatable: bool = False
    chooses: str = ""
    """What kind of thing its choice is, if `kb/` says."""

    @property
    def slug(self) -> str:
        return f"{self.base}-{self.choice}" if self.choice else self.base


class Compendium:
    def __init__(self, library: Library) -> None:
        self.library = library

    def entries(self, kind: str, name: str) -> list[Entry]:
        """The user's first."""
        found = self.library.find(GAME, sluggify(name)) or self.library.find(GAME, name)
        return sorted((entry for entry in found if entry.listing.type == kind), key=lambda entry: -entry.source)

    def hint(self, name: str, *kinds: str) -> str:
        """What to add to a message about a name that was not found."""
        names = [entry.listing.name for entry in self.library.entries(GAME) if entry.listing.type in kinds]
        names += [own for kind in kinds if kind in ("feat", "talent") for own in table(f"{kind}s")]
        has_packs = any(entry.source for entry in self.library.entries(GAME))
        return did_you_mean(name, names) + " Add the Saga system's packs with --packs." * (not has_packs)

    def _required(self, kind: str, name: str) -> list[Entry]:
        found = self.entries(kind, name)
        if not found:
            raise RulesLawyerError(f"no {kind} is called “{name}”.{self.hint(name, kind)}")
        return found

    def character_class(self, name: str) -> Class:
        entry = self._required("class", name)[0]
        return validated(Class, self.library.document(entry), entry.file, entry.listing.name)

    def armor(self, name: str) -> Armor:
        entry = self._required("armor", name)[0]
        return validated(Armor, self.library.document(entry), entry.file, entry.listing.name)

    def trait(self, name: str) -> Trait:
        entry = self._required("trait", name)[0]
        return validated(Trait, self.library.document(entry), entry.file, entry.listing.name)

    def species(self, name: str) -> Species:
        """Of several records, the one with rule elements counts, and the others fill in what it lacks."""
        records = [
            validated(Species, self.library.document(entry), entry.file, entry.listing.name)
            for entry in self._required("species", name)
        ]
        chosen = max(records, key=lambda record: (any(each.rules for each in record.traits), bool(record.traits)))
        lacking = [field for field in ("size", "speed", "movement", "ability_changes") if not getattr(chosen, field)]
        found = {field: value for field in lacking for each in records[::-1] if (value := getattr(each, field))}
        if not chosen.traits:
            found["structural_traits"] = chosen.described_traits
        return chosen.model_copy(update=found)

    def picks(self, kind: str, name: str) -> list[Pick]:
        """What one entry of a list stands for. Stat blocks put a count in the brackets, or several choices."""
        match = _WITH_CHOICE.fullmatch(name)
        own = _own_entry(kind, match[1])[1] if match else None
        if match and own:
            if own.get("repeatable") and (count := _COUNT.fullmatch(match[2])):
                return [self.pick(kind, match[1])] * int(count[1])
            if own.get("choice") and "," in match[2] and "(" not in match[2]:
                return [self.pick(kind, f"{match[1]} ({choice.strip()})") for choice in match[2].split(",")]
        return [self.pick(kind, name)]

    def pick(self, kind: str, name: str) -> Pick:
        """A feat or talent: its rules from the packs if it has any there, else from `kb/`."""
        entries = self.entries(kind, name)
        name = entries[0].listing.name if entries else name.strip()
        base_name, choice = _split(kind, name)
        entries = entries or self.entries(kind, base_name)
        records = [validated(Trait, self.library.document(each), each.file, each.listing.name) for each in entries]
        own_name, own = _own_entry(kind, base_name)
        rules = next((record.rules for record in records if record.rules), None)
        if rules is None and own is not None:
            rules = tuple(own.get("rules", ()))
        if name.islower() and (records or own_name):
            name = (own_name or records[0].name) + (f" ({title(choice)})" if choice else "")
        prose = re.sub("<[^<>]*>", "", records[0].description) if records else ""
        is_known, is_repeatable = bool(records or own_name), bool(own and own.get("repeatable"))
        chooses = own.get("choice", "") if own else ""
        if own is not None and not chooses and "{choice}" not in str(rules):
            choice = ""  # The brackets hold a remark, which does not make it a second feat.
        return Pick(kind, name, sluggify(base_name), choice, rules, prose, is_known, is_repeatable, chooses)


def feat_slug(name: str) -> str:
    """The slug that a feat has as a pick, however its choice is spelt."""
    base, choice = _split("feat", name)
    return "-".join(filter(None, (sluggify(base), choice)))


def _own_entry(kind: str, name: str) -> tuple[str, dict[str, Any] | None]:
    slug = sluggify(name)
    return next(((own, entry) for own, entry in table(f"{kind}s").items() if sluggify(own) == slug), ("", None))


def _split(kind: str, name: str) -> tuple[str, str]:
    """ "Skill Focus (Climb)" and `skill-focus-climb` are both a name and a choice."""
    if match := _WITH_CHOICE.fullmatch(name):
        return match[1], usual_name(match[2])
    slug = sluggify(name)
    for own, entry in table(f"{kind}s").items():
        if entry.get("choice") and slug.startswith(start := f"{sluggify(own)}-"):
            return own, usual_name(slug.removeprefix(start))
    return name, ""
