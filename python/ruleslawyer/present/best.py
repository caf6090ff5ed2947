"""The best stack, in a terminal."""

import shlex

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.terminal import console, footnotes, grid, indented, sentence, show, title, words
from ruleslawyer.present.text import counted
from ruleslawyer.questions.best import Best, StackedItem, Unweighed

_MOST_NAMED = 3


def print_best(answer: Best) -> None:
    screen = console()
    change = f"{answer.before.display} → {answer.after.display}" if answer.stack else answer.after.display
    show(
        screen, title(answer), Text.assemble(words(f"{answer.after.label}  ", "bold"), words(change, "bold green")), ""
    )
    if answer.stack:
        table = grid("right", "right", "left")
        for item in answer.stack:
            gain = "" if item.gain is None else f"{item.gain:+g}"
            total = "" if item.total is None else f"= {item.total:g}"
            name = Text.assemble(words(item.item), "  ", words(_details(item), "dim"))
            table.add_row(words(gain, "green"), words(total, "dim"), name)
        show(screen, indented(table), "")
        screen.print(words(shlex.join(answer.flags), "cyan"), soft_wrap=True)  # On one line, for pasting.
        show(screen, "")
    else:
        show(screen, "Nothing was found that raises it.")
    show(
        screen,
        sentence(_verdict(answer)),
        *_provisos(answer),
        *_toggles(answer),
        *_unweighed(answer),
        *footnotes(answer),
    )


def _details(item: StackedItem) -> str:
    answers = [word.partition(":")[2] for word in item.flags[3::2]]
    return ", ".join([f"from {item.origin}"] * bool(item.origin) + answers)


def _verdict(answer: Best) -> str:
    scope = f"the {counted(answer.weighed, 'item')} weighed, from a pool of {answer.pool_size:,}"
    return f"Proven best for {scope}." if answer.optimal else f"The best found for {scope}."


def _provisos(answer: Best) -> list[RenderableType]:
    lines = [words(f"{item.origin or item.item}: {text}") for item in answer.stack for text in item.provisos]
    return _section("Check against the text (--avoid NAME leaves an item out)", lines)


def _toggles(answer: Best) -> list[RenderableType]:
    lines = [words(f"{each.total:g} with {shlex.join(['--option', each.option])}") for each in answer.toggles]
    return _section("Higher still if a toggle is on", lines)


def _unweighed(answer: Best) -> list[RenderableType]:
    return _section("Outside the proof", [sentence(_described(group)) for group in answer.unweighed])


def _section(heading: str, lines: list[Text]) -> list[RenderableType]:
    table = grid("right", "left", gap=1)
    for line in lines:
        table.add_row("•", line)
    return ["", Text(heading, "bold yellow"), indented(table)] if lines else []


def _described(group: Unweighed) -> str:
    more = len(group.items) - _MOST_NAMED
    names = ", ".join(group.items[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
    return f"{group.reason}, {'tried one at a time' if group.tried else 'not tried'}: {names}"
