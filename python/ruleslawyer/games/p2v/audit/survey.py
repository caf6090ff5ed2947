"""Reads all the loaded cards for an audit. A card has no rule elements, so each is a piece without rules."""

from collections.abc import Callable

from ruleslawyer.games.p2v.catalogue import GAME
from ruleslawyer.games.pieces import piece_of, readable
from ruleslawyer.model.survey import Survey
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library


def survey(library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> Survey:
    # Cards refer to no other content, so nothing can be missing for want of a compendium.
    surveyed = Survey(GAME, [], (), has_compendium=True)
    for entry, document in readable(library, library.entries(GAME), surveyed.unread):
        surveyed.pieces.append(piece_of(entry.listing, entry, document, is_checked(entry)))
    return surveyed
