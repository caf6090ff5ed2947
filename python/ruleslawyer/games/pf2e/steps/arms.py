"""A creature's weapons before any rule runs: those that no item supplies, and what links them to other items."""

import re
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Deity, Melee
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.source import Carrier

BASIC_UNARMED = ItemRecord(table("weapons")["basic_unarmed"], "")


def add_implied_weapons(creature: Creature) -> None:
    """A character can always punch, and bash with a shield. Rules can alter these like any weapon."""
    for attack in creature.of_type("melee"):
        _link(creature, attack)
    if not creature.is_character:
        return
    fist = Item(BASIC_UNARMED, "unarmed", Carrier(BASIC_UNARMED.common.name, "every character has an unarmed attack"))
    creature.implied_weapons.append(fist)
    for shield in creature.of_type("shield"):
        if not any(item.host is shield and item.type == "weapon" for item in creature.items):
            bash = Item(shield.record.part(_shield_weapon(shield), "as a weapon"), f"{shield.key}/bash", shield.carrier)
            bash.id, bash.physical = shield.id, bash.physical and bash.physical.model_copy(update=_carried(shield))
            creature.implied_weapons.append(bash)
    for weapon in [*creature.of_type("weapon"), *creature.implied_weapons]:
        mark_if_favored(creature, weapon)


def mark_if_favored(creature: Creature, weapon: Item) -> None:
    deity = creature.roles.get("deity")
    if deity and weapon.physical and weapon.physical.base in deity.record.aspect(Deity).weapons:
        weapon.extra_options.append("deity-favored")


def _carried(item: Item) -> dict[str, Any]:
    return item.physical.model_dump(include={"carry_type", "hands_held"}) if item.physical else {}


def _shield_weapon(shield: Item) -> dict[str, Any]:
    system = table("weapons")["shield_bash"] | {"slug": shield.slug, "level": {"value": shield.common.level or 0}}
    for trait in shield.traits:
        if match := re.fullmatch(r"integrated-(\d)(d\d+)-([bps])(?:-(versatile-[bps]))?", trait):
            damage = {"dice": match[1], "die": match[2], "damageType": table("weapons")["damage_letters"][match[3]]}
            runes = dig(shield.record.document, "system.traits.integrated.runes")
            system |= {"damage": damage, "baseItem": None, "traits": {"value": [match[4]]}}
            system |= {"runes": runes} if isinstance(runes, dict) else {}
    return {"name": shield.name, "type": "weapon", "system": system}


def _link(creature: Creature, attack: Item) -> None:
    """An attack in a stat block is of the same kind as the weapon that it was made from."""
    known, wanted = table("weapons"), attack.record.aspect(Melee).linked_weapon
    weapon = next((item for item in creature.of_type("weapon") if item.id == wanted), None)
    kind, reason = {}, ""
    if weapon and (state := weapon.physical):
        kind = {"category": weapon.common.category, "group": state.group, "baseType": state.base}
        reason = f"it is made with {weapon.name}"
        runes = [sluggify(rune) for rune in state.property_runes]
        attack.extra_options += [f"rune:property:{rune}" for rune in runes if rune in known["unlisted_runes"]]
        attack.extra_options += [o for o in weapon.scope.flags if o == "magical" or o.startswith("material:")]
    if "unarmed" in attack.traits:
        kind, reason = kind | known["listed_unarmed"], "it has the unarmed trait"
    if attack.slug in known["natural_bases"]:
        kind["baseType"] = attack.slug
    for path, value in kind.items():
        if value:
            attack.start(path, Given(value, reason))
    attack.extra_options += [f"base:{kind['baseType']}"] if kind.get("baseType") else []
