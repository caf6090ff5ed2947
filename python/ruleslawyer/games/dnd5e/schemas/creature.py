"""A creature's file."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ruleslawyer.games.dnd5e.schemas.features import Phrase, Scalar, WrittenFeature
from ruleslawyer.games.schema import OwnSchema, Several, Whole

_lowered = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Ability = Annotated[Literal["str", "dex", "con", "int", "wis", "cha"], _lowered]
Size = Annotated[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"], _lowered]
Feet = Annotated[int, Field(ge=0, le=10_000)]


class FeatureUse(OwnSchema):
    feature: str | WrittenFeature
    """The name of a feature in the packs, or one written out."""
    variables: tuple[Scalar, ...] = ()
    name: str = ""
    """What this creature calls it."""
    recharge: Phrase = ()
    """In place of the recharge of each of its subfeatures."""
    pool: str = ""
    """Features that name the same pool spend the same uses."""
    conditions: Several = ()
    """Added to those of each of its subfeatures."""
    omits: str = ""
    """Added to what the feature leaves out."""


class Damage(OwnSchema):
    dice: str
    """Such as `2d6+3`, or a plain number."""
    type: Annotated[str, _lowered]


class Attack(OwnSchema):
    name: str
    bonus: Whole
    reach: Feet | None = None
    range: tuple[Feet, Feet] | None = None
    """Normal and long. With neither this nor `reach`, the reach is 5 feet."""
    spell: bool = False
    damage: tuple[Damage, ...] = ()
    """The first is the weapon's own. Dice that a feature adds are not listed here."""
    omits: str = ""
    """What else a hit does, which answers report as not evaluated."""


def _use(value: Any) -> Any:
    return (
        {"feature": value} if isinstance(value, str) or (isinstance(value, dict) and "subfeatures" in value) else value
    )


class Creature(OwnSchema):
    game: Annotated[Literal["dnd5e"], _lowered]
    format: int = 1
    name: str
    size: Size = "medium"
    type: str = ""
    proficiency: Whole = 2
    abilities: dict[Ability, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    """Scores. One that is left out is 10."""
    hp: Whole | None = None
    ac: Whole | None = None
    cr: float | None = None
    speed: Annotated[dict[str, Feet], BeforeValidator(lambda v: v if isinstance(v, dict) else {"walk": v})] = Field(
        default_factory=dict
    )
    saves: dict[Ability, Whole] = Field(default_factory=dict)
    skills: dict[str, Whole] = Field(default_factory=dict)
    """Whole bonuses, as a stat block prints them."""
    senses: dict[str, Feet] = Field(default_factory=dict)
    languages: Several = ()
    resistances: Several = ()
    """Damage types. `nonmagical slashing` holds only against damage that is not magical."""
    immunities: Several = ()
    vulnerabilities: Several = ()
    condition_immunities: Several = ()
    attacks: tuple[Attack, ...] = ()
    attacks_per_action: Annotated[int, Field(ge=1, le=20)] = 1
    legendary_actions: Annotated[int, Field(ge=0, le=20)] = 3
    attributes: dict[str, Scalar] = Field(default_factory=dict)
    """Any attribute, in place of its default."""
    features: tuple[Annotated[FeatureUse, BeforeValidator(_use)], ...] = ()
    flags: dict[str, Any] = Field(default_factory=dict)
    """For tools. `lint` reads its suppressions here."""
