"""The items that a creature's file holds, and how it came by each."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import rules_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Feat
from ruleslawyer.games.slugs import camel_case, sluggify
from ruleslawyer.model.source import Carrier, Source


def stored_items(creature: Creature) -> list[Item]:
    items = [
        Item(record, str(place), Carrier(record.common.name, _arrival(creature, record)))
        for place, record in enumerate(creature.record.items)
    ]
    for item in items:
        item.id = item.id or f"item{item.key}"  # Rules find their own item by its id.
        item.is_new = creature.record.is_named
        item.carrier.is_stored = not (item.type == "feat" and item.record.aspect(Feat).taken_at)
    by_id = {item.id: item for item in items if item.id}
    for item in items:
        granter = by_id.get(item.common.granted_by)
        if item.type == "feat" and not granter:
            granter = by_id.get(item.record.aspect(Feat).location)
        if granter and item not in granter.lineage():
            _link(granter, item)
    return items + [part for item in items for part in _attached(item)]


def _arrival(creature: Creature, record: ItemRecord) -> str:
    name = record.common.name
    if record.common.type == "feat" and (level := record.aspect(Feat).taken_at):
        return f"{creature.name} took {name} at level {level}"
    return f"{name} is on {creature.name}’s sheet"


def _link(granter: Item, item: Item) -> None:
    item.granter = granter
    place = _granting_rule(granter, item)
    if place is not None:
        granter.grants[place] = item
    item.carrier.arrival, item.carrier.is_stored = f"{item.name} was granted by {granter.name}", False
    item.carrier.granter = granter.source if place is None else Source(granter.carrier, "GrantItem", place)


def _granting_rule(granter: Item, item: Item) -> int | None:
    grants = dig(granter.record.document, "flags.pf2e.itemGrants")
    flags = [flag for flag in grants if dig(grants[flag], "id") == item.id] if isinstance(grants, dict) else []
    rules = [(place, raw) for place, raw in rules_of(granter, "GrantItem") if place not in granter.grants]
    for place, raw in rules:
        last = str(raw.get("uuid")).rpartition(".")[2]
        same_item = sluggify(last) == item.slug or item.record.source_id.endswith(f".{last}")
        if raw.get("flag") in flags or same_item or (not raw.get("flag") and camel_case(last) in flags):
            return place
    return None


def _attached(item: Item) -> list[Item]:
    """Things such as a shield boss, which are in hand when their host is."""
    parts = []
    for place, document in enumerate(item.physical.subitems if item.physical else ()):
        record = item.record.part(document, f"system.subitems[{place}]")
        name = record.common.name
        part = Item(record, f"{item.key}/{place}", Carrier(name, f"{name} is attached to {item.name}"))
        part.id, part.host = part.id or f"{item.id}part{place}", item
        parts.append(part)
    return parts
