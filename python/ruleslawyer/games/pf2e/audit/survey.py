"""Reads all the loaded content for an audit."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from ruleslawyer.games.pf2e.audit.link_uses import link_uses
from ruleslawyer.games.pf2e.audit.modifier_uses import Translate, modifier_uses
from ruleslawyer.games.pf2e.audit.option_uses import option_uses, own_options
from ruleslawyer.games.pf2e.audit.path_uses import own_paths, path_uses
from ruleslawyer.games.pf2e.catalogue import GAME, describe
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.rule_steps import time_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.pf2e.upgrades import upgraded
from ruleslawyer.games.pieces import piece_of, readable
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

# The system has over 5,000 feats, and no module comes near.
_FEATS_OF_A_COMPENDIUM = 2000


class PathfinderSurvey(Survey):
    def __init__(self, library: Library, is_checked: Callable[[Entry], bool], entries: Iterable[Entry]) -> None:
        self.library = library
        self.compendium = Compendium(library)
        self._label = cache(library.label)
        self._pieces_of: dict[Entry, Piece] = {}
        self._followed: dict[str, Piece | None] = {}
        unread: dict[str, str] = {}
        documents = readable(library, (entry for entry in entries if entry.listing.type != "journal"), unread)
        pieces = [piece for entry, document in documents for piece in self._read(entry, document, is_checked(entry))]
        feats = sum(piece.type == "feat" and not piece.owner for piece in pieces)
        phases = tuple(table("elements")["phases"])
        super().__init__(GAME, pieces, phases, has_compendium=feats >= _FEATS_OF_A_COMPENDIUM)
        self.unread = unread

    @cached_property
    def items(self) -> list[Piece]:
        """Those of packs, without actors and what they hold."""
        return [piece for piece in self.pieces if not piece.owner and "items" not in piece.document]

    def linked(self, link: str) -> Piece | None:
        if link not in self._followed:
            entry = self.compendium.follow(link)
            self._followed[link] = self._pieces_of.get(entry) if entry else None
        return self._followed[link]

    def _read(self, entry: Entry, document: dict[str, Any], is_checked: bool) -> Iterator[Piece]:
        if piece := _piece(document, entry, is_checked, self._label):
            self._pieces_of[entry] = piece
            yield piece
            held = document.get("items")
            for item in held if isinstance(held, list) else ():
                if isinstance(item, dict) and (own := _piece(item, entry, is_checked, self._label, piece)):
                    yield own


def survey(library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> PathfinderSurvey:
    return PathfinderSurvey(library, is_checked, library.entries_in_force(GAME))


def _piece(
    document: dict[str, Any], entry: Entry, is_checked: bool, translate: Translate, owner: Piece | None = None
) -> Piece | None:
    is_old = "system" not in document and "data" in document
    listing = describe({**document, "system": document["data"]} if is_old else document) if owner else entry.listing
    if not listing:
        return None
    piece = piece_of(listing, entry, document, is_checked, owner)
    system = document.get("data" if is_old else "system")
    if isinstance(system, dict) and isinstance(system.get("rules"), list) and system["rules"]:
        piece.rules = [
            _rule(piece, index, raw, translate) for index, raw in enumerate(upgraded(document)["system"]["rules"])
        ]
    piece.uses = (*own_options(piece), *own_paths(piece))
    return piece


def _rule(piece: Piece, index: int, raw: Any, translate: Translate) -> SurveyedRule:
    raw = raw if isinstance(raw, dict) else {}
    key = str(raw.get("key", ""))
    timing = table("elements")["elements"].get(key)
    if timing is None or raw.get("ignored") is True:
        return SurveyedRule(piece, index, key, raw, "", 0)
    rule = SurveyedRule(piece, index, key, raw, *time_of(raw, timing))
    rule.uses = (*option_uses(rule), *path_uses(rule), *modifier_uses(rule, translate), *link_uses(rule))
    return rule
