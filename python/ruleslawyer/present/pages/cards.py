"""The page of `convert`: cards to print and cut out."""

import textwrap
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ruleslawyer.present.conversion_wording import label_of, omissions_of
from ruleslawyer.present.pages.frame import render
from ruleslawyer.questions.conversion import Conversion

# What fits a card of `styles/cards.css` in a wide font. One that overflows all the same grows, and loses nothing.
_LETTERS_IN_A_LINE = 40
_LETTERS_IN_A_TITLE = 20
_LINES_ON_A_CARD = 21.0
_LINES_FOR_A_TITLE = 1.2
_LINES_FOR_A_ROW_OF_NUMBERS = 2.4
_LINES_BETWEEN_ENTRIES = 0.25
_NUMBERS_IN_A_ROW = 5
_LONGEST_ENTRY = 12 * _LETTERS_IN_A_LINE


class Entry(NamedTuple):
    label: str
    text: str
    is_omission: bool = False


def cards_page(answers: Sequence[Conversion], failures: Sequence[str] = (), *, proofs: bool = False) -> str:
    return render(
        "cards",
        creatures=[(answer, _faces(answer)) for answer in answers],
        failures=failures,
        proofs=proofs,
        label_of=label_of,
        omissions_of=omissions_of,
    )


def _faces(answer: Conversion) -> list[list[Entry]]:
    """The entries on each card. A creature with too many for one goes on to another."""
    blank = _LINES_ON_A_CARD - _LINES_FOR_A_TITLE * len(textwrap.wrap(answer.name, _LETTERS_IN_A_TITLE))
    room = blank - _lines(answer.summary) + 1
    room -= _LINES_FOR_A_ROW_OF_NUMBERS * ceil(len(answer.numbers) / _NUMBERS_IN_A_ROW)
    faces: list[list[Entry]] = [[]]
    for entry in _entries(answer):
        height = _lines(f"{entry.label} {entry.text}") + _LINES_BETWEEN_ENTRIES
        if height > room:
            faces.append([])
            room = blank
        faces[-1].append(entry)
        room -= height
    return faces


def _entries(answer: Conversion) -> Iterator[Entry]:
    entries = [Entry(*line) for line in answer.lines]
    if answer.not_converted:
        entries.append(Entry("Not converted", "; ".join(each.name for each in answer.not_converted), is_omission=True))
    for entry in entries:
        pieces = textwrap.wrap(entry.text, _LONGEST_ENTRY, break_on_hyphens=False) or [""]
        yield from (entry._replace(text=piece) for piece in pieces)


def _lines(text: str) -> int:
    return len(textwrap.wrap(text, _LETTERS_IN_A_LINE))
