"""Reads a postfix formula. The stack is run on nodes and not on values, so its errors show before any solving."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.dnd5e.postfix.tree import (
    Attribute,
    Formula,
    FormulaError,
    Node,
    Noun,
    Number,
    Operation,
    Relation,
    Store,
    Token,
    Variable,
    Word,
)
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, CONSTANTS, LANGUAGE, NOUNS, RELATIONS, SKILLS, kebab

_ON_NUMBERS = dict.fromkeys(("+", "-", "*", "/", "^", "max", "min", "<", ">", "<=", ">="), 2) | {"floor": 1, "ceil": 1}
_ARITIES = _ON_NUMBERS | {"==": 2, "&": 2, "|": 2, "!": 1, "ifelse": 3}
_TESTED = {"&": 2, "|": 2, "!": 1, "ifelse": 1}
"""How many of the deepest operands are taken as true or false."""
_STACK_WORDS = {"consume": 1, "duplicate": 1, "store": 2}
_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{0,12})?|\.\d{1,12})", re.ASCII)
_VARIABLE = re.compile(r"V(0|[1-9]\d{0,2})|NV[1-9]\d{0,2}", re.ASCII)
_AREA = re.compile(r"cone( (\d{1,4}|V\d{1,3}))|line( (\d{1,4}|V\d{1,3})){2}", re.ASCII)
_MOST_TOKENS = 200
_DEEPEST = 50


@lru_cache(maxsize=4096)
def parse(text: str) -> Formula:
    return _Parser(text).formula()


def parse_condition(text: str) -> Formula:
    """`(prone)` for `(PRONE)` would always hold."""
    formula = parse(text)
    if isinstance(word := formula.root, Word):
        raise FormulaError("malformed", text, word.token, f"a word is always true.{_as_attribute(word)}")
    return formula


def _as_attribute(word: Word) -> str:
    name = word.text.upper().replace("-", "_")
    return f" Did you mean {name}?" if name in ATTRIBUTES else ""


def _tokens(text: str) -> Iterator[Token]:
    inner, start = text.strip(), len(text) - len(text.lstrip())
    if inner.startswith("(") and inner.endswith(")"):
        inner, start = inner[1:-1], start + 1
    for number, piece in enumerate(inner.split(","), 1):
        yield Token(piece.strip(), number, start + len(piece) - len(piece.lstrip()))
        start += len(piece) + 1


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._stack: list[Node] = []
        self._nodes: list[Node] = []
        self._stores: list[Store] = []
        self._depths: dict[Node, int] = {}
        self._unknown: set[Node] = set()
        """Words that only a relation can give a meaning, as the name of a creature or a spell."""

    def formula(self) -> Formula:
        tokens = list(_tokens(self._text))
        if len(tokens) > _MOST_TOKENS:
            raise self._error("malformed", tokens[_MOST_TOKENS], f"a formula has at most {_MOST_TOKENS} tokens")
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            self._take(token, is_place=following is not None and following.text == "store")
        self._require_known(self._stack)
        if not self._stack:
            raise self._error("underflow", tokens[-1], "it leaves no value on the stack")
        if len(self._stack) > 1:
            cause = f"{len(self._stack)} values are left on the stack, and nothing takes this one"
            raise self._error("leftovers", self._stack[0].token, cause)
        return Formula(self._text, self._stack[0], tuple(self._nodes), tuple(self._stores))

    def _take(self, token: Token, *, is_place: bool) -> None:
        if is_place:
            self._stack.append(self._place(token))
        elif token.text in _ARITIES:
            self._push(self._operation(token))
        elif token.text in RELATIONS:
            kinds = RELATIONS[token.text]["takes"]
            operands = self._pop(token, len(kinds))
            read = tuple(map(self._as_kind, operands, kinds))
            self._require_among(read[-1], RELATIONS[token.text].get("among", ()))
            self._push(Relation(token, token.text, read))
            self._forget_unused(operands)
        elif token.text in _STACK_WORDS:
            self._rearrange(token)
        elif stored := self._stored(leaf := self._leaf(token)):
            self._stack.append(stored)
        else:
            self._push(leaf)

    def _operation(self, token: Token) -> Operation:
        operands = self._pop(token, _ARITIES[token.text])
        self._require_known(operands)
        for word in (each for each in operands if isinstance(each, Word) and token.text in _ON_NUMBERS):
            cause = f"“{token.text}” takes numbers, and this is a word.{_as_attribute(word)}"
            raise self._error("malformed", word.token, cause)
        for tested in operands[: _TESTED.get(token.text, 0)]:
            if isinstance(tested, Word) and tested.token.text[0] not in "'\"" and _as_attribute(tested):
                raise self._error("malformed", tested.token, f"a word is always true.{_as_attribute(tested)}")
        return Operation(token, token.text, tuple(operands))

    def _rearrange(self, token: Token) -> None:
        value, *places = self._pop(token, _STACK_WORDS[token.text])
        self._require_known([value])
        self._stack += [value] * {"consume": 0, "store": 1, "duplicate": 2}[token.text]
        self._stores += [Store(token, place, value) for place in places if isinstance(place, Attribute | Variable)]

    def _place(self, token: Token) -> Attribute | Variable:
        place = self._leaf(token)
        if isinstance(place, Attribute) or (isinstance(place, Variable) and place.is_private):
            return place
        self._require_known([] if token.text in _ARITIES | _STACK_WORDS | RELATIONS else [place])
        raise self._error("malformed", token, "`store` needs an attribute or an NV variable before it")

    def _stored(self, leaf: Node) -> Node | None:
        values = [store.value for store in self._stores if _name_of(store.place) == _name_of(leaf)]
        return values[-1] if values else None

    def _leaf(self, token: Token) -> Node:
        text = token.text
        holder, _, name = text.partition(".")
        if not text or "(" in text or ")" in text:
            raise self._error(
                "malformed", token, "a formula is one pair of brackets around tokens, with commas between"
            )
        if _NUMBER.fullmatch(text):
            exact = Fraction(text)
            return Number(token, exact.numerator if exact.denominator == 1 else exact)
        if _VARIABLE.fullmatch(own := text.removeprefix("self.")):
            return Variable(token, own)
        if text in ATTRIBUTES:
            return Attribute(token, "self", text)
        if holder in NOUNS and name in ATTRIBUTES:
            return Attribute(token, holder, name)
        if text in NOUNS or text == "NAME":
            return Noun(token, "self" if text == "NAME" else text)
        if len(text) > 2 and text[0] == text[-1] and text[0] in "'\"":
            return Word(token, kebab(text[1:-1]))
        word = Word(token, kebab(text))
        if word.text not in CONSTANTS:
            self._unknown.add(word)
        return word

    def _as_kind(self, operand: Node, kind: str) -> Node:
        """A relation decides what its operand is: before `roll`, STR is the ability and not its modifier."""
        read: Node = operand
        written = operand.token.text
        if kind == "noun" and isinstance(operand, Word):
            read = Noun(operand.token, written.strip("'\""))
        elif kind == "word" and isinstance(operand, Attribute) and kebab(written) in CONSTANTS:
            read = Word(operand.token, kebab(written))
        elif kind == "area":
            if not _AREA.fullmatch(area := " ".join(written.strip("'\"").split())):
                raise self._error("malformed", operand.token, "an area is `cone LENGTH` or `line LENGTH WIDTH`")
            read = Word(operand.token, area)
        if read is not operand:
            self._nodes.append(read)
        return read

    def _require_among(self, operand: Node, groups: Sequence[str]) -> None:
        words = [word for group in groups for word in (SKILLS if group == "skill" else LANGUAGE["constants"][group])]
        if words and isinstance(operand, Word) and operand.text not in words:
            cause = f"there is no such {' or '.join(groups)}.{did_you_mean(operand.text, words)}"
            raise self._error("unknown-name", operand.token, cause)

    def _forget_unused(self, operands: list[Node]) -> None:
        """Those that a relation has read another way, unless `duplicate` or `store` has kept them."""
        used = {*self._stack, *(store.value for store in self._stores)}
        used.update(each for node in self._nodes if isinstance(node, Operation | Relation) for each in node.operands)
        self._nodes = [node for node in self._nodes if node in used or node not in operands]

    def _push(self, node: Node) -> None:
        if isinstance(node, Operation | Relation):
            self._depths[node] = 1 + max(self._depths.get(each, 0) for each in node.operands)
            if self._depths[node] > _DEEPEST:
                raise self._error("malformed", node.token, f"a formula’s operations go at most {_DEEPEST} deep")
        self._stack.append(node)
        self._nodes.append(node)

    def _pop(self, token: Token, count: int) -> list[Node]:
        if len(self._stack) < count:
            self._require_known(self._stack)
            cause = f"it takes {count} value{'s' * (count > 1)}, and the stack has {len(self._stack)}"
            raise self._error("underflow", token, cause)
        self._stack, taken = self._stack[:-count], self._stack[-count:]
        return taken

    def _require_known(self, nodes: list[Node]) -> None:
        for token in (node.token for node in nodes if node in self._unknown):
            held = [f"{noun}.{name}" for noun in NOUNS for name in ATTRIBUTES] if "." in token.text else []
            known = [*ATTRIBUTES, *held, *CONSTANTS, *NOUNS, *_ARITIES, *_STACK_WORDS, *RELATIONS]
            hints = (f" {hint}" for pattern, hint in LANGUAGE["hints"].items() if re.fullmatch(pattern, token.text))
            hint = next(hints, "") or did_you_mean(token.text, known)
            raise self._error("unknown-name", token, f"there is no such name.{hint}")

    def _error(self, code: str, token: Token, cause: str) -> FormulaError:
        return FormulaError(code, self._text, token, cause)


def _name_of(node: Node) -> tuple[str, str] | None:
    if isinstance(node, Attribute):
        return node.holder, node.name
    return ("", node.name) if isinstance(node, Variable) else None
