"""Species, traits, classes, feats, talents and armor, as the Saga system for Foundry stores them."""

from typing import Any

from pydantic import AliasChoices, AliasPath, Field

from ruleslawyer.games.schema import Schema, Whole, at
from ruleslawyer.games.swse.tables import TERMS


def _first_of(*paths: str, default: Any = None) -> Any:
    return Field(default, validation_alias=AliasChoices(*[AliasPath(*path.split(".")) for path in paths]))


class Trait(Schema):
    """A trait, a feat or a talent. Its rules are validated one by one, so that a bad one spoils no other."""

    id: str = ""
    name: str
    description: str = _first_of("system.benefit", "description", default="")
    rules: tuple[Any, ...] = _first_of("rules", "system.rules", default=())


class Species(Schema):
    name: str
    inherits: str = ""
    structural_traits: tuple[Trait, ...] = ()
    conditional_traits: tuple[Trait, ...] = ()
    bonus_feats: tuple[Trait, ...] = ()
    activated_abilities: tuple[Trait, ...] = ()
    equipment_grants: tuple[Any, ...] = ()
    size: str = _first_of("canonicalStats.size", "system.size", "size", default="")
    speed: Whole | None = _first_of("canonicalStats.speed", "system.speed", "speed")
    movement: dict[str, Any] = _first_of("canonicalStats.movement", "system.movement", "movement", default={})
    described_traits: tuple[Trait, ...] = _first_of("system.canonicalTraits", "canonicalTraits", default=())
    """The traits as prose, which count only for a species that has no others."""
    ability_changes: dict[str, Whole | None] = _first_of("canonicalStats.abilityMods", "system.abilityMods", default={})
    tags: tuple[str, ...] = ()

    @property
    def traits(self) -> tuple[Trait, ...]:
        return self.structural_traits + self.conditional_traits + self.bonus_feats + self.activated_abilities

    def speed_of(self, mode: str) -> int | None:
        speed = self.movement.get(mode)
        return speed if type(speed) is int and 0 < speed <= 1000 else None


class Feature(Schema):
    name: str = ""
    type: str = ""


class ClassLevel(Schema):
    level: Whole
    bab: Whole
    features: tuple[Feature, ...] = ()


class Class(Schema):
    name: str
    is_heroic: bool = at("system.heroic", True)
    is_base: bool = at("system.base_class", True)
    defenses: dict[str, Whole] = at("system.defenses", {})
    levels: tuple[ClassLevel, ...] = at("system.level_progression", ())
    starting_features: tuple[Feature, ...] = at("system.starting_features", ())
    talent_trees: tuple[str, ...] = at("system.talent_trees", ())


class Armor(Schema):
    """A suit from a pack, or one written out in a character's file."""

    name: str = "Armor"
    weight: str = _first_of("system.armorType", "type", default="light")
    reflex: Whole = _first_of("system.reflexBonus", "system.defenseBonus", "reflex", default=0)
    fortitude: Whole = _first_of("system.fortitudeBonus", "system.fortBonus", "fortitude", default=0)
    perception: Whole = _first_of("system.equipmentPerceptionBonus", "perception", default=0)
    max_dex: Whole | None = _first_of("system.maxDex", "system.maxDexBonus", "max-dex")
    check_penalty: Whole = at("system.armorCheckPenalty", 0)

    @property
    def category(self) -> str:
        """Light, medium or heavy. A shield is stored as none of these, but its check penalty tells which it is."""
        penalties: dict[str, int] = TERMS["armor_penalties"]
        if self.weight.lower() in penalties:
            return self.weight.lower()
        return min(penalties, key=lambda name: abs(abs(penalties[name]) - abs(self.check_penalty)))
