"""The answer to `plan`, in a terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present import build_wording as wording
from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, words
from ruleslawyer.questions.builds.answers import Plan, PlanStep


def print_plan(answer: Plan) -> None:
    parts: list[RenderableType] = [
        Text.assemble(words(", ".join(answer.goals), "bold"), words(f", for {answer.name}", "dim"))
    ]
    if answer.reached_at is None:
        parts.append(Text(wording.outcome(answer), "bold red"))
        parts += ["", reason_tree(answer.because, {"conflict": "bold"})] if answer.because else []
    else:
        proof = wording.optimality(answer)
        parts.append(Text.assemble((wording.outcome(answer), "bold green"), (f"; {proof}", "dim")))
        parts += _route(answer.steps, answer.conditions)
    for number, route in enumerate(answer.alternatives, 1):
        parts += ["", Text(wording.alternative(number, route), "bold")]
        parts += _route(route.steps, route.conditions)
    for note in answer.notes:
        parts += ["", sentence(note, "dim")]
    if not answer.complete:
        parts += ["", sentence(wording.OUT_OF_TIME, "yellow")]
    show(console(), *parts)


def _route(steps: Sequence[PlanStep], conditions: Sequence[str]) -> list[RenderableType]:
    table, previous = grid("right", "left", "left"), None
    for step in steps:
        level = Text(str(step.level) if step.level != previous else "", "bold")
        table.add_row(level, words(step.slot, "dim"), words(step.take))
        previous = step.level
    parts: list[RenderableType] = ["", indented(table if steps else Text(wording.NO_STEPS))]
    if conditions:
        parts += ["", indented(Text(wording.CONDITIONS, "yellow"))]
        parts += [indented(sentence(condition), 4) for condition in conditions]
    return parts
