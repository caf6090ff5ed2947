"""The dependency graph of any game's content. Each edge runs from a cause to what it affects."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import NamedTuple, TypeAlias

import networkx as nx

from ruleslawyer.games.wildcards import fits
from ruleslawyer.model.outline import Outline
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule, Use


class Name(NamedTuple):
    """An option, a path, a selector, a slug or a statistic."""

    kind: str
    text: str


class Mention(NamedTuple):
    piece: Piece
    rule: SurveyedRule | None
    use: Use


Vertex: TypeAlias = Piece | SurveyedRule | Name


def outline(survey: Survey) -> Outline:
    found: Outline = import_module(f"ruleslawyer.games.{survey.game}.audit.outline").outline(survey)
    return found


def mentions(survey: Survey) -> dict[Name, list[Mention]]:
    found = defaultdict(list)
    for piece in survey.pieces:
        for rule, uses in [(None, piece.uses), *((each, each.uses) for each in piece.rules)]:
            for use in uses:
                if use.kind != "item":
                    found[Name(use.kind, use.name)].append(Mention(piece, rule, use))
    return dict(found)


def is_telling(pattern: str) -> bool:
    """One that starts with what is injected could be nearly anything."""
    return not pattern.startswith("*")


def dependency_graph(survey: Survey) -> "nx.DiGraph[Vertex]":
    """Of the items of packs. An edge has a `kind`: has, sets, reads, may-be, grants or prerequisite."""
    graph: nx.DiGraph[Vertex] = nx.DiGraph()
    graph.add_edges_from(((rule.piece, rule) for rule in survey.rules if not rule.piece.owner), kind="has")
    for name, found in survey.shared(mentions).items():
        for piece, rule, use in found:
            if not piece.owner:
                ends: tuple[Vertex, Vertex] = (rule or piece, name) if use.role == "sets" else (name, rule or piece)
                graph.add_edge(*ends, kind=use.role)
    graph.add_edges_from(list(_matches(graph)), kind="may-be")
    content = survey.shared(outline)
    for each in content.bringings:
        if each.is_sure:
            graph.add_edge(each.giver if each.rule is None else each.giver.rules[each.rule], each.given, kind="grants")
    graph.add_edges_from(survey.shared(prerequisite_graph).edges, kind="prerequisite")
    return graph


def prerequisite_graph(survey: Survey) -> "nx.DiGraph[Piece]":
    content = survey.shared(outline)
    providers = content.providers()
    graph: nx.DiGraph[Piece] = nx.DiGraph()
    for course in content.courses:
        needed = (other.piece for option in course.needs() for other in providers.get(option, ()))
        graph.add_edges_from((piece, course.piece) for piece in needed if piece is not course.piece)
    return graph


def _matches(graph: "nx.DiGraph[Vertex]") -> Iterator[tuple[Name, Name]]:
    names = sorted(vertex for vertex in graph if isinstance(vertex, Name))
    for pattern in names:
        if "*" in pattern.text and is_telling(pattern.text):
            for name in _fitting(pattern, names):
                if graph.in_degree(pattern) and graph.out_degree(name):
                    yield pattern, name
                if graph.out_degree(pattern) and graph.in_degree(name):
                    yield name, pattern


def _fitting(pattern: Name, names: Sequence[Name]) -> Iterator[Name]:
    start = pattern.text.partition("*")[0]
    first, last = (bisect_left(names, Name(pattern.kind, start + end)) for end in ("", "\U0010ffff"))
    return (name for name in names[first:last] if "*" not in name.text and fits(name.text, pattern.text))
