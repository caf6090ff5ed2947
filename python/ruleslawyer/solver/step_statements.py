"""Reads the scenes' encodings as statements, each with what it needs, reads and derives.

clingo's own syntax trees take longer to walk in Python than leaving rules out would save.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.resources import ENCODINGS

_COMMENT_OR_TEXT = re.compile(r'("[^"\n]*")|%.*')
_END_OF_STATEMENT = re.compile(r"(?<!\.)\.(?!\.)")
_INCLUDE = re.compile(r'#include "(.*)"\.')
_SHOW = re.compile(r"#show (\w+)/(\d+)\.")
_HAPPENING = re.compile(r"(?<!not )\bhappens\(([a-z]\w*)")
_TEXT = re.compile(r'"[^"\n]*"')
_PARENTHESES = re.compile(r"\([^()]*\)")
_BRACES = re.compile(r"\{[^{}]*\}")
_ATOM = re.compile(r"(?<![#\w])(?!not\b)[a-z]\w*(?:\s*~+)?")
_NEGATED = re.compile(r"\bnot [a-z]\w*~+")
_WORD = re.compile(r'"([^"\n]*)"|\b([a-z]\w*)')
_OUTPUTS = ENCODINGS / "scenes/outputs.lp"


class Atoms(NamedTuple):
    head: str
    """Empty for a directive, a constraint or anything else that is always kept."""
    needs: tuple[str, ...]
    """The plain positive literals."""
    reads: tuple[str, ...]
    """All that the body mentions, with whatever else looks like an atom."""


class Statement:
    def __init__(self, text: str, outline: str) -> None:
        self.text, self._outline = text, outline
        self.happenings = frozenset(_HAPPENING.findall(text))

    @cached_property
    def atoms(self) -> Atoms:
        if shown := _SHOW.fullmatch(self.text):
            return Atoms("", (), (f"{shown[1]}({','.join('_' * int(shown[2]))})",))
        head, neck, body = self._outline.removesuffix(".").partition(":-")
        start = len(head + neck) if _ATOM.fullmatch(head.strip()) else 0
        reads = tuple(self.text[slice(*match.span())] for match in _ATOM.finditer(self._outline, start))
        if not start:
            return Atoms("", (), reads)
        needs = tuple(self.text[start + first : start + last].strip() for first, last in _plain_literals(body))
        return Atoms(self.text[: len(head)].strip(), needs, reads)

    @cached_property
    def words(self) -> frozenset[str]:
        """The texts and names that it could put into what it derives, among others."""
        ends = [0, *(end for match in _NEGATED.finditer(self._outline) for end in match.span()), len(self.text)]
        affirmed = " ".join(self.text[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))
        return frozenset(text or name for text, name in _WORD.findall(affirmed))


def statements_for(game: str, happening: str) -> list[Statement]:
    """Those of the files that mention the happening, and of what they include, less those for other happenings."""
    mentioning = files_by_happening(game).get(happening)
    files, statements = [_OUTPUTS, *mentioning] if mentioning else [], []
    for file in files:  # Includes lengthen the list as it is walked.
        files += [other for other in _includes(file) if other not in files]
        statements += [each for each in statements_in(file) if not each.happenings or happening in each.happenings]
    return statements


@cache
def files_by_happening(game: str) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for folder in (ENCODINGS / "scenes", ENCODINGS / game / "scenes"):
        for file in sorted(folder.rglob("*.lp")):
            for name in set(_HAPPENING.findall(_code(file))):
                found[name].append(file)
    return dict(found)


@cache
def statements_in(file: Path) -> list[Statement]:
    code = _INCLUDE.sub("", _code(file))
    outline = _blanked(_PARENTHESES, _blanked(_TEXT, code))
    ends = [0, *(match.end() for match in _END_OF_STATEMENT.finditer(outline))]
    return [Statement(code[start:end].strip(), outline[start:end].strip()) for start, end in pairwise(ends)]


@cache
def _code(file: Path) -> str:
    return _COMMENT_OR_TEXT.sub(lambda match: match[1] or "", file.read_text(encoding="utf-8"))


@cache
def _includes(file: Path) -> list[Path]:
    return [Path(file.parent, name).resolve() for name in _INCLUDE.findall(_code(file))]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """The text with a `~` for each character of each match, from the innermost out."""
    count = 1
    while count:
        text, count = pattern.subn(lambda match: "~" * len(match[0]), text)
    return text


def _plain_literals(body: str) -> Iterator[tuple[int, int]]:
    """Where each plain positive literal of an outline starts and ends."""
    for section in re.finditer(r"[^;]+", _blanked(_BRACES, body)):
        for literal in re.finditer(r"[^,]+", section[0]):
            if ":" in literal[0]:  # A condition runs from its colon to the next semicolon.
                break
            if _ATOM.fullmatch(literal[0].strip()):
                yield section.start() + literal.start(), section.start() + literal.end()
