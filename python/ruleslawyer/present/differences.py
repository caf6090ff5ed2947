"""The answer to `sheet --diff`, in a terminal. Statistics that change for the same causes are shown together."""

from collections.abc import Mapping, Sequence

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present import differences_wording as wording
from ruleslawyer.present.lines import amount, kind_of, line_table
from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.questions.differences import Cause, Difference, Differences

_MOST_COLUMNS = 4


def print_differences(answer: Differences, *, two_creatures: bool = False) -> None:
    screen = console()
    parts: list[RenderableType] = [title(answer)]
    if wording.names_both(answer, two_creatures=two_creatures):
        parts = [
            Text.assemble(("Before  ", "dim"), title(answer.before)),
            Text.assemble(("After   ", "dim"), title(answer)),
        ]
    for group, causes in wording.groups(answer):
        parts += ["", _statistics(group, screen.width)]
        if causes:
            parts.append(indented(cause_table(causes), 4))
    for heading, statistics in wording.one_sided(answer).items():
        table = grid("left", "left", "left")
        for name, figure, aside in statistics:
            table.add_row(words(name), words(figure.display, "bold"), words(aside, "dim"))
        parts += ["", Text(heading, "bold"), indented(table)]
    if nothing := wording.no_change(answer, two_creatures=two_creatures):
        parts += ["", nothing]
    show(screen, *parts, *_idle(answer.statistics), *footnotes(answer), "")


def _color(change: float | None) -> str:
    return "" if not change else "green" if change > 0 else "red"


def _statistics(group: Mapping[str, Difference], width: int) -> RenderableType:
    rows = [_statistic_row(name, each) for name, each in group.items()]
    used = [column for column in range(3) if any(row[column] for row in rows)]
    row_width = sum(max(len(row[column]) for row in rows) + 2 for column in used) + 2
    count = max(1, min(width // row_width, _MOST_COLUMNS, len(rows) // 2))
    height = -(-len(rows) // count)
    table = grid(*["left"] * (len(used) * count))
    for place, column in enumerate(table.columns):
        column.no_wrap = place % len(used) == 0
    for start in range(height):
        cells = [row[column] for row in rows[start::height] for column in used]
        for cell in cells[len(used) :: len(used)]:
            cell.pad_left(2)
        table.add_row(*cells)
    return table


def _statistic_row(name: str, difference: Difference) -> tuple[Text, Text, Text]:
    shift = wording.shift(difference)
    if shift is None:
        return words(name, "bold"), Text(), Text()
    old, new, aside = shift
    result = Text.assemble(words(old), " → ", words(new, f"bold {_color(difference.change)}"))
    return words(name, "bold"), words(f"still {new}") if old == new else result, words(aside, "dim")


def _cause_row(cause: Cause) -> tuple[Text, ...]:
    said = wording.cause_words(cause)
    remark = sentence(said.remark) if said.is_prose else words(said.remark)
    return (
        Text(said.amount, _color(cause.change)),
        words(said.label),
        words(said.kind, "dim"),
        Text.assemble(remark, words(f" · {said.source}" if said.source else "", "dim")),
    )


def cause_table(causes: Sequence[Cause]) -> RenderableType:
    return line_table([_cause_row(cause) for cause in causes])


def _idle(statistics: Mapping[str, Difference]) -> list[RenderableType]:
    reasons = wording.idle_lines(statistics)
    parts: list[RenderableType] = ["", Text(wording.ADDED_IN_VAIN, "bold")] if reasons else []
    for reason, lines in reasons.items():
        rows = [
            (
                words(amount(idle.line)),
                words(idle.line.label),
                words(kind_of(idle.line), "dim"),
                words(idle.places, "dim"),
            )
            for idle in lines
        ]
        parts += [indented(line_table(rows)), indented(sentence(reason, "yellow"), 6)]
    return parts
