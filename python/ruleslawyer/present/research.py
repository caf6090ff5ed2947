"""A query's models as tables in the terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from ruleslawyer.present.terminal import console, footnotes, show, title, words
from ruleslawyer.present.text import counted, printable
from ruleslawyer.questions.research import Model, QueryAnswer

_WIDEST_PADDING = 60
_FLAGS = {"time": "--time-limit", "memory": "--memory-limit"}


def print_query(answer: QueryAnswer, most_rows: int) -> None:
    """`most_rows` is for each table, and 0 means all."""
    screen = console()
    lines = [title(answer)]
    for number, model in enumerate(answer.models, 1):
        lines += _model(model, f"Model {number}" * (len(answer.models) > 1), answer, most_rows)
    # A row is never folded, so that it can be searched for and pasted.
    screen.print(Text("\n").join([*lines, Text(), _outcome(answer)]), soft_wrap=True)
    show(screen, *footnotes(answer))


def _model(model: Model, heading: str, answer: QueryAnswer, most_rows: int) -> Iterator[Text]:
    if heading:
        yield from (Text(), Text(heading, "bold underline"))
    if not model.atoms:
        yield from (Text(), Text("Nothing to show.", "dim"))
    for signature, rows in model.atoms.items():
        yield Text()
        count = f"  {counted(len(rows), 'row')}" * (len(rows) > 1)
        yield Text.assemble(words(signature.partition("/")[0] or "terms", "bold"), (count, "dim"))
        shown = rows[: most_rows or None]
        if rows[0]:
            yield from _table(answer.columns.get(signature, ()), shown)
        if len(shown) < len(rows):
            yield Text(f"  and {len(rows) - len(shown):,} more; `--rows 0` shows all", "dim")


def _table(headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> Iterator[Text]:
    cells = [[printable(str(each["term"] if isinstance(each, dict) else each)) for each in row] for row in rows]
    lines = [list(headings), *cells] if headings else cells
    widths = [min(max(map(cell_len, column)), _WIDEST_PADDING) for column in zip(*lines, strict=True)]
    is_numeric = [all(isinstance(each, int) for each in column) for column in zip(*rows, strict=True)]
    for place, line in enumerate(lines):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        padded = [gap + cell if right else cell + gap for cell, gap, right in zip(line, gaps, is_numeric, strict=True)]
        yield Text(f"  {'  '.join(padded)}".rstrip(), "dim" if headings and not place else "")


def _outcome(answer: QueryAnswer) -> Text:
    found = counted(len(answer.models), "model") if answer.models else "No model"
    if answer.optimal is not None:
        cost = ", ".join(map(str, answer.models[0].cost))
        found += f" at cost {cost}, {'proven optimal' if answer.optimal else 'not proven optimal'}"
    if answer.ran_out:
        return Text(f"{found}. Incomplete: it ran out of {answer.ran_out} ({_FLAGS[answer.ran_out]}).", "yellow")
    if not answer.models:
        return Text("No model: the program is unsatisfiable.", "red")
    return Text(f"{found}." + " `--models 0` looks for more." * answer.has_more, "dim")
