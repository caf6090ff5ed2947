"""The answer to `sheet`, as a page on which every number opens into its modifiers."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations_with_replacement, pairwise
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.present import sheet_wording as wording
from ruleslawyer.present.explanation_wording import averages, full_label
from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.pages.workings import Proofs, Rows, rows
from ruleslawyer.questions.answers import Figure, Sheet, Working

_COLUMNS = 3
_LONGEST_BESIDE = 18
"""A longer value goes under its label."""
_LONGEST_WITH_LABEL = 30
_LONGEST_WITH_ASIDE = 38
"""In a longer row, the aside has a line to itself."""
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
        shown = self.figure.display
        is_crowded = self.figure.total is None and len(self.label + shown) > _LONGEST_WITH_LABEL
        return is_crowded or len(shown) > _LONGEST_BESIDE

    @property
    def has_aside_below(self) -> bool:
        is_crowded = len(self.label + self.aside + self.figure.display) > _LONGEST_WITH_ASIDE
        return bool(self.aside) and (is_crowded or self.figure.formula is not None)


Section = tuple[str, list[Entry]]


def sheet_page(answers: Sequence[Sheet], flags: Sequence[str], failures: Sequence[str]) -> str:
    """The sheets must have been asked for with their proofs."""
    return render(
        "sheet",
        also=["workings"],
        answers=answers,
        flags=flags,
        failures=failures,
        tabs=_tabs(answers),
        columns=_columns,
        proofs=Proofs(),
        wording=wording,
        averages=averages,
    )


def _tabs(answers: Sequence[Sheet]) -> list[tuple[str, str]]:
    """Each name, and its file's where the name alone would not tell two sheets apart."""
    names = Counter(answer.name for answer in answers)
    return [(answer.name, Path(answer.file).stem if names[answer.name] > 1 else "") for answer in answers]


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
    wrapped = len(entry.aside + entry.figure.display) // _CHARACTERS_IN_A_LINE
    return 1 + 0.5 * (wrapped + entry.is_long + entry.has_aside_below)
