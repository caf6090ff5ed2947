"""The multiple attack penalty, the range penalty, and how far an attack reaches."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e.elements.damage import PenaltyOffer
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_edits import has, options_after
from ruleslawyer.games.pf2e.statistics.modifier import RULES, Modifier, unless_zero
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.pf2e.steps.base import is_object
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import ALWAYS, Truthy, all_of
from ruleslawyer.model.expression import TRUE, ZERO, Choose, Constant, Expression, Given, Named, Shown
from ruleslawyer.model.operators import (
    ADD,
    CEILING,
    DIVIDE,
    GREATER,
    GREATEST,
    LESS,
    MAXIMUM,
    MINIMUM,
    MULTIPLY,
    NUMBER_OR,
    OTHERWISE,
    SUBTRACT,
)
from ruleslawyer.model.options import decimal
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, signed

_INCREMENT = "target:range-increment"


def increases(situation: Situation) -> int:
    return min((situation.nth_attack or 1) - 1, 2)


def attack_penalties(roll: Roll) -> Iterator[Modifier]:
    is_attack = "attack-roll" in roll.domains
    if increases(roll.creature.situation) and (
        is_attack or {"athletics-check", "acrobatics-check"} & roll.domains.keys()
    ):
        yield _multiple_attack_penalty(roll, is_attack)
    if is_attack and _INCREMENT in roll.own.measures:
        yield _range_penalty(roll)


def _multiple_attack_penalty(roll: Roll, is_attack: bool) -> Modifier:
    """Rules offer other penalties, and the mildest counts."""
    situation, known = roll.creature.situation, table("damage")
    roll.own.give([f"map:increases:{increases(situation)}"], TRUE)
    usual, agile = (Constant(known["attack_penalty"][kind]) for kind in ("usual", "agile"))
    step = Cell("the penalty for a second attack", Choose(roll.test(("item:trait:agile",)), agile, usual), signed)
    offers = [(offer, domain.reach) for offer, domain in roll.offered(PenaltyOffer)]
    offers += [(offer, ALWAYS) for offer in roll.creature.offers.of(PenaltyOffer, "attack") if not is_attack]
    for (rule, active), reach in offers:
        value = NUMBER_OR(rule.value(rule.fields.value), ZERO)
        rule.write(
            step, value, GREATEST, all_of(reach, active, roll.test(rule.fields.predicate), Truthy(LESS(value, 0)))
        )
    times = Given(increases(situation), f"this is attack number {situation.nth_attack} of the turn")
    modifier = Modifier("multiple-attack-penalty", "Multiple attack penalty", RULES, MULTIPLY(step.read(), times))
    modifier.credit = step.read()
    if not is_attack:
        modifier.predicate = roll.test(({"or": known["attack_actions"]},))
    return modifier


def measure_range(roll: Roll, weapon: Item) -> None:
    """Say which range increment the target is in, and whether it is out of range."""
    creature, feet = roll.creature, roll.creature.situation.distance
    if feet is None:
        return
    distance = Given(feet, f"the target is {feet} feet away")
    stated: tuple[Expression, Expression] = weapon.read("system.range"), weapon.read("system.maxRange")
    if weapon.type == "melee":
        stated = Constant(weapon.listed_range()[0]), Constant(weapon.listed_range()[1])
    increment, longest = (NUMBER_OR(OTHERWISE(each, ZERO), ZERO) for each in stated)
    number = Choose(Truthy(increment), MAXIMUM(CEILING(DIVIDE(distance, increment)), 1), Constant(ABSENT))
    roll.own.measure(_INCREMENT, Cell("the range increment", Named("the range increment", number)))
    limit = Choose(Truthy(longest), longest, MULTIPLY(increment, table("damage")["range_penalty"]["increments"]))
    words = (f"At {feet} feet the target is out of range of {weapon.name}, which reaches ", Shown(limit), " feet.")
    creature.rule_out(weapon, words, all_of(Truthy(limit), Truthy(GREATER(distance, limit))))


def measure_reach(roll: Roll, weapon: Item) -> None:
    creature, feet = roll.creature, roll.creature.situation.distance
    if feet is None or is_object(creature):
        return
    natural = NUMBER_OR(creature.data.read("system.attributes.reach.base"), ZERO)
    reach: Expression = Choose(has(weapon, "trait:reach"), ADD(natural, table("weapons")["reach_adds"]), natural)
    for stated in options_after(weapon, "trait:reach-"):
        if (own := decimal(stated)) is not None:
            reach = Choose(has(weapon, f"trait:reach-{stated}"), Constant(own), reach)
    words = (f"At {feet} feet the target is out of the reach of {weapon.name}, which is ", Shown(reach), " feet.")
    creature.rule_out(weapon, words, Truthy(GREATER(feet, reach)))


def _range_penalty(roll: Roll) -> Modifier:
    known = table("damage")["range_penalty"]
    beyond_first = SUBTRACT(OTHERWISE(roll.own.measures[_INCREMENT][0].read(), 1), 1)
    modifier = Modifier(
        "range-penalty", "Range", RULES, MULTIPLY(MINIMUM(beyond_first, known["increments"]), known["step"])
    )
    modifier.predicate = roll.test(({"nor": ["ignore-range-penalty", {"gte": ["ignore-range-penalty", _INCREMENT]}]},))
    return unless_zero(modifier)
