"""Applies AdjustModifier rules to the modifiers of one roll."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.games.pf2e.elements.modes import MODES
from ruleslawyer.games.pf2e.elements.modifiers import Adjustment
from ruleslawyer.games.pf2e.predicates import Predicate, options_in
from ruleslawyer.games.pf2e.statistics.modifier import Modifier
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, Shown, Wording, truth_of
from ruleslawyer.model.operators import ABSOLUTE, ADD, AT_LEAST, GREATER, LESS, NUMBER_OR, TRUNCATE, UNEQUAL
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import plain, signed


class Adjusted(NamedTuple):
    amount: Expression
    label: Wording
    unsuppressed: Condition


def adjust(roll: Roll, modifiers: Sequence[Modifier], kept: Mapping[Modifier, Condition]) -> dict[Modifier, Adjusted]:
    """The modifiers that some adjustment could touch, as they end up. `kept` says which namesakes are not evicted."""
    touching: dict[Modifier, list[tuple[Adjustment, Condition]]] = {}
    seen = set()
    offered = roll.offered(Adjustment)
    by_slug: dict[str, list[Modifier]] = defaultdict(list)
    for modifier in modifiers if offered else ():
        by_slug[modifier.slug].append(modifier)
    for adjustment, domain in offered:
        rule = adjustment.rule
        slug = sluggify(rule.fields.slug)
        tests, test = {}, None
        for modifier in by_slug[slug] if slug else modifiers:
            # A modifier on a check-only or DC-only domain never meets the shared domains' adjustments by slug.
            escapes = slug and domain.shared and modifier.domain and not modifier.domain.shared
            if not (modifier.fixed or escapes or (rule.key, modifier) in seen):
                if domain.reach is ALWAYS:
                    seen.add((rule.key, modifier))
                if _looks_at_modifier(rule.fields.predicate):
                    test = roll.test(rule.fields.predicate, rule.item, Layer(_options_of(modifier)))
                elif test is None:  # One test serves for all.
                    test = roll.test(rule.fields.predicate, rule.item)
                tests[modifier] = all_of(domain.reach, adjustment.active, test, rule.inputs_exist(rule.fields.value))
        if rule.fields.max_applications:
            enabled = {m: all_of(m.reach, m.active, m.predicate, m.sound, kept.get(m, ALWAYS)) for m in tests}
            tests = _limited(tests, enabled, rule.fields.max_applications)
        for modifier, test in tests.items():
            touching.setdefault(modifier, []).append((adjustment, test))
    return {modifier: _apply(modifier, adjustments) for modifier, adjustments in touching.items()}


def _looks_at_modifier(predicate: Predicate) -> bool:
    """Whether it could mention any of `_options_of`."""
    return any(option.startswith(("bonus", "penalty", "modifier", "damage")) for option in options_in(predicate))


def _options_of(modifier: Modifier) -> Scope:
    amount = modifier.amount
    is_positive = Truthy(AT_LEAST(amount, 0))
    kinds: dict[str, Condition] = {"bonus": is_positive, "penalty": Truthy(LESS(amount, 0))}
    if modifier.type == "ability":
        kinds = {"modifier": ALWAYS}
    elif modifier.type == "untyped":
        kinds["modifier"] = kinds.pop("bonus")
    scope = Scope()
    details = [f"slug:{modifier.slug}", f"type:{modifier.type}", *(f"tag:{tag}" for tag in modifier.tags)]
    for kind, is_so in kinds.items():
        scope.give([f"{kind}:{detail}" for detail in (*details, *modifier.options)], truth_of(is_so))
        if damage_type := modifier.details.get("damage_type"):
            scope.measure(f"{kind}:damage:type", Cell("its damage type", Choose(is_so, damage_type, Constant(None))))
        scope.measure(f"{kind}:value", Cell("its value", Choose(is_so, amount, Constant(None))))
    if damage_type := modifier.details.get("damage_type"):
        scope.measure("damage:type", Cell("its damage type", damage_type))
    scope.give(
        [*modifier.options, *[f"modifier:ability:{modifier.attribute}"] * bool(modifier.attribute)], Constant(True)
    )
    return scope


def _limited(
    tests: dict[Modifier, Condition], enabled: dict[Modifier, Condition], most: int
) -> dict[Modifier, Condition]:
    """An adjustment with few uses spends them on the largest modifiers first."""
    limited = {}
    for place, (modifier, test) in enumerate(tests.items()):
        ahead: list[Expression] = [ZERO]
        for other_place, (other, other_test) in enumerate(tests.items()):
            if other is not modifier:
                larger = (AT_LEAST if other_place < place else GREATER)(
                    ABSOLUTE(other.amount), ABSOLUTE(modifier.amount)
                )
                ahead.append(truth_of(all_of(other_test, enabled[other], Truthy(larger))))
        has_use = Worded(Truthy(LESS(ADD(ZERO, *ahead), most)), "", "its uses have gone to larger modifiers")
        limited[modifier] = all_of(test, has_use)
    return limited


def _apply(modifier: Modifier, adjustments: list[tuple[Adjustment, Condition]]) -> Adjusted:
    amount = Cell("the adjusted value", modifier.amount, signed)
    label: Expression | None = None
    suppressions = []
    for (rule, _), test in adjustments:
        fields = rule.fields
        if fields.suppress:
            # As a write, the rule can be asked about by its own name, as any other adjustment can.
            # The gate tests the condition itself, which makes for a shorter proof.
            rule.write(Cell("its suppression", Constant(False)), Constant(True), None, test)
            suppressions.append(Worded(test, f"{rule.label} suppresses it", ""))
            continue
        before = amount.read()
        if fields.mode and fields.value is not None:
            changed = TRUNCATE(MODES[fields.mode](before, NUMBER_OR(rule.value(fields.value), ZERO)))
            rule.write(amount, changed, None, test)
        if fields.relabel:
            has_changed = Truthy(UNEQUAL(before, amount.read()))
            label = Choose(has_changed, Constant(rule.words(fields.relabel)), label or Constant(None))
        if fields.damage_type and "damage_type" in modifier.details:
            modifier.details["damage_type"] = Choose(
                test, Constant(fields.damage_type), modifier.details["damage_type"]
            )
    unsuppressed = negation(any_of(*suppressions)) if suppressions else ALWAYS
    return Adjusted(amount.read() if amount.writes else modifier.amount, _relabelled(modifier, label), unsuppressed)


def _relabelled(modifier: Modifier, label: Expression | None) -> Wording:
    own = modifier.label
    if label is None:
        return own
    usual = own if isinstance(own, str) else modifier.slug.title()
    return (Shown(label, lambda value: usual if value is None else plain(value)),)
