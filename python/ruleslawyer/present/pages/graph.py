"""The page of `graph`: a drawing, its cycles, and the same in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import networkx as nx

from ruleslawyer.present.graph_wording import NAMES, SOLID_EDGES, edge_label, remarks, verb, verdicts
from ruleslawyer.present.pages.drawing import Arrow, Box, draw
from ruleslawyer.present.pages.frame import render
from ruleslawyer.questions.audit.graph_answers import Graph, Node

_IN_A_CYCLE = "in a cycle"
_GUESS = "may-be"
"""Such edges often run both ways between a name and a pattern, which is no cycle."""
_TEXT_WIDTH, _TEXT_WIDTH_OF_A_TURN = 170, 270


class _Entry(NamedTuple):
    node: Node
    remarks: Sequence[str]
    alerts: Sequence[str]
    links: dict[str, list[Node]]
    """By verb."""


class _Cycle(NamedTuple):
    ring: Sequence[Node]
    others: Sequence[Node]
    """Those that lie on other rings through the same nodes."""


def graph_page(graph: Graph, flags: Sequence[str]) -> str:
    cycles = list(_cycles(graph))
    cycle_of = {node.id: number for number, cycle in enumerate(cycles) for node in (*cycle.ring, *cycle.others)}
    verdict_of = verdicts(graph)
    entries = {
        node.id: _Entry(
            node, remarks(node), list(filter(None, (verdict_of.get(node.id), _IN_A_CYCLE * (node.id in cycle_of)))), {}
        )
        for node in graph.nodes
    }
    for is_forward in (False, True):
        for edge in graph.edges:
            own, other = (edge.source, edge.target) if is_forward else (edge.target, edge.source)
            link = verb(edge.kind, is_forward=is_forward)
            if edge.source in verdict_of:
                link = "modifier of" if is_forward else verdict_of[edge.source] or edge.kind
            entries[own].links.setdefault(link, []).append(entries[other].node)
    boxes = [
        Box(node.id, node.label, below, alerts, _classes(node, is_in_cycle=node.id in cycle_of))
        for node, below, alerts, _ in entries.values()
    ]
    arrows = []
    for edge in graph.edges:
        is_in_cycle = edge.source in cycle_of and cycle_of[edge.source] == cycle_of.get(edge.target)
        label = "" if edge.source in verdict_of else edge_label(graph, edge.kind)
        classes = ["dashed"] * (edge.kind not in SOLID_EDGES) + ["cycle"] * (is_in_cycle and edge.kind != _GUESS)
        arrows.append(Arrow(edge.source, edge.target, label, classes))
    is_order = graph.view == "order"
    text_width = _TEXT_WIDTH_OF_A_TURN if is_order else _TEXT_WIDTH
    return render(
        "graph",
        also=("drawing",),
        graph=graph,
        flags=flags,
        drawing=draw(boxes, arrows, downwards=is_order, text_width=text_width) if boxes else None,
        entries=entries.values(),
        kinds=list(dict.fromkeys(node.kind for node in graph.nodes)),
        cycles=cycles,
    )


def _classes(node: Node, *, is_in_cycle: bool) -> list[str]:
    marks = {f"kind-{node.kind}": True, "name": node.kind in NAMES, "focus": node.is_focus, "cycle": is_in_cycle}
    return [mark for mark, holds in marks.items() if holds]


def _cycles(graph: Graph) -> Iterator[_Cycle]:
    """One ring for each set of nodes that all lead to each other, since such a set may hold very many."""
    nodes = {node.id: node for node in graph.nodes}
    places = {key: place for place, key in enumerate(nodes)}
    links: nx.DiGraph[str] = nx.DiGraph([(edge.source, edge.target) for edge in graph.edges if edge.kind != _GUESS])
    knots = (sorted(each, key=places.__getitem__) for each in nx.strongly_connected_components(links))
    for knot in sorted(knots, key=lambda each: places[each[0]]):
        if closers := [key for key in knot if links.has_edge(key, knot[0])]:
            ring = min((nx.shortest_path(links, knot[0], key) for key in closers), key=len)
            yield _Cycle([nodes[key] for key in ring], [nodes[key] for key in knot if key not in ring])
