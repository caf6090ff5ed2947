"""A creature's file."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ruleslawyer.games.dnd5e.schemas import printed
from ruleslawyer.games.dnd5e.schemas.features import Phrase, Scalar, WrittenFeature
from ruleslawyer.games.schema import OwnSchema, Several, Whole

_lowered, _listed = BeforeValidator(printed.lowered), BeforeValidator(printed.listed)
Ability = Annotated[Literal["str", "dex", "con", "int", "wis", "cha"], BeforeValidator(printed.ability)]
Size = Annotated[Literal["tiny", "small", "medium", "large", "huge", "gargantuan"], _lowered]
Feet = Annotated[int, Field(ge=0, le=10_000), BeforeValidator(printed.feet)]
FeetByKind = dict[Annotated[str, _lowered], Feet]
Words = Annotated[tuple[str, ...], BeforeValidator(printed.words)]


def _written_out(value: Any) -> Any:
    """Read ahead of the union, whose first complaint would only be that the feature is not a name."""
    return WrittenFeature.model_validate(value) if isinstance(value, dict) else value


def _ascending(ranges: tuple[int, int]) -> tuple[int, int]:
    if ranges[0] > ranges[1]:
        raise ValueError("the normal range comes first, and the long range cannot be shorter")
    return ranges


def _flag_as_number(value: Any) -> Any:
    return int(value) if isinstance(value, bool) else value


class FeatureUse(OwnSchema):
    feature: Annotated[str | WrittenFeature, BeforeValidator(_written_out)]
    """The name of a feature in the packs, or one written out."""
    variables: Annotated[tuple[Scalar, ...], _listed] = ()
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
    range: Annotated[tuple[Feet, Feet], BeforeValidator(printed.ranges), AfterValidator(_ascending)] | None = None
    """Normal and long. With neither this nor `reach`, the reach is 5 feet."""
    spell: bool = False
    damage: Annotated[tuple[Damage, ...], _listed] = ()
    """The first is the weapon's own. Dice that a feature adds are not listed here."""
    omits: str = ""
    """What else a hit does, which answers report as not evaluated."""


def _use(value: Any) -> Any:
    """A feature that is written out may have its variables beside its name."""
    if isinstance(value, dict) and "feature" not in value and not {"subfeatures", "text"}.isdisjoint(value):
        written = {field: each for field, each in value.items() if field != "variables"}
        return {"feature": written, "variables": value.get("variables")}
    return {"feature": value} if isinstance(value, str) else value


class Creature(OwnSchema):
    game: Annotated[Literal["dnd5e"], _lowered]
    format: Literal[1] = 1
    name: str
    size: Size = "medium"
    type: str = ""
    proficiency: Whole | None = None
    """Otherwise it follows the challenge rating."""
    abilities: dict[Ability, Annotated[int, Field(ge=0, le=99)]] = Field(default_factory=dict)
    """Scores. One that is left out is 10."""
    hp: Annotated[int, Field(ge=0, le=100_000)] | None = None
    ac: Whole | None = None
    cr: Annotated[float, Field(ge=0, le=100), BeforeValidator(printed.challenge)] | None = None
    speed: Annotated[FeetByKind, BeforeValidator(printed.speeds)] = Field(default_factory=dict)
    saves: dict[Ability, Whole] = Field(default_factory=dict)
    skills: dict[str, Whole] = Field(default_factory=dict)
    """Whole bonuses, as a stat block prints them."""
    senses: FeetByKind = Field(default_factory=dict)
    languages: Words = ()
    resistances: Words = ()
    """Damage types. `nonmagical slashing` holds only against damage that is not magical."""
    immunities: Words = ()
    vulnerabilities: Words = ()
    condition_immunities: Words = ()
    attacks: tuple[Attack, ...] = ()
    attacks_per_action: Annotated[int, Field(ge=1, le=20)] = 1
    legendary_actions: Annotated[int, Field(ge=0, le=20)] = 3
    attributes: dict[str, Annotated[Scalar, BeforeValidator(_flag_as_number)]] = Field(default_factory=dict)
    """Any attribute, in place of its default."""
    features: Annotated[tuple[Annotated[FeatureUse, BeforeValidator(_use)], ...], _listed] = ()
    flags: dict[str, Any] = Field(default_factory=dict)
    """For tools. `lint` reads its suppressions here."""
