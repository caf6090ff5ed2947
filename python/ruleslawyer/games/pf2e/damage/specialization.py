"""Takes up CriticalSpecialization rules: whether a Strike has the effect of its weapon group, or another one."""

import re
from collections.abc import Iterator

from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part, category_of
from ruleslawyer.games.pf2e.elements.damage import CriticalSpecialization, Specialization
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.pf2e.statistics.weapon_rules import invoke
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import Worded, all_of, any_of, negation
from ruleslawyer.model.expression import ZERO, Constant
from ruleslawyer.model.operators import NUMBER_OR
from ruleslawyer.model.statistic import Gate, Line

_SLUG = "critical-specialization"
_MARKUP = re.compile(r"@\w+\[(?:[^\[\]]|\[[^\[\]]*\])*\]\{([^{}]*)\}|<[^<>]*>")


def specialize(roll: DamageRoll, group: str) -> list[Part]:
    """Add a line for each rule, and return the damage that the rules give outright."""
    offers = roll.creature.offers.of(Specialization)
    if not offers:
        return []
    gates = {
        rule: [Gate("item-inactive", active), Gate("predicate-failed", roll.test(rule.fields.predicate, rule.item))]
        for rule, active in offers
    }
    passes = {rule: all_of(*[gate.condition for gate in own]) for rule, own in gates.items()}
    has_it = any_of(*[test for rule, test in passes.items() if not rule.fields.alternate])
    alternates = [
        Worded(test, f"{rule.label} gives another effect", "") for rule, test in passes.items() if rule.fields.alternate
    ]
    roll.on_critical_if(_SLUG, has_it)
    roll.on_critical_if(f"{_SLUG}:usual", all_of(has_it, negation(any_of(*alternates))))
    invoke(roll.creature, f"{_SLUG}:{group}")
    parts: list[Part] = []
    for rule, own in gates.items():
        if rule.fields.alternate:
            own.append(Gate("predicate-failed", Worded(has_it, "", "nothing gives critical specialization with it")))
        elif alternates:
            own.append(Gate("suppressed", negation(any_of(*alternates))))
        effect = table("damage")["specializations"].get(group, "no effect is known for this weapon group")
        if rule.fields.text:
            effect = _MARKUP.sub(lambda match: match[1] or "", rule.words(rule.fields.text))
        roll.remarks.append(Line(_SLUG, rule.label, rule.source, gates=own, text=f"on a critical hit: {effect}"))
        parts += _own_damage(roll, rule, own)
    return parts


def _own_damage(roll: DamageRoll, rule: Rule[CriticalSpecialization], gates: list[Gate]) -> Iterator[Part]:
    for damage in filter(None, (rule.fields.damage_dice, rule.fields.modifier)):
        kind = Constant(damage.damage_type) if damage.damage_type else roll.bases[0].type.read()
        amount = NUMBER_OR(rule.value(damage.number or damage.value or 1, roll.roots), ZERO)
        part = Part(_SLUG, rule.label, rule.source, kind, amount, Constant(damage.faces), critical=True, gates=gates)
        part.category, part.flat = category_of(damage.damage_type, damage.category), None if damage.faces else amount
        yield part
