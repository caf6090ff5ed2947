"""The answer to `sheet`, in a terminal."""

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.sheet_wording import ORDER, aside, phases, sections
from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.questions.answers import Figure, Sheet

_SHORT = 12
"""A section whose values are no longer than this is set in columns."""


def print_sheet(answer: Sheet) -> None:
    screen = console()
    parts: list[RenderableType] = [title(answer)]
    for section, figures in sections(answer, notable=True).items():
        parts += ["", words(section, "bold"), indented(_section(figures, screen.width - 2))]
    if folded := sum(not figure.is_notable for figure in answer.statistics.values()):
        parts += ["", sentence(f"{folded} more are at their defaults; `--json` has them all.", "dim")]
    show(screen, *parts, *footnotes(answer), *_order(answer), "")


def _section(figures: dict[str, Figure], width: int) -> RenderableType:
    """Rows give the names that `why` takes."""
    is_short = all(len(figure.display) <= _SHORT for figure in figures.values())
    rows = [
        (words(name), words(figure.display, "bold"), words(aside(figure), "dim")) for name, figure in figures.items()
    ]
    row_width = sum(max(len(row[column]) for row in rows) + 2 for column in range(3)) + 3
    count = max(1, min(width // row_width, 6, len(rows))) if is_short else 1
    height = -(-len(rows) // count)
    # An empty last column would still be given room, at the cost of the others.
    columns = 3 if count > 1 or any(row[2] for row in rows) else 2
    table = grid(*("left", "right" if is_short else "left", "left")[:columns] * count)
    for name_column in table.columns[::3]:
        name_column.no_wrap = True
    for start in range(height):
        table.add_row(*[cell for row in rows[start::height] for cell in row[:columns]])
    return table


def _order(answer: Sheet) -> list[RenderableType]:
    if not answer.order:
        return []
    parts: list[RenderableType] = ["", Text(ORDER, "bold")]
    for phase, steps in phases(answer):
        table = grid("right", "left")
        table.columns[0].min_width = 3
        for priority, step in steps:
            table.add_row(Text(priority, "dim"), words(step))
        parts += [indented(words(phase, "cyan")), indented(table, 4)]
    return parts
