"""ItemAlteration: a change to a property of some of a creature's items."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Self

from pydantic import model_validator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.catalogue import ITEM_TYPES
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.modes import Mode
from ruleslawyer.games.pf2e.elements.properties import names, numbers, passages
from ruleslawyer.games.pf2e.elements.properties.request import Request
from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.item_edits import Edit
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.alterations import Attempt, Ledger, open_ledger
from ruleslawyer.games.pf2e.statistics.weapons import WeaponChange
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.pf2e.values import is_formula
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Defined, Worded, all_of
from ruleslawyer.model.expression import ZERO
from ruleslawyer.model.operators import ADD
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.store import Cell, now

_KINDS = names.KINDS | numbers.KINDS | passages.KINDS
_WITHOUT_RUNES = "automatic-bonus-progression"


class Alteration(Fields):
    mode: Mode
    property: str
    value: Any = None


class Alterer:
    """One rule's change to one property, ready to be made to each item that it fits."""

    def __init__(self, rule: Rule[Any], known: Mapping[str, Any], mode: str, raw: Any, active: Condition) -> None:
        self.rule, self.known = rule, known
        if known.get("fundamental") and _WITHOUT_RUNES in rule.creature.situation.variants:
            superseded = Worded(NEVER, "", "Automatic Bonus Progression takes the place of fundamental runes")
            active = active if rule.raw.get("fromEquipment") is False else all_of(active, superseded)
        self.ledger: Ledger = open_ledger(rule, known["label"], all_of(active, rule.inputs_exist(raw)))
        self._formula = rule.value(raw) if is_formula(raw) and "{" not in raw else None
        try:
            self._apply = _KINDS[known["kind"]](Request(rule, known, mode, raw))
        except (BrokenRuleError, InjectionError) as error:
            self.ledger.problem = str(error)  # Foundry finds out only when an item fits.

    @property
    def may_break(self) -> bool:
        return bool(self.ledger.problem or self._formula)

    def concerns(self, item: Item) -> bool:
        return item.type in self.known.get("types", (item.type,)) and self.known.get("only", item.slug) == item.slug

    def on(self, item: Item, predicate: Sequence[Any], times: tuple[int, int] | None = None) -> None:
        """Change an item if it meets a predicate. `times` date the test and the change back to the rule's turn."""
        fits: Condition = ALWAYS
        if predicate:
            view = self.rule.creature.options.view(parent=self.rule.item, item=item)
            view = view.including(_as_cast(self.rule.creature, item)) if item.type == "spell" else view
            view.time = times[0] if times else view.time
            fits = bind(predicate, view)
        self.change(item, fits, times[1] if times else now())

    def change(self, item: Item, fits: Condition, time: int) -> None:
        if not self.concerns(item):
            return
        rule, guard = self.rule, all_of(self.ledger.active, fits)
        if self.ledger.problem:
            rule.creature.fault(rule.source, self.ledger.problem, guard)
            self.ledger.attempts.append(Attempt(item, fits, None))
            return
        if self._formula:  # A sheet checks this write, and so reports a formula that cannot be worked out.
            rule.write(Cell("the value", ZERO), ADD(self._formula, 0) if self._is_sum else self._formula, None, guard)
            guard = all_of(guard, Defined(self._formula))
        self.ledger.attempts.append(Attempt(item, fits, self._apply(Edit(item, guard, rule.source, time))))

    @property
    def _is_sum(self) -> bool:
        return self.known["kind"] in numbers.KINDS

    def reach_weapons(self, stage: str, change: Callable[[Item], None]) -> None:
        self.rule.creature.offers.add(WeaponChange(change), stage)


def _as_cast(creature: Creature, spell: Item) -> Layer:
    """The options that only a cast spell has, such as its rank and its area."""
    from ruleslawyer.games.pf2e.spells import cast  # Most creatures have no spells.

    if not creature.offers.of(Layer, spell.key):
        scope = cast(creature, spell).item.scope
        own = {option: truth for option, truth in scope.flags.items() if option not in spell.scope.flags}
        creature.offers.add(Layer(Scope(own, {"rank": scope.measures["rank"]}), "item:"), spell.key)
    return creature.offers.of(Layer, spell.key)[0]


def known_property(name: str, section: str = "properties") -> Mapping[str, Any]:
    properties: Mapping[str, Mapping[str, Any]] = table("alterations")[section]
    if name not in properties:
        raise BrokenRuleError(f"“{name}” is not a property that it can change.{did_you_mean(name, properties)}")
    return properties[name]


def alter(rule: Rule[Any], item: Item, alteration: Alteration, guard: Condition) -> None:
    """Alter an item that a rule grants or imposes."""
    alterer = Alterer(rule, known_property(alteration.property), alteration.mode, alteration.value, guard)
    if not alterer.concerns(item):
        rule.creature.fault(rule.source, f"{item.name} has no {alterer.known['label']} to alter", guard)
    alterer.on(item, ())


class ItemAlteration(Alteration):
    item_type: str = ""
    item_id: str = ""

    @model_validator(mode="after")
    def _names_its_items(self) -> Self:
        if not (self.item_type or self.item_id):
            raise ValueError("it needs an `itemType` or an `itemId`")
        if self.item_type and self.item_type not in ITEM_TYPES:
            raise ValueError(f"“{self.item_type}” is not a type of item.{did_you_mean(self.item_type, ITEM_TYPES)}")
        return self

    def names(self, item: Item) -> bool:
        return item.id == self.item_id if self.item_id else item.type == self.item_type


def alter_items(rule: Rule[ItemAlteration]) -> None:
    fields, creature = rule.fields, rule.creature
    known = known_property(fields.property)
    if fields.item_type and not fields.item_id and fields.item_type not in known.get("types", (fields.item_type,)):
        raise BrokenRuleError(f"an item of type {fields.item_type} has no {known['label']} to alter")
    alterer = Alterer(rule, known, fields.mode, fields.value, rule.active())
    items = [item for item in (*creature.items, *creature.implied_weapons) if fields.names(item)]
    times = now(), now()
    for item in filter(alterer.concerns, items):
        if alterer.may_break:
            alterer.on(item, fields.predicate, times)
        elif known["kind"] == "description":  # Nothing else reads it, and Foundry too waits until it is shown.
            alterer.ledger.unfinished.append(partial(alterer.on, item, fields.predicate))
        else:
            item.when_read(partial(alterer.on, item, fields.predicate, times))
            alterer.ledger.unfinished.append(partial(getattr, item, "scope"))
    if fields.item_id or fields.item_type == "weapon":
        alterer.reach_weapons("alteration", partial(_alter_late_weapon, alterer, fields))


def _alter_late_weapon(alterer: Alterer, fields: ItemAlteration, weapon: Item) -> None:
    if fields.names(weapon) and alterer.known["kind"] == "description":
        alterer.ledger.unfinished.append(partial(alterer.on, weapon, fields.predicate))
    elif fields.names(weapon):
        alterer.on(weapon, fields.predicate)


def _own_phase(rule: Rule[ItemAlteration]) -> str | None:
    phase: str | None = table("alterations")["properties"].get(str(rule.raw.get("property")), {}).get("phase")
    return phase


def _run(rule: Rule[ItemAlteration]) -> None:
    if not _own_phase(rule):
        alter_items(rule)


def _stages(rule: Rule[ItemAlteration]) -> dict[str, Callable[[Rule[ItemAlteration]], None]]:
    phase = _own_phase(rule)
    return {phase: alter_items} if phase else {}


ELEMENTS = {"ItemAlteration": Element(ItemAlteration, _run, ("label", "value"), _stages)}
