"""What all answers share in a terminal. Nothing here reads markup, so users' text stays text."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from ruleslawyer.present.text import printable, prose
from ruleslawyer.questions.answers import Reason, Unevaluated

_WIDEST = 120
_LONG_WORD = re.compile(r"\S{40,}")


class _Titled(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def summary(self) -> str: ...


class _Footnoted(Protocol):
    @property
    def unevaluated(self) -> Sequence[Unevaluated]: ...

    @property
    def notes(self) -> Sequence[str]: ...


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which here is an answer."""
        raise BrokenPipeError


def console() -> Console:
    screen = _Console(markup=False, highlight=False, emoji=False)
    screen.width = min(screen.width, _WIDEST) if screen.is_terminal else max(screen.width, 100)
    return screen


def show(screen: Console, *parts: RenderableType) -> None:
    """Print without the trailing spaces that tables pad their lines with."""
    for part in parts:
        for line in screen.render_lines(part, pad=False):
            text = Text.assemble(*[(segment.text, segment.style or "") for segment in line])
            text.rstrip()
            screen.print(text, soft_wrap=True)


def words(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def sentence(text: str, style: str = "") -> Text:
    """Prose, with what it quotes from a rule set apart."""
    result = Text(style=style)
    for piece, quoted in prose(text):
        result.append(_LONG_WORD.sub(_spaced, piece) if quoted else piece, "cyan" if quoted else "")
    return result


def _spaced(word: re.Match[str]) -> str:
    """A line breaks only at a space, or else in the middle of one of the choices."""
    return word[0].replace("|", " | ") if word[0].count("|") > 1 else word[0]


def grid(*justifications: str, gap: int = 2) -> Table:
    table = Table.grid(padding=(0, gap, 0, 0))
    for justify in justifications:
        table.add_column(justify="right" if justify == "right" else "left", overflow="fold", no_wrap=justify == "right")
    return table


def indented(part: RenderableType, depth: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, depth), expand=False)


def reason_tree(reason: Reason, styles: Mapping[str, str]) -> Tree:
    """`styles` are by code."""
    tree = Tree(sentence(reason.text, styles.get(reason.code, "")), guide_style="dim")
    tree.children += [reason_tree(each, styles) for each in reason.because]
    return tree


def title(answer: _Titled) -> Text:
    return Text.assemble(words(answer.name, "bold"), words(f", {answer.summary}", "dim"))


def footnotes(answer: _Footnoted) -> list[RenderableType]:
    parts: list[RenderableType] = []
    if answer.unevaluated:
        table = grid("right", "left", gap=1)
        by_reason: dict[str, list[str]] = {}
        for entry in answer.unevaluated:
            rule = f", rule {entry.rule} ({entry.key})" if entry.rule else ""
            by_reason.setdefault(entry.reason, []).append(entry.item + rule)
        for reason, places in by_reason.items():
            table.add_row("•", sentence(f"{'; '.join(places)}: {reason}"))
        parts += ["", Text("Not evaluated", "bold yellow"), indented(table)]
    if answer.notes:
        parts += ["", *[sentence(note, "italic") for note in answer.notes]]
    return parts
