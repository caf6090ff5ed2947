"""The attributes that a creature's file gives. A formula among them is worked out once, as the scene opens."""

from collections.abc import Sequence

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.attributes import starting_attributes
from ruleslawyer.games.dnd5e.creatures import Monster
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation, as_term
from ruleslawyer.games.dnd5e.tables import kebab
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.scene import Term
from ruleslawyer.model.values import Failure


def given_attributes(monster: Monster) -> dict[str, Term]:
    scope = _FileScope(monster)
    expressions = {name: scope.expression(name) for name, start in scope.starts.items() if start.is_given}
    evaluation = Evaluation(expressions.values())
    given: dict[str, Term] = {"LANGUAGECOUNT": 0}
    for name, expression in expressions.items():
        if isinstance(value := evaluation.value(expression), Failure):
            raise RulesLawyerError(f"the formula for {name} of {monster.written.name} has no value")
        given[name] = kebab(value) if isinstance(value, str) else as_term(value)
    return given


class _FileScope:
    def __init__(self, monster: Monster) -> None:
        self.starts = starting_attributes(monster.written)
        self._expressions: dict[str, Expression] = {}

    def expression(self, name: str) -> Expression:
        if name not in self._expressions:
            self._expressions[name] = Compiled(self.starts[name].formula, self).value
        return self._expressions[name]

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        assert isinstance(leaf, Attribute)
        return self.expression(leaf.name)

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        raise AssertionError("`starting_attributes` refuses a relation")
