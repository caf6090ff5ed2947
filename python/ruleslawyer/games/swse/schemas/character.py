"""Our file for a Saga character."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ruleslawyer.games.schema import OwnSchema, Several, Whole
from ruleslawyer.games.swse.schemas.activation import Skill
from ruleslawyer.games.swse.schemas.rules import Dice, Size
from ruleslawyer.games.swse.tables import ABILITIES

Score = Annotated[int, Field(ge=1, le=200)]


def _named(raw: Any) -> Any:
    return {"name": raw} if isinstance(raw, str) else raw


def _listed(raw: Any) -> Any:
    return [raw] if isinstance(raw, str | dict) else raw


def _abbreviated(raw: Any) -> Any:
    """`STR` and `Strength` are both `str`."""
    short = {spelling.lower(): key for key, label in ABILITIES.items() for spelling in (key, label)}
    return {short.get(str(key).lower(), key): score for key, score in raw.items()} if isinstance(raw, dict) else raw


class Abilities(OwnSchema):
    """Scores, before rule elements. A droid has no Constitution."""

    strength: Score = Field(alias="str")
    dexterity: Score = Field(alias="dex")
    constitution: Score | None = Field(None, alias="con")
    intelligence: Score = Field(alias="int")
    wisdom: Score = Field(alias="wis")
    charisma: Score = Field(alias="cha")


class WornArmor(OwnSchema):
    """What is left out comes from the armor of that name in the packs."""

    name: str = "Armor"
    type: Annotated[Literal["light", "medium", "heavy"], BeforeValidator(lambda raw: str(raw).lower())] = "light"
    reflex: Whole = 0
    fortitude: Whole = 0
    perception: Whole = 0
    max_dex: Whole | None = None


class Weapon(OwnSchema):
    """What is left out comes from the weapon of that name in `kb/swse/weapons.yaml`."""

    name: str
    group: str = ""
    damage: Dice = ""
    damage_type: str = ""
    ranged: bool = False
    thrown: bool = False
    light: bool = False
    two_handed: bool = False
    bonus: Whole = 0
    """An equipment bonus on attack rolls."""


class HitPoints(OwnSchema):
    max: int = Field(ge=1, le=100_000)
    current: Whole | None = None


class Level(OwnSchema):
    class_name: str = Field(alias="class")
    feats: Several = ()
    talents: Several = ()


class Character(OwnSchema):
    game: str
    format: Literal[1] = 1
    name: str = "The character"
    species: str
    size: Size | None = None
    classes: dict[str, Annotated[int, Field(ge=1, le=40)]] = Field(default_factory=dict)
    levels: tuple[Level, ...] = Field((), max_length=40)
    abilities: Annotated[Abilities, BeforeValidator(_abbreviated)]
    trained: Annotated[tuple[Skill, ...], BeforeValidator(_listed)] = ()
    feats: Several = ()
    talents: Several = ()
    force_powers: Several = ()
    """A prerequisite that names any other power is a question for the GM."""
    traits: Annotated[tuple[Any, ...], BeforeValidator(_listed)] = ()
    """Names of traits in the packs, or traits written out."""
    armor: Annotated[WornArmor, BeforeValidator(_named)] | None = None
    weapons: Annotated[tuple[Annotated[Weapon, BeforeValidator(_named)], ...], BeforeValidator(_listed)] = ()
    hp: Annotated[HitPoints, BeforeValidator(lambda raw: raw if isinstance(raw, dict) else {"max": raw})] | None = None
    condition_step: int = Field(0, ge=-5, le=5)

    @model_validator(mode="after")
    def _has_a_class(self) -> Self:
        if not (self.classes or self.levels):
            raise ValueError("it needs `classes`, such as {soldier: 3}, or `levels`")
        return self
