"""A statistic's modifiers as rows that open into their proofs, for the pages of `sheet` and `why`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ruleslawyer.present import explanation_wording as wording
from ruleslawyer.present.lines import kind_of
from ruleslawyer.questions.answers import Modifier, Reason
from ruleslawyer.questions.proofs import walk

_SHORTEST_SHARED = 2
"""Steps. A link to a shorter proof would be no shorter than the proof."""


class Proof(NamedTuple):
    steps: Sequence[Reason]
    number: int | None
    """By which the page refers to it."""
    is_repeat: bool


class Proofs:
    """A page spells each proof out once, and links to it afterwards: every skill rests on the same few facts."""

    def __init__(self, *, shares: bool = True) -> None:
        self._shares = shares
        self._numbers: dict[tuple[Reason, ...], int] = {}

    def place(self, steps: tuple[Reason, ...]) -> Proof:
        """To be called in the order of the page."""
        if not self._shares or sum(1 for _ in walk(steps)) < _SHORTEST_SHARED:
            return Proof(steps, None, is_repeat=False)
        known = len(self._numbers)
        number = self._numbers.setdefault(steps, known)
        return Proof(steps, number, is_repeat=number < known)


class Row(NamedTuple):
    modifier: Modifier
    amount: str
    tone: str
    kind: str
    effect: str
    source: str
    is_open: bool


class Fold(NamedTuple):
    """One line that does not count, or several that look alike."""

    label: str
    reason: str
    rows: list[Row]


class Rows(NamedTuple):
    counted: list[Row]
    others: list[Fold]


def rows(modifiers: Sequence[Modifier], opened: Collection[str] = ()) -> Rows:
    """`opened` holds ids."""
    counted = [_row(each, each.id in opened) for each in modifiers if each.verdict == "applies"]
    others = [
        Fold(wording.folded_label(group), wording.folded_reason(group), [_row(m, m.id in opened) for m in group])
        for group in wording.folded([each for each in modifiers if each.verdict != "applies"])
    ]
    return Rows(counted, others)


def tone_of(change: float | None) -> str:
    return "plain" if not change else "good" if change > 0 else "bad"


def _row(modifier: Modifier, is_open: bool) -> Row:
    tone = tone_of(modifier.value if modifier.verdict == "applies" else None)
    effect, source = wording.line_effect(modifier), wording.line_source(modifier)
    return Row(modifier, wording.line_amount(modifier), tone, kind_of(modifier), effect, source, is_open)
