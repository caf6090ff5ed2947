"""Checks of any game's grants and prerequisites: cycles, and feats that cannot be reached."""

from collections.abc import Iterable, Iterator

import networkx as nx

from ruleslawyer.games.dependencies import outline, prerequisite_graph
from ruleslawyer.games.loops import loops
from ruleslawyer.model.fault import Check, Fault, Severity
from ruleslawyer.model.outline import Course
from ruleslawyer.model.survey import Piece, Survey
from ruleslawyer.questions.audit.attainment import ANYONE, UNGATED, Attainment, Viewpoint


def grant_cycles(survey: Survey) -> Iterator[Fault]:
    graph: nx.DiGraph[Piece] = nx.DiGraph()
    for each in survey.shared(outline).bringings:
        if each.is_unchecked:
            graph.add_edge(each.giver, each.given, grant=each)
    for piece, loop in loops(graph):
        grant, names = graph.edges[piece, loop[1]]["grant"], [each.name for each in loop]
        message = f"its grants never end: {' grants '.join(names)}"
        fix = "remove one of these grants, or give it `allowDuplicate: false`"
        yield Fault("grant-cycle", piece, grant.rule, message, {"cycle": names}, fix, at=grant.at)


def prerequisite_faults(survey: Survey) -> Iterator[Fault]:
    content = survey.shared(outline)
    asked = {course: _viewpoints(course) for course in content.courses if course.piece.is_checked}
    found = Attainment(content, [(course, each) for course, viewpoints in asked.items() for each in viewpoints])
    needing = survey.shared(prerequisite_graph)
    # A cycle with a way in, such as an alternative or a grant, does no harm.
    attained = {course.piece for course in content.courses if found.holds(course, ANYONE)}
    cycles = dict(loops(needing.subgraph(piece for piece in needing if piece not in attained)))
    for course, viewpoints in asked.items():
        if loop := cycles.get(course.piece):
            names = [each.name for each in reversed(loop)]
            message, fix = f"nobody can take it: {' needs '.join(names)}", "remove one of these prerequisites"
            yield Fault("prerequisite-cycle", course.piece, None, message, {"cycle": names}, fix, at=course.at)
        elif viewpoints and not found.holds(course, ANYONE):
            missing = found.missing(course, ANYONE)
            message = f"nobody can take it, since a cycle of prerequisites blocks {_names(missing)}"
            yield _unreachable(course, "cycle", message, missing, "break the cycle", "error")
        elif viewpoints:
            yield from _barred(course, found)
            yield from _ungated(course, found, has_compendium=survey.has_compendium)


def _viewpoints(course: Course) -> list[Viewpoint]:
    found: list[Viewpoint] = [UNGATED] if course.gateway else []
    if course.needs():
        found += [("by_level", course.level)] if course.level else []
        found += [("of_class", name) for name in sorted(course.classes)]
    return [ANYONE, *found] if found or course.needs() else []


def _barred(course: Course, found: Attainment) -> Iterator[Fault]:
    """Only where the fault starts: a feat that merely lies behind another one is mended with that."""
    by_level = ("by_level", course.level)
    if course.level and course.needs() and not found.holds(course, by_level):
        if later := [each for each in found.missing(course, by_level) if each.level > course.level]:
            level = min(each.level for each in later)
            message = f"it is of level {course.level}, but needs {_names(later)}, of level {level}"
            yield _unreachable(course, "level", message, later, f"correct the prerequisite, or make its level {level}")
    for name in sorted(course.classes) if course.needs() else ():
        missing = [] if found.holds(course, ("of_class", name)) else found.missing(course, ("of_class", name))
        if foreign := [each for each in missing if each.classes and name not in each.classes]:
            owners = " or ".join(sorted({other for each in foreign for other in each.classes}))
            message = f"it is a feat of the {name} class, but needs {_names(foreign)}, which only {owners} has"
            yield _unreachable(course, "class", message, foreign, f"name a prerequisite that the {name} class offers")


def _ungated(course: Course, found: Attainment, *, has_compendium: bool) -> Iterator[Fault]:
    if not course.gateway or not found.holds(course, UNGATED):
        return
    named = [each for option in course.needs() for each in found.providers.get(option, ())]
    if any(each.gateway or each.is_gateway for each in named):
        return  # Either it is an alternative, or the fault starts further back.
    unread = [demand.text for demand in course.demands if demand.kind == "unparsed"]
    if has_compendium or not unread:
        message = f"none of its prerequisites leads to a {course.gateway}"
        message += "".join(f"; nothing is called “{text}”" for text in unread)
        yield _unreachable(course, course.gateway, message, named, f"name its {course.gateway} as a prerequisite")


def _unreachable(
    course: Course, reason: str, message: str, others: Iterable[Course], fix: str, severity: Severity | None = None
) -> Fault:
    witness = {
        "reason": reason,
        "prerequisites": [demand.text for demand in course.demands],
        "items": sorted({each.piece.name for each in others}),
    }
    return Fault("unreachable-feat", course.piece, None, message, witness, fix, severity, course.at)


def _names(courses: Iterable[Course]) -> str:
    return " or ".join(sorted({course.piece.name for course in courses}))


CHECKS: tuple[Check, ...] = (
    Check(("grant-cycle",), grant_cycles),
    Check(("prerequisite-cycle", "unreachable-feat"), prerequisite_faults),
)
