"""Reads all the loaded cards for an audit. A card has no rule elements, so each is a piece without rules."""

from collections.abc import Callable

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.catalogue import GAME
from ruleslawyer.games.pieces import piece_of
from ruleslawyer.model.survey import Survey
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library


def survey(library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> Survey:
    # Cards refer to no other content, so nothing can be missing for want of a compendium.
    surveyed = Survey(GAME, [], (), has_compendium=True)
    for entry in library.entries(GAME):
        try:
            document = library.document(entry)
        except RulesLawyerError as error:
            surveyed.unread[entry.file] = str(error)
            continue
        piece = piece_of(entry.listing, entry, document, is_checked(entry))
        surveyed.pieces.append(piece)
    return surveyed
