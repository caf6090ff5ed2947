"""A creature's spells as they are cast: at a rank, in one of their variants, with the options that describe them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig, merged
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.store import Cell

HIGHEST_RANK = 10


class Cast(NamedTuple):
    item: Item
    spell: Spell
    rank: int
    shared: list[str]
    """The options that its targets see without a prefix."""


def variants(item: Item) -> dict[str, dict[str, Any]]:
    """A spell's other ways to be cast, by the names that follow its own: `vs-living`, `3-actions`."""
    overlays = dig(item.record.document, "system.overlays")
    found: dict[str, dict[str, Any]] = {}
    for overlay in overlays.values() if isinstance(overlays, dict) else ():
        if isinstance(overlay, dict) and overlay.get("system"):
            actions = str(dig(overlay, "system.time.value"))
            named = sluggify(str(overlay.get("name") or "")).removeprefix(sluggify(item.name)).strip("-")
            timed = f"{actions}-action{'s' * (actions != '1')}" if actions.isdigit() else ""
            found[next(n for n in (named, timed, str(len(found) + 1)) if n and n not in found)] = overlay
    return found


def cast(creature: Creature, stored: Item, variant: str = "") -> Cast:
    document = merged(stored.record.document, variants(stored)[variant] if variant else {}) | {"_id": stored.id}
    document["name"] = document.get("name") or stored.name
    record = stored.record.part(document, f"variant {variant}") if variant else stored.record
    rank, because = _rank(creature, stored, record.aspect(Spell))
    levels = record.aspect(Spell).heightening.levels
    if reached := sorted(level for level in levels if level <= rank):
        # A heightened entry replaces what it names.
        system = document["system"] | {key: value for level in reached for key, value in levels[level].items()}
        record = stored.record.part(document | {"system": system}, f"variant {variant} at rank {reached[-1]}")
    item, spell = Item(record, f"{stored.key}/{variant}", stored.carrier, stored.granter), record.aspect(Spell)
    item.id, item.slug = stored.id, stored.slug
    item.start("level", Given(rank, because))
    # Of the stored spell's options, only those that rules changed: a variant may lack its area or its damage.
    item.scope.flags |= {option: flag for option, flag in stored.scope.flags.items() if isinstance(flag, Cell)}
    return Cast(item, spell, rank, list(_shared_options(item, spell)))


def _rank(creature: Creature, item: Item, spell: Spell) -> tuple[int, str]:
    asked, lowest = creature.situation.rank, max(item.common.level or 1, 1)
    if asked is not None and asked >= lowest:
        return asked, f"the question casts {item.name} at rank {asked}"
    if asked is not None:
        creature.note(f"{item.name} cannot be cast below rank {lowest}.")
    if "cantrip" in item.traits or "focus" in item.traits:
        entry = next((each for each in creature.of_type("spellcastingEntry") if each.id == spell.entry), None)
        fixed = spell.fixed_rank or (entry and dig(entry.record.document, "system.autoHeightenLevel.value"))
        rank = fixed if isinstance(fixed, int) and fixed else -(-creature.stated_level // 2)
        rank = min(max(rank, lowest), HIGHEST_RANK)
        return rank, f"{item.name} is heightened by itself, to rank {rank}"
    rank = max(spell.heightened_rank or 0, lowest)
    return rank, f"{item.name} is a spell of rank {rank}"


def _shared_options(item: Item, spell: Spell) -> Iterator[str]:
    yield from (*item.traits, "magical")
    harms = any("damage" in damage.kinds for damage in spell.damage.values())
    flags = {"damaging-effect": harms, "area-effect": spell.area_type, "area-damage": harms and spell.area_type}
    yield from (option for option, holds in flags.items() if holds)
