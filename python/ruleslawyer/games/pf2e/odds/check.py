"""The odds of each degree of success of one check."""

import math
from collections.abc import Iterator
from fractions import Fraction

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.odds.degrees import Change, Degree, RolledCheck, degrees_of, offered_changes
from ruleslawyer.games.pf2e.odds.distribution import die_chances
from ruleslawyer.games.pf2e.statistics.fortune import Fortune
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.condition import NEVER, Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.odds import CheckOdds, Face, Findings, chances_of
from ruleslawyer.model.statistic import Statistic, Total
from ruleslawyer.model.values import is_number

_NATURALS = range(1, 21)


class Check:
    def __init__(
        self, statistic: Statistic, roll: Roll, dc: Expression, dc_label: str, incapacitated: Condition = NEVER
    ) -> None:
        """`incapacitated` is the condition that the incapacitation trait protects the defender."""
        self.statistic, self.roll, self._dc, self._dc_label = statistic, roll, dc, dc_label
        self.fortune = Fortune(roll)
        self.fortune.withdraw_cancelled()
        self._number, self._rolled_before = self.fortune.number, self.fortune.was_rolled_before
        self._changes = list(offered_changes(roll, _NATURALS, Total(statistic), dc))
        change = "one-degree-better" if "saving-throw" in roll.domains else "one-degree-worse"
        self._changes += [(natural, Change("Incapacitation", "all", change), incapacitated) for natural in _NATURALS]

    def needs(self) -> Iterator[Expression | Condition]:
        fortune = self.fortune
        yield from (self._dc, self._number, fortune.keeps_higher, fortune.keeps_lower, fortune.uncancelled)
        yield self._rolled_before
        yield from (condition for _, _, condition in self._changes)

    def odds(self, findings: Findings) -> CheckOdds:
        modifier, dc = findings.value(self.statistic), findings.value(self._dc)
        if not is_number(modifier) or not is_number(dc):
            unknown = self._dc_label if is_number(modifier) else self.statistic.label
            raise RulesLawyerError(f"{unknown} has no total; `why` shows what is wrong with it")
        chances, die = self._die(findings)
        changes: dict[int, list[Change]] = {natural: [] for natural in _NATURALS}
        for natural, change, condition in self._changes:
            if findings.holds(condition):
                changes[natural].append(change)
        bonus, difficulty = math.floor(modifier), math.ceil(dc)
        degrees = degrees_of([RolledCheck(natural, bonus, difficulty, changes[natural]) for natural in chances])
        faces = tuple(
            Face(natural=natural, probability=chance, degree=degree.name, because=_because(degree))
            for (natural, chance), degree in zip(chances.items(), degrees, strict=True)
        )
        return CheckOdds(
            roller=self.roll.creature.name,
            label=self.statistic.label,
            modifier=bonus,
            dc=difficulty,
            dc_label=self._dc_label,
            die=die,
            faces=faces,
            degrees=chances_of(faces),
        )

    def _die(self, findings: Findings) -> tuple[dict[int, Fraction], str]:
        if findings.holds(self._rolled_before):
            return die_chances(), "one d20, rolled beforehand"
        if is_number(number := findings.value(self._number)):
            return {int(number): Fraction(1)}, f"{number} in place of the die"
        for keep, condition in (("higher", self.fortune.keeps_higher), ("lower", self.fortune.keeps_lower)):
            if findings.holds(condition):
                return die_chances(keep), f"the {keep} of two d20s"
        cancelled = "" if findings.holds(self.fortune.uncancelled) else ", since fortune and misfortune cancel out"
        return die_chances(), f"one d20{cancelled}"


def _because(degree: Degree) -> str:
    return str(degree.changed_by) if degree.name != degree.unchanged else ""
