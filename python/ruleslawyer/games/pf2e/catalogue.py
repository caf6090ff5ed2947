"""Recognises Pathfinder documents by their shape, without validating them."""

import re

from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing, stated_game

GAME = "pf2e"
ACTOR_TYPES = frozenset({"army", "character", "familiar", "hazard", "loot", "npc", "party", "vehicle"})
PHYSICAL_TYPES = frozenset(
    {"ammo", "armor", "backpack", "book", "consumable", "equipment", "shield", "treasure", "weapon"}
)
_JOURNALS = ("Archetypes",)
ITEM_TYPES = PHYSICAL_TYPES | {
    *("action", "affliction", "ancestry", "background", "campaignFeature", "class", "condition", "deity"),
    *("effect", "feat", "heritage", "kit", "lore", "melee", "spell", "spellcastingEntry"),
}
_BUILD_FIELDS = frozenset({"class", "abilities", "proficiencies"})
_SCENE_FIELDS = frozenset({"creatures", "events"})
_PATHBUILDER_ID = re.compile(r"(?:.*pathbuilder2e\.com/json\.php\?id=)?(\d{4,9})", re.ASCII)


def describe(document: Document) -> Listing | None:
    if isinstance(document.get("pages"), list) and document.get("name") in _JOURNALS:
        slug = sluggify(document["name"])
        return Listing(GAME, "journal", str(document.get("_id") or ""), document["name"], slug, slug, slug)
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
    return is_actor(document) or is_written(document) or is_export(document)


def is_actor(document: Document) -> bool:
    kind = document.get("type")
    return isinstance(kind, str) and kind in ACTOR_TYPES


def is_written(document: Document) -> bool:
    return stated_game(document) == GAME and _SCENE_FIELDS.isdisjoint(document)


def is_export(document: Document) -> bool:
    """Pathbuilder's reply, with a build or without one, or a build that was taken out of it."""
    is_reply = isinstance(document.get("success"), bool) or isinstance(document.get("build"), dict)
    return "game" not in document and (is_reply or document.keys() >= _BUILD_FIELDS)


def how_to_export(number: str = "NUMBER") -> str:
    return (
        "In Pathbuilder, choose Export, then Export JSON. Open "
        f"https://pathbuilder2e.com/json.php?id={number} in a browser, save the page as a file, and give that file."
    )


def pasted_id_advice(given: object) -> str | None:
    """What to say if a file's name, or all that it holds, is the number or the address that Pathbuilder shows."""
    match = _PATHBUILDER_ID.fullmatch(str(given).strip()) if isinstance(given, str | int) else None
    return f"this looks like a Pathbuilder id, and not the export itself. {how_to_export(match[1])}" if match else None
