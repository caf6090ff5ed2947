"""Puts the steps of a preparation in order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter

import networkx as nx

from ruleslawyer.model.preparation import Step

Moment = tuple[str, float]
"""A phase and a priority. Many steps share one."""


def phase_graph(phases: Sequence[str], moments: Iterable[Moment]) -> "nx.DiGraph[str | Moment]":
    """Each moment after the start of its phase and before the start of the next."""
    following = dict(pairwise([*phases, ""]))
    graph: nx.DiGraph[str | Moment] = nx.DiGraph()
    graph.add_edges_from(following.items())  # Given to the constructor, they would make it try to import pandas.
    for moment in moments:
        graph.add_edge(moment[0], moment)
        graph.add_edge(moment, following[moment[0]])
    return graph


def in_order(phases: Sequence[str], steps: Iterable[Step]) -> list[Step]:
    """The steps by phase, then priority, then position. A read sees the writes of the steps before its own."""
    moments: dict[Moment, list[Step]] = {}
    for step in sorted(steps, key=attrgetter("position")):
        moments.setdefault((step.phase, step.priority), []).append(step)
    return [step for moment in _sorted(tuple(phases), frozenset(moments)) for step in moments[moment]]


@lru_cache(maxsize=256)  # A scene prepares the same creatures many times.
def _sorted(phases: tuple[str, ...], moments: frozenset[Moment]) -> list[Moment]:
    order = nx.lexicographical_topological_sort(phase_graph(phases, moments), key=_priority)
    return [node for node in order if isinstance(node, tuple)]


def _priority(node: str | Moment) -> float:
    return 0 if isinstance(node, str) else node[1]
