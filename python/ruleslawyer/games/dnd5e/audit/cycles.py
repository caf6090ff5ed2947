"""Chains of triggers that feed themselves, on one creature or between two that have the same features."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import networkx as nx

from ruleslawyer.games.dnd5e.audit.conditions import may_fire
from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw, assignments_of
from ruleslawyer.games.dnd5e.audit.events import ACTION, OTHER, SELF, Event, events_of, opposite, side_of
from ruleslawyer.games.dnd5e.audit.tables import AUDIT
from ruleslawyer.games.dnd5e.features import Effect, Subfeature
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Number, Relation, Variable
from ruleslawyer.games.slugs import sluggify


class _Step(NamedTuple):
    copy: Copy
    place: int

    @property
    def subfeature(self) -> Subfeature:
        return self.copy.feature.subfeatures[self.place]


class _Link(NamedTuple):
    """A step that sets off an event. Whether the next can follow depends on what that event makes certain."""

    step: _Step
    event: int


def trigger_cycles(company: Sequence[Copy]) -> Iterator[tuple[Copy, Flaw, set[Copy]]]:
    """Each with the features that take part."""
    steps = [_Step(copy, place) for copy in company for place in copy.feature.subfeatures]
    events = {step: list(events_of(step.copy, step.subfeature)) for step in steps if _can_repeat(step.subfeature)}
    graph: nx.DiGraph[_Link] = nx.DiGraph()
    links = [_Link(step, place) for step in events for place in range(len(events[step]))]
    for link in links:
        for following in links:
            if side := _hearer(events[link.step][link.event], following.step):
                graph.add_edge(link, following, side=side)
    _drop_impossible(graph, events)
    told: list[set[_Step]] = []
    for cycle in sorted(_shortest_cycles(graph), key=len):
        members = {link.step for link in cycle}
        if not any(earlier <= members for earlier in told):
            told.append(members)
            sides = [graph.edges[pair]["side"] for pair in zip(cycle, [*cycle[1:], cycle[0]], strict=True)]
            raised = [events[link.step][link.event] for link in cycle]
            flaw = _flaw([link.step for link in cycle], raised, takes_two=OTHER in sides)
            yield cycle[0].step.copy, flaw, {step.copy for step in members}


def _can_repeat(subfeature: Subfeature) -> bool:
    """No use comes back within a chain, since that takes a turn or a rest."""
    own = (each.effect for each in subfeature.outcomes if each.target == SELF and not each.conditions)
    return not subfeature.recharge and not any(isinstance(each, Effect) and each.code in AUDIT["final"] for each in own)


def _hearer(event: Event, step: _Step) -> str | None:
    """Whose copy of a subfeature the event sets off: that of the same creature if it can, else the other's."""
    trigger = step.subfeature.trigger
    if event.name == ACTION:
        is_named = event.arguments[0] in (sluggify(step.copy.name), sluggify(step.copy.feature.written.name))
        return SELF if is_named and trigger.name in AUDIT["taken_as_action"] else None
    if event.name != trigger.name:
        return None
    wanted = tuple(map(_wanted, trigger.arguments))
    return SELF if wanted == event.arguments else OTHER if wanted == tuple(map(opposite, event.arguments)) else None


def _wanted(argument: object) -> object:
    if isinstance(argument, Formula) and isinstance(argument.root, Number):
        return argument.root.value
    return side_of(argument) if isinstance(argument, str) else None


def _drop_impossible(graph: "nx.DiGraph[_Link]", events: dict[_Step, list[Event]]) -> None:
    """Only links on a cycle are worth a solve."""

    @cache
    def is_possible(step: _Step, knowing: tuple[tuple[tuple[str, str], str], ...], at: str) -> bool:
        return may_fire(step.copy, step.subfeature, dict(knowing), at)

    for part in list(nx.strongly_connected_components(graph)):
        for link, following in list(graph.subgraph(part).edges):
            step, known = following.step, events[link.step][link.event].knowing
            knowing = tuple(((str(step.subfeature.trigger.arguments[0]), name), word) for name, word in known.items())
            if not is_possible(step, knowing, events[step][following.event].at):
                graph.remove_edge(link, following)


def _shortest_cycles(graph: "nx.DiGraph[_Link]") -> Iterator[list[_Link]]:
    for link in graph:
        paths = nx.single_source_shortest_path(graph, link)
        if closing := [paths[last] for last in graph.predecessors(link) if last in paths]:
            yield min(closing, key=len)


def _flaw(steps: list[_Step], raised: list[Event], *, takes_two: bool) -> Flaw:
    cycle = [
        {"feature": step.copy.name, "subfeature": step.place + 1, "sets_off": _name(event)}
        for step, event in zip(steps, raised, strict=True)
    ]
    chain = " → ".join(f"{each['feature']} (subfeature {each['subfeature']}) → {each['sets_off']}" for each in cycle)
    where = "between two creatures that both have this" if takes_two else "on one creature"
    message = f"triggers feed each other {where}: {chain} → {steps[0].copy.name} again"
    if brakes := sorted(_brakes(steps)):
        message += f". It may stop, since its conditions read {', '.join(brakes)}, which can change on the way"
    witness = {
        "cycle": [f"{step.copy.name} (subfeature {step.place + 1})" for step in steps],
        "creatures": 1 + takes_two,
    }
    return Flaw("trigger-cycle", steps[0].place, raised[0].at, message, witness, severity="note" if brakes else None)


def _name(event: Event) -> str:
    return f"the action {event.arguments[0]}" if event.name == ACTION else event.name


def _brakes(steps: list[_Step]) -> set[str]:
    """What the conditions on a cycle read that the cycle itself changes, or that is rolled anew."""
    read: set[str] = set()
    changed = set(AUDIT["relations_raise"])
    for subfeature in (step.subfeature for step in steps):
        formulas = [*subfeature.conditions, *(each for outcome in subfeature.outcomes for each in outcome.conditions)]
        read |= {
            node.name for each in formulas for node in each.nodes if isinstance(node, Attribute | Variable | Relation)
        }
        changed |= {each.place.name for each in assignments_of(subfeature)}
        effects = (each.effect for each in subfeature.outcomes if isinstance(each.effect, Effect))
        changed |= {name for effect in effects for name in AUDIT["changes"].get(effect.code, ())}
    return read & changed
