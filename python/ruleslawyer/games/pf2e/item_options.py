"""The options that describe an item. A test sees them after `item:`, `parent:` or `armor:`."""

import re
from collections.abc import Iterable, Iterator

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Effect, Melee, Physical, Weapon
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.games.pf2e.slugs import effect_item_slug
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Truthy
from ruleslawyer.model.expression import TRUE, Choose, Constant, Expression
from ruleslawyer.model.operators import ADD, EQUAL
from ruleslawyer.model.options import Scope
from ruleslawyer.model.store import Cell

_ANNOTATED = re.compile(r"^(.+?)-(?:\d*d?\d+|[bps])$|^(versatile)-[a-z]+$")
_FEATURES = ("ancestryfeature", "calling", "classfeature", "curse", "deityboon", "pfsboon")


def trait_options(traits: Iterable[str]) -> Iterator[str]:
    for trait in traits:
        yield f"trait:{trait}"
        if annotated := _ANNOTATED.match(trait):  # deadly-d8 is also deadly.
            yield f"trait:{annotated[1] or annotated[2]}"


def is_feature(item: Item) -> bool:
    return item.type == "feat" and item.common.category in _FEATURES


def item_options(item: Item) -> Scope:
    scope = Scope()
    scope.give(_identity(item), TRUE)
    scope.give(_BY_TYPE[item.type](item) if item.type in _BY_TYPE else (), TRUE)
    if item.physical:
        scope.give(_physical(item, item.physical), TRUE)
    scope.give(item.extra_options, TRUE)
    if granter := item.granter:
        show_under("granter", granter.scope, scope)
        granter.grantee_scopes.append(scope)
    # These are measures because rules can alter them.
    for prefix, path in _MEASURES.get(item.type, ()):
        scope.measure(prefix, item.cell(path))
    if item.common.level is not None or item.type in ("effect", "weapon"):
        scope.measure("level", item.cell("level"))
    if item.type == "weapon":
        scope.measure("damage:die:faces", die_faces(item))
        if item.record.aspect(Weapon).die:
            for prefix in ("damage:die:number", "damage-dice"):
                scope.measure(prefix, dice_rolled(item))
    return scope


def show_under(prefix: str, shown: Scope, scope: Scope) -> None:
    """Let one item's scope show the options of another, which is related to it."""
    start = f"{prefix}:"
    scope.flags.update({start + o: flag for o, flag in shown.flags.items() if not o.startswith(start)})
    scope.measures.update({start + o: cells for o, cells in shown.measures.items() if not o.startswith(start)})


def with_striking(weapon: Item) -> Expression:
    """A weapon's number of dice as things stand. A striking rune adds only to a weapon of one die."""
    dice = weapon.read("system.damage.dice")
    return Choose(Truthy(EQUAL(dice, 1)), ADD(dice, weapon.read("system.runes.striking")), dice)


def dice_rolled(weapon: Item) -> Cell:
    """The number of dice that a weapon's options give."""
    if "dice-rolled" not in weapon.cells:
        weapon.cells["dice-rolled"] = Cell(f"the number of dice that {weapon.name} rolls", with_striking(weapon))
    return weapon.cells["dice-rolled"]


def is_ranged(weapon: Item) -> bool:
    """No rule turns a melee weapon into a ranged one, so its document tells."""
    if "thrown-melee" in weapon.extra_options:
        return True
    if weapon.type == "melee":
        return any(weapon.listed_range())
    details = weapon.record.aspect(Weapon)
    return bool(details.range or details.longest_range)


def die_faces(weapon: Item) -> Cell:
    """The size of a weapon's damage die, as a number; 0 for a weapon that rolls none."""
    _ = weapon.cell("system.damage.die")  # Alterations that were put off come first.
    if "faces" not in weapon.cells:
        die = weapon.record.aspect(Weapon).die
        weapon.cells["faces"] = Cell(f"the damage die of {weapon.name}", Constant(int(die[1:]) if die else 0))
    return weapon.cells["faces"]


def _identity(item: Item) -> Iterator[str]:
    common = item.common
    yield from (f"id:{item.id}", f"slug:{item.slug}", f"type:{'feature' if is_feature(item) else item.type}")
    yield effect_item_slug(item.slug) if item.type == "effect" else item.slug
    yield from trait_options(item.traits)
    yield from (f"tag:{tag}" for tag in common.tags)
    if common.rarity:
        yield f"rarity:{common.rarity}"
    if common.category and item.type not in ("weapon", "armor"):
        yield f"category:{common.category}"
    if not set(item.traits).isdisjoint(table("items")["magical_traits"]):
        yield "magical"


def _physical(item: Item, state: Physical) -> Iterator[str]:
    if equipment.is_equipped(item):
        yield "equipped"
    if hands := equipment.hands_held(item):
        yield f"hands-held:{hands}"
    if equipment.can_be_invested(item):
        yield "trait:invested"
        if not equipment.is_invested(item):
            yield "uninvested"
    if equipment.has_runes(state):
        yield from ("magical", "trait:magical")
    yield from (f"rune:{rune}" for rune in ("potency", "resilient") if getattr(state, rune))
    yield from (f"rune:property:{sluggify(rune)}" for rune in state.property_runes)
    if state.base:
        yield f"base:{state.base}"
    if state.material:
        yield f"material:{state.material}"
    bulk = dig(item.record.document, "system.bulk.value")
    if isinstance(bulk, int | float):
        yield f"bulk:{bulk_name(bulk)}"


def bulk_name(bulk: float) -> str:
    return "negligible" if bulk == 0 else "light" if bulk < 1 else format(bulk, "g")


def _weapon(item: Item) -> Iterator[str]:
    weapon = item.record.aspect(Weapon)
    base, ranged = item.physical.base if item.physical else "", is_ranged(item)
    yield "ranged" if ranged else "melee"
    if ranged and (base in table("weapons")["thrown_bases"] or any(t.startswith("thrown") for t in item.traits)):
        yield "thrown"
    if equivalent := table("weapons")["equivalent_bases"].get(base):
        yield f"base:{equivalent}"
    if item.common.category == "unarmed":
        yield "trait:unarmed"
    if not (item.physical and item.physical.group):
        yield "group:none"
    if hands := equipment.hands_needed(item):
        yield f"usage:hands:{'1+' if equipment.usage(item) == 'held-in-one-plus-hands' else hands}"
    if weapon.reload not in (None, "-"):
        yield f"reload:{weapon.reload}"
    if item.oversized:
        yield "oversized"
    if category := damage_category(weapon.damage_type):
        yield f"damage:category:{category}"
    yield from (f"material:{trait}" for trait in item.traits if trait in table("weapons")["material_traits"])
    if isinstance(persistent := dig(item.record.document, "system.damage.persistent.type"), str):
        yield f"damage:persistent:{persistent}"


def _listed_attack(item: Item) -> Iterator[str]:
    increment, longest = item.listed_range()
    yield from ("equipped", "ranged" if increment or longest else "melee")
    if increment:
        yield f"range-increment:{increment}"
        if any(trait.startswith("thrown") for trait in item.traits):
            yield "thrown"
    for roll in list(item.record.aspect(Melee).damage_rolls.values())[:1]:
        yield f"damage:type:{roll.get('damageType')}"
        if category := damage_category(str(roll.get("damageType"))):
            yield f"damage:category:{category}"


def _effect(item: Item) -> Iterator[str]:
    effect = item.record.aspect(Effect)
    if effect.badge_type or effect.is_valued:
        yield f"badge:type:{effect.badge_type or 'counter'}"
    if item.slug.startswith("spell-effect-") or dig(item.record.document, "system.fromSpell") is True:
        yield "from-spell"
    if effect.persistent_type:
        yield f"damage:type:{effect.persistent_type}"
        if category := damage_category(effect.persistent_type):
            yield f"damage:category:{category}"
    yield from effect.origin_options


def _spell(item: Item) -> Iterator[str]:
    spell = item.record.aspect(Spell)
    # In an entry, it has that one's tradition alone.
    yield from ("magical", *(f"trait:{tradition}" for tradition in spell.traditions if not spell.entry))
    if "cantrip" not in item.traits:
        yield from ("frequency:limited", *["spell-slot"] * ("focus" not in item.traits))
    if spell.is_signature:
        yield "signature"
    if spell.range == "touch":
        yield "melee"
    elif "attack" in item.traits or spell.range[:1].isdigit():
        yield "ranged"
    if spell.passive_defense or "attack" in item.traits:
        yield f"defense:{spell.passive_defense or 'ac'}"
    if not spell.duration:
        yield "duration:0"
    if spell.area_type:
        yield from ("area", f"area:type:{spell.area_type}", f"area:size:{spell.area_size}")
    if spell.save:
        yield from (f"defense:{spell.save}", *["defense:basic"] * spell.is_basic)
    if re.fullmatch("[1-3]", spell.time):
        yield f"cast:actions:{spell.time}"
    for damage in spell.damage.values():
        yield from ("damage", f"damage:{damage.type}", f"damage:type:{damage.type}")
        yield from (f"damage:category:{each}" for each in (damage.category, damage_category(damage.type)) if each)


def _action(item: Item) -> Iterator[str]:
    document = item.record.document
    if isinstance(dig(document, "system.frequency"), dict) or dig(document, "system.deathNote") is True:
        yield "frequency:limited"
    kind = dig(item.record.document, "system.actionType.value")
    if isinstance(kind, str) and kind != "passive":
        yield f"action:type:{kind}"
        yield f"action:cost:{dig(item.record.document, 'system.actions.value') if kind == 'action' else 0}"


_BY_TYPE = {
    "action": _action,
    "condition": _effect,
    "effect": _effect,
    "feat": _action,
    "melee": _listed_attack,
    "spell": _spell,
    "weapon": _weapon,
}
_GEAR = (("category", "system.category"), ("group", "system.group"))
_MEASURES = {
    "armor": (*_GEAR, ("strength", "system.strength")),
    "condition": (("badge:value", BADGE),),
    "effect": (("badge:value", BADGE),),
    "melee": _GEAR,
    "spell": (("rank", "level"),),
    "weapon": (
        *_GEAR,
        ("damage:type", "system.damage.damageType"),
        ("range-increment", "system.range"),
    ),
}
