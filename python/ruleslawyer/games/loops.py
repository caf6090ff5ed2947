"""Finds the cycles of a graph without listing them all, which could take for ever."""

from collections.abc import Hashable, Iterator
from typing import TypeVar

import networkx as nx

Node = TypeVar("Node", bound=Hashable)


def loops(graph: "nx.DiGraph[Node]") -> Iterator[tuple[Node, list[Node]]]:
    """Each node that is on a cycle, with a shortest way from it back to itself."""
    homes = {node: members for members in nx.strongly_connected_components(graph) for node in members}
    for node in graph:
        if ways := [nx.shortest_path(graph, after, node) for after in graph[node] if after in homes[node]]:
            yield node, [node, *min(ways, key=len)]
