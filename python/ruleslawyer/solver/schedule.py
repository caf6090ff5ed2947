"""Puts the steps of a preparation in order."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import networkx as nx

from ruleslawyer.model.preparation import Step


def phase_graph(phases: Sequence[str], steps: Sequence[Step]) -> "nx.DiGraph[str | int]":
    """Each step, by its index, after the start of its phase and before the start of the next."""
    following = dict(pairwise([*phases, ""]))
    graph: nx.DiGraph[str | int] = nx.DiGraph(following.items())
    graph.add_edges_from((step.phase, index) for index, step in enumerate(steps))
    graph.add_edges_from((index, following[step.phase]) for index, step in enumerate(steps))
    return graph


def in_order(phases: Sequence[str], steps: Iterable[Step]) -> list[Step]:
    """The steps by phase, then priority, then position. A read sees the writes of the steps before its own."""
    listed = list(steps)

    def precedence(node: str | int) -> tuple[float, tuple[int, ...]]:
        return (0, ()) if isinstance(node, str) else (listed[node].priority, listed[node].position)

    order = nx.lexicographical_topological_sort(phase_graph(phases, listed), key=precedence)
    return [listed[node] for node in order if isinstance(node, int)]
