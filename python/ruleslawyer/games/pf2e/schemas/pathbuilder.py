"""Pathbuilder's JSON export. Its totals are left unread."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from ruleslawyer.games.pf2e.schemas.items import Attribute
from ruleslawyer.games.schema import Schema, Whole, at

_MOST = 2000


def _lower(raw: Any) -> Any:
    return raw.strip().lower() if isinstance(raw, str) else raw


def _unspaced(raw: Any) -> Any:
    """An export that went through a chat message or a PDF has spaces where its lines were broken."""
    return {"".join(str(key).split()): value for key, value in raw.items()} if isinstance(raw, dict) else raw


def _row(*fields: str) -> BeforeValidator:
    """An array whose places have these meanings."""
    return BeforeValidator(lambda raw: dict(zip(fields, raw, strict=False)) if isinstance(raw, list) else raw)


def _possession(raw: Any) -> Any:
    if not (isinstance(raw, list) and raw):
        return raw
    return {"name": raw[0], "container": next((each for each in raw[2:] if each != "Invested"), None)}


Ability = Annotated[Attribute, BeforeValidator(_lower)]
Bonus = Annotated[int, Field(ge=0, le=8)]
"""A rank, as twice its number."""
Score = Annotated[int, Field(ge=1, le=40)]


class _Part(Schema):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_spaces(cls, raw: Any) -> Any:
        raw = _unspaced(raw)
        if not isinstance(raw, dict):
            return raw
        return raw | {key: _unspaced(raw[key]) for key in ("attributes", "proficiencies", "acTotal") if key in raw}


class Breakdown(_Part):
    ancestry_free: tuple[Ability, ...] = ()
    ancestry_boosts: tuple[Ability, ...] = ()
    ancestry_flaws: tuple[Ability, ...] = ()
    background_boosts: tuple[Ability, ...] = ()
    class_boosts: tuple[Ability, ...] = ()
    by_level: dict[int, tuple[Ability, ...]] = at("mapLevelledBoosts", {})


class Abilities(_Part):
    strength: Score = Field(alias="str")
    dexterity: Score = Field(alias="dex")
    constitution: Score = Field(alias="con")
    intelligence: Score = Field(alias="int")
    wisdom: Score = Field(alias="wis")
    charisma: Score = Field(alias="cha")
    breakdown: Breakdown | None = None

    @property
    def scores(self) -> dict[str, int]:
        return self.model_dump(by_alias=True, exclude={"breakdown"})


class Feat(_Part):
    name: str = ""
    choice: str = ""
    kind: str = ""
    level: Annotated[int, Field(ge=0, le=30)] | None = None
    slot: str = ""
    role: str = ""
    parent_slot: str = ""


class Lore(_Part):
    name: str = ""
    bonus: Bonus = 0


class Possession(_Part):
    name: str = ""
    container: str = ""


class Arms(_Part):
    """A weapon, a suit of armor or a shield."""

    name: str
    display: str = ""
    category: str = at("prof", "")
    die: str = ""
    damage_type: str = ""
    potency: Annotated[int, Field(ge=0, le=4)] = at("pot", 0)
    striking: str = at("str", "")
    resilient: str = at("res", "")
    material: str = at("mat", "")
    runes: tuple[str, ...] = ()
    worn: bool = False


class SpellList(_Part):
    names: tuple[str, ...] = at("list", ())


class Caster(_Part):
    name: str = "Spells"
    tradition: Annotated[str, BeforeValidator(_lower)] = at("magicTradition", "")
    category: Annotated[str, BeforeValidator(_lower)] = at("spellcastingType", "prepared")
    ability: Ability = "cha"
    proficiency: Bonus = 2
    innate: bool = False
    per_day: tuple[Annotated[int, Field(ge=0, le=_MOST)], ...] = ()
    """Its slots by rank, from cantrips up."""
    spells: tuple[SpellList, ...] = ()
    prepared: tuple[SpellList, ...] = ()


class Focus(_Part):
    proficiency: Bonus = 2
    focus_cantrips: tuple[str, ...] = ()
    focus_spells: tuple[str, ...] = ()


def _by_tradition(raw: Any) -> Any:
    """Older exports keep the number of Focus Points among the traditions."""
    return {key: each for key, each in raw.items() if isinstance(each, dict)} if isinstance(raw, dict) else {}


class Build(_Part):
    name: str = "The character"
    level: Annotated[int, Field(ge=1, le=30)]
    class_name: str = Field(alias="class")
    dual_class: str = ""
    ancestry: str = ""
    heritage: str = ""
    background: str = ""
    deity: str = ""
    size: Annotated[int, Field(ge=0, le=5)] = 2
    key_attribute: Ability | None = at("keyability")
    abilities: Abilities
    ancestry_hit_points: Whole = at("attributes.ancestryhp", 0)
    class_hit_points: Whole = at("attributes.classhp", 0)
    extra_hit_points: Whole = at("attributes.bonushp", 0)
    extra_hit_points_per_level: Whole = at("attributes.bonushpPerLevel", 0)
    speed: Whole = at("attributes.speed", 25)
    extra_speed: Whole = at("attributes.speedBonus", 0)
    proficiencies: dict[str, Bonus | None]
    specific_proficiencies: dict[Literal["trained", "expert", "master", "legendary"], tuple[str, ...]] = Field(
        default_factory=dict
    )
    mods: dict[str, dict[str, Whole]] = Field(default_factory=dict)
    feats: tuple[Annotated[Feat, _row("name", "choice", "kind", "level", "slot", "role", "parentSlot")], ...] = Field(
        (), max_length=_MOST
    )
    specials: tuple[str | None, ...] = Field((), max_length=_MOST)
    lores: tuple[Annotated[Lore, _row("name", "bonus")], ...] = Field((), max_length=_MOST)
    equipment: tuple[Annotated[Possession, BeforeValidator(_possession)], ...] = Field((), max_length=_MOST)
    weapons: tuple[Arms, ...] = Field((), max_length=_MOST)
    armor: tuple[Arms, ...] = Field((), max_length=_MOST)
    spell_casters: tuple[Caster, ...] = Field((), max_length=_MOST)
    focus: Annotated[dict[str, dict[str, Focus]], BeforeValidator(_by_tradition)] = Field(default_factory=dict)
    pets: tuple[Any, ...] = ()
    familiars: tuple[Any, ...] = ()
    # The parts of AC are all that an export says of armor that the packs lack.
    armor_item_bonus: Whole | None = at("acTotal.acItemBonus")
    armor_proficiency: Whole | None = at("acTotal.acProfBonus")
    armor_dexterity: Whole | None = at("acTotal.acAbilityBonus")
    shield_bonus: Whole | None = at("acTotal.shieldBonus")


class Export(_Part):
    build: Build
