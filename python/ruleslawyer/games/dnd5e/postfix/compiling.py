"""Turns a formula into the core's expressions and conditions, which the solver then evaluates."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

from ruleslawyer.games.dnd5e.postfix.tree import (
    Attribute,
    Formula,
    Node,
    Noun,
    Number,
    Operation,
    Relation,
    Token,
    Variable,
    Word,
)
from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Defined, Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Given
from ruleslawyer.model.values import is_number

_ARITHMETIC = {
    "+": operators.ADD,
    "-": operators.SUBTRACT,
    "*": operators.MULTIPLY,
    "/": operators.DIVIDE,
    "^": operators.POWER,
    "max": operators.MAXIMUM,
    "min": operators.MINIMUM,
    "floor": operators.FLOOR,
    "ceil": operators.CEILING,
}
_COMPARISONS = {
    "<": operators.LESS,
    ">": operators.GREATER,
    "<=": operators.AT_MOST,
    ">=": operators.AT_LEAST,
    "==": operators.EQUAL,
}
_SURELY_IN_RANGE = 1000


class Scope(Protocol):
    """What a formula's names stand for. A flag is 1 or 0, and a word is text."""

    def read(self, leaf: Attribute | Variable | Noun) -> Expression: ...

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression: ...


class Compiled:
    def __init__(self, formula: Formula, scope: Scope) -> None:
        self.formula, self._scope = formula, scope
        self._values: dict[Node, Expression] = {}
        self._truths: dict[Node, Condition] = {}
        self.fallible: list[tuple[Token, Expression]] = []
        """Each step that can fail, in order. The first whose value is a failure is the token to blame."""
        self._uses = Counter(each for node in formula.nodes if isinstance(node, Operation) for each in node.operands)
        for node in formula.nodes:
            value = self._values[node] = self._value(node)
            # `|` and `==` would pass over a name that has no value.
            if not isinstance(node, Operation) and not _is_plainly_sound(value):
                self.fallible.append((node.token, value))

    @cached_property
    def value(self) -> Expression:
        """A failure anywhere, even in a branch that is not taken, is the failure of the whole."""
        value = self._values[self.formula.root]
        steps = [step for _, step in reversed(self.fallible)]
        return value if all(step is value for step in steps) else operators.PROVIDED(value, *steps)

    @cached_property
    def is_sound(self) -> Condition:
        return all_of(*[Defined(step) for _, step in self.fallible])

    @property
    def holds(self) -> Condition:
        """That it is not 0. This keeps the shape of `&`, `|` and `!` for proofs, and presumes `is_sound`."""
        return self._truth(self.formula.root)

    def value_of(self, node: Node) -> Expression:
        return self._values[node]

    def _value(self, node: Node) -> Expression:
        if isinstance(node, Number | Word):
            return Constant(node.value if isinstance(node, Number) else node.text)
        if isinstance(node, Attribute | Variable | Noun):
            return self._scope.read(node)
        operands = [self._values[each] for each in node.operands]
        if isinstance(node, Relation):
            return self._scope.relate(node, operands)
        if operator := _ARITHMETIC.get(node.name) or _COMPARISONS.get(node.name):
            self.fallible.append((node.token, applied := operator(*operands)))
            if node.name in _ARITHMETIC:
                return applied
            self._truths[node] = self._tested(node, applied)
        return self._chosen(node, operands)

    def _chosen(self, node: Operation, operands: list[Expression]) -> Expression:
        if node.name == "&":
            return Choose(self._truth(node.operands[1]), operands[0], Constant(0))
        if node.name == "|":
            return Choose(self._truth(node.operands[0]), operands[0], operands[1])
        if node.name == "ifelse":
            return Choose(self._truth(node.operands[0]), operands[1], operands[2])
        return Choose(self._truth(node), Constant(1), Constant(0))

    def _truth(self, node: Node) -> Condition:
        if node not in self._truths:
            if isinstance(node, Operation) and node.name in ("&", "|", "!"):
                parts = [self._part(each) for each in node.operands]
                truth = negation(*parts) if node.name == "!" else (all_of if node.name == "&" else any_of)(*parts)
            else:
                truth = self._tested(node, self._values[node])
            self._truths[node] = truth
        return self._truths[node]

    def _part(self, node: Node) -> Condition:
        """A proof opens a value once, but a connective each time, so every `duplicate` would double its length."""
        is_shared = isinstance(node, Operation) and node.name in ("&", "|", "!") and self._uses[node] > 1
        return Truthy(self._values[node]) if is_shared else self._truth(node)

    def _tested(self, node: Node, value: Expression) -> Condition:
        """That a comparison holds, or that any other value is not 0. A subclass may put that into words."""
        return Truthy(value)


def _is_plainly_sound(expression: Expression) -> bool:
    value = expression.value if isinstance(expression, Constant | Given) else None
    if is_number(value):
        return max(abs(value.numerator), value.denominator) <= _SURELY_IN_RANGE
    return isinstance(value, str)
