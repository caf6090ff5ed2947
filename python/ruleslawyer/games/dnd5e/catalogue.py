"""Recognises 5e creatures and features by their shape, without validating them."""

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing, stated_game

GAME = "dnd5e"
CREATURE = "monster"
FEATURE = "feature"
# Any three will do, so that a stat block that has lost a field is told which.
_STAT_BLOCK_FIELDS = ("challenge_rating", "strength", "armor_class", "hit_points", "special_abilities")


def is_feature(document: Document) -> bool:
    return "subfeatures" in document


def is_stat_block(document: Document) -> bool:
    """In the shape of the SRD's monsters, as 5e-bits/5e-database has them."""
    return "game" not in document and sum(field in document for field in _STAT_BLOCK_FIELDS) >= 3


def is_creature(document: Document) -> bool:
    names_game = stated_game(document) == GAME
    return is_stat_block(document) or (names_game and not is_feature(document)) or document == {"type": CREATURE}


def describe(document: Document) -> Listing | None:
    name = document.get("name")
    if not isinstance(name, str) and not {"subfeatures", "features"}.isdisjoint(document):
        name = "Unnamed"  # Listed, so that `lint` can say what it lacks.
    if not isinstance(name, str) or "events" in document or not (is_feature(document) or is_creature(document)):
        return None
    slug = sluggify(name)
    index = document["index"] if isinstance(document.get("index"), str) else ""
    return Listing(GAME, FEATURE if is_feature(document) else CREATURE, index, name, slug, slug, slug)
