"""The words and the rows of odds, for the terminal and the page alike."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ruleslawyer.model.odds import CheckOdds, DamageOdds, Face
from ruleslawyer.questions.odds import Odds


class Band(NamedTuple):
    """Amounts of damage that share a row or a bar."""

    amounts: range
    chance: Fraction
    at_least: Fraction

    @property
    def label(self) -> str:
        return f"{self.amounts[0]}–{self.amounts[-1]}" if len(self.amounts) > 1 else str(self.amounts[0])


def bands(distribution: Mapping[int, Fraction], most: int, *, in_pairs: bool = False) -> list[Band]:
    """No damage has a band to itself. Other amounts share bands of equal span, unless they are few and far apart.

    Doubled damage is always even, so bands of an odd span rise and fall in turn. `in_pairs` rules those out.
    """
    dealt = [amount for amount in distribution if amount]
    spans = [range(1)] if 0 in distribution else []
    if dealt:
        step = -(-(dealt[-1] - dealt[0] + 1) // most)
        step += step % 2 if in_pairs and step > 1 else 0
        even = [range(low, min(low + step, dealt[-1] + 1)) for low in range(dealt[0], dealt[-1] + 1, step)]
        spans += [range(amount, amount + 1) for amount in dealt] if 3 * len(dealt) <= 2 * len(even) else even
    chances = [sum((chance for amount, chance in distribution.items() if amount in span), Fraction()) for span in spans]
    return [Band(span, chances[place], sum(chances[place:], Fraction())) for place, span in enumerate(spans)]


def roll_label(answer: Odds, check: CheckOdds) -> str:
    return check.label if check.roller == answer.name else f"{check.roller}’s {check.label}"


def degree_label(degree: str) -> str:
    return degree.replace("-", " ").capitalize()


def naturals(check: CheckOdds, degree: str) -> str:
    return _runs([face for face in check.faces if face.degree == degree])


def adjustments(check: CheckOdds) -> list[str]:
    return [
        f"{because}, here {_runs([face for face in check.faces if face.because == because])}."
        for because in dict.fromkeys(face.because for face in check.faces if face.because)
    ]


def dealt(damage: DamageOdds) -> str:
    return "healing" if damage.is_healing else "damage"


def defenses(damage: DamageOdds) -> list[str]:
    """Those that the damage meets, and those that it gets past."""
    return [*[f"the target’s defenses: {'; '.join(damage.defenses)}"] * bool(damage.defenses), *damage.bypassed]


def _runs(faces: Sequence[Face]) -> str:
    runs = [[face.natural for _, face in run] for _, run in groupby(enumerate(faces), lambda f: f[1].natural - f[0])]
    return "on " + ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs) if runs else ""


def percent(chance: Fraction) -> str:
    """Rounding never makes the possible look impossible, or the uncertain certain."""
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < chance < 1 else text


def decimal(number: Fraction) -> str:
    return f"{round(float(number), 2):.10g}"
