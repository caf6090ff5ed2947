"""Foundry's items. Each schema reads one aspect of the same document, so an item pays only for those it has."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ruleslawyer.games.schema import Schema, Whole, at

Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
Rank = Annotated[int, Field(ge=0, le=4)]


def _names(value: Any) -> Any:
    # Foundry's forms sometimes save a list as an object with numbered keys, and leave blanks in it.
    entries = list(value.values()) if isinstance(value, dict) else value
    return [entry for entry in entries if entry] if isinstance(entries, list) else entries


Names = Annotated[tuple[str, ...], BeforeValidator(_names)]


class Common(Schema):
    name: str
    type: str
    id: str = at("_id", "")
    slug: str = at("system.slug", "")
    level: Whole | None = at("system.level.value")
    traits: Names = at("system.traits.value", ())
    tags: Names = at("system.traits.otherTags", ())
    rarity: str = at("system.traits.rarity", "")
    category: str = at("system.category", "")
    rules: tuple[Any, ...] = at("system.rules", ())
    source_id: str = at("_stats.compendiumSource", "")
    old_source_id: str = at("flags.core.sourceId", "")
    granted_by: str = at("flags.pf2e.grantedBy.id", "")


class Physical(Schema):
    carry_type: str = at("system.equipped.carryType", "worn")
    hands_held: Whole = at("system.equipped.handsHeld", 0)
    in_slot: bool = at("system.equipped.inSlot", False)
    invested: bool = at("system.equipped.invested", False)
    usage: str = at("system.usage.value", "")
    container_id: str = at("system.containerId", "")
    identification: str = at("system.identification.status", "identified")
    size: str = at("system.size", "med")
    base: str = at("system.baseItem", "")
    group: str = at("system.group", "")
    material: str = at("system.material.type", "")
    potency: Whole = at("system.runes.potency", 0)
    striking: Whole = at("system.runes.striking", 0)
    resilient: Whole = at("system.runes.resilient", 0)
    property_runes: Names = at("system.runes.property", ())
    apex: Attribute | None = at("system.apex.attribute")
    apex_selected: bool = at("system.apex.selected", False)
    subitems: tuple[Any, ...] = at("system.subitems", ())


class Protection(Schema):
    """Armor and shields."""

    ac_bonus: Whole = at("system.acBonus", ...)
    dex_cap: Whole | None = at("system.dexCap")
    check_penalty: Whole = at("system.checkPenalty", 0)
    speed_penalty: Whole = at("system.speedPenalty", 0)
    strength: Whole | None = at("system.strength")
    hardness: Whole = at("system.hardness", 0)
    hit_points: Whole = at("system.hp.value", 0)
    most_hit_points: Whole = at("system.hp.max", 0)


class Weapon(Schema):
    bonus: Whole = at("system.bonus.value", 0)
    attribute: Attribute | None = at("system.attribute")
    range: Whole | None = at("system.range")
    reload: str | int | None = at("system.reload.value")
    dice: Whole = at("system.damage.dice", 1)
    die: Annotated[str, Field(pattern=r"^d\d{1,3}$")] | None = at("system.damage.die")
    damage_type: str = at("system.damage.damageType", "bludgeoning")
    damage_modifier: Whole = at("system.damage.modifier", 0)
    splash: Whole = at("system.splashDamage.value", 0)
    longest_range: Whole | None = at("system.maxRange")
    melee_usage: dict[str, Any] | None = at("system.meleeUsage")
    toggles: dict[str, Any] = at("system.traits.toggles", {})
    ammunition: str = at("system.selectedAmmoId", "")
    ammunition_base: str = at("system.ammo.baseType", "")


class Melee(Schema):
    """An attack in a creature's stat block, whether melee or ranged."""

    bonus: Whole = at("system.bonus.value", 0)
    increment: Whole | None = at("system.range.increment")
    longest_range: Whole | None = at("system.range.max")
    damage_rolls: dict[str, dict[str, Any]] = at("system.damageRolls", {})
    linked_weapon: str = at("flags.pf2e.linkedWeapon", "")


class Effect(Schema):
    """Effects and conditions."""

    value: Whole | None = at("system.value.value")
    is_valued: bool = at("system.value.isValued", False)
    overrides: Names = at("system.overrides", ())
    expired: bool = at("system.expired", False)
    badge_type: str = at("system.badge.type", "")
    badge: Whole | str | None = at("system.badge.value")
    persistent_type: str = at("system.persistent.damageType", "")
    origin: str = at("system.context.origin.actor", "")
    origin_options: Names = at("system.context.origin.rollOptions", ())


class Proficiency(Schema):
    rank: Rank = 0
    attribute: Attribute | None = None


class Feat(Schema):
    location: str = at("system.location", "")
    taken_at: Whole | None = at("system.level.taken")
    proficiencies: dict[str, Proficiency] = at("system.subfeatures.proficiencies", {})
    suppresses: Names = at("system.subfeatures.suppressedFeatures", ())


class BoostSlot(Schema):
    value: tuple[Attribute, ...] = ()
    selected: Attribute | None = None

    @property
    def chosen(self) -> str | None:
        return self.value[0] if len(self.value) == 1 else self.selected


class Feature(Schema):
    uuid: str = ""
    level: Whole = 1


class Origin(Schema):
    """Ancestries, backgrounds and classes."""

    hit_points: Whole = at("system.hp", 0)
    features: dict[str, Feature] = at("system.items", {})
    trained_skills: Names = at("system.trainedSkills.value", ())
    boosts: dict[str, BoostSlot] = at("system.boosts", {})
    flaws: dict[str, BoostSlot] = at("system.flaws", {})
    alternate_boosts: tuple[Attribute, ...] | None = at("system.alternateAncestryBoosts")
    voluntary_boost: Attribute | None = at("system.voluntary.boost")
    voluntary_flaws: tuple[Attribute, ...] = at("system.voluntary.flaws", ())
    size: str = at("system.size", "med")
    speed: Whole = at("system.speed", 25)
    reach: Whole = at("system.reach", 5)
    vision: str = at("system.vision", "normal")
    key_attribute: BoostSlot | None = at("system.keyAbility")
    perception: Rank = at("system.perception", 0)
    spellcasting: Rank = at("system.spellcasting", 0)
    saves: dict[str, Rank] = at("system.savingThrows", {})
    attacks: dict[str, Rank | dict[str, Any]] = at("system.attacks", {})
    defenses: dict[str, Rank] = at("system.defenses", {})


class Lore(Schema):
    rank: Rank = at("system.proficient.value", 0)
    modifier: Whole = at("system.mod.value", 0)


class Deity(Schema):
    weapons: Names = at("system.weapons", ())
    fonts: Names = at("system.font", ())
    sanctification_modal: str = at("system.sanctification.modal", "")
    sanctifications: Names = at("system.sanctification.what", ())


class SpellcastingEntry(Schema):
    attribute: Attribute = at("system.ability.value", "cha")
    tradition: str = at("system.tradition.value", "")
    category: str = at("system.prepared.value", "prepared")
    rank: Rank = at("system.proficiency.value", 1)
    base_statistic: str = at("system.proficiency.slug", "")
    attack: Whole = at("system.spelldc.value", 0)
    dc: Whole = at("system.spelldc.dc", 0)
