"""Formulas whose proofs read as sentences, and whose failures point at their tokens."""

from functools import cached_property

from ruleslawyer.games.dnd5e.postfix.compiling import Compiled, Scope
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Node, Operation, Relation, Variable
from ruleslawyer.games.dnd5e.sheets.scope import FeatureScope
from ruleslawyer.games.dnd5e.sheets.world import sayings
from ruleslawyer.games.dnd5e.tables import LANGUAGE, RELATIONS
from ruleslawyer.model.condition import Condition, Defined, Truthy, Worded
from ruleslawyer.model.expression import Choose, Constant, Expression, Shown
from ruleslawyer.model.operators import OTHERWISE
from ruleslawyer.model.statistic import Gate
from ruleslawyer.model.values import Failure, Value

BROKEN = "broken-rule"
_COMPARISONS = {"<": "less than ", ">": "more than ", "<=": "at most ", ">=": "at least ", "==": ""}


def _cause(value: Value) -> str:
    return str(LANGUAGE["failures"].get(value.code, "it has no value")) if isinstance(value, Failure) else ""


class Explained(Compiled):
    def __init__(self, formula: Formula, scope: Scope) -> None:
        self._names = scope if isinstance(scope, FeatureScope) else None
        super().__init__(formula, scope)

    @property
    def result(self) -> Expression:
        """Its value, given that it passes `soundness`."""
        return self.value_of(self.formula.root)

    @cached_property
    def soundness(self) -> list[Gate]:
        if not self.fallible:
            return []
        pointers = [
            Choose(Defined(step), Constant(None), Constant(self.formula.at(token, ""))) for token, step in self.fallible
        ]
        blame = (Shown(OTHERWISE(*pointers, "")), Shown(self.value, _cause))
        return [Gate(BROKEN, Worded(self.is_sound, "", blame))]

    def _tested(self, node: Node, value: Expression) -> Condition:
        truth, names = Truthy(value), self._names
        if names is None:
            return truth
        if isinstance(node, Operation) and node.name in _COMPARISONS:
            left, right = node.operands
            subject: list[str | Shown] = [*(f"{name} is " for name in self._name(left)), Shown(self.value_of(left))]
            verb = ", which is " if self._name(left) else " is "
            bound: list[str | Shown] = [_COMPARISONS[node.name], Shown(self.value_of(right))]
            bound += [f" ({name})" for name in self._name(right)]
            return Worded(truth, (*subject, verb, *bound), (*subject, verb, "not ", *bound))
        if isinstance(node, Relation) and RELATIONS[node.name]["gives"] == "flag":
            return Worded(truth, names.clause(node), names.clause(node, is_denied=True))
        if isinstance(node, Attribute) and (said := sayings(names.party(node.holder), node.name)):
            return Worded(truth, *said)
        if isinstance(node, Attribute | Variable):
            return truth
        name = next(iter(self._name(node)), f"token {node.token.number} of {self.formula.text}")
        return Worded(truth, (f"{name} is ", Shown(value), ", which counts as true"), f"{name} is 0")

    def _name(self, node: Node) -> list[str]:
        """What a reader would call a value, if anything."""
        assert self._names
        if isinstance(node, Attribute):
            return [node.name if "." in node.name else self._names.party(node.holder).its(node.name)]
        if isinstance(node, Relation):
            return [self._names.clause(node)]
        return [node.name] if isinstance(node, Variable) else []
