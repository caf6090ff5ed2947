"""The modifiers of a character without a class or gear: collected, deduplicated, tested, adjusted and stacked."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oracle.predicates import holds
from oracle.preparation import Actor, change
from oracle.values import resolve


class Statistic(NamedTuple):
    base: int
    attribute: str
    shared_domains: list[str]
    own_domains: list[str]
    """Those of the check alone, or of the DC alone."""
    rolled: bool


STATISTICS = {
    "will": Statistic(0, "wis", ["will", "wis-based", "saving-throw", "all"], ["check", "will-check"], True),
    "ac": Statistic(10, "dex", ["all", "dex-based"], ["ac"], False),
}


@dataclass(eq=False)
class Modifier:
    slug: str
    type: str
    value: Fraction
    label: str | None = None
    predicate: tuple = ()
    forced: bool = False
    domain: str | None = None


class Answer(NamedTuple):
    total: Fraction
    applied: list[Modifier]
    broken: list[tuple[str, str]]


def evaluate(document, name, options=(), by_the_book=False):
    statistic = STATISTICS[name]
    domains = statistic.shared_domains + statistic.own_domains
    actor = Actor(document, options)
    actor.run("applyAEs")
    actor.run("beforeDerived")
    modifiers = list(_collect(actor, statistic))
    data, early_options = dict(actor.data), actor.options(domains)
    actor.run("afterDerived")
    options = actor.before_roll(domains) if statistic.rolled else actor.options(domains)

    def passes(modifier):
        return holds(modifier.predicate, options)

    def enabled(modifier):
        # Only a modifier on a DC-only domain is untested when namesakes are evicted.
        untested = not statistic.rolled and modifier.domain in statistic.own_domains
        return by_the_book or untested or holds(modifier.predicate, early_options)

    kept = _deduplicate(filter(passes, modifiers) if by_the_book else modifiers, enabled)
    rules = actor.rules("AdjustModifier")
    applied = _stack([each for each in kept if passes(each) and _adjust(each, rules, statistic, options, data)])
    return Answer(statistic.base + sum(modifier.value for modifier in applied), applied, actor.broken)


def _collect(actor, statistic):
    yield Modifier(statistic.attribute, "ability", actor.attributes[statistic.attribute])
    yield Modifier("proficiency", "proficiency", 0)
    for domain in statistic.shared_domains + statistic.own_domains:
        for rule in actor.rules("FlatModifier"):
            if rule["selector"] == domain:
                with actor.running(rule):
                    yield _flat_modifier(actor, rule)


def _flat_modifier(actor, rule):
    kind = rule.get("type", "untyped")
    if kind == "ability":
        slug, value = rule["ability"], actor.attributes[rule["ability"]]
    else:
        slug, value = rule["slug"], resolve(rule["value"], actor.data)
    value = min(max(0 if isinstance(value, str) else value, rule.get("min", -math.inf)), rule.get("max", math.inf))
    return Modifier(slug, kind, value, rule["label"], rule.get("predicate", ()), rule.get("force"), rule["selector"])


def _deduplicate(modifiers, enabled):
    kept = {}
    for modifier in modifiers:
        earlier = kept.get(modifier.slug)
        if earlier is None or not enabled(earlier) or abs(modifier.value) > abs(earlier.value):
            kept[modifier.slug] = modifier  # A dictionary keeps the first one's position, as Foundry does.
    return kept.values()


def _adjust(modifier, rules, statistic, options, data):
    """Adjusts the modifier in place. False if it is suppressed."""
    if modifier.type == "ability" or (modifier.type == "untyped" and modifier.value >= 0):
        kind = "modifier"
    else:
        kind = "penalty" if modifier.value < 0 else "bonus"
    own = {f"{kind}:slug:{modifier.slug}", f"{kind}:type:{modifier.type}", f"{kind}:value:{float(modifier.value):g}"}
    for domain in statistic.shared_domains + statistic.own_domains:
        escapes = modifier.domain in statistic.own_domains and domain in statistic.shared_domains
        slugs = [None] if escapes else [None, modifier.slug]
        for rule in rules:
            if (
                rule["selector"] == domain
                and rule.get("slug") in slugs
                and holds(rule.get("predicate", []), options | own)
            ):
                if rule.get("suppress"):
                    return False
                modifier.value = math.trunc(change(rule["mode"], modifier.value, resolve(rule["value"], data)))
    return True


def _stack(modifiers):
    abilities = [modifier for modifier in modifiers if modifier.type == "ability"]
    forced = [modifier for modifier in abilities if modifier.forced]
    applied = forced[-1:] or sorted(abilities, key=lambda modifier: -modifier.value)[:1]
    best = {}
    for modifier in modifiers:
        contest = (modifier.type, modifier.value < 0)
        if modifier.type == "untyped":
            applied.append(modifier)
        elif modifier.type != "ability" and (contest not in best or abs(modifier.value) >= abs(best[contest].value)):
            best[contest] = modifier
    return applied + list(best.values())
