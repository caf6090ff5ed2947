"""The answer to `sheet`, as a page on which every number opens into its modifiers."""

from collections.abc import Sequence
from itertools import accumulate, combinations_with_replacement, pairwise
from typing import NamedTuple

from ruleslawyer.present import sheet_wording as wording
from ruleslawyer.present.explanation_wording import averages, full_label
from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.pages.workings import Proofs, Rows, rows
from ruleslawyer.questions.answers import Figure, Sheet, Working

_COLUMNS = 3
_LONGEST_BESIDE = 14
"""A longer value goes under its label."""
_CHARACTERS_IN_A_LINE = 44


class Entry(NamedTuple):
    name: str
    label: str
    figure: Figure
    aside: str
    working: Working
    rows: Rows

    @property
    def is_long(self) -> bool:
        return len(self.figure.display) > _LONGEST_BESIDE


Section = tuple[str, list[Entry]]


def sheet_page(answers: Sequence[Sheet], flags: Sequence[str], failures: Sequence[str]) -> str:
    """The sheets must have been asked for with their proofs."""
    return render(
        "sheet",
        also=["workings"],
        answers=answers,
        flags=flags,
        failures=failures,
        columns=_columns,
        proofs=Proofs(),
        wording=wording,
        averages=averages,
    )


def _columns(answer: Sheet, *, notable: bool) -> list[list[Section]]:
    """The sections in their order, in columns of like height. CSS columns would deal them anew whenever one opens."""
    sections = [
        (title, [_entry(answer, name) for name in figures])
        for title, figures in wording.sections(answer, notable=notable).items()
    ]
    tops = [0, *accumulate(2 + sum(map(_height, entries)) for _, entries in sections)]
    cuts = min(
        ((0, *inner, len(sections)) for inner in combinations_with_replacement(range(len(tops)), _COLUMNS - 1)),
        key=lambda cuts: sum((tops[end] - tops[start]) ** 2 for start, end in pairwise(cuts)),
    )
    return [sections[start:end] for start, end in pairwise(cuts) if start < end]


def _entry(answer: Sheet, name: str) -> Entry:
    figure, working = answer.statistics[name], answer.workings[name]
    return Entry(name, full_label(name, figure), figure, wording.aside(figure), working, rows(working.modifiers))


def _height(entry: Entry) -> float:
    """Roughly, in rows."""
    characters = len(entry.label + entry.aside + entry.figure.display)
    return 1 + 0.6 * (characters // _CHARACTERS_IN_A_LINE + entry.is_long)
