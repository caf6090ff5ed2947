"""Everything that a creature can Strike with, each usage under the name that users type."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_edits import Edit, has, options_after
from ruleslawyer.games.pf2e.item_options import dice_rolled, is_ranged, with_striking
from ruleslawyer.games.pf2e.statistics.usages import Usage, usages
from ruleslawyer.games.pf2e.steps.arms import BASIC_UNARMED
from ruleslawyer.games.pf2e.steps.arms import add_implied_weapons as add_implied_weapons
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import TRUE, Expression, truth_of
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.store import is_stated_to_fail

POTENCY, STRIKING = "system.runes.potency", "system.runes.striking"
ACTION_TRAITS = "action-traits."
"""The start of the paths at which a weapon keeps the traits that rules give to a Strike with it."""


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
    options: Sequence[str] = ()
    """Roll options that its rule adds to its rolls."""


class Armament(NamedTuple):
    """A weapon before it is split into usages. A Strike rule offers one."""

    weapon: Item
    exists: Condition = ALWAYS
    maker: Item | None = None
    """The item whose rule makes it."""
    listed_bonus: Expression | None = None
    options: Sequence[str] = ()
    replaces_all: bool = False
    replaces_basic_unarmed: bool = False
    is_battle_form: bool = False
    is_fist: bool = False


class WeaponChange(NamedTuple):
    """What a rule does to each usage of each weapon. It is offered under the name of a stage."""

    apply: Callable[[Item], None]


class _Listed(NamedTuple):
    strikes: list[Strike]


def strikes(creature: Creature) -> list[Strike]:
    """Listing them changes the weapons, so it happens once, after the rules that make and adjust them."""
    if not creature.offers.of(_Listed):
        creature.offers.add(_Listed(_list_strikes(creature)))
    return creature.offers.of(_Listed)[0].strikes


def _list_strikes(creature: Creature) -> list[Strike]:
    found: dict[str, Strike] = {}
    for armament in _without_absent_namesakes(creature, list(_armaments(creature))):
        name = _name(armament.weapon)
        if name in found and armament.weapon.type == "melee" and is_ranged(armament.weapon):
            name += ":thrown" * (f"{name}:thrown" not in found)  # A stat block lists a thrown weapon twice.
        name = next(each for each in (name, *[f"{name}-{n}" for n in range(2, len(found) + 3)]) if each not in found)
        found |= {strike.name: strike for strike in _strikes_with(creature, armament, name)}
    fist = next((strike for strike in found.values() if strike.weapon.record is BASIC_UNARMED), None)
    for alias in table("weapons")["basic_unarmed_aliases"]:
        if fist and not (alias in found and _is_there(creature, found[alias].weapon, found[alias].exists, False)):
            found[alias] = fist._replace(name=alias, on_sheet=False)
    return list(found.values())


def _name(weapon: Item) -> str:
    return sluggify(weapon.name) if weapon.record is BASIC_UNARMED else weapon.slug


def _armaments(creature: Creature) -> Iterator[Armament]:
    if creature.is_character:
        own = [item for item in creature.of_type("weapon") if not equipment.is_handwraps(item)]
        own += creature.implied_weapons
    else:
        own = sorted(creature.of_type("melee"), key=is_ranged)
    made = sorted(creature.offers.of(Armament), key=lambda armament: not armament.is_fist)
    for armament in [*map(Armament, own), *made]:
        yield armament._replace(exists=all_of(armament.exists, *_not_replaced(armament, made)))


def _not_replaced(armament: Armament, made: list[Armament]) -> Iterator[Condition]:
    weapon, is_later = armament.weapon, False
    for other in made:
        if other is armament:
            is_later = True
        elif (
            (is_later and other.weapon.slug == weapon.slug)
            or (other.replaces_all and not (armament.replaces_all and armament.maker is other.maker))
            or (other.replaces_basic_unarmed and weapon.record is BASIC_UNARMED)
        ):
            yield Worded(negation(other.exists), "", f"{other.weapon.name} replaces {weapon.name}")


def _without_absent_namesakes(creature: Creature, armaments: list[Armament]) -> Iterator[Armament]:
    """A weapon that is not there must not keep its name from one that is."""
    namesakes: dict[str, list[Armament]] = {}
    for armament in armaments:
        namesakes.setdefault(_name(armament.weapon), []).append(armament)
    for group in namesakes.values():
        likeliest = next((each for each in reversed(group) if not is_stated_to_fail(each.exists)), None)
        there = [a for a in group if len(group) == 1 or _is_there(creature, a.weapon, a.exists, a is likeliest)]
        yield from there or group[-1:]


def _is_there(creature: Creature, weapon: Item, exists: Condition, guess: bool) -> bool:
    key = (weapon.key, "exists")
    return exists is ALWAYS or creature.assumptions.suppose(key, truth_of(exists), guess, weapon.source) is True


def _strikes_with(creature: Creature, armament: Armament, name: str) -> Iterator[Strike]:
    prepare = partial(_prepare, creature, armament)
    if armament.weapon.type == "melee":
        prepare(armament.weapon)
    ways = usages(armament.weapon, prepare) if armament.weapon.type == "weapon" else [Usage("", armament.weapon)]
    for suffix, weapon, exists, on_sheet in ways:
        traits = [
            (path.removeprefix(ACTION_TRAITS), Truthy(cell.read()))
            for path, cell in weapon.cells.items()
            if path.startswith(ACTION_TRAITS) and cell.writes
        ]
        exists = all_of(armament.exists, exists)
        yield Strike(
            name + suffix, weapon, is_ranged(weapon), exists, on_sheet, armament.listed_bonus, traits, armament.options
        )


def _prepare(creature: Creature, armament: Armament, weapon: Item) -> None:
    is_made = armament.maker is not None
    if weapon.record is BASIC_UNARMED or (is_made and creature.is_character and weapon.common.category == "unarmed"):
        lend_runes(creature, weapon, striking=not armament.is_battle_form)
    # The creature's own weapons were altered in their turn; these did not exist then.
    stages = ["alteration"] * bool(is_made or weapon.original) + ["adjustment", "rune", "damage"]
    for stage in stages:
        for change in creature.offers.of(WeaponChange, stage):
            change.apply(weapon)
    _add_traits_of_runes(weapon)


def _add_traits_of_runes(weapon: Item) -> None:
    for rune in options_after(weapon, "rune:property:"):
        known, edit = (
            table("runes"),
            Edit(weapon, has(weapon, f"rune:property:{rune}"), Source(Carrier(f"the {rune} rune"))),
        )
        if trait := known["weapon_traits"].get(rune):
            edit.add_trait(trait)
        if trait := known["action_traits"].get(rune):
            edit.write(weapon.cell(ACTION_TRAITS + trait), TRUE)


def lend_runes(creature: Creature, weapon: Item, *, striking: bool = True) -> None:
    """Invested handwraps lend their runes and material to an unarmed attack that is no item."""
    for wraps in creature.of_type("weapon"):
        if equipment.is_handwraps(wraps) and equipment.is_invested(wraps):
            for path in (POTENCY, STRIKING) if striking else (POTENCY,):
                weapon.cell(path).write(wraps.read(path), GREATEST, source=wraps.source)
            dice_rolled(weapon).write(with_striking(weapon))
            for option in list(wraps.scope.flags):
                if option.startswith(("rune:", "material:")) or option in ("magical", "trait:magical"):
                    Edit(weapon, has(wraps, option), wraps.source).set_flag(option)
            return
