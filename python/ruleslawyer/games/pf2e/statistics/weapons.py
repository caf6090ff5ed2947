"""Everything that a creature can Strike with, each usage under the name that users type."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_options import attack_range
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Weapon
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.source import Carrier

_BASIC_UNARMED = ItemRecord(table("weapons")["basic_unarmed"], "")
RUNES = ("system.runes.potency", "system.runes.striking")


class Strike(NamedTuple):
    name: str
    weapon: Item
    is_ranged: bool
    exists: Condition = ALWAYS
    on_sheet: bool = True
    listed_bonus: Expression | None = None
    """The attack modifier, where a rule gives it outright."""
    action_traits: Sequence[tuple[str, Condition]] = ()
    """Traits that rules give to the Strike action, and not to its weapon."""


def add_implied_weapons(creature: Creature) -> None:
    """A character can always punch, and bash with a shield. Rules can alter these like any weapon."""
    if not creature.is_character:
        return
    fist = Item(_BASIC_UNARMED, "unarmed", Carrier(_BASIC_UNARMED.common.name, "every character has an unarmed attack"))
    creature.implied_weapons.append(fist)
    for shield in creature.of_type("shield"):
        if not any(item.host is shield and item.type == "weapon" for item in creature.items):
            bash = Item(shield.record.part(_shield_weapon(shield), "as a weapon"), f"{shield.key}/bash", shield.carrier)
            bash.id, bash.physical = shield.id, bash.physical and bash.physical.model_copy(update=_carried(shield))
            creature.implied_weapons.append(bash)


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


def lend_runes(creature: Creature, weapon: Item) -> None:
    """Invested handwraps lend their runes to an unarmed attack that is no item."""
    for wraps in creature.of_type("weapon"):
        if equipment.is_handwraps(wraps) and equipment.is_invested(wraps):
            for path in RUNES:
                weapon.cell(path).write(wraps.read(path), GREATEST, source=wraps.source)
            lent = {o: t for o, t in wraps.scope.flags.items() if o.startswith("rune:") or o.endswith("magical")}
            weapon.scope.flags.update(lent)
            return


def strikes(creature: Creature) -> list[Strike]:
    found: dict[str, Strike] = {}
    for strike in _character_strikes(creature) if creature.is_character else _listed_strikes(creature):
        # A stat block lists a thrown weapon twice.
        names = [strike.name, *[f"{strike.name}:thrown"] * (strike.is_ranged and strike.weapon.type == "melee")]
        head, colon, usage = strike.name.partition(":")
        names += [f"{head}-{number}{colon}{usage}" for number in range(2, len(found) + 3)]
        name = next(name for name in names if name not in found)
        found[name] = strike._replace(name=name)
    fist = next((strike for strike in found.values() if strike.weapon.record is _BASIC_UNARMED), None)
    for alias in table("weapons")["basic_unarmed_aliases"]:
        if fist:
            found.setdefault(alias, fist._replace(name=alias, on_sheet=False))
    return list(found.values())


def _character_strikes(creature: Creature) -> Iterator[Strike]:
    for weapon in [*creature.of_type("weapon"), *creature.implied_weapons]:
        if weapon.record is _BASIC_UNARMED:
            lend_runes(creature, weapon)
        if not equipment.is_handwraps(weapon):
            yield from usages(weapon, sluggify(weapon.name) if weapon.record is _BASIC_UNARMED else weapon.slug)


def usages(weapon: Item, name: str) -> Iterator[Strike]:
    details = weapon.record.aspect(Weapon)
    yield Strike(name, weapon, bool(details.range))
    for trait in () if details.range else weapon.traits:
        if match := re.fullmatch(r"thrown-(\d{1,4})", trait):
            changes = {"melee": False, "ranged": True, "thrown": True, "thrown-melee": True}
            thrown = weapon.used_as(f"{weapon.name} (thrown)", changes)
            thrown.start("system.range", Constant(int(match[1])))
            yield Strike(f"{name}:thrown", thrown, True)
    if details.melee_usage:
        yield Strike(f"{name}:melee", _melee_usage(weapon, details.melee_usage), False)


def _melee_usage(weapon: Item, usage: dict[str, Any]) -> Item:
    """The other half of a combination weapon."""
    damage = {"dice": 1, "die": dig(usage, "damage.die"), "damageType": dig(usage, "damage.type")}
    changes = {"damage": damage, "group": usage.get("group"), "range": None, "reload": None, "meleeUsage": None}
    system = (
        weapon.record.document["system"] | changes | {"traits": {"value": usage.get("traits")}, "slug": weapon.slug}
    )
    document = weapon.record.document | {"name": f"{weapon.name} (melee)", "system": system}
    melee = Item(weapon.record.part(document, "system.meleeUsage"), f"{weapon.key}/melee", weapon.carrier)
    melee.id = weapon.id
    for path in RUNES:
        melee.start(path, weapon.read(path))
    return melee


def _listed_strikes(creature: Creature) -> Iterator[Strike]:
    attacks = [Strike(item.slug, item, any(attack_range(item))) for item in creature.of_type("melee")]
    yield from sorted(attacks, key=lambda strike: strike.is_ranged)
