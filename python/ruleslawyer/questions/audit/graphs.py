"""`graph`: the neighbourhood of an item or a statistic, a feat tree, or the order of a preparation."""

import sys
from functools import partial
from typing import Literal, TypedDict, Unpack

import networkx as nx

from ruleslawyer.arguments import check_count
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.audit_names import (
    Suggestions,
    advice,
    item_named,
    name_and_game,
    selectors_of,
    spellings,
    surveys,
)
from ruleslawyer.games.dependencies import Name, Vertex, dependency_graph, mentions, outline, prerequisite_graph
from ruleslawyer.model.outline import Course
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule
from ruleslawyer.questions.audit.creature_graphs import order_graph, statistic_graph
from ruleslawyer.questions.audit.graph_answers import Graph, Node
from ruleslawyer.questions.audit.neighbourhoods import Cut, cut
from ruleslawyer.sources.library import Library

__all__ = ["Graph", "GraphSettings", "content_graph", "creature_graph"]
_DEPTH, _LIMIT = 2, 40
_DEPTH_ON_A_CREATURE = 4
_WHOLE = sys.maxsize
_NEVER_FEATS = ("effect", "feature", "monster")


class GraphSettings(TypedDict, total=False):
    depth: int | None
    """How many steps to go from the focus."""
    limit: int | None
    """The most nodes to show."""
    feats: bool
    """Follow prerequisites alone, which gives a feat tree."""
    game: str | None


def content_graph(library: Library, name: str, **settings: Unpack[GraphSettings]) -> Graph:
    known = Suggestions()
    is_tree, is_used = settings.get("feats", False), False
    depth, limit = _bounds(settings, _WHOLE if is_tree else _DEPTH, _LIMIT)
    name, game = name_and_game(name, settings.get("game"))
    for survey in surveys(library, game):
        if not is_tree and (selectors := selectors_of(survey, name)):
            return _reaching(survey, name, selectors, depth, limit)
        if piece := item_named(survey, name, is_feat=is_tree):
            return _tree(survey, piece, depth, limit) if is_tree else _around(survey, piece, depth, limit)
        offered = (each for each in survey.pieces if not each.owner and not (is_tree and each.type in _NEVER_FEATS))
        known.add(survey, (each.name for each in offered))
        is_used |= not {each.text for each in survey.shared(mentions)}.isdisjoint(spellings(survey, name))
    if is_used and not is_tree:
        raise RulesLawyerError(f"“{name}” is no item or statistic. `ruleslawyer uses` lists what sets and reads it.")
    noun = "feat" if is_tree else "item or statistic"
    raise RulesLawyerError(f"no {noun} is called “{name}”.{known.hint(name)}{advice(library, game)}")


def creature_graph(
    subject: Subject,
    file: str,
    library: Library,
    statistic: str | None,
    situation: Situation,
    **settings: Unpack[GraphSettings],
) -> Graph:
    if settings.get("feats"):
        raise RulesLawyerError("a feat tree is drawn for the name of a feat, not for a creature", file=file)
    if statistic is None:
        return order_graph(subject, situation, _bounds(settings, _WHOLE, _WHOLE)[1])
    return statistic_graph(subject, statistic, situation, *_bounds(settings, _DEPTH_ON_A_CREATURE, _LIMIT))


def _bounds(settings: GraphSettings, usual_depth: int, usual_limit: int) -> tuple[int, int]:
    depth, limit = settings.get("depth"), settings.get("limit")
    check_count("--depth", depth)
    check_count("--limit", limit)
    return usual_depth if depth is None else depth, usual_limit if limit is None else limit or sys.maxsize


def _around(survey: Survey, piece: Piece, depth: int, limit: int) -> Graph:
    granted = [each.given for each in survey.shared(outline).bringings if each.giver is piece and each.is_sure]
    graph = _with_rules_of(survey, {piece, *granted})
    graph.add_node(piece)
    part = cut(graph, [piece, *piece.rules], partial(_node, survey, focus=piece), depth, limit)
    return _answer(piece.name, "item", "what it rests on and what it affects", part)


def _reaching(survey: Survey, name: str, selectors: list[Name], depth: int, limit: int) -> Graph:
    graph, statistic = _with_rules_of(survey, set()), Name("statistic", name)
    graph.add_node(statistic)
    graph.add_edges_from([(each, statistic) for each in selectors if each in graph], kind="reaches")
    part = cut(graph, [statistic], partial(_node, survey), depth, limit)
    return _answer(name, "statistic", "what can change it", part)


def _with_rules_of(survey: Survey, opened: set[Piece]) -> "nx.DiGraph[Vertex]":
    """Any other item's rule stands alone: it carries its item's name, so the item would only be clutter."""
    graph = dependency_graph(survey)
    graph.remove_edges_from([(rule.piece, rule) for rule in survey.rules if rule.piece not in opened])
    return graph


def _tree(survey: Survey, piece: Piece, depth: int, limit: int) -> Graph:
    graph: nx.DiGraph[Piece] = nx.DiGraph()
    graph.add_node(piece)
    courses = {course.piece: course for course in survey.shared(outline).courses}
    edges = sorted(survey.shared(prerequisite_graph).edges, key=lambda edge: (courses[edge[1]].level, edge[1].name))
    graph.add_edges_from(edges, kind="prerequisite")
    part = cut(graph, [piece], lambda each: _feat(each, courses.get(each)), depth, limit)
    return _answer(piece.name, "feats", "what it needs and what it leads to", part)


def _answer(name: str, view: Literal["item", "statistic", "feats"], summary: str, part: Cut) -> Graph:
    return Graph(name=name, view=view, summary=summary, **part._asdict())


def _feat(piece: Piece, course: Course | None) -> Node:
    if not course:
        return Node("", "item", piece.name, (piece.type,))
    kind = "feature" if any(each.startswith("feature:") for each in course.options) else piece.type
    level = f"{kind} {course.level}" if course.level else kind
    # What an arrow shows already is not repeated.
    others = [each.text for each in course.demands if not Course(piece, (), [each]).needs() or " or " in each.text]
    return Node("", "item", piece.name, (level, *others))


def _node(survey: Survey, vertex: Vertex, focus: Piece | None = None) -> Node:
    if isinstance(vertex, Name):
        return Node("", vertex.kind, vertex.text)
    if isinstance(vertex, SurveyedRule):
        title = f"rule {vertex.index + 1} ({vertex.key})"
        label, details = (title, ()) if vertex.piece is focus else (vertex.piece.name, (title,))
        is_timed = vertex.phase and len(survey.phases) > 1
        return Node(
            "", "rule", label, details, vertex.phase if is_timed else None, vertex.priority if is_timed else None
        )
    return Node("", "item", vertex.name, (vertex.type,))
