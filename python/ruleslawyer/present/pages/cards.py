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
_LINES_ON_A_CARD = 21.5
"""Besides the last, which is kept for saying that something is not converted."""
_LINES_FOR_A_TITLE = 1.2
_LINES_FOR_A_ROW_OF_NUMBERS = 2.4
_LINES_BETWEEN_ENTRIES = 0.25
_NUMBERS_IN_A_ROW = 5
_LONGEST_ENTRY = 12 * _LETTERS_IN_A_LINE


class Entry(NamedTuple):
    label: str
    text: str
    is_omission: bool = False


def cards_page(answers: Sequence[Conversion], flags: Sequence[str], failures: Sequence[str], *, proofs: bool) -> str:
    return render(
        "cards",
        creatures=[(answer, _faces(answer)) for answer in answers],
        flags=flags,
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
        if _height(entry) > room:
            faces.append([])
            room = blank
        faces[-1].append(entry)
        room -= _height(entry)
    if names := [each.name for each in answer.not_converted]:
        # What is left out is not worth a card of its own: the page lists it in full.
        omitted = Entry("Not converted", "; ".join(names), is_omission=True)
        fits = _lines(f"{omitted.label} {omitted.text}") <= room + 1
        faces[-1].append(omitted if fits else omitted._replace(text=f"{len(names)}, listed apart"))
    return faces


def _entries(answer: Conversion) -> Iterator[Entry]:
    for label, text in answer.lines:
        yield from (
            Entry(label, piece) for piece in textwrap.wrap(text, _LONGEST_ENTRY, break_on_hyphens=False) or [""]
        )


def _height(entry: Entry) -> float:
    return _lines(f"{entry.label} {entry.text}") + _LINES_BETWEEN_ENTRIES


def _lines(text: str) -> int:
    return len(textwrap.wrap(text, _LETTERS_IN_A_LINE))
