"""Sets the options that rules depend on: feats, talents, training, rage and restrictions.

Saga gives its rules no order, so each runs after all that could set what it reads. Rules that depend on each other
run as many times as there are of them, which is enough for every chain among them.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import networkx as nx

from ruleslawyer.games.swse.activation import bind, options_in, raging
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.holders import Holder, Rule
from ruleslawyer.games.swse.schemas.rules import Rage, Restriction, SetOption
from ruleslawyer.games.swse.tables import TERMS, usual_name
from ruleslawyer.model.condition import all_of, negation
from ruleslawyer.model.expression import TRUE, Given
from ruleslawyer.model.options import Has
from ruleslawyer.model.preparation import Step


def ownership(holder: Holder) -> list[str]:
    """The options that say that a character has a feat or a talent, with its choice and without."""
    pick = holder.pick
    return list(dict.fromkeys([f"{pick.kind}:{pick.slug}", f"{pick.kind}:{pick.base}"])) if pick else []


def sets(rule: Rule[Any]) -> list[str]:
    fields = rule.fields
    if isinstance(fields, Restriction):
        return [f"restricted:{usual_name(target)}" for target in fields.targets]
    if isinstance(fields, Rage):
        return ["rage:active"]
    if isinstance(fields, SetOption):
        return [fields.option]
    return ownership(rule.granted) if rule.granted else []


def _barred_by(rule: Rule[Any]) -> list[str]:
    pick = rule.granted and rule.granted.pick
    if not pick:
        return []
    groups = [pick.choice] * (pick.base == TERMS["proficiency_feats"]["group"])
    return [f"restricted:{name}" for name in dict.fromkeys([pick.slug, pick.base, *groups])]


def reads(rule: Rule[Any]) -> list[str]:
    return [rule.holder.option, *options_in(rule.fields.when), *_barred_by(rule)]


def grant_steps(hero: Hero) -> Iterator[Step]:
    for holder in hero.holders:
        if holder.is_owned:
            hero.options.give([holder.option, *ownership(holder)], Given(True, holder.carrier.arrival))
    rules = [rule for rule in hero.rules if sets(rule)]
    graph: nx.DiGraph[Any] = nx.DiGraph()
    graph.add_nodes_from(range(len(rules)))
    for place, rule in enumerate(rules):
        graph.add_edges_from((option, place) for option in reads(rule) if option)
        graph.add_edges_from((place, option) for option in [*sets(rule), *filter(None, [_copy_option(rule)])])
    loops = nx.condensation(graph)
    places = {loop: sorted(n for n in loops.nodes[loop]["members"] if isinstance(n, int)) for loop in loops}
    settable = {option for rule in rules for option in sets(rule)}
    for loop in nx.lexicographical_topological_sort(loops, key=places.__getitem__):
        for place in places[loop] * len(places[loop]):
            yield Step("grants", float("inf"), (), rules[place].source, partial(_run, hero, rules[place], settable))


def _copy_option(rule: Rule[Any]) -> str:
    return rule.granted.option if rule.granted and rule.granted.option not in sets(rule) else ""


def _run(hero: Hero, rule: Rule[Any], settable: set[str]) -> None:
    view = hero.view()
    bars = [negation(Has(option, view)) for option in _barred_by(rule) if option in settable]
    guard = all_of(hero.presence(rule.holder), bind(rule.fields.when, view), *bars)
    if isinstance(rule.fields, Rage):
        guard = all_of(guard, raging(rule.fields.trigger, view))
    if copy := _copy_option(rule):  # It is a further copy only if there is a first.
        hero.options.cell(copy).write(TRUE, guard=all_of(guard, Has(sets(rule)[0], view)), source=rule.source)
    for option in sets(rule):
        hero.options.cell(option).write(TRUE, guard=guard, source=rule.source)
