"""BaseSpeed and DexterityModifierCap: numbers of which a statistic takes the highest or the lowest."""

from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression


class BaseSpeed(Fields):
    selector: str
    value: Any


class SpeedOffer(NamedTuple):
    rule: Rule[BaseSpeed]
    active: Condition


def offer_speed(rule: Rule[BaseSpeed]) -> None:
    kind = rule.fields.selector.removesuffix("-speed")
    if kind not in table("creature")["speeds"]:
        raise BrokenRuleError(f"“{rule.fields.selector}” is not a kind of Speed")
    rule.creature.offers.add(SpeedOffer(rule, rule.active()), kind)


class DexterityModifierCap(Fields):
    value: Any


class DexterityCap(NamedTuple):
    rule: Rule[DexterityModifierCap]
    applies: Condition
    value: Expression


def cap_dexterity(rule: Rule[DexterityModifierCap]) -> None:
    rule.creature.offers.add(DexterityCap(rule, rule.applies(), rule.value(rule.fields.value)))


ELEMENTS = {
    "BaseSpeed": Element(BaseSpeed, offer_speed),
    "DexterityModifierCap": Element(DexterityModifierCap, cap_dexterity),
}
