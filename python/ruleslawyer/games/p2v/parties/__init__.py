"""Parties and campaign creatures. The rulings are in `encodings/p2v/parties/`."""

from ruleslawyer.games.p2v.catalogue import GAME, is_card
from ruleslawyer.sources.entries import Document, stated_game


def is_roster(document: Document) -> bool:
    return stated_game(document) == GAME and not is_card(document) and "events" not in document
