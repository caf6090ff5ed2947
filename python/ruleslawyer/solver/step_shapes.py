"""What an atom of a rule looks like, whatever its variables turn out to be."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, TypeAlias

Shape: TypeAlias = int | str | tuple[Any, ...] | frozenset[Any] | None
"""A `Term` in which None stands for anything, and a set for the alternatives of a pool. So each fact is a shape."""

_TOKEN = re.compile(r'"[^"\n]*"|[a-z]\w*\s*\(|\w+|\S')
# Any other text is escaped in a fact, and so is spelt otherwise there.
_PLAIN_TEXT = re.compile(r'"[\w :-]*"', re.ASCII)


@cache
def shape_of(atom: str) -> Shape:
    return _argument(iter(_TOKEN.findall(atom)))[0]


def may_match(one: Shape, other: Shape) -> bool:
    """False only if no values of their variables could make the two equal."""
    if one is None or other is None or one == other:
        return True
    if isinstance(one, frozenset):
        return any(may_match(each, other) for each in one)
    if isinstance(other, frozenset):
        return any(may_match(one, each) for each in other)
    if isinstance(other, tuple) and len(other) == 2 and not other[0]:  # It is written `(x)`, which is just x.
        return may_match(one, other[1])
    if isinstance(one, tuple) and isinstance(other, tuple):
        return one[0] == other[0] and len(one) == len(other) and all(map(may_match, one[1:], other[1:]))
    return False


@lru_cache(maxsize=20_000)
def words_within(shape: Shape) -> frozenset[str]:
    """The texts and names that every atom of this shape has in its arguments."""
    if not isinstance(shape, tuple):
        return frozenset()
    words = [part[0] if isinstance(part, tuple) else part for part in shape[1:]]
    return frozenset(word for word in words if word and isinstance(word, str)).union(*map(words_within, shape[1:]))


def _argument(tokens: Iterator[str]) -> tuple[Shape, str]:
    """The next argument, and the token that ends it. One of several pieces is arithmetic, and could be anything."""
    pieces: list[Shape] = []
    while (token := next(tokens, ")")) not in (",", ";", ")"):
        pieces.append(_compound(token[:-1].strip(), tokens) if token.endswith("(") else _leaf(token))
    return pieces[0] if len(pieces) == 1 else None, token


def _compound(name: str, tokens: Iterator[str]) -> Shape:
    alternatives: set[Shape] = set()
    arguments: list[Shape] = []
    end = "("
    while end != ")":
        argument, end = _argument(tokens)
        arguments.append(argument)
        if end != ",":
            alternatives.add((name, *arguments) if name or arguments[1:] else argument)
            arguments = []
    return frozenset(alternatives) if len(alternatives) > 1 else alternatives.pop()


def _leaf(token: str) -> Shape:
    if token.isdecimal():
        return int(token)
    if token[0].islower():
        return (token,)
    return token[1:-1] if _PLAIN_TEXT.fullmatch(token) else None
