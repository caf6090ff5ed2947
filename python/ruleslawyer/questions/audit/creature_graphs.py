"""Graphs of one creature: the order of its preparation, and what one of its statistics rests on."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import Any

import networkx as nx

from ruleslawyer.model.condition import Connective, Defined, Truthy, Worded
from ruleslawyer.model.expression import Apply, Choose, Given, Named
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import IRRELEVANT, Line, Total
from ruleslawyer.model.store import Read, Write
from ruleslawyer.questions.answers import Modifier
from ruleslawyer.questions.audit.graph_answers import Edge, Graph, Node
from ruleslawyer.questions.audit.neighbourhoods import cut
from ruleslawyer.questions.figures import figure
from ruleslawyer.questions.omissions import unevaluated
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.questions.why import ask_statistic, normal_name
from ruleslawyer.solver.settling import Inquiry, settle

_ORDINARY_PRIORITY = 1e9
"""A game's own steps lie beyond it, at the start and the end of a phase."""


def order_graph(subject: Subject, situation: Situation, limit: int) -> Graph:
    """A node for each turn: the steps that share a phase and a priority."""
    preparation = settle(Inquiry(subject, situation, lambda *_: None)).preparation
    nodes: list[Node] = []
    for (phase, priority), steps in groupby(preparation.steps, key=lambda step: (step.phase, step.priority)):
        titles = tuple(dict.fromkeys(step.source.title for step in steps))
        is_ordinary = abs(priority) < _ORDINARY_PRIORITY
        label = f"{phase}, " + (f"priority {priority:g}" if is_ordinary else "first" if priority < 0 else "last")
        nodes.append(Node(f"n{len(nodes)}", "turn", label, titles, phase, priority if is_ordinary else None))
    return Graph(
        name=preparation.name,
        view="order",
        summary="the order of its preparation",
        nodes=tuple(nodes[:limit]),
        edges=tuple(Edge(first.id, second.id, "then") for first, second in pairwise(nodes[:limit])),
        over_limit=len(nodes[limit:]),
    )


def statistic_graph(subject: Subject, name: str, situation: Situation, depth: int, limit: int) -> Graph:
    outcome = settle(Inquiry(subject, situation, partial(ask_statistic, normal_name(name))), proofs=True)
    statistic, solution = outcome.asked, outcome.solution
    assert statistic  # Otherwise there was an objection.
    tracer = _Tracer()
    tracer.graph.add_node(statistic)
    details = (figure(statistic, solution).display, *[f"on a base of {statistic.base}"] * bool(statistic.base))
    tracer.nodes[statistic] = Node("", "statistic", statistic.label, details)
    lines = [line for line in statistic.lines if solution.verdict(line) != IRRELEVANT]
    for line, modifier in zip(lines, explain_lines(statistic, solution), strict=True):
        amount = _amount(modifier)
        origin = [f"from {modifier.source}"] * (modifier.source != modifier.label)
        tracer.nodes[line] = Node("", "modifier", modifier.label, tuple(filter(None, (amount, *origin))))
        tracer.graph.add_edge(line, statistic, kind=modifier.verdict)
        tracer.trace(line)
    part = cut(tracer.graph, [statistic], tracer.nodes.__getitem__, depth, limit)
    title = f"{statistic.label} of {outcome.preparation.name}"
    omitted = unevaluated(outcome.preparation.faults, outcome.preparation.writes, [statistic], solution)
    return Graph(name=title, view="statistic", summary="what it rests on", unevaluated=omitted, **part._asdict())


def _amount(modifier: Modifier) -> str:
    if modifier.value is None or "dice" in modifier.details:
        return modifier.text if modifier.value is None else f"{modifier.details['dice']} {modifier.text}".strip()
    return f"{modifier.value:+} {'attribute' if modifier.type == 'ability' else modifier.type}"


class _Tracer:
    """Follows a line back to the values that it reads, the rules that wrote them, and what those read."""

    def __init__(self) -> None:
        self.graph: nx.DiGraph[Any] = nx.DiGraph()
        self.nodes: dict[Any, Node] = {}

    def trace(self, line: Line) -> None:
        dice = line.portion and line.portion.dice
        waiting: list[tuple[Any, Any]] = [(part, line) for part in (line.amount, dice, *(g[1] for g in line.gates))]
        seen = set()
        while waiting:
            if (step := waiting.pop()) not in seen:
                seen.add(step)
                waiting += self._behind(*step)

    def _behind(self, part: Any, reader: Any) -> Iterator[tuple[Any, Any]]:
        if isinstance(part, Total):
            self._link(part.statistic, Node("", "statistic", part.statistic.label), reader, "reads")
        elif isinstance(part, Has | OptionComparison):
            for option, reads in _options(part):
                self._link(option, Node("", "option", option), reader, "reads")
                for read in reads:
                    yield from self._writes(read, option)
        elif isinstance(part, Read) and any(write.source for write in part.cell.writes):
            self._link(part.cell, Node("", "value", part.cell.title or part.cell.label.rstrip(",")), reader, "reads")
            yield from self._writes(part, part.cell)
        elif isinstance(part, Read):
            yield part.cell.initial, reader
            yield from ((each, reader) for write in part.cell.writes[: part.version] for each in _parts(write))
        else:
            yield from ((each, reader) for each in _parts(part))

    def _writes(self, read: Any, vertex: Any) -> Iterator[tuple[Any, Any]]:
        if isinstance(read, Given) and read.source:
            self._link(read.source, _source_node(read.source), vertex, "sets")
        for write in read.cell.writes if isinstance(read, Read) else ():
            is_in_time = write.version < read.version
            if write.source:
                self._link(write.source, _source_node(write.source), vertex, "sets" if is_in_time else "sets-later")
            if is_in_time:
                yield from ((each, write.source or vertex) for each in _parts(write))

    def _link(self, vertex: Any, node: Node, target: Any, kind: str) -> None:
        self.nodes.setdefault(vertex, node)
        # A rule that keeps a value for its own use would draw a loop.
        is_known = self.graph.has_edge(vertex, target) if kind == "sets-later" else self.graph.has_edge(target, vertex)
        if vertex != target and not is_known:
            self.graph.add_edge(vertex, target, kind=kind)


def _source_node(source: Source) -> Node:
    rule = "" if source.index is None else f"rule {source.index + 1} ({source.key})"
    return Node("", "rule" if rule else "item", source.carrier.name, tuple(filter(None, (rule, source.when))))


def _options(test: Has | OptionComparison) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(test, Has):
        yield test.option, test.view.flags(test.option)[0]
    else:
        yield from ((side, test.view.measures(side)) for side in (test.left, test.right) if isinstance(side, str))


def _parts(whole: Any) -> tuple[Any, ...]:
    match whole:
        case Write():
            return whole.operand, whole.guard
        case Apply():
            return whole.operands
        case Choose():
            return whole.condition, whole.then, whole.otherwise
        case Named() | Truthy() | Defined():
            return (whole.expression,)
        case Connective():
            return whole.parts
        case Worded():
            return (whole.condition,)
    return ()
