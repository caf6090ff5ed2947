"""What a roll in full and a list of rolls say alike."""

from ruleslawyer.model.values import from_json, signed
from ruleslawyer.questions.rolls.answers import Swing

DEGREE_STYLES = {
    "critical-success": "bold green",
    "success": "green",
    "failure": "red",
    "critical-failure": "bold red",
}


def with_sign(number: float) -> str:
    return signed(from_json(number))


def spoken(degree: str) -> str:
    return degree.replace("-", " ")


def swing_in_words(swing: Swing) -> str:
    return f"{'without' if swing.counted else 'with'} {swing.label} {with_sign(swing.value)}, a {spoken(swing.degree)}"
