"""`uses` and `graph` in a terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from ruleslawyer.present.graph_wording import remarks, verb
from ruleslawyer.present.terminal import console, footnotes, grid, indented, show, title, words
from ruleslawyer.questions.audit.graph_answers import Graph, Node
from ruleslawyer.questions.audit.uses import Usage, Uses

_BUILT_IN = " (the game’s own steps are not listed)"
_HEADINGS = {("selector", "sets"): "Aimed at by", ("slug", "sets"): "Given by", ("slug", "reads"): "Adjusted by"}


def print_uses(answer: Uses, limit: int) -> None:
    parts: list[RenderableType] = []
    for kind in dict.fromkeys(each.kind for each in (*answer.sets, *answer.reads)):
        parts += [*[""] * bool(parts), Text.assemble(words(answer.name, "bold"), (f", {kind} in {answer.game}", "dim"))]
        for role, usual, found in (("sets", "Set by", answer.sets), ("reads", "Read by", answer.reads)):
            heading, own = _HEADINGS.get((kind, role), usual), [each for each in found if each.kind == kind]
            if own:
                parts += ["", Text(f"{heading} {len(own):,}", "bold"), *_rows(own, answer.name, limit)]
            elif kind != "selector":
                parts += ["", Text.assemble((f"{heading} no loaded item", "bold"), (_BUILT_IN, "dim"))]
    show(console(), *parts)


def _rows(found: Sequence[Usage], name: str, limit: int) -> list[RenderableType]:
    table = grid("left", "right", "left", "left")
    for each in found[:limit]:
        place = f"rule {each.rule} ({each.key}), {each.field}" if each.rule else each.field or "by being there"
        table.add_row(
            words(each.phase or "", "dim"),
            words("" if each.priority is None else f"{each.priority:g}", "dim"),
            words(each.item + (f", on {each.actor}" if each.actor else "")),
            words(place + f", as {each.name}" * (each.name != name), "dim"),
        )
    rest = [Text(f"  and {len(found) - limit:,} more; raise --limit to see them", "italic")] * (len(found) > limit)
    return [indented(table), *rest]


def print_graph(graph: Graph) -> None:
    body = _turns(graph) if graph.view == "order" else _tree(graph)
    show(console(), title(graph), *["", body] * bool(graph.nodes), *footnotes(graph))


def _turns(graph: Graph) -> RenderableType:
    table = grid("left", "left")
    for node in graph.nodes:
        table.add_row(words(node.label, "bold"), Text("\n").join(map(words, node.details)))
    return table


def _tree(graph: Graph) -> Tree:
    """Each node is opened once, where it is nearest to the focus."""
    nodes = {node.id: node for node in graph.nodes}
    steps: dict[str, list[tuple[str, str, bool]]] = {key: [] for key in nodes}
    for edge in graph.edges:
        steps[edge.target].append((edge.source, edge.kind, False))
    for edge in graph.edges:
        steps[edge.source].append((edge.target, edge.kind, True))
    focus = graph.nodes[0]
    root = Tree(_line("", focus), guide_style="dim")
    waiting, opened, shown = [(focus.id, root)], {focus.id}, set()
    for key, branch in waiting:
        for other, kind, is_forward in steps[key]:
            if (ends := (key, other) if is_forward else (other, key)) not in shown:
                shown.add(ends)
                twig = branch.add(_line(verb(kind, is_forward=is_forward), nodes[other], is_repeated=other in opened))
                waiting += [(other, twig)] * (other not in opened)
                opened.add(other)
    return root


def _line(link: str, node: Node, *, is_repeated: bool = False) -> Text:
    details = "; ".join(["also shown elsewhere"] if is_repeated else remarks(node))
    return Text.assemble((f"{link} " * bool(link), "cyan"), words(node.label), words(f"  {details}", "dim"))
