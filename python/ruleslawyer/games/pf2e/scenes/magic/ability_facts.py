"""Describes an ability that calls for a save, from the links in its text, in the terms of `impact.lp`."""

import re
from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.notation import instances, split
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.statistics.links import description, saves_in
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.scene import Compound

_TEMPLATE = re.compile(r"@Template\[(?:type:)?(burst|cone|line|emanation)\|distance:(\d{1,3})\b", re.ASCII)
_LIMITED = re.compile(r"can.t use .{0,60} again|<strong>Frequency")


def ability_facts(creature: Creature, item: Item, who: str) -> Iterator[Compound]:
    """Those of its first save, its first damage and its first area."""
    text, preparation = description(item), creature.preparation
    statistics = {*preparation.statistics, *preparation.off_sheet}
    yield from (("described",), *[("trait", trait) for trait in item.record.common.traits])
    kind, actions = (dig(item.record.document, f"system.{field}.value") for field in ("actionType", "actions"))
    if kind in ("reaction", "free") or (kind == "action" and isinstance(actions, int)):
        yield "cost", ("actions", actions) if kind == "action" else (kind,)
    if item.record.physical:
        yield "level", item.record.common.level or 0
    if area := _TEMPLATE.search(text):
        yield "area", area[1], int(area[2])
    saves = saves_in(item)
    for save in saves[:1]:
        yield from [("save", save.type), *[("basic",)] * save.has("basic")]
        against = save.fields.get("against", "")
        names = (save.dc_name, *table("domains")["linked_dcs"].get(against, (f"class-dc:{against}", f"{against}-dc")))
        if name := next((each for each in names if each in statistics), None):
            yield "against", ("dc_of", who, name)
        elif save.dc is not None:
            yield "against", ("opposed", who, save.dc)
    if "@Damage[" in text:
        name = f"damage:{item.slug}"
        link = next(split("[" + text.partition("@Damage[")[2], "{ <.,;:")).removeprefix("[").rpartition("]")[0]
        yield from (("damage", f"{name}:inline-1" if name in preparation.statistics else name), ("kind", "damage"))
        yield from (("damage_type", each.type) for each in instances(link))
    has_more = ".conditionitems." in text or text.count("@Damage[") > 1 or len(saves) > 1
    yield from [("says_more",)] if has_more and saves and saves[0].has("basic") else []
    yield from [("limited",)] if _LIMITED.search(text) else []
