"""A roll and the damage that follows it, as `odds` asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ruleslawyer.games.p2v.combatant import HERO_POINT, Combatant
from ruleslawyer.games.p2v.odds.checks import chances_of, faces
from ruleslawyer.games.p2v.odds.harm import NOTHING, Spread, added, harm, mixture
from ruleslawyer.games.p2v.schemas.card import Feature
from ruleslawyer.games.p2v.setting import Setting
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.odds import CheckOdds, DamageOdds, Findings, Share
from ruleslawyer.model.statistic import Statistic

_CERTAIN = {"success": Fraction(1)}
_SPENDING = {"roller": "a hero point to reroll a failure", "opponent": "the target’s hero point to reroll a hit"}


@dataclass
class Roll:
    kind: str
    roller: Combatant
    opponent: Combatant
    modifier: Statistic
    difficulty: Statistic

    def odds(self, findings: Findings) -> CheckOdds:
        modifier, difficulty = (int(str(findings.value(each))) for each in (self.modifier, self.difficulty))
        holders = {"roller": self.roller, "opponent": self.opponent}
        heroes = [role for role, who in holders.items() if HERO_POINT in who.added]
        rolled, spenders = faces(self.kind, modifier, difficulty, heroes)
        return CheckOdds(
            roller=self.roller.name,
            label=self.modifier.label,
            modifier=modifier,
            dc=difficulty,
            dc_label=self.difficulty.label,
            die=" and ".join(["one d20", *(words for role, words in _SPENDING.items() if role in spenders)]),
            faces=rolled,
            degrees=chances_of(rolled),
        )


@dataclass
class Attempt:
    setting: Setting
    roll: Roll | None
    feature: Feature | None = None
    damage: Statistic | None = None
    rider_save: Roll | None = None

    def __post_init__(self) -> None:
        rider = self.feature.rider if self.feature else None
        if self.damage and rider and rider.damage and rider.save and not self.rider_save:
            self.damage.notes.append(f"Without --target, the {rider.damage} damage that a save avoids is left out.")

    @property
    def check(self) -> Statistic | None:
        return self.roll.modifier if self.roll else None

    def statistics(self) -> Sequence[Statistic]:
        rolled = [each for roll in (self.roll, self.rider_save) if roll for each in (roll.modifier, roll.difficulty)]
        return [*rolled, self.damage] if self.damage else rolled

    def needs(self) -> Sequence[Expression | Condition]:
        return ()

    def forecast(
        self, findings: Findings, hit: Sequence[Share], critical_hit: Sequence[Share]
    ) -> tuple[CheckOdds | None, DamageOdds | None]:
        check, feature = self.roll.odds(findings) if self.roll else None, self.feature
        if not (feature and self.damage):
            return check, None
        amount = int(sum(share.flat for share in hit if not share.category))
        if feature.healing and not feature.damage:
            return check, DamageOdds(is_healing=True, distribution={amount: Fraction(1)})
        delivery = "strike" if feature.strike else feature.on_save if feature.save else "automatic"
        own = harm(feature, amount, delivery, self.setting.target, covers_area=bool(feature.area))
        rider, rider_defenses = self._rider(feature, findings)
        chances = check.degrees if check else _CERTAIN
        spreads = {
            degree: added(own.by_degree[degree], NOTHING if feature.strike and "failure" in degree else rider)
            for degree in chances
        }
        means = {name: sum((n * chance for n, chance in each.items()), Fraction()) for name, each in spreads.items()}
        return check, DamageOdds(
            is_healing=False,
            distribution=mixture((chance, spreads[degree]) for degree, chance in chances.items()),
            by_degree=means if check else {},
            defenses=tuple(dict.fromkeys([*own.defenses, *rider_defenses])),
        )

    def _rider(self, feature: Feature, findings: Findings) -> tuple[Spread, list[str]]:
        rider = feature.rider
        if not (rider and rider.damage) or (rider.save and not self.rider_save):
            return NOTHING, []
        delivery = rider.on_save if rider.save else "automatic"
        dealt = harm(rider, rider.damage, delivery, self.setting.target, covers_area=bool(feature.area))
        chances = self.rider_save.odds(findings).degrees if self.rider_save else _CERTAIN
        return mixture((chance, dealt.by_degree[degree]) for degree, chance in chances.items()), dealt.defenses
