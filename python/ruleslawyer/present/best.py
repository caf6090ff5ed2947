"""The best stack, in a terminal."""

import shlex

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.terminal import console, counted, footnotes, grid, indented, sentence, show, title, words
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
    show(screen, sentence(_verdict(answer)), *_unweighed(answer), *footnotes(answer))


def _details(item: StackedItem) -> str:
    answers = [word.partition(":")[2] for word in item.flags[3::2]]
    return ", ".join([f"from {item.origin}"] * bool(item.origin) + answers)


def _verdict(answer: Best) -> str:
    scope = f"the {counted(answer.weighed, 'item')} weighed, from a pool of {answer.pool_size:,}"
    return f"Proven best for {scope}." if answer.optimal else f"The best found for {scope}."


def _unweighed(answer: Best) -> list[RenderableType]:
    if not answer.unweighed:
        return []
    table = grid("right", "left", gap=1)
    for group in answer.unweighed:
        table.add_row("•", sentence(_described(group)))
    return ["", Text("Outside the proof", "bold yellow"), indented(table)]


def _described(group: Unweighed) -> str:
    more = len(group.items) - _MOST_NAMED
    names = ", ".join(group.items[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
    return f"{group.reason}, {'tried one at a time' if group.tried else 'not tried'}: {names}"
