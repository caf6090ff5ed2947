"""The answer to `graph`. `to_json` gives what `--json` prints."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass
from typing import Literal

import networkx as nx

from ruleslawyer.questions.answers import FORMAT, Json, Unevaluated


@dataclass(frozen=True)
class Node:
    id: str
    kind: str
    """item, rule, option, path, selector, slug, statistic, modifier, value or turn."""
    label: str
    details: tuple[str, ...] = ()
    phase: str | None = None
    priority: float | None = None
    is_focus: bool = False
    more: int = 0
    """How many of its neighbours are left out."""


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    kind: str


@dataclass(frozen=True, kw_only=True)
class Graph:
    """Each edge runs from a cause to what it affects."""

    name: str
    view: Literal["item", "statistic", "feats", "order"]
    summary: str
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    beyond_depth: int = 0
    """How many nodes lie one step further."""
    over_limit: int = 0
    """How many were near enough, but did not fit."""
    unevaluated: tuple[Unevaluated, ...] = ()
    """Of a creature's statistic: the rules that could change it, and are not drawn."""

    @property
    def notes(self) -> list[str]:
        return [
            *["It has no steps to put in order. Name a statistic to see what that rests on."] * (not self.nodes),
            *[f"Left out for size: {self.over_limit:,}. Raise --limit to see them."] * bool(self.over_limit),
            *[f"One step further: {self.beyond_depth:,} more. Raise --depth to see them."] * bool(self.beyond_depth),
        ]

    def to_networkx(self) -> "nx.DiGraph[Hashable]":
        graph: nx.DiGraph[Hashable] = nx.DiGraph()
        graph.add_nodes_from((node.id, {k: v for k, v in asdict(node).items() if k != "id"}) for node in self.nodes)
        graph.add_edges_from((edge.source, edge.target, {"kind": edge.kind}) for edge in self.edges)
        return graph

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "name": self.name,
            "view": self.view,
            "nodes": [asdict(node) | {"details": list(node.details)} for node in self.nodes],
            "edges": [asdict(edge) for edge in self.edges],
            "left_out": {"beyond_depth": self.beyond_depth, "over_limit": self.over_limit},
            "unevaluated": [entry.to_json() for entry in self.unevaluated],
        }
