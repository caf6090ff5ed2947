"""Which steps of a plan each step rests on, as the solver derives it from the finished plan."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import networkx as nx

from ruleslawyer.model.prospect import Move, Prospect
from ruleslawyer.questions.builds.answers import Need, PlanStep, Route
from ruleslawyer.questions.builds.plan_facts import PlanFacts
from ruleslawyer.solver.search import Atoms, Facts, Search

_Node = tuple[Any, ...]
_SECONDS = 10
_WHY = {"offer": "to be on offer", "lower": "raised from there", "choice": "it gives this choice"}


def with_needs(
    route: Route, moves: Sequence[Move], prospect: Prospect, facts: PlanFacts, atoms: Atoms, goals: Sequence[str]
) -> Route:
    """`atoms` are the plan as the search found it."""
    moves = [move for move in moves if not move.pick or move.pick.name]
    finished = Facts()
    finished.lines += facts.lines
    for predicate in ("takes", "reaches", "assumed"):
        for arguments in atoms[predicate]:
            finished.add(predicate, *arguments)
    found, _ = Search(["builds/supports"], finished, _SECONDS).best()
    if found is None:
        return route
    supports = _Supports(found, [_node(move, prospect, facts) for move in moves])
    bringers = {goal: supports.steps_behind([("goal", number)]) for number, goal in enumerate(goals)}
    steps: list[PlanStep] = [
        replace(
            step,
            needs=tuple(supports.needs(place, move)),
            goals=tuple(goal for goal in goals if place in bringers[goal]),
        )
        for place, (step, move) in enumerate(zip(route.steps, moves, strict=True))
    ]
    return replace(route, steps=tuple(steps))


def _node(move: Move, prospect: Prospect, facts: PlanFacts) -> _Node:
    if move.pick:
        return "take", facts.picks.index(move.pick), move.kind, move.level
    # Two batches of one level may be equal.
    return "raise", next(place for place, each in enumerate(prospect.batches) if each is move.batch), move.quantity


class _Supports:
    def __init__(self, atoms: Atoms, steps: Sequence[_Node]) -> None:
        self._steps, self._places = steps, {node: place for place, node in enumerate(steps)}
        self._rests: dict[_Node, dict[_Node, list[_Node]]] = {}
        # What is no step, such as a granted feature, is looked through.
        self._hidden: nx.DiGraph[_Node] = nx.DiGraph()
        for node, why, other in atoms["rests"]:
            self._rests.setdefault(node, {}).setdefault(why, []).append(other)
            self._hidden.add_nodes_from((node, other))
            if node not in self._places:
                self._hidden.add_edge(node, other)

    def steps_behind(self, nodes: Sequence[_Node]) -> set[int]:
        reached = (each for node in nodes for each in nx.dfs_preorder_nodes(self._hidden, node))
        return {self._places[each] for each in reached if each in self._places}

    def needs(self, place: int, move: Move) -> Iterator[Need]:
        for (kind, *number), others in sorted(self._rests.get(self._steps[place], {}).items()):
            if steps := self.steps_behind(others) - {place}:
                yield Need(
                    move.pick.demands[number[0]].text if move.pick and number else _WHY[kind], tuple(sorted(steps))
                )
