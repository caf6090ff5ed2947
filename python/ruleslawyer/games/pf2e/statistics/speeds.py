"""Speeds: the highest base, and the modifiers that reach it."""

import re
from collections.abc import Iterator

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.limits import SpeedOffer
from ruleslawyer.games.pf2e.schemas.actors import StatBlock
from ruleslawyer.games.pf2e.statistics.modifier import RULES, Modifier, as_number, listed_modifier, offered_modifiers
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll, domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_of
from ruleslawyer.games.slugs import title
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import ZERO, Choose, Expression
from ruleslawyer.model.operators import AT_LEAST, GREATER, GREATEST, OTHERWISE, TRUNCATE
from ruleslawyer.model.statistic import Statistic

_FROM_LAND = re.compile(r"speeds\.land\.value|attributes\.speed\.(value|total)")


def speed(creature: Creature, kind: str) -> tuple[Statistic, Expression] | None:
    """A Speed and its base, unless nothing could give the creature one of this kind."""
    bases = list(_bases(creature, kind))
    if not bases:
        return None
    own = _highest([base for base, from_land in bases if not from_land])
    derived = _highest([base for base, from_land in bases if from_land])
    roll = Roll(creature, [])
    # A Speed that copies land Speed already includes the modifiers to all Speeds.
    stands_alone = Truthy(AT_LEAST(own, derived)) if any(from_land for _, from_land in bases) else ALWAYS
    roll.add_domains(domains_for("statistics", "speed"), stands_alone)
    roll.add_domains([Domain(f"{kind}-speed")])
    if stands_alone is not ALWAYS:
        roll.own.flags["derived-from-land"] = Choose(negation(stands_alone), derived, ZERO)
    lines = lines_of(roll, [*(base for base, _ in bases), *offered_modifiers(roll)], pretested=True)
    statistic = Statistic(f"{kind}-speed", f"{title(kind)} Speed", "Speeds", STACKING, lines, "number", unit="feet")
    statistic.selectors = frozenset(roll.domains)
    if kind != "land":
        statistic.exists = any_of(*[_counts(base) for base, _ in bases])
    return statistic, GREATEST(own, derived)


def _counts(base: Modifier) -> Condition:
    return all_of(base.active, base.predicate, base.sound)


def _highest(bases: list[Modifier]) -> Expression:
    return GREATEST(ZERO, *[Choose(_counts(base), base.amount, ZERO) for base in bases])


def _bases(creature: Creature, kind: str) -> Iterator[tuple[Modifier, bool]]:
    if kind == "land":
        base = creature.data.read("system.movement.speeds.land.base")
        yield Modifier("base", "Base", RULES, OTHERWISE(base, ZERO), "base", fixed=True, credit=base), False
    elif not creature.is_character:
        for listed in creature.record.aspect(StatBlock).other_speeds:
            if listed.type == kind and listed.value:
                modifier = listed_modifier(listed.value, kind, f"{listed.value} feet")
                modifier.type, modifier.fixed = "base", True
                yield modifier, False
    for rule, active in creature.offers.of(SpeedOffer, kind):
        amount, sound = as_number(rule.value(rule.fields.value))
        amount = TRUNCATE(amount)
        is_positive = Worded(any_of(negation(sound), Truthy(GREATER(amount, 0))), "", "it comes to no Speed at all")
        predicate = all_of(rule.test(rule.fields.predicate), is_positive)
        modifier = Modifier(rule.slug, rule.label, rule.source, amount, "base", ALWAYS, active, predicate, sound)
        modifier.fixed = True
        yield modifier, kind != "land" and bool(_FROM_LAND.search(str(rule.fields.value)))
