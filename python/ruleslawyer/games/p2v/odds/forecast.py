"""A roll and the damage that follows it, as `odds` asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ruleslawyer.games.p2v.blows import dealt, rule_on_healing
from ruleslawyer.games.p2v.combatant import HERO_POINT, Combatant
from ruleslawyer.games.p2v.odds.checks import faces
from ruleslawyer.games.p2v.odds.harm import NOTHING, Spread, added, harm, mixture
from ruleslawyer.games.p2v.schemas.card import Effect, Feature
from ruleslawyer.games.p2v.setting import Setting
from ruleslawyer.games.p2v.wording import effect_words
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.odds import CheckOdds, DamageOdds, Findings, Share, chances_of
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
        elif self.damage and rider and rider.damage:
            self.damage.notes.append(f"The odds also count {effect_words(rider)}.")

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
            return check, self._healing(feature, amount, check)
        delivery = "strike" if feature.strike else feature.on_save if feature.save else "automatic"
        own = harm(feature, amount, delivery, self.setting.target, covers_area=bool(feature.area))
        chances = check.degrees if check else _CERTAIN
        riders = {degree: self._rider(feature, degree, findings) for degree in chances}
        spreads = {degree: added(own.by_degree[degree], riders[degree][0]) for degree in chances}
        means = {name: sum((n * chance for n, chance in each.items()), Fraction()) for name, each in spreads.items()}
        return check, DamageOdds(
            is_healing=False,
            distribution=mixture((chance, spreads[degree]) for degree, chance in chances.items()),
            by_degree=means if check else {},
            defenses=tuple(dict.fromkeys([*own.defenses, *riders["success"][1]])),
        )

    def _healing(self, feature: Feature, amount: int, check: CheckOdds | None) -> DamageOdds:
        target = self.setting.target
        result = rule_on_healing(target.equipped)
        landed, defenses = ({amount: Fraction(1)}, []) if result == "heals" else (NOTHING, ["immune to healing"])
        if result == "harms":
            hurt = harm(Effect(types=("healing",)), amount, "automatic", target, covers_area=False)
            landed, defenses = hurt.by_degree["success"], ["harmed by healing", *hurt.defenses]
        # Like all but damage, healing takes a hit or a failed save.
        delivery = "strike" if feature.strike else "negates" if feature.save else "automatic"
        chances = check.degrees if check else _CERTAIN
        spread = mixture(
            (chance, landed if dealt(delivery, degree, 1) else NOTHING) for degree, chance in chances.items()
        )
        return DamageOdds(is_healing=result != "harms", distribution=spread, defenses=tuple(defenses))

    def _rider(self, feature: Feature, degree: str, findings: Findings) -> tuple[Spread, list[str]]:
        """Its damage, given the degree of the feature's own roll."""
        rider = feature.rider
        if not (rider and rider.damage) or (rider.save and not self.rider_save):
            return NOTHING, []
        on_this_roll = dealt("strike", degree, rider.damage) if feature.strike else rider.damage
        if not on_this_roll:
            return NOTHING, []
        amount = on_this_roll if feature.rider_is_its_damage else rider.damage
        delivery = rider.on_save if rider.save else "automatic"
        taken = harm(rider, amount, delivery, self.setting.target, covers_area=bool(feature.area))
        chances = self.rider_save.odds(findings).degrees if self.rider_save else _CERTAIN
        return mixture((chance, taken.by_degree[each]) for each, chance in chances.items()), taken.defenses
