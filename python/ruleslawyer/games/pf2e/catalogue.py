"""Recognises Foundry's documents by their shape, without validating them."""

from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing

GAME = "pf2e"
ACTOR_TYPES = frozenset({"army", "character", "familiar", "hazard", "loot", "npc", "party", "vehicle"})
PHYSICAL_TYPES = frozenset(
    {"ammo", "armor", "backpack", "book", "consumable", "equipment", "shield", "treasure", "weapon"}
)
ITEM_TYPES = PHYSICAL_TYPES | {
    *("action", "affliction", "ancestry", "background", "campaignFeature", "class", "condition", "deity"),
    *("effect", "feat", "heritage", "kit", "lore", "melee", "spell", "spellcastingEntry"),
}


def describe(document: Document) -> Listing | None:
    name, kind, system = document.get("name"), document.get("type"), document.get("system")
    if not (isinstance(name, str) and isinstance(kind, str) and isinstance(system, dict)):
        return None
    if kind not in ITEM_TYPES and kind not in ACTOR_TYPES:
        return None
    name_slug = sluggify(name)
    slug = str(system.get("slug") or name_slug)
    short_slug = effect_slug(slug) if kind == "effect" else slug
    return Listing(GAME, kind, str(document.get("_id") or ""), name, slug, name_slug, short_slug)


def is_creature(document: Document) -> bool:
    kind = document.get("type")
    return isinstance(kind, str) and kind in ACTOR_TYPES
