"""Immunity, Weakness and Resistance."""

from typing import Any, Literal

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, known_types
from ruleslawyer.games.pf2e.statistics.defense_schemas import Scope
from ruleslawyer.games.pf2e.statistics.iwr import DefenseOffer
from ruleslawyer.games.pf2e.statistics.modifier import as_number
from ruleslawyer.games.schema import Several
from ruleslawyer.model.condition import ALWAYS, Truthy, Worded, all_of
from ruleslawyer.model.expression import ZERO
from ruleslawyer.model.operators import FLOOR, GREATER
from ruleslawyer.model.statistic import Gate


class Defense(Fields):
    mode: Literal["add", "remove"] = "add"
    value: Any = None
    override: bool = False


class Extent(Scope):
    type: Several


def offer_defense(rule: Rule[Defense]) -> None:
    try:
        entries = _entries(rule)
    except (BrokenRuleError, InjectionError) as error:
        # Foundry reads the type and the value only once the predicate has passed.
        rule.creature.fault(rule.source, str(error), rule.applies(), frozenset({rule.source.key.lower()}))
        return
    for entry in entries:
        rule.creature.offers.add(DefenseOffer(entry), entry.kind)


def _entries(rule: Rule[Defense]) -> list[Entry]:
    fields, kind = rule.fields, rule.source.key.lower()
    extent = rule.validated(Extent, rule.inject({name: rule.raw.get(name) for name in _EXTENT if name in rule.raw}))
    for name in extent.type:
        if name not in (known := known_types()):
            raise BrokenRuleError(f"Foundry knows no {kind} of the type “{name}”.{did_you_mean(name, known)}")
        if name == "custom" and not extent.definition and fields.mode == "add":
            raise BrokenRuleError("a custom type needs a `definition`")
    gates = [Gate("item-inactive", rule.active()), Gate("predicate-failed", rule.test(fields.predicate))]
    amount = None
    if kind != "immunity" and fields.mode == "add":
        if fields.value is None:
            raise BrokenRuleError("it needs a `value`")
        raw = rule.inject(fields.value)
        number, sound = as_number(rule.value(raw))
        amount = FLOOR(number)
        gates[1] = Gate("predicate-failed", all_of(gates[1].condition, rule.inputs_exist(raw)))
        is_positive = Worded(Truthy(GREATER(amount, ZERO)), "", "its value is not above 0")
        gates += [Gate("broken-rule", sound), Gate("predicate-failed", is_positive)]
    mode: Literal["add", "remove", "override"] = "override" if fields.override and amount else fields.mode
    kept = [gate for gate in gates if gate.condition is not ALWAYS]
    return [
        extent.entry(kind, name, rule.source, amount, rule.words, rule.label)._replace(gates=kept, mode=mode)
        for name in dict.fromkeys(extent.type)
    ]


_EXTENT = ("type", "definition", "exceptions", "doubleVs", "applyOnce")
ELEMENTS = dict.fromkeys(
    ("Immunity", "Weakness", "Resistance"), Element(Defense, offer_defense, (*_EXTENT, "label", "value"))
)
