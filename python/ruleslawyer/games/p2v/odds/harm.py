"""Puts a blow and its target's defenses to the solver, and weighs the results of the resistance dice."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from ruleslawyer.games.p2v.blows import rule_on_blow
from ruleslawyer.games.p2v.combatant import Combatant
from ruleslawyer.games.p2v.schemas.card import Effect

Spread = dict[int, Fraction]
"""The probability of each amount."""
NOTHING: Spread = {0: Fraction(1)}
_WORDS = {"healed": "healed by {0}", "immune": "unharmed by {0}", "resist": "resist {0} {1}d6", "weak": "weak {0} {1}"}


class Harm(NamedTuple):
    by_degree: dict[str, Spread]
    defenses: list[str]


def harm(effect: Effect, amount: int, delivery: str, target: Combatant, *, covers_area: bool) -> Harm:
    found = rule_on_blow(delivery, amount, effect.types, target.equipped, covers_area=covers_area)
    ((_, dice),) = found["resistance_dice"]
    spreads: dict[str, Spread] = defaultdict(lambda: defaultdict(Fraction))
    for _, degree, successes, taken in found["taken"]:
        spreads[degree][taken] += Fraction(comb(dice, successes), 2**dice)
    return Harm(spreads, [_WORDS[kind].format(name, value) for _, kind, name, value in sorted(found["defense"])])


def mixture(parts: Iterable[tuple[Fraction, Spread]]) -> Spread:
    mixed: Spread = defaultdict(Fraction)
    for weight, spread in parts:
        for amount, chance in spread.items():
            mixed[amount] += weight * chance
    return {amount: chance for amount, chance in sorted(mixed.items()) if chance}


def added(first: Spread, second: Spread) -> Spread:
    return mixture((chance, {amount + more: odds for more, odds in second.items()}) for amount, chance in first.items())
