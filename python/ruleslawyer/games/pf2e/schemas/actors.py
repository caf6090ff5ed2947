"""Foundry's actors."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.schemas.items import Attribute, Names, Proficiency, Rank
from ruleslawyer.games.schema import Schema, Whole, at

Level = Annotated[int, Field(ge=-10, le=100)]


class StoredAttribute(Schema):
    mod: Whole | None = None
    value: Whole = 10
    """Older files keep a score."""

    @property
    def modifier(self) -> int:
        return (self.value - 10) // 2 if self.mod is None else self.mod


class Actor(Schema):
    name: str
    type: str
    id: str = at("_id", "")
    system: dict[str, Any]
    items: tuple[Any, ...] = ()
    level: Level = at("system.details.level.value", ...)
    hit_points: Whole | None = at("system.attributes.hp.value")
    initiative: str = at("system.initiative.statistic", "perception")
    traits: Names = at("system.traits.value", ())
    size: str = at("system.traits.size.value", "med")
    attributes: dict[str, StoredAttribute] = at("system.abilities", {})
    custom_modifiers: dict[str, list[dict[str, Any]]] = at("system.customModifiers", {})

    @model_validator(mode="before")
    @classmethod
    def _familiar_has_no_level(cls, document: Any) -> Any:
        if (
            isinstance(document, dict)
            and document.get("type") == "familiar"
            and isinstance(document.get("system"), dict)
        ):
            return document | {"system": document["system"] | {"details": {"level": {"value": 0}}}}
        return document


class Character(Schema):
    boosts: dict[int, tuple[Attribute, ...]] = at("system.build.attributes.boosts", {})
    apex: Attribute | None = at("system.build.attributes.apex")
    key_attribute: Attribute = at("system.details.keyability.value", "str")
    perception: Rank = at("system.perception.rank", 0)
    skills: dict[str, Proficiency] = at("system.skills", {})
    saves: dict[str, Proficiency] = at("system.saves", {})
    attacks: dict[str, Proficiency] = at("system.proficiencies.attacks", {})
    defenses: dict[str, Proficiency] = at("system.proficiencies.defenses", {})
    level_bump: bool = at("system.pfs.levelBump", False)


class Listed(Schema):
    """A number in a stat block: a save, a skill or a speed."""

    value: Whole | None = None
    base: Whole | None = None
    type: str = ""
    label: str = ""
    predicate: Predicate = ()
    special: tuple["Listed", ...] = ()


class StatBlock(Schema):
    armor_class: Whole | None = at("system.attributes.ac.value")
    most_hit_points: Whole = at("system.attributes.hp.max", 0)
    perception: Whole | None = at("system.perception.mod")
    saves: dict[str, Listed] = at("system.saves", {})
    skills: dict[str, Listed] = at("system.skills", {})
    speed: Whole = at("system.attributes.speed.value", 0)
    other_speeds: tuple[Listed, ...] = at("system.attributes.speed.otherSpeeds", ())
    adjustment: Literal["", "elite", "weak"] = at("system.attributes.adjustment", "")


class ObjectBlock(Schema):
    """What the stat block of a hazard or a vehicle has besides."""

    hardness: Whole = at("system.attributes.hardness", 0)
    stealth: Whole | None = at("system.attributes.stealth.value")
    is_complex: bool = at("system.details.isComplex", False)
    collision_dc: Whole = at("system.attributes.collisionDC.value", 0)


class Familiar(Schema):
    master_id: str = at("system.master.id", "")
    attribute: Attribute | None = at("system.master.ability")
