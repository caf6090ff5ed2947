"""Which game a party, or the record of a campaign, belongs to."""

from importlib import import_module

from ruleslawyer.games.p2v import parties as p2v
from ruleslawyer.model.roster import Roster
from ruleslawyer.sources.library import Library

_RECOGNISERS = {"p2v": p2v.is_roster}


def read_roster(document: object, file: str, library: Library) -> Roster | None:
    """None for a document that is neither."""
    for game, is_roster in _RECOGNISERS.items():
        if isinstance(document, dict) and is_roster(document):
            roster: Roster = import_module(f"ruleslawyer.games.{game}.parties.roster").read(document, file, library)
            return roster
    return None
