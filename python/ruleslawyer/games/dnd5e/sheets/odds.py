"""The odds of a d20 roll, and of an attack's damage. The solver judges each face of the die, and each defense."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

import icepool

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.sheets.checks import Rolled
from ruleslawyer.games.dnd5e.sheets.lists import listed
from ruleslawyer.games.dnd5e.sheets.values import attribute_statistic
from ruleslawyer.games.dnd5e.tables import LANGUAGE, kebab
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression
from ruleslawyer.model.odds import (
    DEGREES,
    CheckOdds,
    DamageOdds,
    Face,
    Findings,
    Share,
    Wager,
    chances_of,
    nothing_to_meet,
)
from ruleslawyer.model.operators import ADD, AT_LEAST
from ruleslawyer.model.statistic import Statistic, Total, passes
from ruleslawyer.model.values import is_number

_DEFENSES = ("immunities", "resistances", "vulnerabilities")
_FACES = range(1, 21)
_DICE = {"advantage": "the higher of two d20s", "disadvantage": "the lower of two d20s", "fails": "no roll: it fails"}
_LARGEST_SUM = 2000


class Attempt:
    def __init__(self, wager: Wager, rolls: Mapping[str, Callable[[], Rolled]]) -> None:
        kind, _, slug = wager.statistic.partition(":")
        self._is_attack = kind in ("attack", "damage")
        self.check, self._roll = rolls[f"attack:{slug}" if self._is_attack else wager.statistic]()
        self.damage = rolls[name]()[0] if self._is_attack and (name := f"damage:{slug}") in rolls else None
        world = self._roll.when_rolled
        if wager.against not in (None, "ac" if self._is_attack else None):
            raise RulesLawyerError("in D&D 5e an attack is against AC, and the rest against --dc", place="--against")
        if wager.dc is None and (world.target.is_blank or not self._is_attack):
            raise RulesLawyerError(nothing_to_meet(self.check.label, takes_target=self._is_attack))
        self._armor = attribute_statistic(world, world.target, "AC") if wager.dc is None else None
        self._dc: Expression = Total(self._armor) if self._armor else Constant(wager.dc)
        self._outcome = self._roll.outcome
        self._degrees = [self._degree(natural) for natural in _FACES]
        self._lists = [listed(world, world.target, name) for name in _DEFENSES] if self.damage else []
        self._defenses = {
            (defense.name, kind): self._holds_against(defense, kind)
            for defense in self._lists
            for kind in LANGUAGE["constants"]["damage-type"]
        }

    def _degree(self, natural: int) -> Expression:
        """Only an attack cares for a natural 1 or 20. 5e has no critical failure."""
        if self._is_attack and natural in (1, 20):
            return Constant("failure" if natural == 1 else "critical-success")
        reaches = Truthy(AT_LEAST(ADD(natural, Total(self.check)), self._dc))
        is_critical = all_of(self._roll.has("critical"), Truthy(Constant(self._is_attack)))
        success = Choose(is_critical, Constant("critical-success"), Constant("success"))
        return Choose(all_of(reaches, negation(self._roll.has("fails"))), success, Constant("failure"))

    def _holds_against(self, defense: Statistic, kind: str) -> Condition:
        is_mundane = negation(Truthy(self._roll.read("DAMAGE.MAGICAL")))
        entries = {kind: ALWAYS, "all": ALWAYS, f"nonmagical-{kind}": is_mundane}
        lines = [(line, kebab(str(line.label))) for line in defense.lines]
        return any_of(*[all_of(passes(line.gates), entries[entry]) for line, entry in lines if entry in entries])

    def statistics(self) -> Sequence[Statistic]:
        return [*filter(None, (self.check, self.damage, self._armor)), *self._lists]

    def needs(self) -> Sequence[Expression | Condition]:
        return [self._dc, self._outcome, *self._degrees, *self._defenses.values()]

    def forecast(
        self, findings: Findings, hit: Sequence[Share], critical_hit: Sequence[Share]
    ) -> tuple[CheckOdds | None, DamageOdds | None]:
        outcome = str(findings.value(self._outcome))
        faces = tuple(
            Face(natural=natural, probability=_chance(natural, outcome), degree=str(findings.value(degree)))
            for natural, degree in zip(_FACES, self._degrees, strict=True)
        )
        degrees = chances_of(faces)
        modifier, dc = findings.value(self.check), findings.value(self._dc)
        if not (is_number(modifier) and is_number(dc)):
            raise RulesLawyerError("a number of this roll cannot be worked out; `why` tells which")
        check = CheckOdds(
            roller=self._roll.world.own.name,
            label=self.check.label,
            modifier=int(modifier),
            dc=int(dc),
            dc_label="AC" if self._is_attack else "DC",
            die=_DICE.get(outcome, "one d20"),
            faces=faces,
            degrees=degrees,
            lacked=frozenset({"critical-failure"} if self._is_attack else {"critical-failure", "critical-success"}),
        )
        return check, self._damage(findings, degrees, hit, critical_hit) if self.damage else None

    def _damage(
        self, findings: Findings, degrees: Mapping[str, Fraction], hit: Sequence[Share], critical_hit: Sequence[Share]
    ) -> DamageOdds:
        kinds = {share.type for share in hit}
        held = [key for key, condition in self._defenses.items() if key[1] in kinds and findings.holds(condition)]
        dice = [_dealt(shares, held) for shares in (critical_hit, hit, (), ())]
        distribution: dict[int, Fraction] = defaultdict(Fraction)
        for degree, die in zip(DEGREES, dice, strict=True):
            for amount in die.outcomes() if degrees[degree] else ():
                distribution[amount] += degrees[degree] * die.probability(amount)
        return DamageOdds(
            is_healing=False,
            distribution=dict(sorted(distribution.items())),
            by_degree={degree: Fraction(die.mean()) for degree, die in zip(DEGREES, dice, strict=True)},
            defenses=tuple(f"{kind} is among its {defense}" for defense, kind in held),
            bypassed=tuple(self._unread(kinds)),
        )

    def _unread(self, kinds: set[str]) -> list[str]:
        """Defenses with a proviso in prose, which may or may not hold."""
        entries = [(each.name, str(line.label).lower()) for each in self._lists for line in each.lines]
        return [
            f"“{entry}”, among the target’s {name}, is not evaluated"
            for name, entry in entries
            if kebab(entry).removeprefix("nonmagical-") not in kinds and any(kind in entry for kind in kinds)
        ]


def _chance(natural: int, outcome: str) -> Fraction:
    ways = {"advantage": 2 * natural - 1, "disadvantage": 41 - 2 * natural}.get(outcome, 20)
    return Fraction(ways, 400)


def _dealt(shares: Sequence[Share], defenses: Sequence[tuple[str, str]]) -> "icepool.Die[int]":
    """A critical hit rolls the dice twice. Each type is halved, and then doubled, by itself."""
    if sum(share.dice * share.faces * share.times for share in shares) > _LARGEST_SUM:
        raise RulesLawyerError(f"odds are worked out for dice that come to at most {_LARGEST_SUM}")
    total = nothing = icepool.Die([0])
    for kind in dict.fromkeys(share.type for share in shares):
        rolled = nothing
        for share in (each for each in shares if each.type == kind):
            rolled += int(share.flat) + ((share.dice * share.times) @ icepool.d(share.faces) if share.faces else 0)
        is_immune, resists, is_vulnerable = ((name, kind) in defenses for name in _DEFENSES)
        total += rolled.clip(min_outcome=0) // (1 + resists) * (1 + is_vulnerable) * int(not is_immune)
    return total
