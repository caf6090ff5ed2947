"""What the names in a feature's formulas stand for, at one moment of a scene."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, FormulaError, Node, Noun, Relation, Variable
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.features.attributes import Attributes
from ruleslawyer.games.dnd5e.scenes.features.values import as_value
from ruleslawyer.games.dnd5e.tables import NOUNS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import ZERO, Constant, Expression
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import from_json

NOBODY, UNKNOWN = ("nobody",), ("unknown",)
POINT = "point in space"


class Parties(NamedTuple):
    """Ids. One is empty when there is nobody in that part."""

    holder: str
    creature: str
    any: str
    target: str


def names_of(who: str, cast: Cast) -> set[str]:
    return {sluggify(who), sluggify(cast.monsters[who].written.name)}


class FeatureScope:
    """Compiles the formulas of one list in turn, so that each sees what those before it stored."""

    def __init__(self, cast: Cast, attributes: Attributes, held: Held, parties: Parties, known: Mapping[Term, Term]):
        """`known` has the value of each relation so far, by the number of its formula and of its token."""
        self._cast, self.attributes, self._held, self.parties, self._known = cast, attributes, held, parties, known
        self._stored: dict[Compound, Expression] = {}
        self._compiled: list[Compiled] = []
        self._formula: Formula
        self.pending: dict[Node, Compound] = {}
        self.blank: dict[Node, Term] = {}
        """What has no value, since it speaks of nobody or of what the scene does not say."""

    def compile(self, formula: Formula) -> Compiled:
        self._formula = formula
        self._compiled.append(compiled := Compiled(formula, self))
        for store in formula.stores:
            self._stored[self.place(store.place)] = compiled.value_of(store.value)
        return compiled

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        if isinstance(leaf, Noun):
            return Constant(self.attributes.ids.get(self.who(leaf.text), 0))
        if isinstance(leaf, Variable) and not leaf.is_private:
            return Constant(from_json(self.variable(leaf.name, leaf)))
        if (place := self.place(leaf)) in self._stored:
            return self._stored[place]
        if isinstance(leaf, Variable):
            return Constant(as_value(self.attributes.state.get(place) or 0))
        if not place[1]:
            self.blank[leaf] = NOBODY
            return ZERO
        return self.attributes.expression(place[1], leaf.name, self.parties[:2])

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        position = ("", len(self._compiled), relation.token.number)
        value = self._known.get(position)
        if value is None:
            self.pending[relation] = position
        elif value in (NOBODY, UNKNOWN):
            self.blank[relation] = value
        else:
            return Constant(as_value(value))
        return ZERO

    def variable(self, name: str, node: Node) -> int | float | str:
        given = self._held.variables
        if int(name[1:]) >= len(given):
            cause = f"{name} is not given: the feature has {len(given)} variable{'s' * (len(given) != 1)}"
            raise FormulaError("unknown-name", self._formula.text, node.token, cause)
        value = given[int(name[1:])]
        return kebab(value) if isinstance(value, str) else value

    def place(self, leaf: Attribute | Variable) -> Compound:
        if isinstance(leaf, Variable):
            return "private", self.parties.holder, self._held.slug, leaf.name
        return "attribute", self.who(leaf.holder), leaf.name

    def place_to_set(self, leaf: Attribute | Variable) -> Compound:
        """An attribute that names no holder is the target's."""
        is_bare = isinstance(leaf, Attribute) and leaf.token.text == leaf.name
        return ("attribute", self.parties.target, leaf.name) if is_bare else self.place(leaf)

    def who(self, noun: str) -> str:
        holder, creature, some, _ = self.parties
        if noun in ("self", "NAME", "terrain"):  # A creature's attributes tell of the terrain that it is in.
            return holder
        if noun in ("creature", "creatures", "any"):
            return some if noun == "any" else creature
        if noun in NOUNS:
            return creature if self._cast.nouns.get(creature) == noun else ""
        everyone = filter(None, (creature, *self._cast.monsters))
        return next((who for who in everyone if sluggify(noun) in names_of(who, self._cast)), "")
