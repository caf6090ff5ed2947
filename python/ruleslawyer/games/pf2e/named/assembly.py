"""Puts a Foundry-shaped actor together from items of the packs."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.named.record import NamedRecord, Remarks
from ruleslawyer.games.pf2e.records import ItemRecord, merged
from ruleslawyer.games.pf2e.schemas.items import BoostSlot
from ruleslawyer.games.pf2e.steps.base import lore_slug
from ruleslawyer.games.slugs import camel_case, sluggify, title
from ruleslawyer.sources.entries import Document

_MOST_SLOTS = 6


class Runes(NamedTuple):
    potency: int = 0
    striking: int = 0
    resilient: int = 0
    properties: Sequence[str] = ()


class Assembly:
    def __init__(self, file: str) -> None:
        self.file = file
        self.items: list[ItemRecord] = []
        self.remarks = Remarks()
        self.system: Document = {}
        self.flags: Document = {}

    def made_up(self, name: str, kind: str, system: Mapping[str, Any] = {}) -> ItemRecord:
        """An item that the file itself describes."""
        return ItemRecord({"name": name, "type": kind, "system": dict(system)}, self.file)

    def stand_in(self, name: str, kind: str, system: Mapping[str, Any] = {}) -> ItemRecord:
        """Keeps the place of an item that the packs lack."""
        document = self.made_up(name, kind, system).document | {"flags": {"ruleslawyer": {"unresolved": True}}}
        return ItemRecord(document, self.file)

    def add(self, record: ItemRecord, system: Mapping[str, Any] = {}, flags: Mapping[str, Any] = {}) -> str:
        """Add a copy with changes, and return its id."""
        own_id = f"named{len(self.items):011}"
        document = merged(record.document, {"_id": own_id, "system": dict(system), "flags": dict(flags)})
        self.items.append(ItemRecord(document, record.file, uuid=record.source_id))
        return own_id

    def add_feat(self, record: ItemRecord, level: int | None, slot: str = "", parent: str = "") -> str:
        system = {"level": {"taken": level}, "location": f"{slot}-{level}" if slot else None}
        return self.add(record, system, {"pf2e": {"grantedBy": {"id": parent}}} if parent else {})

    def add_lore(self, name: str, rank: int) -> None:
        slug = lore_slug(name)
        if all(item.slug != slug or item.common.type != "lore" for item in self.items):
            self.add(self.made_up(title(slug), "lore", {"proficient": {"value": rank}}))

    def add_gear(
        self,
        record: ItemRecord,
        runes: Runes,
        *,
        in_use: bool,
        hands: int = 0,
        stowed: bool = False,
        material: str = "",
    ) -> str:
        """Runes that are not given stay as the item has them. What is held takes `hands`, or as many as it needs."""
        usage = record.physical.usage if record.physical else ""
        is_held = usage.startswith("held") or (not usage and record.common.type in ("weapon", "shield"))
        hands = hands or (2 if usage == "held-in-two-hands" else 1) * (in_use and is_held)
        carried = "stowed" if stowed else "held" if hands else "worn"
        etched = {
            "potency": runes.potency,
            "striking": runes.striking,
            "resilient": runes.resilient,
            "property": [camel_case(rune_slug(rune)) for rune in runes.properties],
        }
        system = {
            "equipped": {"carryType": carried, "handsHeld": hands, "inSlot": in_use, "invested": in_use},
            "runes": {name: value for name, value in etched.items() if value},
            **({"material": {"type": material}} if material else {}),
        }
        own_id = self.add(record, system)
        self.remarks.grantable[own_id] = ""
        return own_id

    def add_casting(
        self,
        name: str,
        tradition: str,
        category: str,
        attribute: str,
        spells: Sequence[ItemRecord],
        rank: int = 1,
        slots: Sequence[int] = (),
    ) -> None:
        """`slots` are by rank, from cantrips up."""
        values = {"tradition": tradition, "prepared": category, "ability": attribute, "proficiency": max(rank, 1)}
        system: Document = {key: {"value": value} for key, value in values.items()}
        if any(slots[1:]):
            system["slots"] = {f"slot{each}": {"max": most, "value": most} for each, most in enumerate(slots)}
            system["signaturesUnknown"] = category == "spontaneous"
        entry = self.add(self.made_up(name, "spellcastingEntry", system))
        for spell in dict.fromkeys(spells):
            self.add(spell, {"location": {"value": entry}})

    def add_rules(self, name: str, rules: Sequence[Mapping[str, Any]]) -> None:
        if rules:
            self.add(self.made_up(name, "rules", {"rules": list(rules)}))

    def finish(self, name: str, level: int) -> NamedRecord:
        system = merged(self.system, {"details": {"level": {"value": level}}})
        document = {"name": name, "type": "character", "system": system, "flags": {"ruleslawyer": self.flags}}
        return NamedRecord(document, self.file, self.items, self.remarks)


def rune_slug(name: str) -> str:
    """The packs write “Flaming (Greater)”, and an item keeps its grade first."""
    rune, _, grade = name.partition("(")
    return sluggify(f"{grade} {rune}")


def fixed_boosts(slots: Mapping[str, BoostSlot]) -> list[str]:
    return [slot.value[0] for slot in slots.values() if len(slot.value) == 1]


def open_slots(slots: Mapping[str, BoostSlot]) -> dict[str, BoostSlot]:
    return {key: slot for key, slot in slots.items() if len(slot.value) > 1}


def selections(slots: Mapping[str, BoostSlot], chosen: Sequence[str]) -> Document | None:
    """The changes that put each chosen boost in a slot that allows it, or None. Fixed boosts may be among them."""
    free, fixed = open_slots(slots), fixed_boosts(slots)
    wanted = [attribute for attribute in chosen if attribute not in fixed]
    for keys in permutations(list(free)[:_MOST_SLOTS], len(wanted)):
        if all(attribute in free[key].value for key, attribute in zip(keys, wanted, strict=True)):
            return {key: {"selected": attribute} for key, attribute in zip(keys, wanted, strict=True)}
    return None


def upgrade(path: str, value: int | str, **fields: Any) -> Document:
    return {"key": "ActiveEffectLike", "mode": "upgrade", "path": path, "value": value, **fields}
