"""The answer to `plan`, in a terminal."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, words
from ruleslawyer.questions.builds.answers import Plan, PlanStep


def print_plan(answer: Plan) -> None:
    parts: list[RenderableType] = [
        Text.assemble(words(", ".join(answer.goals), "bold"), words(f", for {answer.name}", "dim"))
    ]
    if answer.reached_at is None:
        parts.append(Text("There is no plan." if answer.complete else "No plan was found in time.", "bold red"))
        parts += ["", reason_tree(answer.because, {"conflict": "bold"})] if answer.because else []
    else:
        proof = "proven the earliest, with the fewest picks" if answer.optimal else "there may be a better plan"
        parts.append(Text.assemble((f"Reached at level {answer.reached_at}", "bold green"), (f"; {proof}", "dim")))
        parts += _route(answer.steps, answer.conditions)
    for number, route in enumerate(answer.alternatives, 1):
        parts += ["", Text(f"Alternative {number}, reached at level {route.reached_at}", "bold")]
        parts += _route(route.steps, route.conditions)
    for note in answer.notes:
        parts += ["", sentence(note, "dim")]
    if not answer.complete:
        parts += ["", sentence("The time ran out; `--time-limit` gives the search longer.", "yellow")]
    show(console(), *parts)


def _route(steps: Sequence[PlanStep], conditions: Sequence[str]) -> list[RenderableType]:
    table, previous = grid("right", "left", "left"), None
    for step in steps:
        level = Text(str(step.level) if step.level != previous else "", "bold")
        table.add_row(level, words(step.slot, "dim"), words(step.take))
        previous = step.level
    parts: list[RenderableType] = ["", indented(table if steps else Text("Nothing has to be chosen."))]
    if conditions:
        parts += ["", indented(Text("The GM has to allow or confirm", "yellow"))]
        parts += [indented(sentence(condition), 4) for condition in conditions]
    return parts
