"""A monster as 5e-bits/5e-database has it. Fields that no answer uses are ignored."""

import re
from typing import Annotated, Any, Literal

from pydantic import AliasPath, BeforeValidator, ConfigDict, Field, model_validator

from ruleslawyer.errors import shortened
from ruleslawyer.games.dnd5e.schemas.creature import Ability, Feet, Size
from ruleslawyer.games.schema import Schema, Several, Whole


def _feet(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not (distance := re.match(r"\s*([0-9]{1,6})(?![0-9]|[.,][0-9])", value)):
        raise ValueError(f"it should be a distance such as “30 ft.”, not “{shortened(value, 60)}”")
    return distance[1]


def _index(value: Any) -> Any:
    """A link to another document of the database stands for its index."""
    return value.get("index") or value.get("name") if isinstance(value, dict) else value


def _without(key: str) -> BeforeValidator:
    return BeforeValidator(lambda v: {k: each for k, each in v.items() if k != key} if isinstance(v, dict) else v)


Distance = Annotated[Feet, BeforeValidator(_feet)]
Link = Annotated[str, BeforeValidator(_index)]
Score = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=0, le=99)]


class Part(Schema):
    model_config = ConfigDict(alias_generator=None)


class Usage(Part):
    type: Literal["per day", "recharge on roll", "recharge after rest"]
    times: Count = 1
    min_value: Annotated[int, Field(ge=1, le=6)] | None = None
    rest_types: Several = ()

    @model_validator(mode="after")
    def _has_its_faces(self) -> "Usage":
        if self.type == "recharge on roll" and self.min_value is None:
            raise ValueError("a recharge on a roll needs `min_value`")
        return self

    @property
    def recharge(self) -> list[int | str]:
        if self.type == "recharge on roll":
            return [1, f"{self.min_value}-6"]
        return [self.times, "short rest" if "short" in self.rest_types else "long rest"]


class Spell(Part):
    name: str


class Spellcasting(Part):
    ability: Annotated[Ability, BeforeValidator(_index)]
    dc: Whole | None = None
    slots: dict[int, Count] = Field(default_factory=dict)
    spells: tuple[Spell, ...] = ()


class Damage(Part):
    """A choice of damage has neither field, and is read from the description."""

    damage_dice: Annotated[str, Field(pattern=r"^[0-9]{1,3}(d[1-9][0-9]{0,2}( ?[+-] ?[0-9]{1,3})?)?$")] = ""
    damage_type: Link = ""


class Save(Part):
    dc_value: Whole


class Choice(Part):
    """One way to take Multiattack, or one step of it."""

    action_name: str = ""
    count: Count | str = 1
    type: str = ""
    items: tuple["Choice", ...] = ()


class Entry(Part):
    """A trait, an action, a legendary action or a reaction."""

    name: str
    desc: Annotated[str, Field(max_length=10_000)] = ""
    usage: Usage | None = None
    attack_bonus: Whole | None = None
    damage: tuple[Damage, ...] = ()
    dc: Save | None = None
    spellcasting: Spellcasting | None = None
    actions: tuple[Choice, ...] = ()
    action_options: Annotated[
        tuple[Choice, ...],
        BeforeValidator(
            lambda v: v["from"].get("options") if isinstance(v, dict) and isinstance(v.get("from"), dict) else v
        ),
    ] = ()


class Armor(Part):
    type: str = ""
    value: Whole
    spell: Link = ""
    condition: Link = ""


class Proficiency(Part):
    proficiency: Link
    value: Whole


class StatBlock(Part):
    name: str
    size: Size
    type: str = ""
    alignment: str = ""
    # Older releases of the database give one number.
    armor_class: Annotated[
        tuple[Armor, ...], Field(min_length=1), BeforeValidator(lambda v: [{"value": v}] if isinstance(v, int) else v)
    ]
    hit_points: Annotated[Whole, Field(ge=0)]
    speed: Annotated[dict[str, Distance], _without("hover")] = Field(default_factory=dict)
    hovers: bool = Field(False, validation_alias=AliasPath("speed", "hover"))
    printed_speed: dict[str, Any] = Field(default_factory=dict, validation_alias=AliasPath("speed"))
    strength: Score
    dexterity: Score
    constitution: Score
    intelligence: Score
    wisdom: Score
    charisma: Score
    proficiencies: tuple[Proficiency, ...] = ()
    damage_vulnerabilities: Several = ()
    damage_resistances: Several = ()
    damage_immunities: Several = ()
    condition_immunities: tuple[Link, ...] = ()
    senses: Annotated[dict[str, Distance], _without("passive_perception")] = Field(default_factory=dict)
    passive_perception: Whole | None = Field(None, validation_alias=AliasPath("senses", "passive_perception"))
    printed_senses: dict[str, Any] = Field(default_factory=dict, validation_alias=AliasPath("senses"))
    languages: str = ""
    challenge_rating: Annotated[float, Field(ge=0, le=100)]
    proficiency_bonus: Whole | None = None
    special_abilities: tuple[Entry, ...] = ()
    actions: tuple[Entry, ...] = ()
    legendary_actions: tuple[Entry, ...] = ()
    reactions: tuple[Entry, ...] = ()

    @property
    def scores(self) -> dict[str, int]:
        names = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
        return {name[:3]: getattr(self, name) for name in names}

    @property
    def proficiency(self) -> int:
        by_challenge = 2 + (max(int(self.challenge_rating), 1) - 1) // 4
        return by_challenge if self.proficiency_bonus is None else self.proficiency_bonus

    def usual_dc(self, ability: str) -> int:
        """Only to notice a printed DC that departs from the formula. The solver works out the one in use."""
        return 8 + self.proficiency + (self.scores[ability] - 10) // 2


class Flaw(ValueError):
    """A stat block that has the right shape and still cannot be read."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(cause)
        self.place = place
