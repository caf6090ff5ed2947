"""Runs a subfeature symbolically: each effect gets the gates that it must pass, and each `Set` is an assignment."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ruleslawyer.games.dnd5e.features import Argument, Effect, Held, Outcome, Subfeature, Unfinished
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Node, Noun, Number, Operation, Relation, Variable
from ruleslawyer.games.dnd5e.sheets.circumstances import ANY, CIRCUMSTANCES, SELF, attribute_key
from ruleslawyer.games.dnd5e.sheets.formulas import BROKEN, Explained
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.scope import FeatureScope
from ruleslawyer.games.dnd5e.sheets.world import Assignment, World
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, EFFECTS
from ruleslawyer.model.condition import ALWAYS, Defined, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import Constant, Expression, Shown, Wording
from ruleslawyer.model.operators import ADD, EQUAL, FLOOR
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, passes

FAILED = "predicate-failed"
D20 = 20
_PROVISOS = {"save-to-resist": "if that save fails, ", "save-to-earn": "if that save succeeds, "}


class Rule(NamedTuple):
    """One subfeature of one party's feature."""

    holder: Party
    held: Held
    number: int

    @property
    def subfeature(self) -> Subfeature:
        return self.held.feature.subfeatures[self.number]

    @property
    def source(self) -> Source:
        return self.holder.source_of(self.held, self.number)


def rules_of(holder: Party, features: Sequence[Held]) -> list[Rule]:
    return [Rule(holder, held, number) for held in features for number in held.feature.subfeatures]


def unfinished(part: Unfinished, what: str) -> str:
    return f"the {what} “{part.text}” is under construction in the format"


@dataclass(frozen=True)
class Act:
    """An effect that happens if its gates are passed."""

    rule: Rule
    outcome: Outcome
    code: str
    target: Party
    gates: Sequence[Gate]
    values: Sequence[Expression]
    proviso: str
    """If an earlier effect calls for a save, this one hangs on it, and is only put into words."""

    @property
    def is_on_its_holder(self) -> bool:
        """The creature's own feature, acting on the creature."""
        return self.target is self.rule.holder and self.target.word == SELF

    @property
    def words(self) -> tuple[str | Shown, ...]:
        row = EFFECTS[self.code]
        first, *rest = row.get("reads", row["name"]).split("{")
        pieces: list[str | Shown] = [self.proviso + first[0].lower() + first[1:]]
        for piece in rest:
            index, _, text = piece.partition("}")
            pieces += [Shown(self.values[int(index)]), text]
        return tuple(pieces)

    def line(self, text: Wording) -> Line:
        holder, held, _ = self.rule
        line = Line(holder.slug_of(held), holder.label_of(held), self.rule.source, gates=list(self.gates), text=text)
        if self.rule.subfeature.recharge:
            line.remarks = [("its uses are limited, and one is taken to be left", None)]
        return line

    def note(self, text: Wording) -> Line:
        """A line that the numbers leave out."""
        line = self.line(text)
        line.type = "note"
        return line


class Run:
    def __init__(
        self, world: World, rule: Rule, other: Party, affects: frozenset[str] | None, anyone: Party | None = None
    ) -> None:
        """`affects` are the selectors under which to report an effect that cannot be evaluated."""
        self._world, self._rule, self._affects = world, rule, affects
        self._scope = FeatureScope(world, rule.holder, other, rule.held, anyone)
        self._reads: set[str] = set()
        self._proviso = ""

    def acts(self, is_wanted: Callable[[Outcome], bool], *, stores: bool = True) -> list[Act]:
        with self._world.tracing() as self._reads:
            gates = self._conditions(self._rule.subfeature.conditions, self._die(), stores)
            outcomes = filter(is_wanted, self._rule.subfeature.outcomes)
            return [act for outcome in outcomes for act in self._outcome(outcome, gates)]

    def _die(self) -> list[Gate]:
        """A question's only die is the d20, and a trigger may work out which die it waits for."""
        gates: list[Gate] = []
        for die in self._rule.subfeature.trigger.arguments:
            if isinstance(die, Formula) and not isinstance(die.root, Number):
                faces = self._worked_out(die, gates).result
                gates.append(Gate(FAILED, Worded(Truthy(EQUAL(faces, D20)), "", ("it waits for a d", Shown(faces)))))
        return gates

    def _conditions(self, formulas: Sequence[Formula], earlier: Sequence[Gate], stores: bool) -> list[Gate]:
        """Each is worked out only if those before it hold, so one can guard a division in the next."""
        gates = list(earlier)
        for formula in formulas:
            if _is_fixed_by_the_roll(formula):
                explained = Explained(formula, self._scope)
                gates[:0] = [*explained.soundness, Gate(FAILED, explained.holds)]
                continue
            if self._scope.anyone is None and _needs_another(formula):
                gates.append(Gate(FAILED, self._scope.someone_else()))
            explained = self._worked_out(formula, gates, stores=stores)
            gates.append(Gate(FAILED, explained.holds))
        return gates

    def _worked_out(self, formula: Formula, gates: list[Gate], *, stores: bool = True) -> Explained:
        explained = Explained(formula, self._scope)
        gates += explained.soundness
        for store in formula.stores if stores else ():
            holder = self._scope.party(store.place.holder) if isinstance(store.place, Attribute) else self._rule.holder
            self._assign(store.place, holder, explained.value_of(store.value), list(gates), formula)
        return explained

    def _outcome(self, outcome: Outcome, earlier: Sequence[Gate]) -> Iterator[Act]:
        effect, target = outcome.effect, self._scope.party(outcome.target)
        gates = self._conditions(outcome.conditions, earlier, stores=True)
        if isinstance(effect, Unfinished):
            self._world.report(self._rule.source, unfinished(effect, "effect"), passes(gates), self._affects)
            return
        if isinstance(outcome.ends, Formula) and self._rule.subfeature.trigger.name == "passive":
            ended = self._worked_out(outcome.ends, gates, stores=False).holds
            gates.append(Gate(FAILED, Worded(negation(ended), "", f"it ends once {outcome.ends.text} holds")))
        values = [self._value(argument, gates) for argument in effect.arguments]
        for place, kind in enumerate(EFFECTS[effect.code].get("takes", ())):
            if kind == "number" and not EFFECTS[effect.code].get("exact"):
                complaint = ("its effect needs a number, and has “", Shown(values[place]), "”")
                values[place] = FLOOR(values[place])
                gates.append(Gate(BROKEN, Worded(Defined(values[place]), "", complaint)))
        affects = self._affects
        if effect.code == "set" and not self._proviso:
            affects = frozenset({self._set(effect, target, values[1], gates)})
        else:
            self._report_failures(gates, affects)
        if isinstance(outcome.ends, Unfinished):
            self._world.report(self._rule.source, unfinished(outcome.ends, "duration"), passes(gates), affects)
        yield Act(self._rule, outcome, effect.code, target, gates, values, self._proviso)
        self._proviso = _PROVISOS.get(effect.code, self._proviso)

    def _value(self, argument: Argument, gates: list[Gate]) -> Expression:
        if isinstance(argument, Formula):
            return self._worked_out(argument, gates).result
        return Constant(argument if isinstance(argument, str) else argument.token.text)

    def _set(self, effect: Effect, target: Party, value: Expression, gates: list[Gate]) -> str:
        """A bare attribute is that of the effect's target."""
        place, formula = effect.arguments
        assert isinstance(place, Attribute | Variable)
        assert isinstance(formula, Formula)
        is_qualified = isinstance(place, Attribute) and place.token.text != place.name
        holder = self._scope.party(place.holder) if isinstance(place, Attribute) and is_qualified else target
        return self._assign(place, holder, value, gates, formula)

    def _assign(
        self, place: Attribute | Variable, holder: Party, value: Expression, gates: list[Gate], formula: Formula
    ) -> str:
        key = self._scope.private_key(place) if isinstance(place, Variable) else attribute_key(holder.word, place.name)
        if isinstance(place, Attribute) and ATTRIBUTES[place.name]["kind"] != "word":
            complaint = (f"{place.name} is a number, and {formula.text} makes it “", Shown(value), "”")
            gates.append(Gate(BROKEN, Worded(Defined(ADD(value, 0)), "", complaint)))
        if (is_open_to := self._world.open_to(holder, place.name)) is not ALWAYS:
            immunity = f"{holder.name} is immune to that condition"
            gates.append(Gate("suppressed", Worded(any_of(is_open_to, negation(Truthy(value))), "", immunity)))
        slug, text = self._rule.holder.slug_of(self._rule.held), formula.text if formula.nodes[1:] else ""
        self._world.assign(key, Assignment(slug, self._rule.source, gates, value, frozenset(self._reads), text))
        self._report_failures(gates, frozenset({key}))
        return key

    def _report_failures(self, gates: Sequence[Gate], selectors: frozenset[str] | None) -> None:
        for place, (verdict, condition) in enumerate(gates):
            if verdict == BROKEN and isinstance(condition, Worded):
                matters = all_of(passes(gates[:place]), negation(condition))
                self._world.report(self._rule.source, condition.failing, matters, selectors)


def _is_fixed_by_the_roll(formula: Formula) -> bool:
    names = {node.name for node in formula.nodes if isinstance(node, Attribute | Relation)}
    is_plain = not formula.stores and not any(isinstance(node, Variable) and node.is_private for node in formula.nodes)
    divides = any(isinstance(node, Operation) and node.name in "/^" for node in formula.nodes)
    return bool(names) and is_plain and not divides and names <= {*CIRCUMSTANCES["fixed_by_the_roll"]}


def _needs_another(formula: Formula) -> bool:
    """Whether it speaks of `any` in every alternative. If not, it can hold with nobody else there."""
    needs: dict[Node, bool] = {}
    for node in formula.nodes:
        if isinstance(node, Operation) and node.name in ("|", "ifelse"):
            needs[node] = all(needs[each] for each in node.operands[-2:])
        elif isinstance(node, Operation | Relation):
            needs[node] = any(needs[each] for each in node.operands)
        else:
            needs[node] = (node.holder if isinstance(node, Attribute) else isinstance(node, Noun) and node.text) == ANY
    return needs[formula.root]
