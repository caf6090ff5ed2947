"""The wording that the terminal and the pages share, with text from users' files made safe to show."""

import re
from collections.abc import Iterator

# Control characters, and the marks that reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CODE = re.compile(r"`([^`]+)`")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def prose(text: str, *, capital: bool = True) -> Iterator[tuple[str, bool]]:
    """The pieces of a sentence, each with whether it is quoted from a rule."""
    for place, piece in enumerate(_CODE.split(printable(text))):
        yield piece[:1].upper() + piece[1:] if capital and place == 0 else piece, place % 2 == 1


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
