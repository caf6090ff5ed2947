"""Finds the item that a name means: exactly, or through the table of renames, and never by likeness."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.catalogue import GAME, PHYSICAL_TYPES
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify

GEAR = "gear"


class Found(NamedTuple):
    record: ItemRecord | None
    problem: str = ""


def types_of(kind: str) -> Collection[str]:
    return PHYSICAL_TYPES if kind == GEAR else (kind,)


@cache
def _renames(kind: str) -> dict[str, str]:
    section = table("renames").get(GEAR if kind in PHYSICAL_TYPES else kind, {})
    return {sluggify(old): new for old, new in section.items()}


def renamed(name: str, kind: str) -> str | None:
    return _renames(kind).get(sluggify(name))


class Lookup:
    def __init__(self, compendium: Compendium, without_starters: Collection[str] = ()) -> None:
        """`without_starters` are the kinds of item that only the user's packs may supply."""
        self.compendium = compendium
        self._without_starters = without_starters

    def find(self, name: str, kind: str, qualifiers: Sequence[str] = ()) -> Found:
        """`qualifiers` are what the packs may add to tell namesakes apart: “Soulsight (Sorcerer)”."""
        try:
            linked = self.compendium.linked(name)
            if linked and linked.common.type in types_of(kind):
                return Found(linked)
            for spelling in self._spellings(name, kind, qualifiers):
                if records := self._called(spelling, kind):
                    return self._only(records)
        except RulesLawyerError as error:
            return Found(None, f"its entry in the packs cannot be read: {error}")
        return Found(None)

    def find_afresh(self, name: str, kind: str, qualifiers: Sequence[str] = ()) -> Found:
        """For a name that has to be found: a file that was edited in place may have it by now."""
        found = self.find(name, kind, qualifiers)
        if found.record is None and [index for index in self.compendium.library.indexes if index.rescan()]:
            return self.find(name, kind, qualifiers)
        return found

    def suggestion(self, name: str, kind: str) -> str:
        listings = (entry.listing for entry in self.compendium.library.entries(GAME))
        return did_you_mean(name, [listing.name for listing in listings if listing.type in types_of(kind)])

    def _spellings(self, name: str, kind: str, qualifiers: Sequence[str]) -> Iterator[str]:
        spellings = [name, *(f"{name} ({qualifier})" for qualifier in qualifiers)]
        yield from spellings
        yield from filter(None, (renamed(spelling, kind) for spelling in reversed(spellings)))

    def _called(self, name: str, kind: str) -> list[ItemRecord]:
        """Most spellings that are tried miss, so a miss does not make the library check every file."""
        slug, first = sluggify(name), int(kind in self._without_starters)
        entries = [
            entry
            for entry in (self.compendium.library.find(GAME, slug, thorough=False) if slug else ())
            if entry.listing.type in types_of(kind) and entry.source >= first
        ]
        latest = max((entry.source for entry in entries), default=0)
        distinct = {entry.listing.id or entry.listing.name: entry for entry in entries if entry.source == latest}
        return [self.compendium.record(entry) for entry in distinct.values()]

    def _only(self, records: list[ItemRecord]) -> Found:
        # A class feature often has the name of the feat that it grants, and a character lists the feat.
        records = [each for each in records if not each.common.category.endswith("feature")] or records
        if len(records) > 1:
            return Found(None, f"it could mean {' or '.join(each.source_id for each in records)}")
        return Found(records[0])
