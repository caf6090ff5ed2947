"""Runs the passive features of the creatures, and the conditions that they are in."""

from collections.abc import Iterable

from ruleslawyer.games.dnd5e.conditions import CONDITIONS, held_condition
from ruleslawyer.games.dnd5e.features import Effect, Outcome
from ruleslawyer.games.dnd5e.postfix.tree import Attribute
from ruleslawyer.games.dnd5e.sheets.circumstances import ANY, attribute_key
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.running import Rule, Run, rules_of
from ruleslawyer.games.dnd5e.sheets.world import CONDITION_OF, World
from ruleslawyer.model.statistic import passes

ON_ROLLS = ("advantage", "disadvantage", "disadvantage-on", "critical-hit")
ON_DAMAGE = ("weapon-dice", "magical-damage", "reduce-damage")
INFLICTING = ("inflict", "inflict-with-save")


def waits_for_a_roll(outcome: Outcome) -> bool:
    return isinstance(outcome.effect, Effect) and outcome.effect.code in (*ON_ROLLS, *ON_DAMAGE)


def run_passives(world: World) -> None:
    """The target goes first, so that the creature's features see it as it is."""
    another = [world.party(ANY)] if world.is_open or world.circumstances.has_another else []
    for party in (*another, world.target, world.own):
        _run(world, filter(_brings_a_condition, condition_rules(world, party)))
        before = _assigned_conditions(world, party)
        _run(world, rules_of(party, party.features))
        is_changed = _assigned_conditions(world, party) != before
        # What a condition does comes last, so that no feature gives a grappled creature its speed back.
        _run(world, (rule for rule in condition_rules(world, party) if is_changed or not _brings_a_condition(rule)))


def condition_rules(world: World, party: Party) -> Iterable[Rule]:
    """Lazily, since one condition may bring a later one."""
    for slug, row in CONDITIONS.items():
        if world.may_have(party, row["attribute"]):
            yield from rules_of(party, [held_condition(slug, party.written.name)])


def _run(world: World, rules: Iterable[Rule]) -> None:
    for rule in (each for each in rules if each.subfeature.trigger.name == "passive"):
        world.order.append(rule.source)
        other = world.target if rule.holder is world.own else world.own
        for act in Run(world, rule, other, None).acts(lambda outcome: not waits_for_a_roll(outcome)):
            if act.code != "set" or act.proviso:
                reason = ("only a scene can carry out its passive effect “", *act.words, "”")
                world.report(rule.source, reason, passes(act.gates), None)


def _brings_a_condition(rule: Rule) -> bool:
    effects = rule.subfeature.effects
    return any(isinstance(a, Attribute) and a.name in CONDITION_OF for effect in effects for a in effect.arguments)


def _assigned_conditions(world: World, party: Party) -> int:
    return sum(len(world.assignments.get(attribute_key(party.word, name), ())) for name in CONDITION_OF)
