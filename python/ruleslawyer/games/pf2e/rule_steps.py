"""Turns the rules of a creature's items into steps of its preparation."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from importlib import import_module
from typing import Any

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.injection import InjectionError
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Rule
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.preparation import Step
from ruleslawyer.model.source import Source

_PARTS_PER_RULE = 10_000
_MOVABLE_PHASES = ("applyAEs", "beforeDerived", "afterDerived", "beforeRoll")


@cache
def element(key: str) -> Element:
    """A family of elements is imported when a rule first needs it."""
    name = f"ruleslawyer.games.pf2e.elements.{table('elements')['elements'][key]['module']}"
    found: Element = import_module(name).ELEMENTS[key]
    return found


def rule_steps(creature: Creature) -> Iterator[Step]:
    for position, item in enumerate([creature.game_rules, *creature.items]):
        built_in = len(item.core_rules)
        for place, raw in enumerate([*item.core_rules, *item.common.rules], -built_in):
            yield from _steps_of(creature, item, raw, (position, place))


def _steps_of(
    creature: Creature, item: Item, raw: Any, position: tuple[int, int], whole: Source | None = None
) -> Iterator[Step]:
    place = position[1]
    key = raw.get("key") if isinstance(raw, dict) else None
    source = Source(item.carrier, "no key" if key is None else str(key), place if place >= 0 else None)
    rule: Rule[Any] = Rule(creature, item, raw if isinstance(raw, dict) else {}, source, place)
    if whole:
        source.index = whole.index
    if rule.raw.get("ignored") is True or rule.raw.get("spinoff"):
        return
    timing = table("elements")["elements"].get(source.key)
    if timing is None:
        yield Step("afterDerived", math.inf, position, source, partial(_report_unknown, rule))
        return
    if creature.type not in timing.get("actors", (creature.type,)):
        return
    handler = element(source.key)
    phase, priority = time_of(rule.raw, timing)
    source.when = f"{table('elements')['phases'][phase]}, priority {priority:g}"
    if item.in_memory:  # Foundry appends these rules to a list that it has already sorted.
        priority, source.when = math.inf, f"the end of {table('elements')['phases'][phase]}"
    yield Step(phase, priority, position, source, partial(_attempt, rule, handler, handler.run))
    for other_phase, stage in (handler.stages(rule) if handler.stages else {}).items():
        yield Step(other_phase, priority, position, source, partial(_attempt, rule, handler, stage))


def time_of(raw: dict[str, Any], timing: dict[str, Any]) -> tuple[str, float]:
    phase = raw["phase"] if timing.get("movable") and raw.get("phase") in _MOVABLE_PHASES else timing["phase"]
    own = raw.get("priority")
    if isinstance(own, str) and own.strip().removeprefix("-").isdecimal():
        own = float(own)
    if isinstance(own, int | float) and abs(own) < 1e9 and not timing.get("fixed"):
        return phase, own
    by_mode = table("elements")["mode_priorities"].get(str(raw.get("mode")), 50) if timing.get("by_mode") else 0
    return phase, timing["priority"] + by_mode


def _attempt(rule: Rule[Any], handler: Element, action: Callable[[Rule[Any]], None]) -> None:
    try:
        rule.read_fields(handler.schema, handler.verbatim)
        action(rule)
    except (BrokenRuleError, InjectionError) as error:
        rule.creature.fault(rule.source, str(error), rule.active(), selectors_of(rule) or None)
        if handler.when_broken:
            handler.when_broken(rule, str(error))


def selectors_of(rule: Rule[Any]) -> frozenset[str]:
    """What a rule that cannot be read was aimed at, as far as that can be told."""
    try:
        aimed = rule.inject(rule.raw.get("selector") or rule.raw.get("selectors") or [])
    except InjectionError:
        return frozenset()
    names = frozenset(name for name in (aimed if isinstance(aimed, list) else [aimed]) if isinstance(name, str))
    suffix = table("elements")["elements"].get(rule.source.key, {}).get("selector_suffix", "")
    return frozenset(name.removesuffix(suffix) + suffix for name in names)


def _report_unknown(rule: Rule[Any]) -> None:
    key, known = rule.source.key, table("elements")
    if "key" in rule.raw:
        reason = f"Foundry has no rule element “{key}”.{did_you_mean(key, known['elements'])}"
    else:
        reason = "a rule is an object with a `key`"
    rule.creature.fault(rule.source, reason, rule.active(), selectors_of(rule) or None)


def run_at_once(creature: Creature, item: Item, raws: Iterable[Any], whole: Source | None = None) -> None:
    """Run rules outside the schedule: built-in ones that only make offers, or the parts of the rule `whole`."""
    first = _PARTS_PER_RULE * ((whole.index or 0) + 1) if whole else 1
    for place, raw in enumerate(raws, first):
        for step in _steps_of(creature, item, raw, (0, -place), whole):
            step.run()
