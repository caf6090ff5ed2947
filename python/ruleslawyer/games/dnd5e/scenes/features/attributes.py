"""The attributes of a scene's creatures at one moment, as expressions."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.scenes.features.values import Evaluation, as_value
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.scene import State, Term, rows
from ruleslawyer.model.values import Failure, Value, plain

_FLUENTS = {"HP": "hp", "MAXHP": "max_hp"}


class Attributes:
    def __init__(self, state: State) -> None:
        self.state = state

    @cached_property
    def ids(self) -> dict[str, int]:
        return dict(rows(self.state, "id"))

    def given(self, who: str, name: str, favoured: Sequence[str] = ()) -> Term | None:
        """None if it follows its default. Of a condition's several sources, this is a favoured one or the latest."""
        if name == "ALIVE":
            return int(("dead", who) not in self.state)
        if ATTRIBUTES[name]["kind"] == "condition":
            sources = [source for *held, source in rows(self.state, "condition") if held == [who, name]]
            among = [self.ids[each] for each in favoured if self.ids.get(each) in sources]
            return int([*among, *reversed(sources), 0][0])
        return self.state.get((_FLUENTS[name], who) if name in _FLUENTS else ("attribute", who, name))

    def expression(self, who: str, name: str, favoured: Sequence[str] = ()) -> Expression:
        given = self.given(who, name, favoured)
        return self.default(who, name) if given is None else Constant(as_value(given))

    def default(self, who: str, name: str) -> Expression:
        return Compiled(parse(str(ATTRIBUTES[name]["default"])), _OwnScope(self, who)).value

    def inputs(self, who: str, name: str) -> dict[str, Term]:
        """What is given, of all that an attribute rests on."""
        if (given := self.given(who, name)) is not None:
            return {name: given}
        read = [node.name for node in parse(str(ATTRIBUTES[name]["default"])).nodes if isinstance(node, Attribute)]
        return {each: value for other in read for each, value in self.inputs(who, other).items()}

    def explained(self, who: str, name: str) -> tuple[Value, str]:
        inputs, row = self.inputs(who, name), ATTRIBUTES[name]
        value = as_value(inputs[name]) if name in inputs else _by_default(name, tuple(inputs.items()))
        shown = ", ".join(f"{each} is {plain(as_value(term))}" for each, term in inputs.items())
        working = f", from {row['default']} where {shown}" if inputs and name not in inputs else ""
        if isinstance(value, Failure):
            raise RulesLawyerError(f"{name} of {who} has no value{working}")
        return value, f"{who}: {row['label']} {plain(value)}{working}"


@lru_cache(maxsize=1024)
def _by_default(name: str, inputs: tuple[tuple[str, Term], ...]) -> Value:
    state = {((_FLUENTS[each], "") if each in _FLUENTS else ("attribute", "", each)): term for each, term in inputs}
    expression = Attributes(state).default("", name)
    return Evaluation([expression]).value(expression)


class _OwnScope:
    """A default reads only the other attributes of the same creature."""

    def __init__(self, attributes: Attributes, who: str) -> None:
        self._attributes, self._who = attributes, who

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        assert isinstance(leaf, Attribute)
        return self._attributes.expression(self._who, leaf.name)

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        raise RulesLawyerError(f"this is a bug in ruleslawyer, whose defaults use the relation “{relation.name}”")
