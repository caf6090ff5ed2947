"""A change with a duration is a layer. When one ends, those above it are worked out afresh on what is left below.

Each keeps all that its formula read except the place itself, so two bonuses of +2 and +3 can end in either order.
"""

from collections.abc import Iterable, Mapping, Sequence

from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.scenes.features.scope import FeatureScope
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation, as_term, as_value
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.scene import Compound, Term


def layer_of(compiled: Compiled, place: Compound, scope: FeatureScope, evaluation: Evaluation) -> Compound:
    read = [
        ("", node.token.number, as_term(evaluation.value(compiled.value_of(node))))
        for node in compiled.formula.nodes
        if isinstance(node, Noun | Relation) or (isinstance(node, Attribute | Variable) and scope.place(node) != place)
    ]
    return "formula", compiled.formula.text, ("kept", *read)


def stacked(below: Expression, layers: Iterable[Term]) -> Expression:
    """A layer is a plain value, or what `layer_of` gives."""
    for layer in layers:
        if isinstance(layer, tuple) and layer[0] == "formula":
            below = Compiled(parse(layer[1]), _Kept({number: value for _, number, value in layer[2][1:]}, below)).value
        else:
            below = Constant(as_value(layer))
    return below


class _Kept:
    def __init__(self, values: Mapping[int, Term], below: Expression) -> None:
        self._values, self._below = values, below

    def read(self, leaf: Attribute | Variable | Noun | Relation) -> Expression:
        kept = self._values.get(leaf.token.number)
        return self._below if kept is None else Constant(as_value(kept))

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        return self.read(relation)
