"""Puts a relation of a formula in the terms that `encodings/dnd5e/scenes/relations.lp` takes."""

from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import FormulaError, Node, Noun, Relation, Word
from ruleslawyer.games.dnd5e.scenes.features.scope import NOBODY, POINT, FeatureScope
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation
from ruleslawyer.games.dnd5e.tables import RELATIONS
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import plain


def is_plain(relation: Relation) -> bool:
    """It can be asked for ahead of its turn, since it takes no dice and nothing has to be worked out for it."""
    return relation.name != "roll" and all(isinstance(each, Noun | Word) for each in relation.operands)


def wanted(relation: Relation, compiled: Compiled, scope: FeatureScope, evaluation: Evaluation) -> Compound:
    def operand(node: Node, kind: str) -> Term:
        if isinstance(node, Noun):
            return scope.who(node.text) or (("aimed_point",) if node.text == POINT else NOBODY)
        value = evaluation.value(compiled.value_of(node))
        if kind == "noun":
            return next((who for who, number in scope.attributes.ids.items() if number == value), NOBODY)
        if kind == "word":
            return plain(value)
        shape, *written = plain(value).split()
        sizes = [int(each) if each.isdigit() else scope.variable(each, node) for each in written]
        if not all(isinstance(size, int) for size in sizes):
            raise FormulaError("malformed", compiled.formula.text, node.token, "an area is measured in whole feet")
        return shape, scope.parties.holder, *sizes

    first, second, *_ = *map(operand, relation.operands, RELATIONS[relation.name]["takes"]), ""
    return "relation", relation.name, first, second
