"""Lists what a creature's file offers to pay for a spell: slots, preparations, daily uses and Focus Points."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.games.pf2e.spells import HIGHEST_RANK
from ruleslawyer.model.scene import Compound

_UNLIMITED = re.compile(r"\((at will|constant)", re.IGNORECASE)
_MOST_FOCUS = 3
FREE, FOCUS, UNCOUNTED = ("free",), ("focus_points",), ("uncounted",)
_Source = tuple[Compound, int, int, int]
"""A pool, the rank that it casts at, what the file has left in it, and what it holds when full."""


def number_at(document: Any, path: str, default: int = 0) -> int:
    found = dig(document, path)
    return int(found) if isinstance(found, int | str) and str(found).isdecimal() else default


def sources(actor: ActorRecord, items: Sequence[ItemRecord], copies: Sequence[ItemRecord]) -> Iterator[Compound]:
    """The facts that `slots.lp` reads, for every copy of one spell."""
    entries = {item.common.id: item for item in items if item.common.type == "spellcastingEntry"}
    found = [each for spell in copies for each in _sources(actor, items, spell, entries.get(spell.aspect(Spell).entry))]
    yield from [("known",)] if copies else []
    if any(_is_blank(entries[each].document) for spell in copies if (each := spell.aspect(Spell).entry) in entries):
        yield ("blank_list",)
    for spell in copies:
        if (entry := entries.get(spell.aspect(Spell).entry)) and _lacks_signatures(entry.document):
            yield "surely_known_at", max(spell.common.level or 1, 1)
    for place, (pool, rank, stored, most) in enumerate(found):
        yield "source", place, pool, rank
        yield from [("pool", pool, stored, most)] if pool not in (FREE, UNCOUNTED) else []


def spell_list(items: Sequence[ItemRecord]) -> Iterator[Compound]:
    """The facts that `preparing.lp` reads, for the list of prepared spells that has the most slots."""

    def slots(entry: ItemRecord) -> dict[int, int]:
        return {rank: number_at(entry.document, f"system.slots.slot{rank}.max") for rank in range(1, HIGHEST_RANK + 1)}

    entries = [item for item in items if dig(item.document, "system.prepared.value") == "prepared"]
    if entry := max(entries, key=lambda each: sum(slots(each).values()), default=None):
        yield from (("entry", entry.common.name), *[("slots", rank, most) for rank, most in slots(entry).items()])
        for spell in (each for each in items if each.common.type == "spell" and not _is(each, "cantrip")):
            if spell.aspect(Spell).entry == entry.common.id:
                yield "knows", spell.slug, max(spell.common.level or 1, 1)


def focus_pool(actor: ActorRecord, items: Sequence[ItemRecord]) -> tuple[int, int]:
    """What is stored and the most. A character has a point for each focus spell."""
    spells = {
        item.slug for item in items if item.common.type == "spell" and _is(item, "focus") and not _is(item, "cantrip")
    }
    most = min(len(spells), _MOST_FOCUS)
    if actor.common.type != "character":
        most = number_at(actor.document, "system.resources.focus.max") or most
    return min(number_at(actor.document, "system.resources.focus.value", most), most), most


def _is(spell: ItemRecord, trait: str) -> bool:
    return trait in spell.common.traits


def _is_blank(entry: Any) -> bool:
    """A prepared caster's list that does not say what is prepared, as in many a Pathbuilder export."""
    held = [slot for rank in range(HIGHEST_RANK + 1) for slot in _slots(entry, rank)]
    is_fixed = dig(entry, "system.prepared.value") == "prepared" and dig(entry, "system.prepared.flexible") is not True
    return is_fixed and not any(isinstance(dig(slot, "id"), str) for slot in held)


def _lacks_signatures(entry: Any) -> bool:
    """A repertoire that does not say which spells are signature spells, as in a Pathbuilder export."""
    return dig(entry, "system.signaturesUnknown") is True


def _sources(
    actor: ActorRecord, items: Sequence[ItemRecord], spell: ItemRecord, entry: ItemRecord | None
) -> Iterator[_Source]:
    fields, lowest = spell.aspect(Spell), max(spell.common.level or 1, 1)
    listing = entry.document if entry else {}
    category, rank = dig(listing, "system.prepared.value"), max(fields.heightened_rank or 0, lowest)
    if _is(spell, "cantrip") or _is(spell, "focus") or category == "focus":
        fixed = fields.fixed_rank or number_at(listing, "system.autoHeightenLevel.value")
        rank = min(max(fixed or -(-number_at(actor.document, "system.details.level.value") // 2), lowest), HIGHEST_RANK)
        if not _is(spell, "cantrip"):
            yield (FOCUS, rank, *focus_pool(actor, items))
        elif category != "prepared" or _prepared(listing, 0, spell) or _is_blank(listing):
            yield FREE, rank, 0, 0
    elif entry is None or category == "ritual":
        return
    elif category == "innate" and _UNLIMITED.search(spell.common.name):
        yield FREE, rank, 0, 0
    elif category in ("innate", "items"):
        most = number_at(spell.document, "system.location.uses.max", 1)
        yield (
            ("innate_uses", spell.slug, rank),
            rank,
            number_at(spell.document, "system.location.uses.value", most),
            most,
        )
    elif not isinstance(dig(listing, "system.slots"), dict):
        highest = min(-(-number_at(actor.document, "system.details.level.value") // 2), HIGHEST_RANK)
        yield from ((UNCOUNTED, each, 0, 0) for each in range(lowest, highest + 1))
    elif category == "prepared" and dig(listing, "system.prepared.flexible") is not True and not _is_blank(listing):
        for each in range(lowest, HIGHEST_RANK + 1):
            if slots := _prepared(listing, each, spell):
                yield ("prepared_copies", spell.slug, each, entry.common.name), each, slots[False], slots.total()
    else:
        fits_any_slot = fields.is_signature or _is_blank(listing) or _lacks_signatures(listing)
        for each in range(lowest, HIGHEST_RANK + 1) if fits_any_slot else (rank,):
            if most := number_at(listing, f"system.slots.slot{each}.max"):
                left = number_at(listing, f"system.slots.slot{each}.value", most)
                yield ("spell_slots", each, entry.common.name), each, left, most


def _slots(entry: Any, rank: int) -> list[Any]:
    slots = dig(entry, f"system.slots.slot{rank}.prepared")
    return list(slots.values()) if isinstance(slots, dict) else slots if isinstance(slots, list) else []


def _prepared(entry: Any, rank: int, spell: ItemRecord) -> Counter[bool]:
    """The slots that hold it, by whether they are expended."""
    slots = _slots(entry, rank)
    return Counter(dig(slot, "expended") is True for slot in slots if dig(slot, "id") == spell.common.id)
