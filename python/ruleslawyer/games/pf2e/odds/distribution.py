"""The arithmetic of dice: every amount that a damage roll can come to, and what is taken of it."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import icepool

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.odds.damage_taken import Amount, Instance, Recipient, at_least_one, part_of, rule_on
from ruleslawyer.model.odds import Share
from ruleslawyer.model.options import Layer

_WIDEST_ROLL = 3_000
_MOST_AMOUNTS = 100_000
_KINDS = {"unaffected": "unaffected by", "immunity": "immune to", "no-effect": "immune to"}


class Blow(NamedTuple):
    """The damage that one degree of success calls for."""

    shares: tuple[Share, ...]
    factor: Fraction = Fraction(1)
    """A save multiplies each instance by this, rounding down."""
    outcome: str = ""
    """The degree of the attack, if it is one."""


class Taken(NamedTuple):
    chances: Mapping[int, Fraction]
    defenses: Sequence[str] = ()
    """Those that change some amount."""
    bypassed: Sequence[str] = ()


def die_chances(keep: str = "") -> dict[int, Fraction]:
    """The d20, or the `higher` or the `lower` of two."""
    d20 = icepool.d(20)
    return _chances({"higher": d20.highest(2), "lower": d20.lowest(2)}.get(keep, d20))


def damage_taken(blow: Blow, recipient: Recipient, materials: Layer | None = None) -> Taken:
    by_type: dict[str, list[Share]] = {}
    for share in blow.shares if blow.factor else ():
        if share.times and share.category != "persistent":
            by_type.setdefault(share.type, []).append(share)
    if not any(share.dice or share.flat > 0 for shares in by_type.values() for share in shares):
        return Taken({0: Fraction(1)})
    if sum(share.dice * share.faces for share in blow.shares) > _WIDEST_ROLL:
        raise RulesLawyerError(
            f"the damage dice can show more than {_WIDEST_ROLL:,}, which is too many to work through"
        )
    # Telling apart the parts that no defense looks at would only multiply the amounts.
    parts = {part_of(defense) for defense in recipient.defenses}
    dice = [_amounts(shares, parts, blow.factor) for shares in by_type.values()]
    least = at_least_one([Amount(0)] * len(dice))
    # Only the base damage is of the weapon's material.
    instances = [Instance(name, materials=None if place else materials) for place, name in enumerate(by_type)]
    ruling = rule_on(recipient, instances, [{*die, low} for die, low in zip(dice, least, strict=True)], blow.outcome)

    total: Any = icepool.Die([0])
    for place, die in enumerate(dice):
        taken: Counter[int] = Counter()
        for amount, ways in die.items():
            taken[ruling.taken[place, amount]] += ways
        total += icepool.Die(taken)
    sums = _chances(total)
    met = [(place, amount) for place, die in enumerate(dice) for amount in die]
    if nothing := math.prod(Fraction(die[Amount(0)], die.total()) for die in dice):
        raised = sum(ruling.taken[key] for key in enumerate(least))
        sums[0] -= nothing
        sums[raised] = sums.get(raised, Fraction()) + nothing
        met += enumerate(least)

    chances: dict[int, Fraction] = {}
    for taken_in_all, chance in sums.items():
        final = ruling.after_hardness(taken_in_all)
        chances[final] = chances.get(final, Fraction()) + chance
    used = [*(each for key in met for each in ruling.adjustments[key]), *ruling.once]
    defenses = [f"{_KINDS.get(each.defense.kind, each.defense.kind)} {each.words}" for each in used if each.amount]
    defenses += [f"Hardness {ruling.hardness}"] * bool(ruling.hardness)
    bypassed = [
        f"The {instances[place].type} damage gets past the {each.defense.kind} to {each.words}, since {cause}."
        for place, each, cause in ruling.bypassed
    ]
    return Taken(chances, list(dict.fromkeys(defenses)), bypassed)


def _amounts(shares: Sequence[Share], parts: Collection[str], factor: Fraction) -> Counter[Amount]:
    """In how many ways an instance comes to each amount."""
    # What one point of a share adds to each field of an amount. Shares that agree in this are summed first.
    sums: dict[tuple[int, ...], Any] = {}
    flats: dict[tuple[int, ...], Fraction] = {}
    for share in shares:
        sizes = {"doubling": share.times - 1, share.category: share.times}
        weights = (share.times, *(sizes.get(part, 0) * (part in parts) for part in Amount._fields[1:]))
        rolled = share.dice @ icepool.d(share.faces) if share.dice > 0 and share.faces > 0 else icepool.Die([0])
        sums[weights] = sums[weights] + rolled if weights in sums else rolled
        flats[weights] = flats.get(weights, Fraction()) + share.flat
    ways: Counter[tuple[int, ...]] = Counter({(0,) * len(Amount._fields): 1})
    for weights, die in sums.items():
        if len(ways) * len(die) > _MOST_AMOUNTS:
            raise RulesLawyerError("the damage can be made up in too many ways to work through")
        before, ways, flat = ways, Counter(), math.floor(flats[weights])
        for fields, count in before.items():
            for roll, quantity in die.items():
                ways[tuple(f + w * (roll + flat) for f, w in zip(fields, weights, strict=True))] += count * quantity
    amounts: Counter[Amount] = Counter()
    for fields, count in ways.items():
        total, *special = (max(0, math.floor(field * factor)) for field in fields)
        amounts[Amount(total, *(min(size, total) for size in special))] += count
    return amounts


def _chances(die: Any) -> dict[int, Fraction]:
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}
