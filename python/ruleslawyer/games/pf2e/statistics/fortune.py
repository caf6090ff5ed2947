"""How a check's die is rolled: once, twice, or not at all."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleslawyer.games.pf2e.elements.options import Retest
from ruleslawyer.games.pf2e.predicates import options_in
from ruleslawyer.games.pf2e.statistics.modifier import as_number
from ruleslawyer.games.pf2e.statistics.riders import Riding, riding
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, Worded, all_of, any_of, negation
from ruleslawyer.model.expression import FALSE, Choose, Constant, Expression, Given, Shown, truth_of
from ruleslawyer.model.operators import MAXIMUM, MINIMUM, TRUNCATE
from ruleslawyer.model.options import Has
from ruleslawyer.model.statistic import Gate, Line

_PREFIX = "substitute:"
_BADGE_FORMULAS = ("@item.badge.value", "@item.system.badge.value")


class Substitution(NamedTuple):
    rider: Riding
    number: Expression
    gates: list[Gate]
    """What it takes, besides the rider's own gates, for it to be the one that is selected."""

    @property
    def selected(self) -> Condition:
        return all_of(self.rider.applies, *[gate.condition for gate in self.gates])


class Fortune:
    """The conditions under which each RollTwice and SubstituteRoll of a roll has its way."""

    def __init__(self, roll: Roll) -> None:
        self._roll = roll
        self._twice = list(riding(roll, "RollTwice"))
        self.substitutions = list(self._substitutions())
        higher, lower = (
            any_of(*[each.applies for each in self._twice if each.rule.fields.keep == keep])
            for keep in ("higher", "lower")
        )
        self._one_way = Worded(negation(all_of(higher, lower)), "", "keeping the higher and the lower roll cancel out")
        sides = [
            any_of(
                all_of(twice, self._one_way),
                Has(trait, roll.view()),
                *[each.selected for each in self.substitutions if each.rider.rule.fields.effect_type == trait],
            )
            for trait, twice in (("fortune", higher), ("misfortune", lower))
        ]
        self.uncancelled = Worded(negation(all_of(*sides)), "", "fortune and misfortune cancel out")
        substituted = any_of(*[each.selected for each in self.substitutions])
        self._rolled = Worded(negation(substituted), "", "a number takes the place of the die")
        self.keeps_higher, self.keeps_lower = (
            all_of(twice, self._one_way, self.uncancelled, self._rolled) for twice in (higher, lower)
        )

    def _substitutions(self) -> Iterator[Substitution]:
        situation = self._roll.creature.situation
        earlier: list[Condition] = []
        for rider in sorted(riding(self._roll, "SubstituteRoll"), key=lambda each: not each.rule.fields.required):
            rule, option = rider.rule, _PREFIX + rider.rule.slug
            amount, sound = as_number(rule.value(rule.fields.value))
            chosen: Condition = ALWAYS
            if not rule.fields.required:
                wanted = Changeable(option in situation.options, "", kind="substitute", about=(option, rule.label))
                hint = f"it is a choice: add `{self._roll.creature.option_spelling.format(option)}`"
                chosen = Worded(Truthy(wanted), "the question chooses it", hint)
            first = Worded(negation(any_of(*earlier)), "", "another number already takes the place of the die")
            gates = [Gate("broken-rule", sound), Gate("predicate-failed", chosen), Gate("suppressed", first)]
            substitution = Substitution(rider, MINIMUM(MAXIMUM(TRUNCATE(amount), 1), 20), gates)
            earlier.append(substitution.selected)
            yield substitution

    def used(self, slug: str) -> Condition:
        selected = [each.selected for each in self.substitutions if each.rider.rule.slug == slug]
        return all_of(any_of(*selected), self.uncancelled)

    @property
    def number(self) -> Expression:
        """What takes the place of the die, or null."""
        number: Expression = Constant(None)
        for each in self.substitutions:
            number = Choose(all_of(each.selected, self.uncancelled), each.number, number)
        return number

    @property
    def was_rolled_before(self) -> Condition:
        """The number is a d20 that an effect rolled, and nobody has said what it showed."""
        rolled = [
            each.selected
            for each in self.substitutions
            if each.rider.rule.item.unrolled == "1d20" and each.rider.rule.fields.value in _BADGE_FORMULAS
        ]
        return all_of(any_of(*rolled), self.uncancelled)

    def take_effect(self) -> list[Line]:
        """Set the option of a substitution that is used without being asked for, and give a line for each rule."""
        for rider, _, _ in self.substitutions:
            option = _PREFIX + rider.rule.slug
            if option in self._roll.creature.situation.options:
                words = f"Misfortune and fortune cancel out, so leave out `--option {option}` for the modifier."
                self._roll.creature.note(words, all_of(rider.applies, negation(self.uncancelled)))
            if rider.rule.fields.required and not self._depends_on_substitution():
                self._roll.own.flags[option] = truth_of(self.used(rider.rule.slug))
        uncancelled = Gate("suppressed", self.uncancelled)
        rolled_twice = [Gate("suppressed", self._one_way), uncancelled, Gate("suppressed", self._rolled)]
        return [
            *(
                rider.line("roll", f"roll twice, and keep the {rider.rule.fields.keep}", *rolled_twice)
                for rider in self._twice
            ),
            *(
                rider.line("substitution", (Shown(number), " in place of the die"), *gates, uncancelled)
                for rider, number, gates in self.substitutions
            ),
        ]

    def withdraw_cancelled(self) -> None:
        """A substitution that was asked for and is cancelled no longer changes modifiers, in any roll."""
        supposed = self._roll.creature.options.supposed.flags
        for rider, _, _ in () if self._depends_on_substitution() else self.substitutions:
            if isinstance(truth := supposed.get(option := _PREFIX + rider.rule.slug), Given):
                supposed[option] = Choose(self.uncancelled, truth, FALSE)

    def _depends_on_substitution(self) -> bool:
        """Then the option of a substitution cannot in turn depend on these rules."""
        rules = [
            *(retest.rule for retest, _ in self._roll.offered(Retest)),
            *(rider.rule for rider in (*self._twice, *(each.rider for each in self.substitutions))),
        ]
        return any(option.startswith(_PREFIX) for rule in rules for option in options_in(rule.raw))
