"""Strike: a weapon that a rule makes. Striking and WeaponPotency: fundamental runes that a rule lends."""

import json
import re
from typing import Any, Literal

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.elements.properties.request import checked_damage_type
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.schemas.items import Attribute
from ruleslawyer.games.pf2e.statistics.weapons import Armament
from ruleslawyer.games.pf2e.steps.arms import mark_if_favored
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.schema import Several, Whole, at
from ruleslawyer.model.condition import ALWAYS, Condition, Defined, all_of
from ruleslawyer.model.expression import Constant, Given
from ruleslawyer.model.operators import ADD, FLOOR, MAXIMUM, MINIMUM
from ruleslawyer.model.source import Carrier
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import is_number, signed

_DICE = "system.damage.dice"
_MOST_DICE = 12


class StrikeFields(Fields):
    category: Literal["unarmed", "simple", "martial", "advanced"] = "unarmed"
    group: str = ""
    base_type: str = ""
    traits: Several = ()
    other_tags: Several = ()
    trait_toggles: dict[str, str | None] = at("traitToggles", {})
    options: Several = ()
    increment: Whole | None = at("range.increment")
    longest_range: Whole | None = at("range.max")
    range: dict[str, Any] | Whole | None = None
    damage_type: str = at("damage.base.damageType", "bludgeoning")
    dice: Any = at("damage.base.dice", 1)
    die: Literal["d4", "d6", "d8", "d10", "d12"] = at("damage.base.die", "d4")
    modifier: Whole = at("damage.base.modifier", 0)
    ability: Attribute | None = None
    attack_modifier: Whole | None = None
    replace_all: bool = False
    replace_basic_unarmed: bool = False
    battle_form: bool = False
    fist: bool = False


def add_strike(rule: Rule[StrikeFields], provided: Condition = ALWAYS) -> Armament:
    creature, is_fist = rule.creature, rule.fields.fist
    fields = rule.validated(StrikeFields, table("weapons")["fist"]) if is_fist else rule.fields
    checked_damage_type(fields.damage_type)
    name, slug = (fields.label, fields.slug) if is_fist else (rule.label, rule.slug)
    record = ItemRecord(_document(fields, name, slug), rule.item.record.file)
    carrier = Carrier(name, f"{name} is a Strike that {rule.item.name} gives", rule.source)
    weapon = Item(record, f"{rule.item.key}/strike {rule.key[1]} {slug}", carrier)
    weapon.id = table("weapons")["fist"]["id"] if is_fist else rule.item.id
    equipment.put_on(weapon, hands=1)
    mark_if_favored(creature, weapon)
    applies = all_of(provided, rule.applies(), rule.inputs_exist(fields.dice))
    armament = Armament(
        weapon,
        all_of(applies, _count_dice(rule, fields, weapon, applies)),
        rule.item,
        None if creature.is_character else _as_in_stat_block(rule, fields, weapon),
        fields.options,
        replaces_all=fields.replace_all and creature.is_character,
        replaces_basic_unarmed=fields.replace_basic_unarmed,
        is_battle_form=fields.battle_form,
        is_fist=is_fist,
    )
    creature.offers.add(armament)
    return armament


def _document(fields: StrikeFields, name: str, slug: str) -> dict[str, Any]:
    increment = fields.range if isinstance(fields.range, int) else fields.increment  # Older rules give a number.
    toggles = {trait: {"selected": choice} for trait, choice in fields.trait_toggles.items()}
    traits = dict.fromkeys([*fields.traits, *["unarmed"] * (fields.category == "unarmed")])
    system = {
        "slug": slug,
        "category": fields.category,
        "group": fields.group or None,
        "baseItem": fields.base_type or None,
        "attribute": fields.ability,
        "damage": {"die": fields.die, "damageType": fields.damage_type, "modifier": fields.modifier},
        "range": None if fields.longest_range else increment,
        "maxRange": fields.longest_range,
        "traits": {"value": list(traits), "otherTags": list(fields.other_tags), "rarity": "common", "toggles": toggles},
    }
    return {"name": name, "type": "weapon", "system": system, "flags": {"pf2e": {"battleForm": fields.battle_form}}}


def _count_dice(rule: Rule[StrikeFields], fields: StrikeFields, weapon: Item, applies: Condition) -> Condition:
    """Set the weapon's number of dice, and return the condition that it has one."""
    value = rule.value(fields.dice)
    if isinstance(value, Constant):
        if not is_number(value.value):
            raise BrokenRuleError("`damage.base.dice` is not a number")
        number = min(max(int(value.value), 0), _MOST_DICE)
        weapon.start(_DICE, Given(number, f"the number of damage dice of {weapon.name} is {number}"))
        return ALWAYS
    clamped = MINIMUM(MAXIMUM(FLOOR(value), 0), _MOST_DICE)
    counted = Cell(f"the number of dice that {rule.item.name} gives", Constant(0))
    rule.write(counted, clamped, None, applies)
    weapon.start(_DICE, counted.read())
    return Defined(clamped)


def _as_in_stat_block(rule: Rule[StrikeFields], fields: StrikeFields, weapon: Item) -> Given:
    """An NPC's attack modifier. Where the rule gives none, Foundry estimates that and the damage from the level."""
    if fields.attack_modifier:
        return Given(fields.attack_modifier, f"{rule.item.name} gives {signed(fields.attack_modifier)}", rule.source)
    level = rule.creature.stated_level
    estimate = f"the rule has no `attackModifier`, so Foundry’s estimate for level {level} is"
    dice, bonus = min(max(level // 4 + 1, 1), 4), (3 * level + 15) // 2
    is_shot = fields.increment and not any(trait.startswith("thrown") for trait in fields.traits)
    weapon.start(_DICE, Given(dice, f"{estimate} {dice} dice"))
    extra = dice if level > 1 else 0
    attribute = rule.creature.attribute("dex" if is_shot else "str")
    weapon.start("system.damage.modifier", ADD(attribute, Given(extra, f"{estimate} {extra} more damage")))
    return Given(bonus, f"{estimate} {signed(bonus)}", rule.source)


def _run(rule: Rule[StrikeFields]) -> None:
    add_strike(rule)


class LentRune(Fields):
    selector: Several
    value: Any


def lend_rune(rule: Rule[LentRune]) -> None:
    from ruleslawyer.games.pf2e.elements.alterations import Alterer  # A Strike alone does not need that family.

    name = "runes-striking" if rule.source.key == "Striking" else "runes-potency"
    known = table("alterations")["properties"][name] | {"types": ["weapon", "melee"], "magical": True}
    definition = [{"or": [{"and": _weapons_in(domain)} for domain in rule.fields.selector]}]
    alterer = Alterer(rule, known, "upgrade", rule.fields.value, rule.active())
    alterer.reach_weapons("rune", lambda weapon: alterer.on(weapon, [*definition, *rule.fields.predicate]))


def _weapons_in(domain: str) -> list[Any]:
    """A predicate that picks out the weapons whose attack or damage has the domain."""
    known = table("alterations")["rune_selectors"]
    stem = re.sub(rf"(^|-)({'|'.join(known['endings'])})$", "", domain)
    for pattern, predicate in known["patterns"].items():
        if predicate is not None and (match := re.fullmatch(pattern, stem)):
            filled = json.dumps(predicate).replace("{0}", json.dumps(match[match.lastindex or 0])[1:-1])
            return list(json.loads(filled))
        if re.fullmatch(pattern, stem):
            break
    raise BrokenRuleError(f"runes for the selector “{domain}” are not evaluated")


ELEMENTS = {
    "Strike": Element(StrikeFields, _run, ("label", "img")),
    "Striking": Element(LentRune, lend_rune, ("label",)),
    "WeaponPotency": Element(LentRune, lend_rune, ("label",)),
}
