"""Adds items to a creature, with everything that they grant."""

import hashlib
from collections.abc import Mapping
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.injection import InjectionError, inject
from ruleslawyer.games.pf2e.inventory.choices import Answers, flag_of, rules_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.games.slugs import camel_case
from ruleslawyer.model.condition import ALWAYS
from ruleslawyer.model.expression import Constant
from ruleslawyer.model.preparation import Settled
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import ABSENT

MOST_ITEMS = 5000
_LONGEST_CHAIN = 30


def is_still_to_grant(item: Item, raw: Mapping[str, Any]) -> bool:
    """A grant happens when its item is created. One that rests on a choice happens again if that changes."""
    return item.is_new or (item.rechosen and bool(raw.get("predicate") or "{" in str(raw.get("uuid"))))


def plain_link(item: Item, raw: Mapping[str, Any]) -> str | None:
    """What a GrantItem grants, if the item alone says so."""
    try:
        link = inject(
            raw.get("uuid"), lambda root, path: stated_value(item.read(path))[0] if root == "item" else ABSENT
        )
    except InjectionError:
        return None
    return link if isinstance(link, str) else None


def settled_link(settled: Settled, item: Item, place: int) -> str | None:
    link = settled.get((item.key, place, "grant"))
    return link if isinstance(link, str) else None


class Growth:
    def __init__(self, creature: Creature) -> None:
        self.creature = creature
        self.answers = Answers(creature)

    def create(self, record: ItemRecord, key: str, arrival: str, granter: Item | None = None) -> Item:
        if len(self.creature.items) >= MOST_ITEMS:
            raise RulesLawyerError(f"{self.creature.name} would have more than {MOST_ITEMS} items")
        item = Item(record, key, Carrier(record.common.name, arrival, granter.source if granter else None), granter)
        item.is_new = True
        if granter and granter.presence is not ALWAYS:
            item.make_optional(granter.presence)
        item.id = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]
        self.creature.items.append(item)
        return item

    def complete_all(self, items: list[Item]) -> None:
        for item in items:
            if item in self.creature.items:  # One may have taken another's place.
                self.complete(item)

    def complete(self, item: Item, preselected: Mapping[str, Any] = {}) -> None:
        """Answer an item's choices, and add what it brings."""
        self.answers.fill_in(item, preselected)
        if item.is_new and item.type in ("ancestry", "background", "class"):
            self.add_features(item, above=0)
        for place, raw in rules_of(item, "GrantItem"):
            if not raw.get("inMemoryOnly"):
                self._grant_for_good(item, place, raw)

    def add_features(self, origin: Item, above: int) -> None:
        features = origin.record.aspect(Origin).features
        for name, feature in sorted(features.items(), key=lambda entry: entry[1].level):
            if above < max(feature.level, 1) <= max(self.creature.stated_level, 1):
                record = self._load(feature.uuid, origin, origin.source)
                if record:
                    arrival = f"{origin.name} gives {record.common.name} at level {max(feature.level, 1)}"
                    self.complete(self.create(record, f"{origin.key}/{name}", arrival, origin))

    def remove(self, item: Item) -> None:
        """Take an item away with what it granted. Gear stays, as it does in Foundry."""
        if item in self.creature.items:
            self.creature.items.remove(item)
        for other in list(self.creature.items):
            if (other.granter is item and not other.physical) or other.host is item:
                self.remove(other)

    def _grant_for_good(self, item: Item, place: int, raw: dict[str, Any]) -> None:
        settled, held = self.creature.assumptions.settled, item.grants.get(place)
        pending, reevaluated = is_still_to_grant(item, raw), raw.get("reevaluateOnUpdate") and raw.get("predicate")
        if held and (pending or (reevaluated and settled.get((item.key, place, "grant")) is False)):
            self.remove(item.grants.pop(place))
        elif held or not (pending or reevaluated):
            return
        link = settled_link(settled, item, place)
        if not link and not raw.get("predicate") and not _follows_open_choice(item, place):
            link = plain_link(item, raw)
        if link and not item.physical:
            self._grant(item, place, raw, link)

    def grant_in_memory(self, item: Item) -> None:
        """Add the conditions that an item may impose. Whether each is there is for its GrantItem's step to say."""
        for place, raw in rules_of(item, "GrantItem"):
            if raw.get("inMemoryOnly"):
                link = plain_link(item, raw) or settled_link(self.creature.assumptions.settled, item, place)
                if link:
                    self._grant(item, place, raw, link)

    def _grant(self, granter: Item, place: int, raw: dict[str, Any], link: str) -> None:
        source = Source(granter.carrier, "GrantItem", place if place >= 0 else None)
        granter.attempted[place] = ""
        record = self._load(link, granter, source, raw)
        if record is None:
            return
        unique = raw.get("allowDuplicate") is False or raw.get("reevaluateOnUpdate")
        if unique and not raw.get("inMemoryOnly") and self.has_already(record, granter):
            return
        chain = list(granter.lineage())
        if len(chain) > _LONGEST_CHAIN or any(other.is_copy_of(record) for other in chain):
            names = " → ".join([*(other.name for other in reversed(chain)), record.common.name])
            self.creature.fault(source, f"the grants go round in a loop, so this one is left out: {names}")
            return
        item = self.create(
            record, f"{granter.key}/{place}", f"{record.common.name} is granted by {granter.name}", granter
        )
        item.carrier.granter = source
        item.in_memory = bool(raw.get("inMemoryOnly"))
        granter.grants[place] = item
        granter.start(f"flags.pf2e.itemGrants.{raw.get('flag') or camel_case(item.slug)}.id", Constant(item.id))
        if item.type == granter.type == "effect":
            item.start("level", granter.read("level"))
        preselected = raw.get("preselectChoices")
        self.complete(item, self._preselected(granter, preselected) if isinstance(preselected, dict) else {})

    def has_already(self, record: ItemRecord, granter: Item) -> bool:
        return any(item.is_copy_of(record) for item in self.creature.items)

    def _preselected(self, granter: Item, answers: dict[str, Any]) -> dict[str, Any]:
        return {flag: plain_link(granter, {"uuid": answer}) or answer for flag, answer in answers.items()}

    def _load(self, link: str, owner: Item, source: Source, raw: Mapping[str, Any] = {}) -> ItemRecord | None:
        compendium = self.creature.compendium
        try:
            record = compendium.linked(link)
            reason = f"it grants {link}, which is in none of the loaded packs.{compendium.library.advice}"
        except RulesLawyerError as error:
            record, reason = None, f"it grants an item that cannot be read: {error}"
        if record and raw.get("inMemoryOnly") and record.common.type != "condition":
            record, reason = None, "`inMemoryOnly` grants conditions only"
        if record is None and raw.get("inMemoryOnly"):
            owner.attempted[source.index or 0] = reason  # It matters only if the rule applies, which its step knows.
        elif record is None:
            self.creature.fault(source, reason)
        return record


def _follows_open_choice(item: Item, place: int) -> bool:
    return any(at < place and flag_of(item, raw) not in item.selections for at, raw in rules_of(item, "ChoiceSet"))
