"""The answer to `odds`, as a page of charts, each with its table."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ruleslawyer.model.odds import DamageOdds
from ruleslawyer.model.values import signed
from ruleslawyer.present import odds_wording as wording
from ruleslawyer.present.odds_wording import Band
from ruleslawyer.present.pages.frame import render
from ruleslawyer.questions.odds import Odds

_MARKS = ("✓✓", "✓", "✗", "✗✗")
"""Of the degrees, best first, so that colour is not their only sign."""
_MOST_BARS = 40
_MOST_LABELS = 8
_MOST_GRID_LINES = 5
_GRID_STEPS = [Fraction(per_mille, 1000) for per_mille in (5, 10, 20, 50, 100, 200)]


class Bar(NamedTuple):
    band: Band
    height: Fraction
    """As a share of the chart's."""
    is_labelled: bool
    follows_gap: bool


class Chart(NamedTuple):
    bars: list[Bar]
    grid: list[str]
    """The chance at each line, from the top."""


def odds_page(answer: Odds, flags: Sequence[str]) -> str:
    return render(
        "odds",
        answer=answer,
        flags=flags,
        marks=dict(zip(answer.degrees, _MARKS, strict=False)),
        chart=answer.damage and _chart(answer.damage),
        wording=wording,
        signed=signed,
        share=lambda part: f"{float(part):.2%}",
    )


def _chart(damage: DamageOdds) -> Chart:
    bands = wording.bands(damage.distribution, _MOST_BARS, in_pairs=True)
    highest = max(band.chance for band in bands)
    step = next(step for step in _GRID_STEPS if highest <= step * _MOST_GRID_LINES)
    lines, stride = -(-highest // step), -(-len(bands) // _MOST_LABELS)
    bars = [
        Bar(
            band,
            band.chance / (step * lines),
            is_labelled=place % stride == 0,
            follows_gap=place > 0 and bands[place - 1].amounts.stop < band.amounts.start,
        )
        for place, band in enumerate(bands)
    ]
    return Chart(bars, [f"{float(step * line * 100):g}%" for line in range(lines, 0, -1)])
