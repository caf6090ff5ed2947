"""DamageDice, DamageAlteration, CriticalSpecialization and MultipleAttackPenalty. Each roll takes up their offers."""

from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.elements.modes import Mode
from ruleslawyer.games.pf2e.elements.modifiers import DamageCategory
from ruleslawyer.games.pf2e.rule import Element, Fields, Rule
from ruleslawyer.games.schema import Schema, Several, Whole
from ruleslawyer.model.condition import Condition


class Override(Schema):
    upgrade: bool = False
    downgrade: bool = False
    damage_type: str = ""
    die_size: Any = None
    dice_number: Any = None


class DamageDice(Fields):
    selector: Several
    dice_number: Any = None
    die_size: Any = None
    value: dict[str, Any] | None = None
    """The old spelling: brackets whose values hold the two fields above."""
    damage_type: str = ""
    category: DamageCategory | None = None
    critical: bool | None = None
    override: Override | None = None
    tags: Several = ()


class DiceOffer(NamedTuple):
    rule: Rule[DamageDice]
    active: Condition


def offer_dice(rule: Rule[DamageDice]) -> None:
    rule.creature.offers.add(DiceOffer(rule, rule.active()), *dict.fromkeys(rule.fields.selector))


class DamageAlteration(Fields):
    selectors: Several
    mode: Mode
    property: Literal["damage-type", "dice-faces", "dice-number", "tags"]
    value: Any = None
    relabel: str = ""


class AlterationOffer(NamedTuple):
    rule: Rule[DamageAlteration]
    active: Condition


def offer_alteration(rule: Rule[DamageAlteration]) -> None:
    rule.creature.offers.add(AlterationOffer(rule, rule.active()), *dict.fromkeys(rule.fields.selectors))


class SpecialDamage(Schema):
    number: Any = None
    faces: Whole = 0
    value: Any = None
    damage_type: str = ""
    category: DamageCategory | None = None


class CriticalSpecialization(Fields):
    alternate: bool = False
    text: str = ""
    damage_dice: SpecialDamage | None = None
    modifier: SpecialDamage | None = None


class Specialization(NamedTuple):
    rule: Rule[CriticalSpecialization]
    active: Condition


def offer_specialization(rule: Rule[CriticalSpecialization]) -> None:
    rule.creature.offers.add(Specialization(rule, rule.active()))


class MultipleAttackPenalty(Fields):
    selector: Several
    value: Any


class PenaltyOffer(NamedTuple):
    rule: Rule[MultipleAttackPenalty]
    active: Condition


def offer_penalty(rule: Rule[MultipleAttackPenalty]) -> None:
    rule.creature.offers.add(PenaltyOffer(rule, rule.active()), *dict.fromkeys(rule.fields.selector))


ELEMENTS = {
    "DamageDice": Element(DamageDice, offer_dice, ("label",)),
    "DamageAlteration": Element(DamageAlteration, offer_alteration, ("label", "relabel", "value")),
    "CriticalSpecialization": Element(CriticalSpecialization, offer_specialization, ("label", "text")),
    "MultipleAttackPenalty": Element(MultipleAttackPenalty, offer_penalty, ("label",)),
}
