"""A creature's weapons before any rule runs: those that no item supplies, and what links them to other items."""

import re
from typing import Any

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.equipment import has_runes
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Deity, Melee
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.source import Carrier
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import is_number

BASIC_UNARMED = ItemRecord(table("weapons")["basic_unarmed"], "")


def add_implied_weapons(creature: Creature) -> None:
    """A character can always punch, and bash with a shield. Rules can alter these like any weapon."""
    for attack in creature.of_type("melee"):
        _link(creature, attack)
    for weapon in creature.of_type("weapon"):
        _raise_level(weapon)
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


def _raise_level(weapon: Item) -> None:
    state, document = weapon.physical, weapon.record.document
    if not state or not (has_runes(state) or state.material) or isinstance(dig(document, "system.specific"), dict):
        return
    known, runes = table("runes"), set(map(sluggify, state.property_runes))
    levels = [known[rune][min(max(getattr(state, rune), 0), len(known[rune]) - 1)] for rune in ("potency", "striking")]
    levels += [level for level, names in known["property"].items() if not runes.isdisjoint(names)]
    levels.append(known["materials"].get(state.material, {}).get(str(dig(document, "system.material.grade")), 0))
    own = stated_value(weapon.read("level"))[0]
    if is_number(own) and max(levels) > own:
        weapon.start("level", Given(max(levels), f"its runes and material make {weapon.name} level {max(levels)}"))


def _carried(item: Item) -> dict[str, Any]:
    return item.physical.model_dump(include={"carry_type", "hands_held"}) if item.physical else {}


def _shield_weapon(shield: Item) -> dict[str, Any]:
    traits = [trait for trait in shield.traits if trait in table("items")["magical_traits"]]
    reinforcing = dig(shield.record.document, "system.runes.reinforcing")
    traits += ["magical"] * (isinstance(reinforcing, int) and reinforcing > 0 and not traits)
    system = table("weapons")["shield_bash"] | {
        "slug": shield.slug,
        "traits": {"value": traits, "rarity": shield.common.rarity or "common"},
    }
    system["baseItem"] = shield.physical.base if shield.physical else None
    if isinstance(material := dig(shield.record.document, "system.material"), dict):
        system["material"] = material
    for trait in shield.traits:
        if match := re.fullmatch(r"integrated-(\d)(d\d+)-([bps])(?:-(versatile-[bps]))?", trait):
            damage = {"dice": match[1], "die": match[2], "damageType": table("weapons")["damage_letters"][match[3]]}
            runes = dig(shield.record.document, "system.traits.integrated.runes")
            system |= {"damage": damage, "traits": system["traits"] | {"value": [*traits, match[4]]}}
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
        attack.extra_options += ["magical"] * ("magical" in weapon.scope.flags)
        # Its damage is of the material, though in Foundry the attack has no option `item:material:…`.
        attack.extra_options += [f"damage:{option}" for option in weapon.scope.flags if option.startswith("material:")]
    if "unarmed" in attack.traits:
        kind, reason = kind | known["listed_unarmed"], "it has the unarmed trait"
    if attack.common.slug in known["natural_bases"]:  # Foundry makes no slug from the name here.
        kind["baseType"] = attack.slug
    for path, value in kind.items():
        if value:
            attack.start(path, Given(value, reason))
    attack.extra_options += [f"base:{kind['baseType']}"] if kind.get("baseType") else []
