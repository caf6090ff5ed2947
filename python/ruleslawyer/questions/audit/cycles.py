"""Checks of any game's grants and prerequisites: cycles, and feats that cannot be reached."""

from collections import Counter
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
    content, needing = survey.shared(outline), survey.shared(prerequisite_graph)
    providers = content.providers()
    looped = [piece for piece, _ in loops(needing)]
    doubtful = {piece for layer in nx.bfs_layers(needing, looped) for piece in layer}
    questions: list[tuple[Course, Viewpoint]] = [(each, ANYONE) for each in content.courses if each.piece in doubtful]
    for course in content.courses:
        if course.piece.is_checked:
            named = [each for option in course.needs() for each in providers.get(option, ())]
            questions += [(course, each) for each in _worth_asking(course, named)]
    found = Attainment(content, questions)
    # A cycle with a way in, such as an alternative or a grant, does no harm.
    blocked = {each.piece: each for each in content.courses if each.piece in doubtful and not found.holds(each, ANYONE)}
    cycles = dict(loops(needing.subgraph(blocked)))
    for piece, course in blocked.items():
        if piece in cycles:
            names = [each.name for each in reversed(cycles[piece])]
            message, fix = f"nobody can take it: {' needs '.join(names)}", "remove one of these prerequisites"
            yield Fault("prerequisite-cycle", piece, None, message, {"cycle": names}, fix, at=course.at)
        else:
            missing = found.missing(course, ANYONE)
            message = f"nobody can take it, since a cycle of prerequisites blocks {_names(missing)}"
            yield _unreachable(course, "cycle", message, missing, "break the cycle", "error")
    gateways = Counter(each.piece.pack for each in content.courses if each.is_gateway)
    for course, viewpoint in questions:
        if course.piece in blocked or viewpoint == ANYONE:
            continue
        if viewpoint == UNGATED and found.holds(course, UNGATED):
            yield from _ungated(course, gateways[course.piece.pack], has_compendium=survey.has_compendium)
        elif viewpoint != UNGATED and not found.holds(course, viewpoint):
            yield from _barred(course, viewpoint[-1], found.missing(course, viewpoint))


def _worth_asking(course: Course, named: list[Course]) -> Iterator[Viewpoint]:
    """Only where a fault would start: a feat that merely lies behind a faulty one is mended with that."""
    if course.gateway and not any(each.gateway or each.is_gateway for each in named):
        yield UNGATED
    if course.level and any(each.level > course.level for each in named):
        yield "by_level", course.level
    for name in sorted(course.classes):
        if any(each.classes and name not in each.classes for each in named):
            yield "of_class", name


def _barred(course: Course, bound: int | str, missing: list[Course]) -> Iterator[Fault]:
    if isinstance(bound, int):
        if later := [each for each in missing if each.level > bound]:
            level = min(each.level for each in later)
            message = f"it is of level {bound}, but needs {_names(later)}, of level {level}"
            yield _unreachable(course, "level", message, later, f"correct the prerequisite, or make its level {level}")
    elif foreign := [each for each in missing if each.classes and bound not in each.classes]:
        owners = " or ".join(sorted({other for each in foreign for other in each.classes}))
        message = f"it is a feat of the {bound} class, but needs {_names(foreign)}, which only {owners} has"
        yield _unreachable(course, "class", message, foreign, f"name a prerequisite that the {bound} class offers")


def _ungated(course: Course, gateways_in_pack: int, *, has_compendium: bool) -> Iterator[Fault]:
    unread = [demand.text for demand in course.demands if demand.kind == "unparsed"]
    if has_compendium or not course.demands:  # Otherwise they may name one that is not loaded.
        message = f"none of its prerequisites leads to a {course.gateway}"
        message += "".join(f"; nothing is called “{text}”" for text in unread)
        # Among many groups, a feat that asks for nothing may be of one that an item or a story opens.
        severity: Severity | None = "note" if gateways_in_pack > 1 and not course.demands else None
        fix = f"name its {course.gateway} as a prerequisite"
        yield _unreachable(course, course.gateway, message, (), fix, severity)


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
