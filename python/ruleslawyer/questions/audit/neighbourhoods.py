"""Cuts a readable part out of a large graph: what a node rests on, and what rests on it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

import networkx as nx

from ruleslawyer.questions.audit.graph_answers import Edge, Node


class Cut(NamedTuple):
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    beyond_depth: int
    over_limit: int


def cut(graph: "nx.DiGraph[Any]", core: Sequence[Any], describe: Callable[[Any], Node], depth: int, limit: int) -> Cut:
    """`core` starts with the focus. A walk never turns round, or one common option would bring in everything."""
    kept = dict.fromkeys(core[:limit])
    dropped, hidden = set(core[limit:]), dict[Hashable, set[Hashable]]()
    frontier = [(vertex, is_forward) for vertex in kept for is_forward in (False, True)]
    walked = set(frontier)
    for _ in range(depth):
        steps, frontier = list(_in_turn(graph, frontier, describe)), []
        for origin, vertex, is_forward in steps:
            if vertex not in kept and len(kept) >= limit:
                dropped.add(vertex)
                hidden.setdefault(origin, set()).add(vertex)
            elif (vertex, is_forward) not in walked:
                kept[vertex] = None
                walked.add((vertex, is_forward))
                frontier.append((vertex, is_forward))
        if not frontier:
            break
    beyond = set()
    for origin, vertex, _ in _in_turn(graph, frontier, describe):
        if vertex not in kept:
            beyond.add(vertex)
            hidden.setdefault(origin, set()).add(vertex)
    ids = {vertex: f"n{number}" for number, vertex in enumerate(kept)}
    nodes = [
        replace(describe(vertex), id=ids[vertex], is_focus=vertex == core[0], more=len(hidden.get(vertex, ())))
        for vertex in kept
    ]
    edges = [
        Edge(ids[one], ids[other], data["kind"]) for one in kept for other, data in graph[one].items() if other in ids
    ]
    return Cut(tuple(nodes), tuple(edges), len(beyond - dropped), len(dropped))


def _in_turn(
    graph: "nx.DiGraph[Any]", frontier: Sequence[tuple[Any, bool]], describe: Callable[[Any], Node]
) -> Iterator[tuple[Any, Any, bool]]:
    """One neighbour of each node at a time, and one rule of each item, so that none crowds out the rest."""
    rows = []
    for vertex, is_forward in frontier:
        by_label: dict[str, list[tuple[Any, Any, bool]]] = {}
        for other in (graph.succ if is_forward else graph.pred)[vertex]:
            by_label.setdefault(describe(other).label, []).append((vertex, other, is_forward))
        rows.append(list(_interleaved(by_label.values())))
    return _interleaved(rows)


def _interleaved(rows: Iterable[list[tuple[Any, Any, bool]]]) -> Iterator[tuple[Any, Any, bool]]:
    return (step for column in zip_longest(*filter(None, rows)) for step in column if step)
