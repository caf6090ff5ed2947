"""The answer to `convert`, in a terminal."""

from dataclasses import replace

from rich.console import RenderableType
from rich.text import Text

from ruleslawyer.present.conversion_wording import label_of, omissions_of
from ruleslawyer.present.terminal import console, grid, indented, reason_tree, sentence, show, title, words
from ruleslawyer.questions.conversion import Conversion


def print_conversion(answer: Conversion, *, proofs: bool, is_first: bool = True) -> None:
    table = grid("left", "left")
    for name, number in answer.numbers.items():
        table.add_row(Text(label_of(name)), Text(str(number), "bold"))
    for label, text in answer.lines:
        table.add_row(words(label), words(text))
    parts: list[RenderableType] = [*[""] * (not is_first), title(answer), "", indented(table)]
    if proofs:
        parts += ["", Text("Derivations", "bold")]
        for name, reason in answer.derivations.items():
            parts.append(indented(reason_tree(replace(reason, text=f"`{name}`: {reason.text}"), {})))
    if answer.not_converted:
        table = grid("right", "left", gap=1)
        for omission in omissions_of(answer):
            table.add_row("•", sentence(omission))
        parts += ["", Text("Not converted", "bold yellow"), indented(table)]
    show(console(), *parts)
