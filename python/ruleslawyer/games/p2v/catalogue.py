"""Recognises creature cards by their shape, without validating them."""

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.sources.entries import Document, Listing, stated_game

GAME = "p2v"
CARD = "card"
STATS = ("fight", "armor", "power", "fortitude", "reflex", "will", "hp", "speed")


def is_published(document: Document) -> bool:
    """In the shape of `cards.json`, where every field is the text that the card prints."""
    return "tagline" in document and isinstance(document.get("stats"), dict) and "Fight" in document["stats"]


def is_card(document: Document) -> bool:
    """Parties and scenes name the game too, and have no stats."""
    return is_published(document) or (stated_game(document) == GAME and any(stat in document for stat in STATS))


def is_creature(document: Document) -> bool:
    return stated_game(document) == GAME or is_published(document) or document == {"type": CARD}


def describe(document: Document) -> Listing | None:
    name = document.get("name")
    if not (isinstance(name, str) and is_card(document)):
        return None
    slug, printing = sluggify(name), document.get("card_file")
    # A few creatures were printed twice, once under each licence.
    card_id = f"{slug}-{sluggify(printing.removesuffix('.html'))}" if isinstance(printing, str) else ""
    return Listing(GAME, CARD, card_id, name, slug, slug, slug)
