"""Recognises Saga's documents by their shape, without validating them."""

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing, stated_game

GAME = "swse"
ENTRY_TABLE = "class-prerequisites"
# Other Foundry systems use the same names for their types, so one of these fields must be there too.
_MARKS = {
    "armor": ("defenseBonus", "reflexBonus"),
    "class": ("level_progression",),
    "condition": ("costNumeric",),
    "feat": ("benefit",),
    "skill": ("classes",),
    "species": ("size", "speed", "abilityMods"),
    "talent": ("benefit", "treeId"),
    "talenttree": ("talentIds", "talentNames"),
}
_TRAIT_LISTS = ("structuralTraits", "conditionalTraits", "bonusFeats")


def type_of(document: Document) -> str | None:
    kind, system = document.get("type"), document.get("system")
    if isinstance(system, dict):
        return kind if isinstance(kind, str) and any(mark in system for mark in _MARKS.get(kind, ())) else None
    if any(field in document for field in _TRAIT_LISTS):
        return "species"
    if isinstance(document.get("rules"), list):
        return kind if kind in ("feat", "talent") else "trait"
    return None


def _is_entry_table(document: Document) -> bool:
    """The system keeps the prerequisites of prestige classes in one file, by the name of the class."""
    return (
        bool(document)
        and all(
            isinstance(row, dict) and isinstance(row.get("description"), str) and ("level" in row or "bab" in row)
            for row in document.values()
        )
        and any("feats" in row or "talentTrees" in row for row in document.values())
    )


def describe(document: Document) -> Listing | None:
    if "name" not in document and _is_entry_table(document):
        return Listing(GAME, ENTRY_TABLE, "", "Prestige class prerequisites", ENTRY_TABLE, ENTRY_TABLE, ENTRY_TABLE)
    name, kind = document.get("name"), type_of(document)
    if not (kind and isinstance(name, str)):
        return None
    slug = sluggify(name)
    return Listing(GAME, kind, str(document.get("_id") or document.get("id") or ""), name, slug, slug, slug)


def is_creature(document: Document) -> bool:
    return stated_game(document) == GAME
