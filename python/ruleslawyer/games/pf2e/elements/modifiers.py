"""FlatModifier and AdjustModifier. They only make offers; each statistic takes up those for its domains."""

from typing import Any, Literal, NamedTuple, Self

from pydantic import model_validator

from ruleslawyer.games.pf2e.elements.modes import Mode
from ruleslawyer.games.pf2e.rule import Element, Fields, Rule
from ruleslawyer.games.pf2e.rule_steps import selectors_of
from ruleslawyer.games.pf2e.schemas.items import Attribute
from ruleslawyer.games.schema import Several
from ruleslawyer.model.condition import Condition

ModifierType = Literal["ability", "circumstance", "item", "potency", "proficiency", "status", "untyped"]
DamageCategory = Literal["persistent", "precision", "splash"]


class FlatModifier(Fields):
    selector: Several
    type: ModifierType = "untyped"
    value: Any = 0
    ability: Attribute | None = None
    min: float | None = None
    max: float | None = None
    force: bool = False
    tags: Several = ()
    from_equipment: bool = True
    damage_type: str = ""
    damage_category: DamageCategory | None = None
    critical: bool | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.type == "ability" and not self.ability:
            raise ValueError("a modifier of type ability needs an `ability`")
        if self.force and self.type == "untyped":
            raise ValueError("an untyped modifier cannot be forced")
        return self


class ModifierOffer(NamedTuple):
    rule: Rule[FlatModifier]
    active: Condition
    problem: str = ""
    """If set, the rule is broken and has no fields."""


def offer_modifier(rule: Rule[FlatModifier]) -> None:
    rule.creature.offers.add(ModifierOffer(rule, rule.active()), *dict.fromkeys(rule.fields.selector))


def offer_broken_modifier(rule: Rule[FlatModifier], problem: str) -> None:
    rule.creature.offers.add(ModifierOffer(rule, rule.active(), problem), *selectors_of(rule))


class AdjustModifier(Fields):
    selector: Several = ()
    selectors: Several = ()
    mode: Mode | None = None
    value: Any = None
    suppress: bool = False
    relabel: str = ""
    damage_type: str = ""
    max_applications: int | None = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.suppress and self.max_applications:
            raise ValueError("`maxApplications` cannot go with `suppress`")
        if not self.suppress and not self.mode:
            raise ValueError("it needs a `mode`, or `suppress`")
        return self


class Adjustment(NamedTuple):
    rule: Rule[AdjustModifier]
    active: Condition


def offer_adjustment(rule: Rule[AdjustModifier]) -> None:
    selectors = dict.fromkeys(rule.fields.selectors or rule.fields.selector)
    rule.creature.offers.add(Adjustment(rule, rule.active()), *selectors)


ELEMENTS = {
    "FlatModifier": Element(FlatModifier, offer_modifier, ("label",), when_broken=offer_broken_modifier),
    "AdjustModifier": Element(AdjustModifier, offer_adjustment, ("label",)),
}
