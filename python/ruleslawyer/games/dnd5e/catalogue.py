"""Recognises 5e creatures and features by their shape, without validating them."""

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing

GAME = "dnd5e"
CREATURE = "monster"
FEATURE = "feature"


def is_feature(document: Document) -> bool:
    return "subfeatures" in document


def is_stat_block(document: Document) -> bool:
    """In the shape of the SRD's monsters, as 5e-bits/5e-database has them."""
    return "challenge_rating" in document and "strength" in document


def is_creature(document: Document) -> bool:
    names_game = "game" in document and str(document["game"]).strip().lower() == GAME
    return is_stat_block(document) or (names_game and not is_feature(document)) or document == {"type": CREATURE}


def describe(document: Document) -> Listing | None:
    name = document.get("name")
    if not isinstance(name, str) or "events" in document or not (is_feature(document) or is_creature(document)):
        return None
    slug = sluggify(name)
    return Listing(GAME, FEATURE if is_feature(document) else CREATURE, "", name, slug, slug, slug)
