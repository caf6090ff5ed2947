"""A postfix formula, once its stack has been unwound into a tree. A duplicated value is one node, met twice."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias


class Token(NamedTuple):
    text: str
    number: int
    """From 1."""
    column: int
    """From 0, in the formula as written."""


@dataclass(frozen=True, eq=False)
class Number:
    token: Token
    value: int | Fraction


@dataclass(frozen=True, eq=False)
class Word:
    """A constant such as `fire`, or an area such as `cone 30`."""

    token: Token
    text: str


@dataclass(frozen=True, eq=False)
class Noun:
    """One of the format's nouns, or a name. Its value is the id of what it stands for."""

    token: Token
    text: str


@dataclass(frozen=True, eq=False)
class Attribute:
    token: Token
    holder: str
    name: str


@dataclass(frozen=True, eq=False)
class Variable:
    """`V0`, which the creature gives, or `NV1`, which is private to one feature of one creature."""

    token: Token
    name: str

    @property
    def is_private(self) -> bool:
        return self.name.startswith("N")


@dataclass(frozen=True, eq=False)
class Operation:
    token: Token
    name: str
    operands: tuple["Node", ...]


@dataclass(frozen=True, eq=False)
class Relation:
    token: Token
    name: str
    operands: tuple["Node", ...]


Node: TypeAlias = Number | Word | Noun | Attribute | Variable | Operation | Relation


class Store(NamedTuple):
    token: Token
    place: Attribute | Variable
    value: Node


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    root: Node
    nodes: tuple[Node, ...]
    """In the order of their tokens. Postfix is eager, so each is worked out, even in a branch that is not taken."""
    stores: tuple[Store, ...] = ()
    """Later reads in the same formula are already replaced by the stored node."""

    def at(self, token: Token, cause: str) -> str:
        return pointed(self.text, token, cause)


def pointed(text: str, token: Token, cause: str) -> str:
    """A message that marks the token within its formula, on one line."""
    marked = f"{text[: token.column]}→{token.text}←{text[token.column + len(token.text) :]}"
    return f"token {token.number} of {marked}: {cause}"


class FormulaError(ValueError):
    """`code` is `underflow`, `leftovers`, `unknown-name` or `malformed`."""

    def __init__(self, code: str, text: str, token: Token, cause: str) -> None:
        super().__init__(pointed(text, token, cause))
        self.code, self.token = code, token
