"""Attaches the game's own rules, from `kb/pf2e/rules/`, to the items that they concern."""

from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.schemas.items import Origin, Protection
from ruleslawyer.games.pf2e.steps.adjustment import adjustment_of, adjustment_rules
from ruleslawyer.games.pf2e.tables import core_rules, size_number, table
from ruleslawyer.model.source import Carrier


def attach_built_in_rules(creature: Creature) -> None:
    roles = creature.roles
    for item in creature.of_type(*table("items")["only_one"]):
        roles.setdefault(item.type, item)
    if worn := [item for item in creature.of_type("armor") if equipment.is_equipped(item)]:
        roles["wornArmor"] = worn[0]
    if held := [item for item in creature.of_type("shield") if equipment.is_equipped(item)]:
        roles["heldShield"] = max(held, key=lambda shield: shield.record.aspect(Protection).ac_bonus)
    if creature.is_character:
        _attach_to_gear(creature)
    creature.game_rules.core_rules = list(_rules_of_no_item(creature))
    _add_custom_modifiers(creature)


def _rules_of_no_item(creature: Creature) -> Iterator[dict[str, Any]]:
    yield from core_rules("creatures").get(creature.type, ())
    if creature.is_character and creature.record.aspect(Character).level_bump:
        yield from core_rules("creatures")["level-bump"]
    if creature.situation.master is not None:
        yield from core_rules("familiars")["with-master"]
    yield from adjustment_rules(adjustment_of(creature))
    for name in dict.fromkeys(creature.situation.variants):
        variant: Any = core_rules("variants").get(name, {})
        yield from (*variant.get("every", ()), *variant.get(creature.type, ()))
        if words := variant.get("notes", {}).get(creature.type):
            creature.note(words.format(name=creature.name))


def _attach_to_gear(creature: Creature) -> None:
    rules = core_rules("gear")
    if armor := creature.roles.get("wornArmor"):
        hooks = ["worn-armor", *(f"armor-trait:{trait}" for trait in (*armor.traits, *armor.common.tags))]
        armor.core_rules = [rule for hook in hooks for rule in rules.get(hook, ())]
    if shield := creature.roles.get("heldShield"):
        shield.core_rules = rules["held-shield"]
    ancestry = creature.roles.get("ancestry")
    # Small and Medium creatures use the same gear.
    own_size = max(size_number(ancestry.record.aspect(Origin).size if ancestry else "med") or 0, 2)
    for weapon in creature.of_type("weapon"):
        if (
            weapon.physical
            and weapon.common.category != "unarmed"
            and (size_number(weapon.physical.size) or 0) > own_size
        ):
            weapon.oversized = True
            weapon.core_rules = rules["oversized-weapon"]


def _add_custom_modifiers(creature: Creature) -> None:
    """The modifiers that a player typed into the sheet act as FlatModifiers."""
    rules = [
        {"key": "FlatModifier", "selector": selector, "value": modifier.get("modifier")}
        | {field: modifier[field] for field in ("slug", "label", "type", "predicate", "ability") if modifier.get(field)}
        for selector, modifiers in creature.record.common.custom_modifiers.items()
        for modifier in modifiers
    ]
    if rules:
        name = "Custom modifiers"
        record = ItemRecord({"name": name, "type": "rules", "system": {"rules": rules}}, creature.record.file)
        creature.items.append(Item(record, "custom", Carrier(name, f"they were typed into {creature.name}’s sheet")))
