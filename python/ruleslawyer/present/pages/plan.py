"""The page of `plan`: each route as a timeline beside its feat tree."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import networkx as nx

from ruleslawyer.present import build_wording as wording
from ruleslawyer.present.pages.drawing import Arrow, Box, Drawing, draw
from ruleslawyer.present.pages.frame import render
from ruleslawyer.questions.builds.answers import Plan, PlanStep, Route

_TEXT_WIDTH = 132


class _Step(NamedTuple):
    id: str
    step: PlanStep
    is_new: bool
    """Of an alternative: the best route does not take it."""


class _Shown(NamedTuple):
    id: str
    heading: str
    route: Route
    levels: Sequence[tuple[int, Sequence[_Step]]]
    tree: Drawing | None


def plan_page(answer: Plan, flags: Sequence[str], notes: Sequence[str]) -> str:
    routes = [] if answer.reached_at is None else [Route(answer.reached_at, answer.steps, answer.conditions)]
    shown = [_shown(number, route, answer) for number, route in enumerate([*routes, *answer.alternatives])]
    return render(
        "plan",
        also=("timeline", "drawing"),
        answer=answer,
        routes=shown,
        flags=flags,
        notes=[*answer.notes, *notes],
        wording=wording,
    )


def _shown(number: int, route: Route, answer: Plan) -> _Shown:
    name, usual = f"route-{number}", {step.take for step in answer.steps}
    steps = [_Step(f"{name}-{place}", step, step.take not in usual) for place, step in enumerate(route.steps)]
    return _Shown(
        name,
        wording.alternative(number, route) if number else "The route",
        route,
        [(level, list(own)) for level, own in groupby(steps, key=lambda each: each.step.level)],
        _tree(steps) if steps else None,
    )


def _tree(steps: Sequence[_Step]) -> Drawing:
    links: nx.DiGraph[str] = nx.DiGraph()
    links.add_edges_from(
        (steps[place].id, key) for key, step, _ in steps for need in step.needs for place in need.steps
    )
    # An arrow that a longer chain implies is clutter, and the timeline lists every need.
    fewest = nx.transitive_reduction(links) if nx.is_directed_acyclic_graph(links) else links
    boxes = [
        Box(
            key,
            "★ " * bool(step.goals) + step.take[:1].upper() + step.take[1:],
            [f"Level {step.level}, {step.slot}", *(f"brings {goal}" for goal in step.goals if goal != step.take)],
            classes=["focus"] * bool(step.goals),
        )
        for key, step, _ in steps
    ]
    arrows = [Arrow(*link) for link in links.edges if fewest.has_edge(*link)]
    stages = {key: step.level for key, step, _ in steps}
    return draw(boxes, arrows, downwards=True, text_width=_TEXT_WIDTH, stages=stages)
