"""The ways of using one weapon: thrown, in melee, in two hands, or for another type of damage."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_edits import Edit, has, options_after
from ruleslawyer.games.pf2e.item_options import is_ranged, show_under
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Weapon
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import ALWAYS, Condition, all_of, any_of
from ruleslawyer.model.expression import TRUE, Choose, Given
from ruleslawyer.model.source import Carrier, Source


class Usage(NamedTuple):
    suffix: str
    weapon: Item
    exists: Condition = ALWAYS
    on_sheet: bool = True

    def then(self, part: str, weapon: Item, needs: Condition, on_sheet: bool = False) -> "Usage":
        return Usage(f"{self.suffix}:{part}", weapon, all_of(self.exists, needs), on_sheet)


def usages(weapon: Item, prepare: Callable[[Item], None]) -> list[Usage]:
    """Each usage starts afresh, and `prepare` has the rules change it: a rule may fit one usage and not another."""

    def ready(usage: Usage, switch: tuple[str, str] | None = None) -> Usage:
        _finish(usage.weapon, prepare, switch)
        return usage

    found = [ready(Usage("", weapon))]
    if other_half := weapon.record.aspect(Weapon).melee_usage:
        found.append(ready(Usage(":melee", _melee_usage(weapon, other_half))))
    for vary in (_thrown, _in_two_hands):
        found += [ready(other) for usage in found for other in vary(usage)]
    return found + [
        ready(usage.then(part, _variant(usage.weapon, part), _with_trait(usage.weapon, trait)), (trait, damage_type))
        for usage in found
        for part, trait, damage_type in _damage_choices(usage.weapon)
    ]


def _with_trait(weapon: Item, trait: str) -> Condition:
    return ALWAYS if weapon.scope.flags[f"trait:{trait}"] is TRUE else has(weapon, f"trait:{trait}")


def _variant(weapon: Item, part: str) -> Item:
    other = weapon.afresh(part)
    other.name = f"{weapon.name} ({part.replace('-', ' ')})"
    return other


def _thrown(usage: Usage) -> Iterator[Usage]:
    weapon = usage.weapon
    reaches = [feet for feet in options_after(weapon, "trait:thrown-") if re.fullmatch(r"\d{1,4}", feet)]
    if reaches and not is_ranged(weapon):
        thrown = _variant(weapon, "thrown")
        thrown.extra_options += ["thrown", "thrown-melee"]
        thrown.start("system.range", Given(int(reaches[0]), f"{weapon.name} has the thrown-{reaches[0]} trait"))
        needs = [_with_trait(weapon, f"thrown-{feet}") for feet in reaches]
        for feet, has_it in zip(reaches[1:], needs[1:], strict=True):
            reach = Given(int(feet), f"a rule gives {weapon.name} the thrown-{feet} trait")
            thrown.start("system.range", Choose(has_it, reach, thrown.cell("system.range").initial))
        yield usage.then("thrown", thrown, any_of(*needs), on_sheet=True)


def _in_two_hands(usage: Usage) -> Iterator[Usage]:
    weapon = usage.weapon
    traits = [trait for trait in table("weapons")["two_handed_traits"] if f"trait:{trait}" in weapon.scope.flags]
    if traits and "thrown-melee" not in weapon.extra_options:
        gripped = _variant(weapon, "two-hand")
        equipment.put_on(gripped, hands=2)
        yield usage.then("two-hand", gripped, any_of(*[_with_trait(weapon, trait) for trait in traits]))


def _damage_choices(weapon: Item) -> Iterator[tuple[str, str, str]]:
    """The name of each choice, the trait that offers it, and its type of damage."""
    letters = table("weapons")["damage_letters"]
    for kind in options_after(weapon, "trait:versatile-"):
        yield f"versatile-{kind}", f"versatile-{kind}", letters.get(kind, kind)
    if "trait:modular" in weapon.scope.flags:
        yield from ((f"modular-{letter}", "modular", damage_type) for letter, damage_type in letters.items())


def _stored_switch(weapon: Item) -> tuple[str, str] | None:
    toggles = weapon.record.aspect(Weapon).toggles
    for _, trait, damage_type in _damage_choices(weapon) if toggles else ():
        family = trait.partition("-")[0]
        if damage_type in (dig(toggles, f"{family}.selected"), dig(toggles, f"{family}.selection")):
            return trait, damage_type
    return None


def _finish(weapon: Item, prepare: Callable[[Item], None], switch: tuple[str, str] | None) -> None:
    """The chosen type of damage is set before the rules, which may test it, and after, since it outranks them."""
    damage_type = weapon.cell("system.damage.damageType")
    _switch(weapon, switch or _stored_switch(weapon))
    before = len(damage_type.writes), len(weapon.scope.flags)
    prepare(weapon)
    if before != (len(damage_type.writes), len(weapon.scope.flags)):
        _switch(weapon, switch or _stored_switch(weapon))
    for die in options_after(weapon, "trait:fatal-aim-") if equipment.hands_held(weapon) == 2 else ():
        aimed = Source(Carrier("the fatal aim trait, in two hands,"))
        Edit(weapon, _with_trait(weapon, f"fatal-aim-{die}"), aimed).add_trait(f"fatal-{die}")


def _switch(weapon: Item, switch: tuple[str, str] | None) -> None:
    if switch and f"trait:{switch[0]}" in weapon.scope.flags:
        trait, damage_type = switch
        Edit(weapon, _with_trait(weapon, trait), Source(Carrier(f"the {trait} trait"))).set_damage_type(damage_type)


def _melee_usage(weapon: Item, usage: dict[str, Any]) -> Item:
    """The other half of a combination weapon."""
    damage = {"dice": 1, "die": dig(usage, "damage.die"), "damageType": dig(usage, "damage.type")}
    chosen = usage.get("traitToggles")
    toggles = {trait: {"selected": choice} for trait, choice in chosen.items()} if isinstance(chosen, dict) else {}
    changes = {"damage": damage, "group": usage.get("group"), "range": None, "reload": None, "meleeUsage": None}
    changes["traits"] = {"value": usage.get("traits"), "otherTags": list(weapon.common.tags), "toggles": toggles}
    system = weapon.record.document["system"] | changes | {"slug": weapon.slug}
    document = weapon.record.document | {"name": f"{weapon.name} (melee)", "system": system}
    melee = Item(weapon.record.part(document, "system.meleeUsage"), f"{weapon.key}/melee", weapon.carrier)
    melee.id, melee.original, melee.oversized, melee.host = weapon.id, weapon, weapon.oversized, weapon.host
    melee.extra_options = [option for option in weapon.extra_options if not option.startswith("ammo:")]
    if melee.physical and weapon.physical:
        melee.physical = weapon.physical.model_copy(update={"group": melee.physical.group})
    show_under("ranged-usage", weapon.scope, melee.scope)
    return melee
