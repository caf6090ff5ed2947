"""A creature's spells as they are cast: at a rank, in one of their variants, with the options that describe them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig, merged
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.operators import OTHERWISE
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT

HIGHEST_RANK = 10
PASSIVE_DEFENSE = "system.defense.passive.statistic"
_ALTERABLE = {"system.area.value": "area:size", PASSIVE_DEFENSE: "defense"}
"""Paths, and the options that tell of them."""
_FEET = re.compile(r"(\d[\d,]{0,6}) feet", re.ASCII)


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
    _carry_alterations(stored, item)
    _check_possible(creature, item, spell, max(stored.common.level or 1, 1))
    return Cast(item, spell, rank, list(_shared_options(item, spell)))


def _carry_alterations(stored: Item, item: Item) -> None:
    """What rules made of the stored spell, unless this variant or rank has another value to begin with."""
    for path, prefix in _ALTERABLE.items():
        cell = stored.cells.get(path)
        if cell and cell.writes and (first := dig(item.record.document, path)) == dig(stored.record.document, path):
            item.cells[path] = cell
            item.scope.flags.pop(f"{prefix}:{'ac' if first is ABSENT else first}", None)
            item.scope.measure(prefix, Cell(cell.label, OTHERWISE(cell.read(), "ac")))


def _check_possible(creature: Creature, item: Item, spell: Spell, lowest: int) -> None:
    rank, feet = creature.situation.rank, creature.situation.distance
    if rank is not None and rank < lowest:
        creature.rule_out(item, f"{item.name} cannot be cast below rank {lowest}.")
    # An area may catch a creature that is beyond the range.
    match = None if spell.area_type else _FEET.fullmatch(spell.range)
    if feet is not None and match and feet > int(match[1].replace(",", "")):
        creature.rule_out(item, f"At {feet} feet the target is out of range of {item.name}, which is {match[0]}.")


def _rank(creature: Creature, item: Item, spell: Spell) -> tuple[int, str]:
    asked, lowest = creature.situation.rank, max(item.common.level or 1, 1)
    if asked is not None and asked >= lowest:
        return asked, f"the question casts {item.name} at rank {asked}"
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
