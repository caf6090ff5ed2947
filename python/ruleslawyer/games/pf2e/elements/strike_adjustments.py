"""AdjustStrike: a change to each weapon, or to the Strikes with it, that a definition picks out."""

from ruleslawyer.games.pf2e.elements.alterations import Alteration, Alterer, known_property
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.rule import Element, Rule
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.store import now


class AdjustStrike(Alteration):
    definition: Predicate = ()


def adjust_strikes(rule: Rule[AdjustStrike]) -> None:
    fields, options = rule.fields, rule.creature.options
    known = known_property(fields.property, "strike_properties")
    alterer = Alterer(rule, known, fields.mode, fields.value, rule.active())
    is_due = rule.test(fields.predicate)

    def adjust(weapon: Item) -> None:
        alterer.change(weapon, all_of(is_due, bind(fields.definition, options.item_view(weapon))), now())

    alterer.reach_weapons(known.get("stage", "adjustment"), adjust)


ELEMENTS = {"AdjustStrike": Element(AdjustStrike, adjust_strikes, ("label", "value"))}
