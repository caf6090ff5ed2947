"""What a battle form does to a roll: its own number takes the place of the creature's."""

from dataclasses import replace
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.predicates import options_in
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.statistics.modifier import Modifier
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import Expression, Shown
from ruleslawyer.model.operators import AT_LEAST, LESS
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, Statistic, Total
from ruleslawyer.model.values import signed

_KEPT_TYPES = ("status", "circumstance")
_ONLY_SOME = "in a battle form, only status and circumstance bonuses, and penalties, count"


class FixedNumber(NamedTuple):
    rule: Rule[Any]
    applies: Condition
    amount: Expression | None
    """None for a Speed, which the form gives as a base of its own."""
    own_if_higher: bool


def is_form_strike(roll: Roll) -> bool:
    return roll.item is not None and dig(roll.item.record.document, "flags.pf2e.battleForm") is True


def is_meant_for_forms(rule: Rule[Any]) -> bool:
    marked = rule.raw.get("battleForm") is True or "battle-form" in options_in(rule.fields.predicate)
    return rule.is_built_in or marked


def barred() -> Gate:
    return Gate("suppressed", Worded(NEVER, "", _ONLY_SOME))


def reshape(roll: Roll, lines: dict[Modifier, Line], stacking: str) -> None:
    if roll.is_damage:
        _suppress(lines, ALWAYS if is_form_strike(roll) else NEVER, None)
        return
    selectors = [f"strike {roll.item.slug}"] if roll.item and is_form_strike(roll) else roll.domains
    for rule, applies, amount, own_if_higher in [n for s in selectors for n in roll.creature.offers.of(FixedNumber, s)]:
        is_used: Condition = ALWAYS
        if amount and own_if_higher:
            own = Total(
                Statistic(
                    "",
                    "the creature’s own modifier",
                    "",
                    stacking,
                    [replace(each, gates=list(each.gates)) for each in lines.values()],
                )
            )
            is_used = Worded(
                Truthy(AT_LEAST(amount, own)), "", (f"{roll.creature.name}’s own ", Shown(own, signed), " is higher")
            )
        _suppress(lines, all_of(applies, is_used), rule)
        if amount:
            line = Line("battle-form", rule.label, rule.source, amount)
            line.gates = [Gate("predicate-failed", applies), Gate("suppressed", is_used)]
            lines[Modifier(line.slug, line.label, line.source, amount)] = line


def _suppress(lines: dict[Modifier, Line], in_form: Condition, form: Rule[Any] | None) -> None:
    for modifier, line in lines.items() if in_form is not NEVER else ():
        is_own = (form and modifier.type == "base" and _is_part_of(modifier.source, form)) or (
            modifier.offer and is_meant_for_forms(modifier.offer.rule)
        )
        if line.amount and not is_own and modifier.type not in _KEPT_TYPES:
            is_penalty = [Truthy(LESS(line.amount, 0))] * (modifier.type != "ability")
            line.gates.append(Gate("suppressed", Worded(any_of(negation(in_form), *is_penalty), "", _ONLY_SOME)))


def _is_part_of(source: Source, form: Rule[Any]) -> bool:
    return source.carrier is form.source.carrier and source.index == form.source.index
