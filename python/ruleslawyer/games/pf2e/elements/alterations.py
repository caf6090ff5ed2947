"""Alterations: changes to a property of an item."""

from typing import Any

from ruleslawyer.games.pf2e.elements.modes import MODES, Mode
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.rule import Fields, Rule
from ruleslawyer.model.condition import Condition


class Alteration(Fields):
    mode: Mode
    property: str
    value: Any = None


def alter(rule: Rule[Any], item: Item, alteration: Alteration, guard: Condition) -> None:
    if alteration.property == "badge-value":
        rule.write(item.cell(BADGE), rule.value(alteration.value), MODES[alteration.mode], guard)
    else:
        rule.creature.fault(rule.source, f"alterations of `{alteration.property}` are not evaluated", guard)
