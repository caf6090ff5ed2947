"""The effects that a roll uses up: those with a rule that says `removeAfterRoll`."""

from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.statistics.fortune import Fortune
from ruleslawyer.games.pf2e.statistics.riders import riding
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.condition import NEVER, Condition, all_of, any_of
from ruleslawyer.model.statistic import IRRELEVANT, Statistic, passes

_FIELD = "removeAfterRoll"


def used_up(statistic: Statistic, roll: Roll, fortune: Fortune) -> Iterator[tuple[str, Condition]]:
    """The slug of each such effect, and the condition that this roll ends it."""
    effects = {item.carrier: item for item in roll.creature.of_type("effect")}
    for line in statistic.lines:
        item, index = effects.get(line.source.carrier), line.source.index
        if item and line.source.key == "FlatModifier" and index is not None and index < len(item.common.rules):
            reached = all_of(*[gate.condition for gate in line.gates if gate.verdict == IRRELEVANT])
            enabled = passes(line.gates)
            yield item.slug, _due(item.common.rules[index].get(_FIELD), roll, reached, enabled)
    for rider in riding(roll, "RollTwice"):
        if rider.rule.item.type == "effect" and rider.rule.raw.get(_FIELD) is not False:
            yield rider.rule.item.slug, all_of(rider.applies, any_of(fortune.keeps_higher, fortune.keeps_lower))
    for each in fortune.substitutions:
        rule = each.rider.rule
        if rule.item.type == "effect":
            yield rule.item.slug, _due(rule.raw.get(_FIELD), roll, each.rider.applies, fortune.used(rule.slug))


def _due(setting: Any, roll: Roll, reached: Condition, enabled: Condition) -> Condition:
    if isinstance(setting, list):
        return all_of(reached, roll.test(tuple(setting)))
    return enabled if setting == "if-enabled" else reached if setting is True else NEVER
