"""Reads dice as people write them."""

import re
from typing import NamedTuple

from ruleslawyer.errors import shortened

_DICE = re.compile(r"(?:(?P<number>\d{0,3})d(?P<faces>[1-9]\d{0,2}))?(?P<flat>(?(faces)[+-]|[+-]?)\d{1,4})?", re.ASCII)


class Dice(NamedTuple):
    number: int
    faces: int
    flat: int


def parse_dice(text: str) -> Dice:
    """`2d6+1`, `d8` or `3`. Anything else is a ValueError."""
    match = _DICE.fullmatch("".join(text.split()).lower())
    if not (match and match[0]):
        raise ValueError(f"“{shortened(text, 60)}” is not a roll such as 2d6+1")
    faces = int(match["faces"] or 0)
    return Dice(int(match["number"] or 1) if faces else 0, faces, int(match["flat"] or 0))
