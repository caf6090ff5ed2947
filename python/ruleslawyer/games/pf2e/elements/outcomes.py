"""AdjustDegreeOfSuccess, Note, RollTwice and SubstituteRoll. Each offers itself to the rolls of its domains."""

from typing import Any, Literal

from ruleslawyer.games.pf2e.rule import Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.riders import Rider
from ruleslawyer.games.schema import Several

Outcome = Literal["criticalFailure", "failure", "success", "criticalSuccess"]
Change = Literal[
    "two-degrees-better",
    "one-degree-better",
    "one-degree-worse",
    "two-degrees-worse",
    "to-critical-failure",
    "to-failure",
    "to-success",
    "to-critical-success",
]


class AdjustDegreeOfSuccess(Fields):
    selector: Several
    adjustment: dict[Literal["all", Outcome], Change]


class Note(Fields):
    selector: Several
    title: str = ""
    text: str
    outcome: tuple[Outcome, ...] = ()


class RollTwice(Fields):
    selector: Several
    keep: Literal["higher", "lower"]


class SubstituteRoll(Fields):
    selector: Several = ("check",)
    value: Any
    required: bool = False
    effect_type: Literal["fortune", "misfortune"] = "fortune"


def offer(rule: Rule[Any]) -> None:
    rule.creature.offers.add(Rider(rule, rule.active()), *dict.fromkeys(rule.fields.selector))


ELEMENTS = {
    "AdjustDegreeOfSuccess": Element(AdjustDegreeOfSuccess, offer, ("label",)),
    "Note": Element(Note, offer, ("label", "title", "text")),
    "RollTwice": Element(RollTwice, offer, ("label",)),
    "SubstituteRoll": Element(SubstituteRoll, offer, ("label",)),
}
