"""Our own short file for a Pathfinder character."""

from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.pf2e.schemas.items import Attribute
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, SKILLS, table
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.games.slugs import sluggify

_MOST = 500
_Category = Literal["prepared", "spontaneous", "innate", "focus"]
_GRADES = {"striking": 1, "resilient": 1, "true": 1, "greater": 2, "major": 3}


def _unknown(name: object, noun: str, known: Collection[str]) -> ValueError:
    hint = did_you_mean(str(name), known) or f" It should be one of {', '.join(known)}."
    return ValueError(f"there is no {noun} called “{name}”.{hint}".removesuffix("."))


def _one_of(noun: str, known: Collection[str], also: Mapping[str, str] = {}) -> BeforeValidator:
    def spelled(raw: Any) -> str:
        slug = sluggify(str(raw))
        if slug not in known and slug not in also:
            raise _unknown(raw, noun, [*known, *also])
        return also.get(slug, slug)

    return BeforeValidator(spelled)


def _skill(raw: Any) -> str:
    slug = sluggify(str(raw))
    if slug not in SKILLS and not slug.endswith("-lore"):
        raise _unknown(raw, "skill", [*SKILLS, "NAME-lore"])
    return slug


def _or_short(long_form: Any, short_form: Any, lengthen: Callable[[Any], Any]) -> BeforeValidator:
    """A field with a short form, which its JSON Schema allows too."""
    return BeforeValidator(lengthen, json_schema_input_type=long_form | short_form)


def _or_one(entry: Any) -> BeforeValidator:
    return _or_short(list[entry], entry, lambda raw: raw if isinstance(raw, list | tuple) else [raw])


def _or_name(model: Any) -> BeforeValidator:
    return _or_short(model, str, lambda raw: {"name": raw} if isinstance(raw, str) else raw)


def _typed(raw: Any) -> Any:
    """YAML reads some answers as numbers or as true and false."""
    return str(raw).lower() if isinstance(raw, bool | int) else raw


Name = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Names = Annotated[tuple[Name, ...], Field(max_length=_MOST), _or_one(Name)]
Boost = Annotated[Attribute, _one_of("attribute", ATTRIBUTES, {name.lower(): key for key, name in ATTRIBUTES.items()})]
Boosts = Annotated[tuple[Boost, ...], Field(max_length=6), _or_one(Boost)]
Skill = Annotated[str, BeforeValidator(_skill)]
Skills = Annotated[tuple[Skill, ...], Field(max_length=_MOST), _or_one(Skill)]
Choices: TypeAlias = dict[Name, Annotated[Name, _or_short(str, int | bool, _typed)]]
Grade = Annotated[int, Field(ge=0, le=3), _or_short(int, str | bool, lambda raw: _GRADES.get(str(raw).lower(), raw))]
Variant = Annotated[str, _one_of("variant", table("creature")["variants"])]
Level = Annotated[int, Field(ge=1, le=30)]


class _Part(OwnSchema):
    @model_validator(mode="before")
    @classmethod
    def _knows_each_field(cls, raw: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in raw if isinstance(raw, dict) else ():
            if key not in known:
                raise _unknown(key, "field", known)
        return raw


class Feat(_Part):
    name: Name = Field(description="Its name, slug or UUID.")
    choices: Choices = Field({}, description="Answers to its own choices, and to those of what it grants, by flag.")


Taken = Annotated[Feat, _or_name(Feat)]


class Feats(_Part):
    """The feats of one level, by the slot that each fills."""

    ancestry: Taken | None = Field(None, description="The ancestry feat.")
    class_feat: Taken | None = Field(None, alias="class", description="The class feat.")
    skill: Taken | None = Field(None, description="The skill feat.")
    general: Taken | None = Field(None, description="The general feat.")
    archetype: Taken | None = Field(None, description="The feat from Free Archetype.")
    bonus: Annotated[tuple[Taken, ...], Field(max_length=_MOST), _or_one(Taken)] = Field(
        (), description="Feats that fill no slot. Leave out those that other items grant."
    )


class Increase(_Part):
    name: Skill = Field(description="The skill.")
    to: Annotated[str, _one_of("rank", RANKS[1:])] | None = Field(
        None, description="The rank that it reaches. Needed only after a feat has taken the skill past trained."
    )


Increased = Annotated[Increase, _or_name(Increase)]


class Advance(_Part):
    """What is chosen at one level."""

    boosts: Boosts = Field((), description="The free attribute boosts of levels 1, 5, 10, 15 and 20.")
    feats: Feats | None = Field(None, description="Feats, by slot.")
    skill_increases: Annotated[tuple[Increased, ...], Field(max_length=_MOST), _or_one(Increased)] = Field(
        (), description="The skills that rise by one rank."
    )
    trained: Skills = Field((), description="Skills that become trained, as from a boost to Intelligence.")
    choices: Choices = Field({}, description="Answers to choices, by `FLAG` or `ITEM:FLAG`, as `--choose` takes them.")


class FirstBoosts(_Part):
    """The boosts that leave a choice. Fixed ones need not be listed."""

    ancestry: Boosts = Field((), description="The ancestry's free boosts.")
    alternate_ancestry: Boosts = Field((), description="Two free boosts, in place of the ancestry's boosts and flaws.")
    flaws: Boosts = Field((), description="Voluntary flaws.")
    background: Boosts = Field((), description="The background's boosts.")
    key_attribute: Boost | None = Field(None, alias="class", description="The key attribute.")


class Gear(_Part):
    name: Name = Field(description="Its name, slug or UUID.")
    potency: Annotated[int, Field(ge=0, le=4)] = Field(0, description="The bonus of its potency rune.")
    striking: Grade = Field(0, description="1 to 3, or true, greater or major.")
    resilient: Grade = Field(0, description="1 to 3, or true, greater or major.")
    runes: Names = Field((), description="Property runes, such as flaming or greater-frost.")
    material: str = Field("", description="A precious material, such as cold-iron.")
    hands: Annotated[int, Field(ge=1, le=2)] | None = Field(None, description="The hands that hold it.")
    stowed: bool = Field(False, description="It is not in use. Other gear is worn or held, and invested.")


class Casting(_Part):
    """One way of casting spells."""

    tradition: Annotated[str, _one_of("tradition", table("creature")["traditions"])] = Field(
        description="Arcane, divine, occult or primal."
    )
    type: Annotated[_Category, _one_of("type of spellcasting", get_args(_Category))] = Field(
        "prepared", description="How its spells are cast."
    )
    attribute: Boost | None = Field(None, description="By default the key attribute, or Charisma for innate spells.")
    known: Names = Field((), description="The spells.")


Carried = Annotated[Gear, _or_name(Gear)]


class WrittenCharacter(_Part):
    """A Pathfinder character, given by the names of items in the packs."""

    game: Annotated[Literal["pf2e"], _one_of("game", ["pf2e"])] = Field(description="The game.")
    format: Literal[1] = Field(1, description="The version of this format.")
    name: Name = Field("The character", description="The character's name.")
    level: Level | None = Field(None, description="By default the highest in `levels`. Later choices are a plan.")
    variants: Annotated[tuple[Variant, ...], Field(max_length=_MOST), _or_one(Variant)] = Field(
        (), description="The variant rules that it is played with, as `--variant` takes them."
    )
    ancestry: Name = Field(description="The ancestry.")
    heritage: Name | None = Field(None, description="The heritage.")
    background: Name | None = Field(None, description="The background.")
    class_name: Name = Field(alias="class", description="The class.")
    deity: Name | None = Field(None, description="The deity.")
    boosts: FirstBoosts | None = Field(None, description="The boosts from ancestry, background and class.")
    trained: Skills = Field((), description="Skills trained at level 1, besides those that items train.")
    choices: Choices = Field({}, description="Answers to choices, by `FLAG` or `ITEM:FLAG`, as `--choose` takes them.")
    levels: dict[Level, Advance | None] = Field({}, description="What is chosen at each level.")
    gear: Annotated[tuple[Carried, ...], Field(max_length=_MOST), _or_one(Carried)] = Field(
        (), description="Weapons, armor and equipment."
    )
    spells: Annotated[tuple[Casting, ...], Field(max_length=_MOST), _or_one(Casting)] = Field(
        (), description="Spellcasting, one entry for each tradition and type."
    )
