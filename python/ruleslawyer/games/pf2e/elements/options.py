"""RollOption: plain options, counters, and toggles with their suboptions."""

import re
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.item import SELECTIONS
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.pf2e.values import is_formula
from ruleslawyer.games.schema import Schema
from ruleslawyer.games.slugs import camel_case
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import FALSE, TRUE, ZERO, Choose, Constant, Expression, Given, Shown, truth_of
from ruleslawyer.model.operators import ADD, EQUAL, OTHERWISE
from ruleslawyer.model.options import Has, Scope, View, decimal
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import ABSENT, Value


class Suboption(Schema):
    value: str | int
    predicate: Predicate = ()


class SuboptionSource(Schema):
    config: str
    predicate: tuple[Any, ...] = ()


class RollOption(Fields):
    option: str
    domain: str = "all"
    phase: Literal["applyAEs", "beforeDerived", "afterDerived", "beforeRoll"] = "applyAEs"
    value: bool | str | None = None
    toggleable: bool | Literal["totm"] = False
    suboptions: tuple[Suboption, ...] | SuboptionSource = ()
    selection: str | int | None = None
    always_active: bool = False
    disabled_if: Predicate = ()
    disabled_value: bool | None = None
    count: bool = False
    mergeable: bool = False

    @cached_property
    def name(self) -> str:
        return re.sub(r"[^\w:-]", "", self.option)


class Retest(NamedTuple):
    """A RollOption, which runs again on the options of each roll in its domain."""

    rule: Rule[RollOption]
    active: Condition
    truths: dict[str, Expression]
    order: tuple[float, tuple[int, ...]]
    """Retests run by priority and position, whatever their phases and domains."""

    @property
    def has_rivals(self) -> bool:
        return len(self.rule.creature.offers.of(Retest, f"option {self.rule.fields.name}")) > 1

    @property
    def could_differ(self) -> bool:
        """Otherwise it would only repeat itself."""
        return bool(self.rule.fields.predicate) or self.has_rivals

    def apply(self, scope: Scope, view: View, reach: Condition) -> None:
        fields, creature = self.rule.fields, self.rule.creature
        guard = all_of(reach, self.active, bind(fields.predicate, view))
        for option, truth in self.truths.items():
            if option not in scope.flags:
                scope.flags[option] = truth_of(Has(option, View(view.layers, view.describe)))
            cell = scope.cell(option)
            if not fields.toggleable:
                cell.write(truth, guard=guard, source=self.rule.source)
                continue
            cell.write(TRUE, guard=all_of(guard, Truthy(truth)), source=self.rule.source)
            if self.has_rivals:
                # A toggle that is off undoes other rules, but not what the roll supplies, such as an off-guard target.
                supplied = Has(option, View((view.layers[0], *creature.options.context), view.describe))
                clears = all_of(guard, negation(Truthy(truth)), negation(supplied))
                cell.write(FALSE, guard=clears, source=self.rule.source)


class _Toggle(NamedTuple):
    """One member of a family of mergeable toggles."""

    rule: Rule[RollOption]
    suboptions: list[tuple[Value, Condition]]


def set_option(rule: Rule[RollOption]) -> None:
    fields = rule.fields
    if fields.suboptions and not fields.toggleable:
        raise BrokenRuleError("`suboptions` need `toggleable`")
    if fields.count and fields.toggleable:
        raise BrokenRuleError("`count` cannot go with `toggleable`")
    scope, guard = rule.creature.options.domains[fields.domain], rule.applies([fields.domain])
    if fields.count:
        _count(rule, scope, guard)
        return
    truths = _toggle(rule, guard) if fields.toggleable else {fields.name: _truth(rule)}
    for option, truth in truths.items():
        if is_formula(fields.value):
            rule.write(scope.cell(option), truth, None, guard)
        else:
            scope.cell(option).write(truth, guard=guard, source=rule.source)
    step = next(step for step in rule.creature.preparation.steps if step.source is rule.source)
    retest = Retest(rule, rule.active(), truths, (step.priority, step.position))
    rule.creature.offers.add(retest, fields.domain, f"option {fields.name}")


def _truth(rule: Rule[RollOption]) -> Expression:
    value = rule.fields.value
    return rule.value(value) if isinstance(value, str) else FALSE if value is False else TRUE


def _count(rule: Rule[RollOption], scope: Scope, guard: Condition) -> None:
    name = rule.fields.name
    if name not in scope.measures:
        scope.measure(name, Cell(f"the count `{name}`", Constant(ABSENT)))
    counter = scope.measures[name][0]
    counter.write(ADD(OTHERWISE(counter.read(), ZERO), 1), guard=guard, source=rule.source)


def _toggle(rule: Rule[RollOption], guard: Condition) -> dict[str, Expression]:
    fields, offers = rule.fields, rule.creature.offers
    member = _Toggle(rule, [(value, all_of(guard, test)) for value, test in _suboptions(rule)])
    family = [member]
    if fields.mergeable:
        offers.add(member, f"{fields.domain} {fields.name}")
        family = offers.of(_Toggle, f"{fields.domain} {fields.name}")
    suboptions = [suboption for toggle in family for suboption in toggle.suboptions]
    names = [f"{fields.name}:{value}" for value, _ in suboptions]
    state = _state(rule, family[0].rule, names)
    rule.creature.toggles += [fields.name, *names]
    if not suboptions:
        return {fields.name: state}
    selection = _selection(family, suboptions)
    is_on = all_of(Truthy(state), any_of(*[available for _, available in suboptions]))
    for toggle in family:
        cell = toggle.rule.item.cell(f"{SELECTIONS}.{camel_case(fields.name)}")
        cell.write(Choose(is_on, selection, Constant(None)), guard=guard, source=rule.source)
    chosen = ("the selection is ", Shown(selection))
    return {fields.name: truth_of(is_on)} | {
        name: truth_of(all_of(is_on, Worded(Truthy(EQUAL(selection, value)), chosen, chosen)))
        for name, (value, _) in zip(names, suboptions, strict=True)
    }


def _suboptions(rule: Rule[RollOption]) -> list[tuple[Value, Condition]]:
    listed = rule.fields.suboptions
    if isinstance(listed, SuboptionSource):
        values = table("creature").get(listed.config)
        if not isinstance(values, dict | list):
            raise BrokenRuleError(f"suboptions from Foundry’s list “{listed.config}” are not known here")
        listed = tuple(
            rule.validated(Suboption, {"value": value, "predicate": _for_choice(listed.predicate, value)})
            for value in values
        )
    return [(_typed(each.value), rule.test(each.predicate, [rule.fields.domain])) for each in listed]


def _for_choice(data: Any, value: str) -> Any:
    if isinstance(data, dict):
        return {key: _for_choice(part, value) for key, part in data.items()}
    if isinstance(data, list | tuple):
        return [_for_choice(part, value) for part in data]
    return data.replace("{choice|value}", value) if isinstance(data, str) else data


def _typed(value: str | int) -> Value:
    return int(value) if isinstance(decimal(str(value)), int) and str(value).isdigit() else value


def _state(rule: Rule[RollOption], owner: Rule[RollOption], suboptions: list[str]) -> Expression:
    fields, situation, label = rule.fields, rule.creature.situation, f"the toggle “{owner.label}”"
    if fields.always_active:
        return Given(True, f"{label} is always on")
    if fields.name in situation.no_options:
        is_on, statement = False, f"the question switches {label} off"
    elif any(option in (*situation.options, *situation.toggles) for option in (fields.name, *suboptions)):
        is_on, statement = True, f"the question switches {label} on"
    elif owner.fields.value is True:
        is_on, statement = True, f"{label} is on"
    else:
        is_on, statement = (
            False,
            f"{label} is off; `{rule.creature.option_spelling.format(fields.name)}` switches it on",
        )
    is_switch = not is_on and fields.name not in situation.no_options
    state = Changeable(is_on, statement, is_switch=is_switch, kind="toggle", about=(rule, owner.label))
    if fields.disabled_if and fields.disabled_value is not None:
        locked = Worded(rule.test(fields.disabled_if, [fields.domain]), f"{label} is locked", "")
        return Choose(locked, Constant(fields.disabled_value), state)
    return state


def _selection(family: list[_Toggle], suboptions: list[tuple[Value, Condition]]) -> Expression:
    """The one asked for or stored, if it is available; otherwise the first that is."""
    first = family[0].rule
    supposed = (*first.creature.situation.toggles, *first.creature.situation.options)
    asked = [value for value, _ in suboptions if f"{first.fields.name}:{value}" in supposed]
    stored = [_typed(each.rule.fields.selection) for each in family if each.rule.fields.selection is not None]
    wanted = [*asked, *stored][:1]
    selection: Expression = Constant(None)
    by_preference = sorted(suboptions, key=lambda suboption: suboption[0] not in wanted)
    for value, available in reversed(by_preference):
        selection = Constant(value) if available is ALWAYS else Choose(available, Constant(value), selection)
    for value, available in suboptions if getattr(first.creature.situation, "opens_selections", False) else ():
        is_picked = Truthy(Changeable(False, "", kind="selection", about=(first, value)))
        selection = Choose(all_of(is_picked, available), Constant(value), selection)
    return selection


ELEMENTS = {"RollOption": Element(RollOption, set_option, ("label",))}
