"""Parties and campaign creatures. The rulings are in `encodings/p2v/parties/`."""

from ruleslawyer.games.p2v.catalogue import GAME, is_card
from ruleslawyer.sources.entries import Document


def is_roster(document: Document) -> bool:
    names_game = str(document.get("game")).strip().lower() == GAME
    return names_game and not is_card(document) and "events" not in document
