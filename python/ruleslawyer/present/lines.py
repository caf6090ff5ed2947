"""Modifiers in a terminal: as rows of a table, and with their proofs."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text
from rich.tree import Tree

from ruleslawyer.present.terminal import grid, reason_tree, sentence
from ruleslawyer.questions.answers import Modifier

_WIDEST_LABEL = 32
_TYPES = {"ability": "attribute", "base": "", "untyped": ""}
_PROOF_STYLES = {"option-absent": "yellow", "too-late": "yellow", "broken": "red", "missing": "red", "skipped": "dim"}


def amount(line: Modifier) -> str:
    return str(line.details.get("dice") or ("•" if line.value is None else f"{line.value:+g}"))


def kind_of(line: Modifier) -> str:
    return _TYPES.get(line.type, line.type)


def line_table(rows: Sequence[Sequence[Text]]) -> RenderableType:
    """Of an amount, a label, a type and a remark."""
    # An empty column would still be given room, at the cost of the others.
    used = [column for column in range(4) if column < 2 or any(row[column] for row in rows)]
    table = grid("right", *["left"] * (len(used) - 1))
    for row in rows:
        table.add_row(*[row[column] for column in used])
    table.columns[1].max_width = _WIDEST_LABEL
    if 2 in used:
        table.columns[2].no_wrap = True
    return table


def proof_tree(line: Modifier) -> Tree:
    tree, applies = reason_tree(line.because, _PROOF_STYLES), line.verdict == "applies"
    text = line.because.text if applies else f"{line.label} does not count: {line.because.text}"
    tree.label = Text.assemble(("✓ ", "green") if applies else ("✗ ", "red"), sentence(text, "bold"))
    return tree
