"""Foundry's spells."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ruleslawyer.games.pf2e.schemas.items import Names
from ruleslawyer.games.schema import Schema, Whole, at

Text = Annotated[str, BeforeValidator(str)]


class SpellDamage(Schema):
    formula: Text = "0"
    type: str = "untyped"
    category: str = ""
    kinds: Names = ("damage",)
    apply_mod: bool = False


class Heightening(Schema):
    interval: Whole = 0
    damage: dict[str, Text] = Field(default_factory=dict)
    levels: dict[int, dict[str, Any]] = Field(default_factory=dict)


class Spell(Schema):
    damage: dict[str, SpellDamage] = at("system.damage", {})
    heightening: Heightening = at("system.heightening", Heightening.model_construct())
    traditions: Names = at("system.traits.traditions", ())
    entry: str = at("system.location.value", "")
    heightened_rank: Whole | None = at("system.location.heightenedLevel")
    fixed_rank: Whole | None = at("system.location.autoHeightenLevel")
    is_signature: bool = at("system.location.signature", False)
    save: str = at("system.defense.save.statistic", "")
    is_basic: bool = at("system.defense.save.basic", False)
    passive_defense: str = at("system.defense.passive.statistic", "")
    area_type: str = at("system.area.type", "")
    area_size: Text = at("system.area.value", "")
    range: Text = at("system.range.value", "")
    time: Text = at("system.time.value", "")
    duration: Text = at("system.duration.value", "")
