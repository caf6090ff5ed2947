"""The options that describe an item. A test sees them after `item:`, `parent:` or `armor:`."""

import re
from collections.abc import Iterable, Iterator

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Effect, Melee, Physical, Weapon
from ruleslawyer.games.pf2e.slugs import effect_item_slug
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import TRUE, Constant
from ruleslawyer.model.options import Scope
from ruleslawyer.model.store import Cell

_ANNOTATED = re.compile(r"^(.+?)-(?:\d*d?\d+|[bps])$|^(versatile)-[a-z]+$")
_FEATURES = ("ancestryfeature", "calling", "classfeature")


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
    if item.granter:
        scope.give([f"granter:{option}" for option in _identity(item.granter)], TRUE)
    # These are measures because rules can alter them.
    for prefix, path in _MEASURES.get(item.type, ()):
        scope.measure(prefix, item.cell(path))
    if item.common.level is not None or item.type == "effect":
        scope.measure("level", item.cell("level"))
    if item.type == "weapon":
        scope.measure("damage:die:faces", die_faces(item))
    return scope


def die_faces(weapon: Item) -> Cell:
    """The size of a weapon's damage die, as a number; 0 for a weapon that rolls none."""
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
    bulk = dig(item.record.document, "system.bulk.value")
    if isinstance(bulk, int | float):
        yield f"bulk:{'negligible' if bulk == 0 else 'light' if bulk < 1 else format(bulk, 'g')}"


def _weapon(item: Item) -> Iterator[str]:
    weapon = item.record.aspect(Weapon)
    yield "ranged" if weapon.range else "melee"
    if weapon.range and any(trait.startswith("thrown") for trait in item.traits):
        yield "thrown"
        if "thrown" not in item.traits:  # A melee weapon has thrown-10, a ranged one plain thrown.
            yield "thrown-melee"
    if hands := equipment.hands_needed(item):
        yield f"usage:hands:{hands}"
    if weapon.reload not in (None, "-"):
        yield f"reload:{weapon.reload}"
    if item.oversized:
        yield "oversized"
    if category := damage_category(weapon.damage_type):
        yield f"damage:category:{category}"
    if isinstance(persistent := dig(item.record.document, "system.damage.persistent.type"), str):
        yield f"damage:persistent:{persistent}"


def attack_range(item: Item) -> tuple[int | None, int | None]:
    """The range increment and the longest range of an attack in a stat block. Older files keep them as traits."""
    attack = item.record.aspect(Melee)
    increment, longest = attack.increment, attack.longest_range
    for trait in item.traits:
        if match := re.fullmatch(r"(thrown|range-increment|range)-(\d{1,4})", trait):
            if match[1] == "range":
                longest = longest or int(match[2])
            else:
                increment = increment or int(match[2])
    return increment, longest


def _listed_attack(item: Item) -> Iterator[str]:
    increment, longest = attack_range(item)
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


def _action(item: Item) -> Iterator[str]:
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
    "weapon": _weapon,
}
_GEAR = (("category", "system.category"), ("group", "system.group"), ("material", "system.material.type"))
_MEASURES = {
    "armor": (*_GEAR, ("strength", "system.strength")),
    "condition": (("badge:value", BADGE),),
    "effect": (("badge:value", BADGE),),
    "shield": (("material", "system.material.type"),),
    "weapon": (
        *_GEAR,
        ("damage:type", "system.damage.damageType"),
        ("damage:die:number", "system.damage.dice"),
        ("damage-dice", "system.damage.dice"),
        ("range-increment", "system.range"),
    ),
}
