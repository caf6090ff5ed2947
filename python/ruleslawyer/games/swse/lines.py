"""Turns the offers for one statistic into its lines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ruleslawyer.games.formulas import formula
from ruleslawyer.games.swse.activation import bind
from ruleslawyer.games.swse.hero import Hero, Offer
from ruleslawyer.games.swse.tables import TERMS
from ruleslawyer.games.swse.variables import variable
from ruleslawyer.model.condition import ALWAYS, Defined, Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import ZERO, Constant, Expression
from ruleslawyer.model.operators import NUMBER_OR
from ruleslawyer.model.options import Has, Scope, decimal
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Portion, Statistic, Total

STACKING = "swse/stacking"
_SUBTOTAL = "subtotal"


@dataclass
class Roll:
    """The setting of one statistic."""

    hero: Hero
    selectors: Sequence[str]
    options: Scope = field(default_factory=Scope)
    weapon: str = "the weapon"
    variables: Mapping[str, Expression] = field(default_factory=dict)
    portion: Portion | None = None
    """For damage: the weapon's own dice, whose type everything else takes."""

    def fill(self, statistic: Statistic) -> Statistic:
        """Add the offered lines to those that the statistic starts with."""
        offered = {offer for selector in self.selectors for offer in self.hero.offers.get(selector, ())}
        places = {rule: place for place, rule in enumerate(self.hero.rules)}
        # While it is being built, a formula that reads it has no value.
        built, name = self.hero.built, statistic.name
        earlier = {name: built[name]} if name in built else {}
        built[name] = None
        # A formula that reads the subtotal goes after all that do not.
        for offer in sorted(
            offered, key=lambda each: (_SUBTOTAL in str(each.value), places.get(each.rule, 1e9), each.text)
        ):
            statistic.lines.append(self._line(offer, statistic))
        del built[name]
        built |= earlier
        statistic.selectors = frozenset(self.selectors)
        return statistic

    def _line(self, offer: Offer, statistic: Statistic) -> Line:
        hero, rule, view = self.hero, offer.rule, self.hero.view(self.options, self.weapon)
        amount = self._amount(offer, statistic)
        is_computed = amount is not None and not isinstance(amount, Constant)
        relevant = bind(offer.only_if, view)
        if amount and is_computed and offer.type not in TERMS["shown_at_zero"]:
            relevant = all_of(relevant, negation(all_of(Defined(amount), negation(Truthy(amount)))))
        is_penalty = isinstance(offer.value, int) and offer.value < 0
        lost_with, kept_with = (not is_penalty and TERMS["bonus_types"].get(offer.type)) or ("", "")
        gates = [
            Gate(IRRELEVANT, relevant),
            Gate("item-inactive", hero.presence(rule.holder)),
            Gate(
                "predicate-failed", all_of(bind(rule.fields.when, view), offer.needs(view) if offer.needs else ALWAYS)
            ),
            Gate("broken-rule", Defined(amount) if amount and is_computed else ALWAYS),
            Gate("suppressed", negation(offer.unless(view)) if offer.unless else ALWAYS),
            Gate("suppressed", any_of(negation(Has(lost_with, view)), Has(kept_with, view)) if lost_with else ALWAYS),
        ]
        label = offer.label or rule.holder.carrier.name
        line = Line(rule.slug, label, rule.source, amount, offer.type, [g for g in gates if g.condition is not ALWAYS])
        line.text, line.cause, line.forced = offer.text, offer.cause, offer.forced
        if self.portion and offer.dice:
            faces = Constant(offer.faces) if offer.faces else self.portion.faces
            line.portion = self.portion._replace(dice=Constant(offer.dice), faces=faces)
        elif self.portion and amount:
            line.portion = self.portion._replace(dice=None, faces=None)
        return line

    def _amount(self, offer: Offer, statistic: Statistic) -> Expression | None:
        def lookup(name: str) -> Expression:
            if name == _SUBTOTAL:
                so_far = replace(statistic, label="the total so far", lines=[replace(each) for each in statistic.lines])
                return Total(so_far)
            return self.variables.get(name) or variable(self.hero, name)

        if not isinstance(offer.value, str):
            return None if offer.value is None else Constant(offer.value)
        number = decimal(offer.value)
        return NUMBER_OR(formula(offer.value, lookup), ZERO) if number is None else Constant(number)
