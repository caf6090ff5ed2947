"""Reads all the loaded Saga content for an audit."""

from collections.abc import Callable, Iterable
from functools import cached_property

from ruleslawyer.games.pieces import piece_of, readable
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.audit.reading import Passage, Reading, link, passages, reading, uses
from ruleslawyer.games.swse.catalogue import ENTRY_TABLE, GAME
from ruleslawyer.games.swse.tables import table
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule, Use
from ruleslawyer.resources import KB
from ruleslawyer.sources.entries import Entry, Listing
from ruleslawyer.sources.library import Library

PICKS = ("feat", "talent")
_PHASE = "rules"  # Saga gives its rules no order.
# The system has 390 feats and over 1,000 talents.
_PICKS_OF_A_COMPENDIUM = 300


class SagaSurvey(Survey):
    """A species is one piece, with the rules of all its traits in a row."""

    def __init__(self, library: Library, is_checked: Callable[[Entry], bool], entries: Iterable[Entry]) -> None:
        super().__init__(GAME, [], (_PHASE,), has_compendium=False)
        self.library = library
        self.readings: dict[SurveyedRule, Reading] = {}
        """Of the rules that documents hold, without those that `kb/` lends them."""
        for entry, document in readable(library, entries, self.unread):
            piece = self._add(entry, document, is_checked(entry))
            self.readings |= {each.rule: each for passage in passages(document) for each in _read(piece, passage)}
        counts = [sum(piece.type == kind for piece in self.pieces) for kind in PICKS]
        self.has_compendium = min(counts) >= _PICKS_OF_A_COMPENDIUM
        self._add_built_in()

    @property
    def items(self) -> list[Piece]:
        return self.pieces

    @cached_property
    def checked(self) -> list[Reading]:
        return [read for rule, read in self.readings.items() if rule.piece.is_checked]

    def linked(self, target: str) -> Piece | None:
        """The feat or talent that a link names, with or without a choice."""
        while target not in self._by_link and "-" in target:
            target = target.rpartition("-")[0]
            if (general := self._by_link.get(target)) and not _own_entry(general).get("choice"):
                return None
        return self._by_link.get(target)

    def path_to(self, piece: Piece, index: int | None) -> tuple[str | int, ...]:
        read = None if index is None else self.readings.get(piece.rules[index])
        return (*read.passage.path, read.place) if read else ()

    @cached_property
    def _by_link(self) -> dict[str, Piece]:
        picks = [piece for piece in self.pieces if piece.type in PICKS]
        by_id = {link(piece.type, piece.id): piece for piece in picks if piece.id}
        return by_id | {link(piece.type, piece.name): piece for piece in picks}

    def _add(self, entry: Entry, document: dict[str, object], is_checked: bool) -> Piece:
        piece = piece_of(entry.listing, entry, document, is_checked)
        if piece.type in PICKS:
            piece.uses = (Use("sets", "option", link(piece.type, piece.name), domain="all"),)
        self.pieces.append(piece)
        return piece

    def _add_built_in(self) -> None:
        """A feat or talent with no rules of its own takes them from `kb/`, as it does on a character."""
        known = {(piece.type, piece.slug): piece for piece in self.pieces}
        rows = [(kind, name, own.get("rules", [])) for kind in PICKS for name, own in table(f"{kind}s").items()]
        for kind, name, rules in [*rows, ("rule", "The rules of the game", table("rules"))]:
            slug = sluggify(name)
            if not (piece := known.get((kind, slug))):
                file = str(KB / GAME / f"{kind}s.yaml")
                piece = self._add(
                    Entry(Listing(GAME, kind, "", name, slug, slug, slug), GAME, file, None, 0), {}, False
                )
            if not piece.rules:
                _read(piece, Passage(name, "", (), rules))


def survey(library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> SagaSurvey:
    entries = [entry for entry in library.entries_in_force(GAME) if entry.listing.type != ENTRY_TABLE]
    return SagaSurvey(library, is_checked, entries)


def _own_entry(piece: Piece) -> dict[str, object]:
    return table(f"{piece.type}s").get(piece.name) or {}


def _read(piece: Piece, passage: Passage) -> list[Reading]:
    found = []
    for place, given in enumerate(passage.rules):
        raw = given if isinstance(given, dict) else {}
        rule = SurveyedRule(piece, len(piece.rules), str(raw.get("type", "")), raw, _PHASE, 0)
        found.append(read := reading(rule, passage, place))
        rule.uses = tuple(dict.fromkeys(uses(read)))
        rule.phase = _PHASE if read.fields else ""
        piece.rules.append(rule)
    return found
