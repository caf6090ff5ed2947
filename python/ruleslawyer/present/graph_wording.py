"""How a graph's nodes and edges are worded, in the terminal, in its formats and on its page."""

from ruleslawyer.questions.audit.graph_answers import Graph, Node

NAMES = ("option", "path", "value", "selector", "slug")
"""The kinds of node that rules set and read."""

_PLAIN_EDGES = ("has", "sets", "reads", "reaches", "then", "applies")
SOLID_EDGES = (*_PLAIN_EDGES, "grants", "prerequisite")

_VERBS = {  # Forwards and backwards.
    "has": ("has", "of"),
    "sets": ("sets", "set by"),
    "sets-later": ("sets too late", "set too late by"),
    "reads": ("read by", "reads"),
    "may-be": ("may be", "may be"),
    "grants": ("grants", "granted by"),
    "prerequisite": ("leads to", "needs"),
    "reaches": ("reaches", "through"),
    "then": ("before", "after"),
}


def verb(kind: str, *, is_forward: bool) -> str:
    return _VERBS[kind][not is_forward] if kind in _VERBS else f"{kind}:"


def remarks(node: Node) -> list[str]:
    """What is shown under a node's label."""
    time = [f"{node.phase}, priority {node.priority:g}"] if node.phase and node.kind == "rule" else []
    return [*[node.kind] * (node.kind in NAMES), *node.details, *time, *[f"+{node.more:,} more"] * bool(node.more)]


def captions(graph: Graph) -> list[str]:
    """For a format that has room only for a line or two."""
    omitted = len(graph.unevaluated)
    return [*graph.notes, *[f"Not evaluated, and so not drawn: {omitted:,}. The text form lists them."] * bool(omitted)]


def edge_label(graph: Graph, kind: str) -> str:
    return "" if kind in _PLAIN_EDGES or graph.view == "feats" else kind.replace("-", " ")


def verdicts(graph: Graph) -> dict[str, str]:
    """By modifier. Where many edges meet, their labels cannot be told apart, so a verdict stands in its box."""
    modifiers = {node.id for node in graph.nodes if node.kind == "modifier"}
    return {edge.source: edge_label(graph, edge.kind) for edge in graph.edges if edge.source in modifiers}
