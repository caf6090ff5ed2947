"""Finds items by the names that people type and the links that rules hold."""

import re
from collections.abc import Sequence
from pathlib import Path

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.catalogue import GAME, ITEM_TYPES
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.pf2e.upgrades import upgraded
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.documents import is_file, parse_json, read_document
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library
from ruleslawyer.sources.limits import check_shape

_LINK = re.compile(r"Compendium\.[^.]+\.(?P<pack>[^.]+)\.(?:Item\.)?(?P<key>.+)|Item\.(?P<id>\w{16})", re.DOTALL)
_LINK_IN_TEXT = re.compile(r"@UUID\[([^\]]*)\]")
_LANGUAGE_KEY = re.compile(r"[A-Za-z][\w-]*(\.[\w-]+)+")
_MOST_CANDIDATES = 8


def is_link(text: object) -> bool:
    return isinstance(text, str) and _LINK.fullmatch(text) is not None


def links_in(text: str) -> list[str]:
    return _LINK_IN_TEXT.findall(text)


def _standing(entry: Entry) -> tuple[bool, bool]:
    """Within one Foundry folder, a bare name means the system's item before a module's or a world's copy."""
    return entry.package.startswith("system:"), not entry.package.startswith("world:")


def _item_or_rules(document: object, file: str, name: str) -> ItemRecord:
    rules = [document] if isinstance(document, dict) and "key" in document else document
    if isinstance(rules, list) and rules and all(isinstance(rule, dict) and "key" in rule for rule in rules):
        document = {"name": name, "type": "effect", "system": {"rules": rules}}
    return ItemRecord(upgraded(document), file)


class Compendium:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._records: dict[Entry, ItemRecord] = {}
        self._links: dict[str, ItemRecord | None] = {}
        self._names: dict[str, ItemRecord] = {}

    def record(self, entry: Entry) -> ItemRecord:
        if entry not in self._records:
            package = entry.package.partition(":")[2] or GAME
            link = f"Compendium.{package}.{entry.pack}.Item.{entry.listing.id or entry.listing.name}"
            place = "" if entry.body is None else entry.pack
            self._records[entry] = ItemRecord(upgraded(self.library.document(entry)), entry.file, place, link)
        return self._records[entry]

    def items(self, key: str) -> list[Entry]:
        return [entry for entry in self.library.find(GAME, key) if entry.listing.type in ITEM_TYPES]

    def linked(self, link: str) -> ItemRecord | None:
        """The item that a UUID points to, by id or by name, if it is loaded."""
        if link not in self._links:
            entry = self.follow(link)
            self._links[link] = self.record(entry) if entry else None
        return self._links[link]

    def follow(self, link: str) -> Entry | None:
        match = _LINK.fullmatch(link)
        if not match:
            return None
        key = match["key"] or match["id"]
        packs = (match["pack"], table("items")["pack_folders"].get(match["pack"]))
        found = self.items(key) if re.fullmatch(r"\w{16}", key) else []
        if not found:
            slug = sluggify(key)
            named = [entry for entry in self.items(slug) if entry.listing.name_slug == slug]
            kinds = table("items")["pack_types"].get(packs[1] or packs[0])
            # A feat and an action often share a name, so a name counts only in the right sort of pack.
            found = [entry for entry in named if entry.pack in packs or not kinds or entry.listing.type in kinds]
        return max(found, key=lambda entry: (entry.pack in packs, entry.source, *_standing(entry)), default=None)

    def named(self, name: str) -> ItemRecord:
        """The item that a user means by a slug, a name, a UUID, a file, or a rule that is typed out."""
        if is_file(name):
            return _item_or_rules(read_document(name), name, Path(name).stem)
        if name.lstrip().startswith(("{", "[")):
            document = parse_json(name, "the pasted rule")
            check_shape(document, "the pasted rule")
            return _item_or_rules(document, "the pasted rule", "Pasted rule")
        if name not in self._names:
            record = self.linked(name) or self._only(name, self.items(name) or self.items(sluggify(name)))
            self._names[name] = record
        return self._names[name]

    def of_type(self, name: str, kind: str) -> ItemRecord:
        if record := self.linked(name):  # First, since a name that is not found costs a scan of every file.
            return record
        found = self.items(name) or self.items(sluggify(name))
        return self._only(name, [entry for entry in found if entry.listing.type == kind])

    def _only(self, name: str, found: Sequence[Entry]) -> ItemRecord:
        if not found:
            raise RulesLawyerError(self._unknown(name))
        order, slug = table("items")["preference"], sluggify(name)

        def closeness(entry: Entry) -> tuple[int, bool, int, bool, bool]:
            kind = entry.listing.type
            exact = slug in (entry.listing.slug, entry.listing.name_slug)
            return -(order.index(kind) if kind in order else len(order)), exact, entry.source, *_standing(entry)

        closest = max(map(closeness, found))
        best = {(e.listing.type, e.listing.id or e.listing.name): e for e in found if closeness(e) == closest}
        if len(best) > 1:
            names = [f"{e.listing.name} ({self.record(e).source_id})" for e in best.values()]
            raise RulesLawyerError(f"“{name}” could mean {' or '.join(names[:_MOST_CANDIDATES])}")
        return self.record(best.popitem()[1])

    def _unknown(self, name: str) -> str:
        if name.lower().endswith((".json", ".yaml", ".yml")):
            return f"{name}: no such file"
        listings = [entry.listing for entry in self.library.entries(GAME) if entry.listing.type in ITEM_TYPES]
        slug = sluggify(name)
        slugs = sorted({listing.short_slug for listing in listings})
        longer = [other for other in slugs if other.startswith(f"{slug}-")][:_MOST_CANDIDATES]
        meant = _meant_otherwise(name, set(slugs)) or " or ".join(longer)
        hint = f" Did you mean {meant}?" if meant else did_you_mean(slug, slugs)
        return f"no item is called “{name}”.{hint}{self.library.advice}"

    def translate(self, label: str) -> str | None:
        """A label in English. None if it is a key that the language files lack."""
        return self.library.label(label) if _LANGUAGE_KEY.fullmatch(label) else label


def _meant_otherwise(name: str, slugs: set[str]) -> str:
    """What to type for table talk, a name from before the remaster, a number without its sign, or a list."""
    renames = {sluggify(old): sluggify(new) for kind in table("renames").values() for old, new in kind.items()}
    slug = sluggify(name)
    if (usual := table("items")["table_talk"].get(slug) or renames.get(slug)) in slugs:
        return str(usual)
    start, _, number = slug.rpartition("-")
    if number.isdecimal() and start in slugs:
        return f"{start}={number}"
    is_list = "," in name and all(sluggify(each.partition("=")[0]) in slugs for each in name.split(","))
    return "several items, each after a flag of its own" if is_list else ""
