"""The words and the grouping of a sheet, for the terminal and the page alike."""

from itertools import groupby

from ruleslawyer.questions.answers import Figure, Sheet

ORDER = "Order of preparation: each step sees only what those above it wrote"


def sections(answer: Sheet, *, notable: bool) -> dict[str, dict[str, Figure]]:
    """The statistics that are worth showing, or else those at their defaults."""
    found: dict[str, dict[str, Figure]] = {}
    for name, figure in answer.statistics.items():
        if figure.is_notable == notable:
            found.setdefault(figure.section, {})[name] = figure
    return found


def aside(figure: Figure) -> str:
    return ", ".join([*[f"average {figure.average}"] * bool(figure.formula), *figure.details.values()])


def phases(answer: Sheet) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each phase of the preparation, with the priority and the name of its steps."""
    return [
        (phase, [("" if step.priority is None else f"{step.priority:g}", step.step) for step in steps])
        for phase, steps in groupby(answer.order, key=lambda step: step.phase)
    ]
