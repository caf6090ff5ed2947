"""Picks the rules that one step of a scene needs.

Each loaded rule and fact costs time, used or not. So a step gets the files that mention its happening, and of those
only the rules that could fire on its facts and lead to an output. Leaving the others out cannot change the model.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ruleslawyer.model.scene import Compound
from ruleslawyer.resources import ENCODINGS

Sign: TypeAlias = tuple[str, str]
"""A predicate, and a text or a function that occurs in its arguments. That is empty if any will do."""

_COMMENT_OR_TEXT = re.compile(r'("[^"\n]*")|%.*')
_END_OF_STATEMENT = re.compile(r"(?<!\.)\.(?!\.)")
_INCLUDE = re.compile(r'#include "(.*)"\.')
_HAPPENING = re.compile(r"(?<!not )\bhappens\(([a-z]\w*)")
_NAME = re.compile(r"\b[a-z]\w*")
_TEXT = re.compile(r'"[^"\n]*"')
_INNERMOST = re.compile(r"\([^(){}]*\)|\{[^(){}]*\}")
_PLAIN_ATOM = re.compile(r"\s*([a-z]\w*)~*\s*")
_CONSTANT = re.compile(r'"([\w:-]+)"|"[^"]*"|\b([a-z]\w*)\(')
_OUTPUTS = ENCODINGS / "scenes/outputs.lp"


class _Statement(NamedTuple):
    text: str
    happenings: frozenset[str]
    head: str
    """Empty for a directive, or anything else that is always kept."""
    needs: tuple[Sign, ...]
    """Its plain positive literals."""
    reads: frozenset[Sign]
    """All its literals. Of one that is not plain, each name counts as a predicate."""


class Slice(NamedTuple):
    text: str
    reads: frozenset[Sign]
    """A fact that has none of these signs cannot matter to it."""

    def concerns(self, fact: Compound) -> bool:
        return not self.reads.isdisjoint(_signs_of(fact))


class StepRules:
    """All the rules for one happening."""

    def __init__(self, statements: Iterable[_Statement]) -> None:
        self._statements = list(statements)
        needs = frozenset(need for statement in self._statements for need in statement.needs)
        self._needed_signs_of = lru_cache(maxsize=2000)(lambda fact: needs & _signs_of(fact))
        self._slices: dict[frozenset[Sign], Slice] = {}
        self.text, reads = _joined(self._statements)
        self.names = frozenset(name for name, _ in reads)

    def slice_for(self, facts: Iterable[Compound]) -> Slice:
        present = frozenset().union(*map(self._needed_signs_of, facts))
        if present not in self._slices:
            self._slices[present] = _joined(_leading_to_outputs(self._able_to_fire(present)))
        return self._slices[present]

    def _able_to_fire(self, present: frozenset[Sign]) -> list[_Statement]:
        derived: set[str] = set()
        while True:
            live = [
                statement
                for statement in self._statements
                if all(need in present or need[0] in derived for need in statement.needs)
            ]
            heads = {statement.head for statement in live}
            if heads <= derived:
                return live
            derived |= heads


def _leading_to_outputs(statements: list[_Statement]) -> list[_Statement]:
    needed = {""}
    while True:
        kept = [statement for statement in statements if statement.head in needed]
        names = needed.union(name for statement in kept for name, _ in statement.reads)
        if names == needed:
            return kept
        needed = names


def _joined(statements: list[_Statement]) -> Slice:
    return Slice("\n".join(each.text for each in statements), frozenset().union(*[each.reads for each in statements]))


@lru_cache(maxsize=20_000)
def _signs_of(fact: Compound) -> frozenset[Sign]:
    return frozenset([(fact[0], constant) for constant in ("", *_constants(fact))])


@lru_cache(maxsize=20_000)
def _constants(term: Compound) -> frozenset[str]:
    inner = [_constants(part) for part in term if isinstance(part, tuple)]
    return frozenset([part for part in term if isinstance(part, str)]).union(*inner)


@cache
def rules_for(game: str, happening: str) -> StepRules | None:
    """None if nothing in this game follows from such a happening."""
    if happening not in _files_by_happening(game):
        return None
    files, statements = [_OUTPUTS, *_files_by_happening(game)[happening]], []
    for file in files:  # Includes lengthen the list as it is walked.
        files += [other for other in _includes(file) if other not in files]
        statements += [each for each in _statements(file) if not each.happenings or happening in each.happenings]
    return StepRules(statements)


@cache
def _files_by_happening(game: str) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for folder in (ENCODINGS / "scenes", ENCODINGS / game / "scenes"):
        for file in sorted(folder.rglob("*.lp")):
            for name in set(_HAPPENING.findall(_code(file))):
                found[name].append(file)
    return dict(found)


@cache
def _code(file: Path) -> str:
    return _COMMENT_OR_TEXT.sub(lambda match: match[1] or "", file.read_text(encoding="utf-8"))


@cache
def _includes(file: Path) -> list[Path]:
    return [Path(file.parent, name).resolve() for name in _INCLUDE.findall(_code(file))]


@cache
def _statements(file: Path) -> list[_Statement]:
    # clingo's own syntax trees take longer to walk in Python than the slices would save.
    code = _INCLUDE.sub("", _code(file))
    outline = _outline(code)
    ends = [0, *(match.end() for match in _END_OF_STATEMENT.finditer(outline))]
    return [_statement(code[start:end].strip(), outline[start:end].strip()) for start, end in pairwise(ends)]


def _statement(text: str, outline: str) -> _Statement:
    happenings = frozenset(_HAPPENING.findall(text))
    before, neck, body = outline.removesuffix(".").partition(":-")
    if not (head := _PLAIN_ATOM.fullmatch(before)):
        return _Statement(text, happenings, "", (), _any_name_in(text))
    start, needs, others = len(before + neck), [], []
    for first, last, is_plain in _literals(body):
        literal = text[start + first : start + last]
        if is_plain:
            needs.append(_sign(literal))
        else:
            others.append(literal)
    return _Statement(text, happenings, head[1], tuple(needs), _any_name_in(" ".join(others)).union(needs))


def _outline(text: str) -> str:
    """The text with a `~` for each character in brackets or quotes."""
    text, count = _TEXT.sub(lambda match: "~" * len(match[0]), text), 1
    while count:
        text, count = _INNERMOST.subn(lambda match: "~" * len(match[0]), text)
    return text


def _literals(body: str) -> Iterator[tuple[int, int, bool]]:
    """Where each literal of an outline starts and ends, and whether it is a plain positive one."""
    for section in re.finditer(r"[^;]+", body):
        is_conditional = False  # A condition runs from its colon to the next semicolon.
        for literal in re.finditer(r"[^,]+", section[0]):
            is_conditional = is_conditional or ":" in literal[0]
            is_plain = not is_conditional and _PLAIN_ATOM.fullmatch(literal[0]) is not None
            yield section.start() + literal.start(), section.start() + literal.end(), is_plain


def _sign(atom: str) -> Sign:
    name, _, arguments = atom.partition("(")
    constant = None if ";" in arguments else _CONSTANT.search(arguments)
    return name.strip(), (constant and (constant[1] or constant[2])) or ""


def _any_name_in(text: str) -> frozenset[Sign]:
    return frozenset((name, "") for name in _NAME.findall(_TEXT.sub("", text)))
