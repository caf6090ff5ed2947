"""The 21 types of rule element, and three of ours for what feats and talents need beyond them."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ruleslawyer.games.dice import parse_dice
from ruleslawyer.games.schema import Schema, Several, Whole
from ruleslawyer.games.swse.schemas.activation import Activation, Skill


def _is_dice(text: str) -> str:
    parse_dice(text)
    return text


def _are_words(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names or ("",):
        if len(name) < 2:
            raise ValueError(f"“{name}” does not name anything")
    return names


def _is_formula(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        raise ValueError("it should be a number or a formula")
    if re.fullmatch(r"[+-]?\d{7,}", str(value).strip().partition(".")[0]):
        raise ValueError("it is too large")
    return str(value)


Names = Annotated[Several, AfterValidator(_are_words)]
Amount = Annotated[int, Field(ge=0, le=100_000)]
Dice = Annotated[str, BeforeValidator(str), AfterValidator(_is_dice)]
Defense = Literal["fortitude", "reflex", "will"]
Size = Annotated[
    Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"],
    BeforeValidator(lambda size: str(size).strip().lower()),
]


class Origin(Schema):
    source_type: str = ""
    source_id: str = ""


class Context(Schema):
    type: str
    description: str = ""


class Qualifier(Schema):
    """A kind of circumstance, and which of that kind."""

    type: str
    value: Several = ()


class Element(Schema):
    id: str = ""
    when: Activation | None = None
    source: Origin | None = None
    description: str = ""


class Bonus(Element):
    value: Whole
    bonus_type: str = "untyped"
    context: Context | None = None


class SkillModifier(Bonus):
    skill_id: Skill


class DefenseModifier(Bonus):
    defense: Defense


class DamageModifier(Bonus):
    attack_type: Literal["melee", "ranged", "unarmed", "natural-weapon", "all"]
    target: Literal["attackRoll", "damageRoll", "both"]


class MeleeCultureBonus(Bonus):
    applies_to: Literal["all", "unarmed", "weapons", "natural-weapons"] = "all"
    condition: Qualifier | None = None


class AbilityScoreModifier(Element):
    ability: Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
    value: Whole


class NaturalArmor(Element):
    value: Whole
    defense: Defense = "reflex"


class FeatGrant(Element):
    feat_id: str
    allow_multiple: bool = False


class TalentGrant(Element):
    talent_id: str
    allow_multiple: bool = False


class SpecialAbility(Element):
    ability_id: str
    category: Literal["natural-weapon", "sense", "immunity", "resistance", "trait", "other"] = "other"


class WeaponDamage(Schema):
    formula: Dice
    damage_type: str = ""


class Critical(Schema):
    range: int = Field(20, ge=2, le=20)
    multiplier: int = Field(2, ge=1, le=10)


class WeaponTraits(Schema):
    always_armed: bool = True
    counts_as_weapon: bool = True
    finesse: bool = False
    light: bool = False
    two_handed: bool = False


class Scaling(Schema):
    by_size: bool = False
    size_table: dict[Size, Dice] = Field(default_factory=dict)


class NaturalWeapon(Element):
    name: str
    weapon_category: Literal["melee", "ranged"] = "melee"
    attack_ability: Literal["str", "dex", "auto"] = "auto"
    damage: WeaponDamage
    critical: Critical = Field(default_factory=Critical)
    traits: WeaponTraits = Field(default_factory=WeaponTraits)
    scaling: Scaling = Field(default_factory=Scaling)


class Reduced(Schema):
    damage_types: Several = ("all",)
    exceptions: Several = ()


class DamageReduction(Element):
    value: Amount
    applies_to: Reduced = Field(default_factory=Reduced)
    stacking: Literal["highest", "stack"] = "highest"


class FastHealing(Element):
    value: Amount
    trigger: Literal["startOfTurn", "endOfTurn", "startOfRound"] = "startOfTurn"
    condition: Qualifier | None = None
    suppressed_by: Qualifier | None = None


class Movement(Element):
    mode: Literal["walk", "climb", "swim", "fly", "burrow"]
    speed: Amount
    combat_movement: bool = True
    condition: Qualifier | None = None


class Breathing(Element):
    breath_type: Literal["aquatic", "amphibious", "vacuum", "vacuum-adapted", "poison-resistant", "other"]
    immune: bool = False


class ImmuneTo(Schema):
    type: Literal["damageType", "condition", "effect", "environment"]
    values: Names


class Immunity(Element):
    immune_to: ImmuneTo
    exceptions: Several = ()
    severity: Literal["full", "partial"] = "full"


class RerollTrigger(Schema):
    type: Literal["skillCheck", "abilityCheck", "attack", "save", "initiative"]
    skill_id: Skill | None = None


class Reroll(Element):
    triggered_by: RerollTrigger
    times_per_encounter: Amount | None = None
    outcome: Literal["mustAccept", "keepHigher", "chooseEither"] = "mustAccept"


class Sense(Element):
    sense_type: str
    range: Amount | None = None
    suppressed_by: Several = ()


class SizeEffects(Schema):
    reflex_defense_penalty: Whole | None = None
    stealth_penalty: Whole | None = None
    damage_threshold_bonus: Whole | None = None
    carrying_capacity_multiplier: float | None = Field(None, ge=0, le=1000)
    grapple_bonus: Whole | None = None


class SizeRule(Element):
    size_category: Size
    effects: SizeEffects = Field(default_factory=SizeEffects)


class RageTrigger(Schema):
    type: Literal["hpThreshold", "condition", "action"]
    value: Whole | str | None = Field(None, union_mode="left_to_right")

    @property
    def percent(self) -> int:
        return self.value if isinstance(self.value, int) else 50

    @property
    def cue(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @model_validator(mode="after")
    def _threshold_is_a_number(self) -> Self:
        if self.type == "hpThreshold" and self.cue:
            raise ValueError(f"its value should be a percentage such as 50, not “{self.cue}”")
        return self


class RageBonuses(Schema):
    melee_attack_bonus: Whole = 0
    melee_damage_bonus: Whole = 0
    fortitude_defense_bonus: Whole = 0


class Rage(Element):
    trigger: RageTrigger
    duration: Literal["untilEndOfEncounter", "untilHealed", "1d4rounds", "other"] = "other"
    bonuses: RageBonuses


class LimbEffects(Schema):
    grapple_bonus: Whole = 0
    weapon_penalty_ignore: bool = False


class MultiLimb(Element):
    limb_count: Amount
    effects: LimbEffects = Field(default_factory=LimbEffects)


class Restriction(Element):
    restricts: Literal["weaponType", "equipmentType", "feat", "ability", "other"]
    targets: Names
    reason: str = ""


class StatisticModifier(Element):
    """Ours: a number or a formula, on any statistic."""

    statistic: Several
    value: Annotated[str, BeforeValidator(_is_formula)]
    bonus_type: str = "untyped"
    label: str = ""
    only_if: Activation | None = None
    """Where this fails, answers do not mention the rule at all."""


class ExtraDice(Element):
    """Ours: more of a weapon's own damage dice, or dice of a given size."""

    statistic: Several = ("damage",)
    dice: int = Field(1, ge=1, le=100)
    faces: int | None = Field(None, ge=1, le=100)
    only_if: Activation | None = None


class SetOption(Element):
    """Ours: makes an option true for other rules to test."""

    option: str


RULE_TYPES: dict[str, type[Element]] = {
    "abilityScoreModifier": AbilityScoreModifier,
    "breathing": Breathing,
    "damageModifier": DamageModifier,
    "damageReduction": DamageReduction,
    "defenseModifier": DefenseModifier,
    "fastHealing": FastHealing,
    "featGrant": FeatGrant,
    "immunity": Immunity,
    "meleeCultureBonus": MeleeCultureBonus,
    "movement": Movement,
    "multiLimb": MultiLimb,
    "naturalArmor": NaturalArmor,
    "naturalWeapon": NaturalWeapon,
    "rage": Rage,
    "reroll": Reroll,
    "restriction": Restriction,
    "sense": Sense,
    "size": SizeRule,
    "skillModifier": SkillModifier,
    "specialAbility": SpecialAbility,
    "talentGrant": TalentGrant,
    "extraDice": ExtraDice,
    "setOption": SetOption,
    "statisticModifier": StatisticModifier,
}
