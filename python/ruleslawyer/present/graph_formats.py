"""A graph as DOT, Mermaid, GraphML or SVG. Users' text stays text in each."""

import html
import re
import shutil
import subprocess
import textwrap
from collections.abc import Callable

import networkx as nx

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.present.graph_wording import NAMES, SOLID_EDGES, captions, edge_label, remarks, verdicts
from ruleslawyer.present.text import printable
from ruleslawyer.questions.audit.graph_answers import Graph

_FILLS = {
    "item": "#dbeafe",
    "rule": "#f1f5f9",
    "option": "#dcfce7",
    "path": "#fef3c7",
    "value": "#fef3c7",
    "selector": "#f3e8ff",
    "slug": "#ffe4e6",
    "statistic": "#e9d5ff",
    "modifier": "#e0f2fe",
    "turn": "#f1f5f9",
}
_WIDEST_LINE = 60
_SECONDS_TO_DRAW = 120


def _safe(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))  # XML has no such characters.


def _direction(graph: Graph) -> str:
    return "TB" if graph.view == "order" else "LR"


def as_dot(graph: Graph) -> str:
    def text(words: str) -> str:
        # Graphviz reads a backslash as an escape even in an HTML label.
        lines = textwrap.wrap(_safe(words), _WIDEST_LINE) or [" "]
        return "<br/>".join(html.escape(line).replace("\\", "\\\\") for line in lines)

    notes = "".join(f'<br/><font point-size="10">{text(note)}</font>' for note in captions(graph))
    lines = [
        "digraph rules {",
        f'  graph [rankdir={_direction(graph)}, fontname="Helvetica", labelloc=t, pad=0.2,',
        f"    nodesep=0.15, ranksep={0.25 if graph.view == 'order' else 0.7},",
        f"    label=<<b>{text(graph.name)}</b>: {text(graph.summary)}{notes}<br/> >];",
        '  node [shape=box, fontname="Helvetica", fontsize=11, color="#94a3b8", margin="0.14,0.06"];',
        '  edge [fontname="Helvetica", fontsize=9, color="#64748b", fontcolor="#475569", arrowsize=0.7];',
    ]
    modifiers = verdicts(graph)
    for node in graph.nodes:
        below = "".join(f'<br/><font point-size="9" color="#475569">{text(each)}</font>' for each in remarks(node))
        if verdict := modifiers.get(node.id):
            below += f'<br/><font point-size="9" color="#b91c1c">{text(verdict)}</font>'
        style = "filled,rounded" if node.kind in NAMES else "filled"
        focus = ', penwidth=2, color="#0f172a"' * node.is_focus
        fill = _FILLS[node.kind]
        lines.append(f'  {node.id} [label=<{text(node.label)}{below}>, style="{style}", fillcolor="{fill}"{focus}];')
    if _direction(graph) == "LR":
        lines.append("  edge [tailport=e, headport=w];")
    for edge in graph.edges:
        style = "solid" if edge.kind in SOLID_EDGES else "dashed"
        label = "" if edge.source in modifiers else edge_label(graph, edge.kind)
        lines.append(f'  {edge.source} -> {edge.target} [label="{label}", style={style}];')
    return "\n".join([*lines, "}"])


def as_mermaid(graph: Graph) -> str:
    def text(words: str) -> str:
        return re.sub(r"[^\w ,.:()+'-]", lambda match: f"#{ord(match[0])};", _safe(words))

    lines = [f"flowchart {_direction(graph)}", *(f"  %% {note}" for note in captions(graph))]
    for node in graph.nodes:
        label = "<br>".join(map(text, [node.label, *remarks(node)]))
        lines.append(f'  {node.id}(["{label}"])' if node.kind in NAMES else f'  {node.id}["{label}"]')
    for edge in graph.edges:
        arrow, label = "-->" if edge.kind in SOLID_EDGES else "-.->", edge_label(graph, edge.kind)
        lines.append(f"  {edge.source} {arrow}{f'|{label}|' if label else ''} {edge.target}")
    lines += [f"  style {node.id} stroke-width:3px" for node in graph.nodes if node.is_focus]
    return "\n".join(lines)


def as_graphml(graph: Graph) -> str:
    written = graph.to_networkx()
    written.graph.update(name=_safe(graph.name), beyond_depth=graph.beyond_depth, over_limit=graph.over_limit)
    for node in graph.nodes:
        data = written.nodes[node.id]
        data.update(label=_safe(node.label), details="\n".join(map(_safe, node.details)))
        data["priority"] = None if node.priority is None else float(node.priority)
        for key in [key for key, value in data.items() if value is None]:
            del data[key]
    return "\n".join(nx.generate_graphml(written, named_key_ids=True))


def as_svg(graph: Graph) -> str:
    if not (program := shutil.which("dot")):
        raise RulesLawyerError(
            "SVG needs Graphviz, and its `dot` is not on the PATH. Install Graphviz, or use --format dot or mermaid"
        )
    try:
        drawn = subprocess.run(
            [program, "-Tsvg"], input=as_dot(graph).encode(), capture_output=True, timeout=_SECONDS_TO_DRAW, check=False
        )
    except subprocess.TimeoutExpired:
        raise RulesLawyerError("Graphviz took too long over this graph; lower --limit") from None
    if drawn.returncode:
        raise RulesLawyerError(f"Graphviz failed: {drawn.stderr.decode(errors='replace').strip()}")
    return drawn.stdout.decode().rstrip()


FORMATS: dict[str, Callable[[Graph], str]] = {
    "dot": as_dot,
    "mermaid": as_mermaid,
    "graphml": as_graphml,
    "svg": as_svg,
}
