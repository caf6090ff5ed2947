"""Parses Foundry's formulas, such as `max(1, floor(@actor.level / 2))`. They are never executed."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ruleslawyer.model.values import Value

_TOKEN = re.compile(
    r"\s*(?:(?P<number>\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})|(?P<path>@[\w.-]+)|(?:Math\.)?(?P<name>[A-Za-z]\w*)"
    r'|(?P<text>"[\w -]{0,40}")|(?P<symbol>\*\*|[<>]=?|[=!]==?|&&|\|\||[-+*/%(),?:!]))',
    re.ASCII,
)
_WORDS: dict[str, Value] = {"true": True, "false": False, "null": None}
# JavaScript's infix operators, by how tightly they bind.
_INFIX = {
    symbol: strength
    for strength, symbols in enumerate(["?", "||", "&&", "== === != !==", "< <= > >=", "+ -", "* / %", "**"], 1)
    for symbol in symbols.split()
}
_PREFIX_STRENGTH = _INFIX["**"]
_MOST_TOKENS = 1000
_DEEPEST = 50


class FormulaError(ValueError):
    pass


class Literal(NamedTuple):
    value: Value


class Path(NamedTuple):
    path: str


class Call(NamedTuple):
    """A function, or an operator under its own symbol."""

    name: str
    arguments: tuple["Tree", ...]


Tree: TypeAlias = Literal | Path | Call


class Formula(NamedTuple):
    tree: Tree
    paths: tuple[str, ...]


@lru_cache(maxsize=2048)
def parse(text: str) -> Formula:
    parser = _Parser(text)
    tree = parser.expression(0, 0)
    parser.expect("")
    return Formula(tree, tuple(dict.fromkeys(token[1:] for kind, token in parser.tokens if kind == "path")))


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens: list[tuple[str, str]] = []
        self.place = 0
        offset, end = 0, len(text.rstrip())
        while offset < end:
            match = _TOKEN.match(text, offset)
            if not match or not match.lastgroup:
                raise FormulaError(f"“{text[offset:].lstrip()[:1]}” has no meaning in a formula")
            if len(self.tokens) == _MOST_TOKENS:
                raise FormulaError(f"it has more than {_MOST_TOKENS} parts")
            self.tokens.append((match.lastgroup, match[match.lastgroup]))
            offset = match.end()
        self.tokens.append(("end", ""))

    def take(self, symbol: str) -> bool:
        found = self.tokens[self.place][1] == symbol
        self.place += found and symbol != ""
        return found

    def expect(self, symbol: str) -> None:
        if not self.take(symbol):
            raise self.unexpected(f"“{symbol}”" if symbol else "an operator")

    def unexpected(self, wanted: str) -> FormulaError:
        token = self.tokens[self.place][1]
        return FormulaError(f"expected {wanted} " + (f"before “{token}”" if token else "at its end"))

    def expression(self, looser_than: int, depth: int) -> Tree:
        tree = self.operand(depth + 1)
        while (strength := _INFIX.get(symbol := self.tokens[self.place][1], 0)) > looser_than:
            self.place += 1
            depth += 1  # A long sum is a deep tree too.
            if symbol == "?":
                then = self.expression(0, depth)
                self.expect(":")
                tree = Call("ternary", (tree, then, self.expression(0, depth)))
            else:
                tree = Call(symbol, (tree, self.expression(strength - (symbol == "**"), depth)))
        return tree

    def operand(self, depth: int) -> Tree:
        if depth > _DEEPEST:
            raise FormulaError(f"it is nested more than {_DEEPEST} deep")
        kind, token = self.tokens[self.place]
        if kind not in ("number", "path", "name", "text") and token not in ("(", "-", "+", "!"):
            raise self.unexpected("a value")
        self.place += 1
        if kind == "number":
            number = Fraction(token)
            return Literal(number.numerator if number.denominator == 1 else number)
        if kind == "text":
            return Literal(token[1:-1])
        if kind == "path":
            return Path(token[1:])
        if kind == "name":
            return Literal(_WORDS[token]) if token in _WORDS else self.call(token, depth)
        if token != "(":
            return Call(token, (self.expression(_PREFIX_STRENGTH, depth),))
        tree = self.expression(0, depth)
        self.expect(")")
        return tree

    def call(self, name: str, depth: int) -> Tree:
        if not self.take("("):
            raise FormulaError(f"“{name}” is neither a function nor an @ path")
        arguments = [self.expression(0, depth)]
        while self.take(","):
            arguments.append(self.expression(0, depth))
        self.expect(")")
        return Call(name, tuple(arguments))
