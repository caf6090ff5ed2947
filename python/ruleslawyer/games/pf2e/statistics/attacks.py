"""The attack modifier of a Strike."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.equipment import is_equipped
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import item_path
from ruleslawyer.games.pf2e.schemas.items import Deity, Melee, Weapon
from ruleslawyer.games.pf2e.statistics.checks import check_options
from ruleslawyer.games.pf2e.statistics.martial import best_rank, named
from ruleslawyer.games.pf2e.statistics.modifier import (
    Modifier,
    attribute_modifier,
    listed_modifier,
    offered_modifiers,
    proficiency_modifier,
    unless_zero,
)
from ruleslawyer.games.pf2e.statistics.penalties import increases, measure_range, measure_reach
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.roll import Roll, domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_of
from ruleslawyer.games.pf2e.statistics.weapon_rules import invoke_for
from ruleslawyer.games.pf2e.statistics.weapons import Strike
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, rank_name, table
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import TRUE, Choose, Constant, Expression, Given, Shown, truth_of
from ruleslawyer.model.operators import EQUAL, GREATER, GREATEST
from ruleslawyer.model.options import Has
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Cell, Read


def has_option(creature: Creature, weapon: Item, option: str) -> Condition:
    return Has(f"item:{option}", creature.options.item_view(weapon))


def domain_parts(creature: Creature, strike: Strike) -> dict[str, str]:
    """What the domains of a Strike's attack and damage are named after."""
    weapon = strike.weapon
    if weapon.type == "melee":
        base, group = named(creature, weapon, "baseType"), named(creature, weapon, "group")
        is_unarmed = "unarmed" in weapon.traits
    else:
        base, group = weapon.physical.base if weapon.physical else "", named(creature, weapon, "group")
        is_unarmed = named(creature, weapon, "category") == "unarmed"
    kind, reach = "unarmed" if is_unarmed else "weapon", "ranged" if strike.is_ranged else "melee"
    return {"base": base, "group": group, "id": weapon.id, "slug": weapon.slug, "kind": kind, "reach": reach}


def strike_rank(creature: Creature, strike: Strike) -> Read:
    weapon, parts = strike.weapon, domain_parts(creature, strike)
    if weapon.type == "melee":
        return Cell("the rank", Constant(1), rank_name).read()
    bases = dict.fromkeys([parts["base"], table("weapons")["equivalent_bases"].get(parts["base"], parts["base"])])
    names = [
        named(creature, weapon, "category"),
        f"weapon-group-{parts['group']}",
        *(f"weapon-base-{b}" for b in bases),
    ]
    rank = best_rank(creature, "attack", names, weapon)
    deity = creature.roles.get("deity")
    favored = deity.record.aspect(Deity).weapons if deity else ()
    if deity and (not bases.keys().isdisjoint(favored) or (weapon.slug == "basic-unarmed" and "fist" in favored)):
        favored_rank = creature.data.cell("flags.pf2e.favoredWeaponRank")
        favored_rank.label, favored_rank.style = f"the rank with {deity.name}’s favored weapon", rank_name
        rank.write(favored_rank.read(), GREATEST)
    return rank.read()


def set_up_strike(roll: Roll, strike: Strike, rank: Read) -> None:
    """What the rolls for a Strike's attack and its damage have in common."""
    creature, weapon = roll.creature, strike.weapon
    invoke_for(creature, weapon)
    roll.own.give(["self:action:slug:strike", "self:action:trait:attack", *strike.options], TRUE)
    roll.own.give([f"map:increases:{increases(creature.situation)}"], TRUE)
    roll.shared.give(["attack", "ranged" if strike.is_ranged else "melee"], TRUE)
    roll.roots = {**roll.roots, "weapon": lambda path: item_path(creature, weapon, path)}
    for option in weapon.scope.flags:
        if option.startswith("trait:"):
            roll.shared.flags[option.removeprefix("trait:")] = truth_of(has_option(creature, weapon, option))
    for trait, has_it in strike.action_traits:
        roll.own.give([trait, f"self:action:trait:{trait}"], truth_of(has_it))
    if weapon.type != "melee":  # The attack of a stat block has none of these.
        roll.own.give(["action:strike"], TRUE)
        roll.set_rank(rank)
        roll.own.measure("item:proficiency:rank", Cell("the rank", rank, rank_name))
    if strike.is_ranged:
        measure_range(roll, weapon)
    else:
        measure_reach(roll, weapon)


def note_if_undrawn(statistic: Statistic, weapon: Item) -> None:
    rules = [rule for rule in weapon.common.rules if isinstance(rule, dict)]
    if not is_equipped(weapon) and any(rule.get("requiresEquipped") is not False for rule in rules):
        statistic.notes.append(
            f"{weapon.name} is not in hand, so its own rules are off, as in Foundry. `--equip {weapon.slug}` draws it."
        )


def rank_is(rank: Expression, number: int) -> Condition:
    return Worded(Truthy(EQUAL(rank, number)), f"the rank is {RANKS[number]}", "")


def attack(creature: Creature, strike: Strike) -> Statistic:
    weapon, rank = strike.weapon, strike_rank(creature, strike)
    roll = Roll(creature, domains_for("statistics", "strike", **domain_parts(creature, strike)), item=weapon)
    set_up_strike(roll, strike, rank)
    roll.own.give(check_options("attack", "attack-roll"), Constant(True))
    for option in weapon.scope.flags:
        if option.startswith("tag:"):
            roll.add_domains(domains_for("strike", "tag", tag=option[4:]), has_option(creature, weapon, option))
    for number, name in enumerate(RANKS):
        roll.add_domains(domains_for("strike", "rank", rank=name), rank_is(rank, number))
    attributes = list(_attributes(creature, strike))
    add_attribute_domains(roll, attributes, "attribute")
    roll.retest_options()
    statistic = Statistic(f"attack:{strike.name}", weapon.name, "Strikes", STACKING, [], exists=strike.exists)
    note_if_undrawn(statistic, weapon)
    if strike.listed_bonus:
        own = [Modifier("base", weapon.name, weapon.source, strike.listed_bonus)]
    elif weapon.type == "melee":
        own = [listed_modifier(weapon.record.aspect(Melee).bonus, weapon.name)]
    else:
        own = [*attributes, proficiency_modifier(creature, rank), *_item_bonuses(weapon)]
        statistic.details["rank"] = (Shown(rank, rank_name),)
    statistic.lines = lines_of(roll, [*own, *offered_modifiers(roll)], pretested=False)
    return finish(roll, statistic)


def _attributes(creature: Creature, strike: Strike) -> Iterator[Modifier]:
    choices = table("weapons")["attribute_traits"]["ranged" if strike.is_ranged else "melee"]
    weapon = strike.weapon
    own = weapon.record.aspect(Weapon).attribute if weapon.type == "weapon" else None
    yield attribute_modifier(creature, own or choices["usual"])
    for trait, attribute in choices["traits"].items():
        if f"trait:{trait}" in weapon.scope.flags and attribute != own:
            modifier = attribute_modifier(creature, attribute)
            modifier.reach = has_option(creature, weapon, f"trait:{trait}")
            yield modifier


def add_attribute_domains(roll: Roll, own: list[Modifier], kind: str) -> None:
    """A Strike is based on its highest candidate attribute, the usual one winning ties."""
    usual, *rivals = [*own, *offered_modifiers(roll, of_attributes=True)]
    if not rivals:
        roll.add_domains(domains_for("strike", kind, attribute=usual.attribute), usual.reach)
        return
    chosen = Cell("the Strike’s attribute", Choose(usual.reach, Constant(usual.attribute), Constant(None)))
    best = Cell("its modifier", usual.amount)
    for rival in rivals:
        # A stat block's attack uses the attribute of its trait, however high the other is.
        is_higher = any_of(Truthy(GREATER(rival.amount, best.read())), negation(Truthy(chosen.read())))
        wins = all_of(rival.reach, rival.active, rival.predicate, *[is_higher] * roll.creature.is_character)
        chosen.write(Constant(rival.attribute), guard=wins)
        best.write(rival.amount, guard=wins)
    for attribute in dict.fromkeys(modifier.attribute for modifier in (usual, *rivals)):
        is_based = Worded(Truthy(EQUAL(chosen.read(), attribute)), f"the Strike uses {ATTRIBUTES[attribute]}", "")
        roll.add_domains(domains_for("strike", kind, attribute=attribute), is_based)


def _item_bonuses(weapon: Item) -> Iterator[Modifier]:
    potency = weapon.read("system.runes.potency")
    yield unless_zero(Modifier("weapon-potency", "Potency rune", weapon.source, potency, "item", credit=potency))
    if bonus := weapon.record.aspect(Weapon).bonus:
        yield Modifier(
            "bonus", "Item bonus", weapon.source, Given(bonus, f"{weapon.name} has a bonus of {bonus}"), "item"
        )
