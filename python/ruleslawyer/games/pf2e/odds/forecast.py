"""A check and the damage that hangs on it, and the odds of the two together."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.odds.check import Check
from ruleslawyer.games.pf2e.odds.damage_taken import Recipient
from ruleslawyer.games.pf2e.odds.distribution import Blow, damage_taken
from ruleslawyer.model.condition import NEVER, Condition
from ruleslawyer.model.expression import Expression, Wording
from ruleslawyer.model.odds import CheckOdds, DamageOdds, Findings, Share
from ruleslawyer.model.options import Layer
from ruleslawyer.model.statistic import Statistic

Delivery = Literal["attack", "basic save", "certain", "healing"]
_BASIC_SAVE = {"success": Fraction(1, 2), "failure": Fraction(1), "critical-failure": Fraction(2)}


class Harm(NamedTuple):
    statistic: Statistic
    delivery: Delivery
    recipient: Recipient
    materials: Layer | None = None
    splashes_on_a_miss: Condition = NEVER

    def blow(self, degree: str, hit: tuple[Share, ...], critical_hit: tuple[Share, ...], findings: Findings) -> Blow:
        if not degree:
            return Blow(hit)
        if self.delivery == "basic save":
            return Blow(hit, _BASIC_SAVE.get(degree, Fraction(0)))
        splash = tuple(share for share in hit if share.category == "splash" and findings.holds(self.splashes_on_a_miss))
        return Blow(
            {"critical-success": critical_hit, "success": hit, "failure": splash}.get(degree, ()), outcome=degree
        )


@dataclass
class Forecaster:
    rolled: Check | None = None
    harm: Harm | None = None
    opposing: list[Statistic] = field(default_factory=list)
    """The DC, and the target's defenses."""
    obstacles: list[tuple[Wording, Condition]] = field(default_factory=list)
    """What would make the attempt impossible. Each is also a note, so the solver is asked about it."""

    @property
    def check(self) -> Statistic | None:
        return self.rolled.statistic if self.rolled else None

    @property
    def damage(self) -> Statistic | None:
        return self.harm.statistic if self.harm else None

    def statistics(self) -> list[Statistic]:
        return [*filter(None, (self.check, self.damage)), *self.opposing]

    def needs(self) -> list[Expression | Condition]:
        return [*(self.rolled.needs() if self.rolled else ()), self.harm.splashes_on_a_miss if self.harm else NEVER]

    def forecast(
        self, findings: Findings, hit: Sequence[Share], critical_hit: Sequence[Share]
    ) -> tuple[CheckOdds | None, DamageOdds | None]:
        for words, holds in self.obstacles:
            if findings.holds(holds):
                raise RulesLawyerError(f"{findings.words(words)} So there are no odds to give.")
        check, harm = self.rolled.odds(findings) if self.rolled else None, self.harm
        if harm is None:
            return check, None
        overall: dict[int, Fraction] = {}
        means: dict[str, Fraction] = {}
        defenses: list[str] = []
        bypassed: list[str] = []
        for degree, weight in (check.degrees if check else {"": Fraction(1)}).items():
            blow = harm.blow(degree, tuple(hit), tuple(critical_hit), findings)
            chances, used, passed = damage_taken(blow, harm.recipient, harm.materials)
            means[degree] = sum((amount * chance for amount, chance in chances.items()), Fraction())
            defenses += used if weight else ()
            bypassed += passed if weight else ()
            for amount, chance in chances.items():
                overall[amount] = overall.get(amount, Fraction()) + weight * chance
        return check, DamageOdds(
            is_healing=harm.delivery == "healing",
            distribution={amount: chance for amount, chance in sorted(overall.items()) if chance},
            by_degree=means if check else {},
            defenses=tuple(dict.fromkeys(defenses)),
            bypassed=tuple(dict.fromkeys(bypassed)),
        )
