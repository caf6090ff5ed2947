"""One d20 roll: the features that it sets off, and whether it comes to advantage or disadvantage."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.features import Argument, Held, Outcome
from ruleslawyer.games.dnd5e.postfix.tree import Formula, Number
from ruleslawyer.games.dnd5e.sheets.circumstances import attribute_key
from ruleslawyer.games.dnd5e.sheets.parties import Party
from ruleslawyer.games.dnd5e.sheets.passives import INFLICTING, ON_DAMAGE, ON_ROLLS, condition_rules
from ruleslawyer.games.dnd5e.sheets.running import D20, FAILED, Act, Rule, Run, rules_of
from ruleslawyer.games.dnd5e.sheets.scope import FeatureScope, flag
from ruleslawyer.games.dnd5e.sheets.sight import is_in_doubt, sight_features
from ruleslawyer.games.dnd5e.sheets.world import World
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Given, Named, Shown
from ruleslawyer.model.operators import EQUAL
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Statistic, passes
from ruleslawyer.model.store import stated_value

_ROLLS = {"attack": "attack-rolls", "check": "ability-checks", "save": "saving-throws"}
_OUTCOMES = {
    "fails": "it fails without a roll",
    "cancelled": "advantage and disadvantage cancel: one d20",
    "advantage": "advantage: the higher of two d20s",
    "disadvantage": "disadvantage: the lower of two d20s",
}
_AUTOMATIC = (("save", "fails_saves", "ROLL.ABILITY"), ("check", "fails_checks", "ROLL.SENSE"))


class Roll:
    """Made by the creature, with the target as the other party."""

    def __init__(self, world: World, name: str, kind: str, brought: Mapping[str, str | int]) -> None:
        self.world, self.name, self.kind = world.fork(), name, kind
        self.when_rolled = self.world
        """The world before anything that follows a hit."""
        self.lines: list[Line] = []
        self.acts: list[Act] = []
        self.selectors = {name}
        self._grounds: dict[str, list[Condition]] = {"advantage": [], "disadvantage": [], "fails": [], "critical": []}
        for attribute, value in {"ROLL.KIND": kind, **brought}.items():
            self.bring(attribute, Given(value, f"{attribute} is {value} for this roll"))

    def bring(self, attribute: str, value: Expression) -> None:
        self.world.bring(attribute_key(self.world.own.word, attribute), value)

    def read(self, attribute: str) -> Expression:
        with self.world.tracing() as reads:
            value = self.world.attribute(self.world.own, attribute)
        self.selectors |= reads
        return value

    def has(self, ground: str) -> Condition:
        return any_of(*self._grounds[ground])

    def comes_to(self, ground: str) -> Condition:
        return all_of(self.has(ground), negation(self.has("advantage" if ground == "disadvantage" else "disadvantage")))

    @property
    def outcome(self) -> Expression:
        """A key of `_OUTCOMES`, or empty for a plain roll."""
        cases = {
            "disadvantage": self.has("disadvantage"),
            "advantage": self.has("advantage"),
            "cancelled": all_of(self.has("advantage"), self.has("disadvantage")),
            "fails": self.has("fails"),
        }
        outcome: Expression = Constant("")
        for word, condition in cases.items():
            outcome = Choose(condition, Constant(word), outcome) if self.lines else outcome
        return outcome

    def make(self, built_in: Sequence[Held] = ()) -> None:
        own, other = self.world.own, self.world.target
        for ground in ("advantage", "disadvantage"):
            if self.world.is_open or ground in self.world.circumstances.given:
                gates = [Gate(FAILED, flag(self.world, ground))]
                self._count(Line(ground, "Circumstances", Source(RULEBOOK), gates=gates, text=ground), ground)
        if is_in_doubt(self.world):
            built_in = [*built_in, *sight_features(own)]
            self._fail_unseeing()
        self._fail_outright()
        event = {"attack": "attacks", "check": "checkagainst", "save": "forcesave"}[self.kind]
        parties = (other, own) if self.kind == "save" else (own, other)
        self.set_off({event: parties, "rolls": (own, D20)}, ON_ROLLS, built_in)
        self.when_rolled = self.world.fork()

    def set_off(
        self, events: Mapping[str, Sequence[Party | int]], passive: Sequence[str], built_in: Sequence[Held] = ()
    ) -> None:
        """`passive` are the effects of passive features that count at this point."""
        world, is_before = self.world, "rolls" in events
        for holder, other in ((world.own, world.target), (world.target, world.own)):
            features = [*holder.features, *(built_in if holder is world.own else ())]
            for rule in (*rules_of(holder, features), *condition_rules(world, holder)):
                scope, (event, nouns) = FeatureScope(world, holder, other, rule.held), rule.subfeature.trigger
                if event == "passive":
                    is_wanted = partial(self._is_passive_here, scope, passive)
                    if any(map(is_wanted, rule.subfeature.outcomes)):
                        self._take(rule, scope, is_wanted, is_before)
                elif event in events and all(map(partial(_fits, scope), nouns, events[event])):
                    named = (party for noun, party in zip(nouns, events[event], strict=False) if noun == "any")
                    anyone = next((party for party in named if isinstance(party, Party)), None)
                    self._take(rule, replace(scope, anyone=anyone), lambda _: True, is_before)

    def _is_passive_here(self, scope: FeatureScope, codes: Sequence[str], outcome: Outcome) -> bool:
        code, *_ = outcome.effect
        concerned = self.world.target if code == "reduce-damage" else self.world.own
        return code in codes and _fits(scope, outcome.target, concerned)

    def _take(self, rule: Rule, scope: FeatureScope, is_wanted: Callable[[Outcome], bool], is_before: bool) -> None:
        if self.kind == "attack":
            for ground in ("advantage", "disadvantage"):
                so_far = Choose(self.comes_to(ground), Constant(1), Constant(0))
                self.bring(f"ATTACK.{ground.upper()}", Named(f"ATTACK.{ground.upper()}", so_far))
        with self.world.tracing() as reads:
            run = Run(self.world, rule, scope.other, frozenset({self.name}), scope.anyone)
            acts = run.acts(is_wanted, stores=rule.subfeature.trigger.name != "passive")
        self.selectors |= reads
        self.acts += acts
        for act in acts:
            self._place(act, is_before)

    def _place(self, act: Act, is_before: bool) -> None:
        ground = {"disadvantage-on": "disadvantage", "critical-hit": "critical"}.get(act.code, act.code)
        # An effect without a duration is about the roll that set it off, whichever party it names.
        is_lasting = act.outcome.ends is not None or act.code == "disadvantage-on"
        is_own = act.target is self.world.own or not is_lasting
        if act.code in ON_ROLLS and is_own and not act.proviso and (is_before or ground == "critical"):
            line = act.line("a hit is critical" if ground == "critical" else ground)
            if act.code == "disadvantage-on":
                if stated_value(act.values[0])[0] in {*_ROLLS.values()} - {_ROLLS[self.kind]}:
                    return
                is_named = Truthy(EQUAL(act.values[0], _ROLLS[self.kind]))
                line.gates.append(Gate(FAILED, Worded(is_named, "", ("it is for ", Shown(act.values[0])))))
            self._count(line, ground)
        else:
            is_plain = act.code in ON_DAMAGE or (act.is_on_its_holder and act.code not in INFLICTING)
            words = ("" if is_before else "on a hit: ", *act.words, "" if is_plain else f" ({act.target.name})")
            is_counted = act.code in (*ON_DAMAGE, "set") or (act.code in INFLICTING and act.target is self.world.target)
            self.lines.append(act.line(words) if is_counted and not act.proviso else act.note(words))

    def _count(self, line: Line, ground: str) -> None:
        said = f"{line.label} " + {"fails": "makes it fail", "critical": "makes a hit critical"}.get(
            ground, f"gives {ground}"
        )
        line.details = {"effect": Constant(ground)}
        self._grounds[ground].append(Worded(passes(line.gates), said, f"{line.label} does not apply"))
        self.lines.append(line)

    def _fail_unseeing(self) -> None:
        own, other = self.world.own, self.world.target
        if self.kind == "check":
            by_sight = Truthy(EQUAL(self.read("ROLL.SENSE"), "sight"))
            is_unseen = negation(Truthy(FeatureScope(self.world, own, other).related("sees", (own, other))))
            gates = [
                Gate(FAILED, Worded(by_sight, "the roll is by sight", "the roll is not by sight")),
                Gate(FAILED, Worded(is_unseen, f"{own.name} cannot see {other.name}", f"{own.name} sees {other.name}")),
            ]
            self._count(
                Line("unseen", "Out of sight", Source(RULEBOOK), gates=gates, text="automatic failure"), "fails"
            )

    def _fail_outright(self) -> None:
        for line in self._failures():
            self._count(line, "fails")

    def _failures(self) -> Iterator[Line]:
        own = self.world.own
        for kind, field, attribute in _AUTOMATIC:
            for slug, row in CONDITIONS.items():
                if kind == self.kind and field in row and self.world.may_have(own, row["attribute"]):
                    value, words = self.read(attribute), " or ".join(row[field])
                    fits = any_of(*[Truthy(EQUAL(value, word)) for word in row[field]])
                    is_so = Truthy(self.read(row["attribute"]))
                    gates = [
                        Gate(FAILED, Worded(is_so, f"{own.name} is {slug}", f"{own.name} is not {slug}")),
                        Gate(FAILED, Worded(fits, f"the roll is by {words}", f"the roll is not by {words}")),
                    ]
                    label = row["feature"]["name"]
                    yield Line(slug, label, Source(RULEBOOK), gates=gates, text="automatic failure")

    def onto(self, statistic: Statistic) -> Statistic:
        """Add the features' lines, and the net result."""
        statistic.selectors |= self.selectors
        if self.lines:
            outcome = self.outcome
            grounds = [each for ground in ("fails", "advantage", "disadvantage") for each in self._grounds[ground]]
            result = Line("net", "Net result", Source(RULEBOOK), gates=[Gate(IRRELEVANT, Truthy(outcome))])
            result.text = (Shown(outcome, lambda word: _OUTCOMES.get(str(word), "")),)
            result.gates.append(Gate(FAILED, any_of(*grounds)))
            statistic.lines += [*self.lines, result]
            statistic.details["roll"] = (Shown(outcome),)
        return statistic


def _fits(scope: FeatureScope, argument: Argument, actual: Party | int) -> bool:
    """Whether a trigger's noun, or its die, could be that of the event."""
    if isinstance(argument, Formula):
        return not isinstance(argument.root, Number) or argument.root.value == actual
    return argument == "any" or scope.party(str(argument)) is actual
