"""What the names in a feature's formulas stand for in a question."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.postfix.compiling import Compiled
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Node, Noun, Relation, Variable, Word
from ruleslawyer.games.dnd5e.sheets.circumstances import ANY, CIRCUMSTANCES, DISTANCE, own_key, relation_key
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.sight import SIGHT
from ruleslawyer.games.dnd5e.sheets.world import Input, World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, LANGUAGE, RELATIONS, kebab
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named
from ruleslawyer.model.operators import ADD, AT_MOST, EQUAL
from ruleslawyer.model.options import decimal
from ruleslawyer.model.store import stated_value
from ruleslawyer.model.values import Failure, Value, from_json, plain

_UNSUPPOSED = Constant(Failure("unknown"))


def variable_value(held: Held, name: str) -> Value:
    index = int(name.removeprefix("V"))
    if index >= len(held.variables):
        return Failure("missing")
    given = held.variables[index]
    if not isinstance(given, str):
        return from_json(given)
    number: int | Fraction | None = decimal(given.strip())
    return kebab(given) if number is None else number


def flag(world: World, key: str, *, is_so: bool = False) -> Condition:
    holding, failing = CIRCUMSTANCES["flags"][key]
    about = Input(key, "flag", holding, (holding, failing))
    return Worded(Truthy(world.read(about, lambda: Constant(int(is_so)))), holding, failing)


@dataclass(frozen=True)
class FeatureScope:
    world: World
    holder: Party
    other: Party
    """What `creature` means."""
    held: Held | None = None
    anyone: Party | None = None
    """Whom the trigger's `any` stands for. Without one, `any` is a third creature."""

    def party(self, noun: str) -> Party:
        nouns = {"self": self.holder, "creature": self.other, "creatures": self.other, ANY: self.anyone}
        return nouns.get(noun) or self.world.party(noun)

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        if isinstance(leaf, Attribute):
            return self.world.attribute(self.party(leaf.holder), leaf.name)
        if isinstance(leaf, Noun):
            return Constant(self.party(leaf.text).id)
        assert self.held
        if leaf.is_private:
            about = Input(self.private_key(leaf), "number", f"{leaf.name} of {self.holder.its(self.held.name)}")
            return self.world.read(about, lambda: Given(0, f"{leaf.name} starts at 0"))
        value = variable_value(self.held, leaf.name)
        return Given(value, f"{leaf.name} is {'not given' if isinstance(value, Failure) else plain(value)}")

    def private_key(self, variable: Variable) -> str:
        assert self.held
        return own_key(self.holder.word, f"{self.held.slug}:{variable.name.lower()}")

    def relate(self, relation: Relation, operands: Sequence[Expression]) -> Expression:
        return self._resolving(relation, operands, ())

    def clause(self, relation: Relation, *, is_denied: bool = False) -> str:
        names = [self._name(each) for each in relation.operands]
        reads: str = RELATIONS[relation.name]["reads"]
        denied = CIRCUMSTANCES["relations"].get(relation.name, {}).get("denied") or reads.replace(" is ", " is not ")
        return (denied if is_denied else reads).format(*names)

    def _name(self, operand: Node) -> str:
        if isinstance(operand, Noun):
            return self.party(operand.text).name
        if isinstance(operand, Attribute) and ATTRIBUTES[operand.name]["kind"] == "condition":
            return f"the source of {operand.token.text}"
        return operand.text if isinstance(operand, Word) else operand.token.text

    def _resolving(
        self, relation: Relation, operands: Sequence[Expression], known: tuple[Party | str, ...]
    ) -> Expression:
        """Finds whom each operand stands for. One that is worked out, as a condition's source is, may be anyone."""
        if len(known) == len(operands):
            return self.related(relation.name, known)
        node, operand = relation.operands[len(known)], operands[len(known)]
        kind, (value, is_certain) = RELATIONS[relation.name]["takes"][len(known)], stated_value(operand)
        then = partial(self._resolving, relation, operands)
        if isinstance(node, Noun):
            return then((*known, self.party(node.text)))
        if is_certain and isinstance(value, str):
            return then((*known, self.party(value) if kind == "noun" else self._filled_in(value)))
        chosen: Expression = _UNSUPPOSED
        for party in list(self.world.parties.values()) if kind == "noun" else ():
            chosen = Choose(Truthy(EQUAL(operand, party.id)), then((*known, party)), chosen)
        return chosen

    def _filled_in(self, text: str) -> str:
        """An area, with its variables."""
        words = text.split()
        held = self.held if len(words) > 1 else None
        return "-".join(plain(variable_value(held, word)) if held and word[0] == "V" else word for word in words)

    def related(self, name: str, operands: Sequence[Party | str]) -> Expression:
        first, last = operands[0], operands[-1]
        assert isinstance(first, Party)
        if name == "lighting":
            lights = [str(last), *(light for light, also in LANGUAGE["light_counts_as"].items() if also == last)]
            is_lit = any_of(*[Truthy(EQUAL(self.world.attribute(first, "LIGHTING"), light)) for light in lights])
            return Choose(is_lit, Constant(1), Constant(0))
        names = [each.name if isinstance(each, Party) else each for each in operands]
        key = relation_key(name, [each.word if isinstance(each, Party) else each for each in operands])
        label, denied = RELATIONS[name]["reads"].format(*names), CIRCUMSTANCES["relations"][name].get("denied", "")
        about = Input(
            key, RELATIONS[name]["gives"], label, (label, denied.format(*names)) if denied else None, name=name
        )
        return self.world.read(about, lambda: self._usual(about, first, last))

    def _usual(self, about: Input, first: Party, last: Party | str) -> Expression:
        row, world = CIRCUMSTANCES["relations"][about.name], self.world
        if about.name == "sees" and isinstance(last, Party):
            return Choose(_Onlooker(world, first, last).sees(), Constant(1), Constant(0))
        case = "same" if first is last else "opposed" if {first, last} == {world.own, world.target} else "usual"
        value = row.get(case, row.get("usual", 0))
        if about.name == "roll" and (bonus := str(last).upper().replace("-", "_")) in ATTRIBUTES:
            die = Given(value, f"the die is taken as {value} (`--option {about.key}=N` gives the whole roll)")
            return Named(about.label, ADD(die, world.attribute(first, bonus)))
        if about.sayings:
            return Given(value, f"that is so unless `--{'no-' * value}option {about.key}` is given")
        how = "--distance" if about.key == DISTANCE else f"--option {about.key}=N"
        return Given(value, f"{about.label} is taken as {value}, unless `{how}` is given")

    def someone_else(self) -> Condition:
        return flag(self.world, ANY, is_so=self.world.circumstances.has_another)


class _Onlooker(FeatureScope):
    """The holder, looking at the other party. The variables are the ranges of its senses."""

    def read(self, leaf: Attribute | Variable | Noun) -> Expression:
        if not isinstance(leaf, Variable):
            return super().read(leaf)
        sense = SIGHT["senses"][int(leaf.name.removeprefix("V"))]
        feet = self.holder.written.senses.get(sense, 0)
        return Given(feet, f"{self.holder.name} has " + (f"{sense} {feet} feet" if feet else f"no {sense}"))

    def sees(self) -> Condition:
        clear = []
        for veil in SIGHT["veils"]:
            name, is_there = veil["name"], Compiled(parse(veil["when"]), self).holds
            ways: list[Condition] = [Worded(negation(is_there), f"there is no {name}", f"there is {name}")]
            if "pierced_within" in veil:
                feet = Compiled(parse(veil["pierced_within"]), self).value
                distance = self.related("distance", (self.holder, self.other))
                is_pierced, who = all_of(Truthy(feet), Truthy(AT_MOST(distance, feet))), self.holder.name
                ways.append(Worded(is_pierced, f"{who} has a sense for {name}", f"{who} has no sense for it in range"))
            clear.append(Worded(any_of(*ways), f"no {name} is in the way", f"{name} is in the way"))
        return all_of(*clear)
