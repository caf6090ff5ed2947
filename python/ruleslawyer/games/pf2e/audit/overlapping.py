"""Pathfinder's side of `overlaps`."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, get_args

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.audit import reach
from ruleslawyer.games.pf2e.audit.stacking.adjusted import as_adjusted
from ruleslawyer.games.pf2e.audit.stacking.bringing import brought, brought_directly
from ruleslawyer.games.pf2e.audit.stacking.built_in import switched_on
from ruleslawyer.games.pf2e.audit.stacking.displacement import displaced
from ruleslawyer.games.pf2e.audit.stacking.exclusion import sole_places
from ruleslawyer.games.pf2e.audit.stacking.flats import STACKING, Flat, Ground, flats_of, grounds, main_statistics
from ruleslawyer.games.pf2e.audit.stacking.pairs import on_ground, supposing
from ruleslawyer.games.pf2e.audit.stacking.rolls import can_be_rolled
from ruleslawyer.games.pf2e.audit.stacking.staging import staged
from ruleslawyer.games.pf2e.audit.stacking.suppression import unsuppressed
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey, survey
from ruleslawyer.games.pf2e.audit.worlds import possible
from ruleslawyer.games.pf2e.catalogue import describe
from ruleslawyer.games.pf2e.elements.modifiers import ModifierType
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.bonus import IN_NO_PACK, Meeting
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.documents import is_file
from ruleslawyer.sources.entries import Document, Entry
from ruleslawyer.sources.library import Library


class PathfinderBonuses:
    stacking = STACKING
    types: Sequence[str] = get_args(ModifierType)

    def __init__(self, library: Library) -> None:
        self._survey = survey(library)
        self._slots: dict[Piece, set[str]] = {}

    @cached_property
    def _by_piece(self) -> dict[Piece, list[Flat]]:
        return {piece: self._flats(piece) for piece in self._survey.items if piece.rules}

    def every(self) -> Sequence[Flat]:
        return [flat for flats in self._by_piece.values() for flat in flats]

    def named(self, name: str) -> tuple[str, Sequence[Flat]]:
        record = self._survey.compendium.named(name)
        piece = self._survey.linked(record.source_id or "") if not is_file(name) else None
        piece = piece or self._given(name, record.document)
        return piece.name, [flat for each in brought(self._survey, piece) for flat in self._by_piece.get(each, ())]

    def _given(self, name: str, document: Document) -> Piece:
        """An item from a file or a pasted rule, which is in no pack."""
        listing = describe(document)
        if listing is None:
            raise RulesLawyerError("this is not an item of a type that Foundry has", file=name)
        entry = Entry(listing, "", name, json.dumps(document, default=str), IN_NO_PACK)
        piece = PathfinderSurvey(self._survey.library, lambda _: False, [entry]).pieces[0]
        self._by_piece[piece] = self._flats(piece)
        return piece

    def _flats(self, piece: Piece) -> list[Flat]:
        flats = [flat for own in flats_of(self._survey, piece) for flat in as_adjusted(own)]
        for flat in flats:
            flat.selectors = tuple(each for each in flat.selectors if not reach.only_names_a_statistic(each))
        return [*flats, *switched_on(piece)]

    def bringers(self) -> Mapping[object, Sequence[str]]:
        found: dict[object, list[str]] = {}
        for piece in self._survey.items:
            for other in dict.fromkeys(brought_directly(self._survey, piece)):
                found.setdefault(other, []).append(piece.name)
        return found

    @cached_property
    def _statistics(self) -> set[str]:
        return {*reach.statistics(), *(name for flat in self.every() for name in flat.statistics)}

    def statistic(self, name: str) -> str:
        slug = ":".join(map(sluggify, name.split(":")))
        slug = "lore" if slug.endswith("-lore") else slug
        if found := next((each for each in (slug, slug.partition(":")[0]) if each in self._statistics), None):
            return found
        raise RulesLawyerError(f"no statistic is called “{name}”.{did_you_mean(slug, self._statistics)}")

    def main(self, statistics: list[str]) -> tuple[str, ...]:
        return main_statistics(statistics)

    def can_meet(self, first: Flat, second: Flat) -> bool:
        for piece in {first.piece, second.piece} - self._slots.keys():
            self._slots[piece] = sole_places(self._survey, piece)
        return self._slots[first.piece].isdisjoint(self._slots[second.piece]) and bool(grounds(first, second))

    def meetings(self, pairs: Sequence[tuple[Flat, Flat]], statistics: Sequence[str]) -> list[Meeting | None]:
        asked = [_questions(self._survey, pair, statistics) for pair in pairs]
        answers = iter(possible([predicate for questions in asked for predicate, _ in questions]))
        found = [[(next(answers), shared) for _, shared in questions] for questions in asked]
        return [self._meeting(pair, each) for pair, each in zip(pairs, found, strict=True)]

    def _meeting(self, pair: tuple[Flat, Flat], found: list[tuple[list[str] | None, list[Ground]]]) -> Meeting | None:
        met = [(options, ground) for options, shared in found if options is not None for ground in shared]
        if not met:
            return None
        options, ground = met[0]
        names = main_statistics([each.statistic for _, each in met])
        return Meeting(names, tuple(options), staged(self._survey, pair, ground, options), pair[0].slug == pair[1].slug)


def _questions(
    survey: PathfinderSurvey, pair: tuple[Flat, Flat], wanted: Sequence[str]
) -> list[tuple[list[Any], list[Ground]]]:
    """Predicates to satisfy, each with the rolls that it settles. Mostly one does for all."""
    predicate = [*supposing(pair), *unsuppressed(pair)]
    shared = [ground for ground in grounds(*pair) if not wanted or ground.statistic in wanted]
    shared = [ground for ground in shared if can_be_rolled(survey, ground)]
    lost = survey.shared(displaced)
    shared = [ground for ground in shared if all((flat.source, ground.statistic) not in lost for flat in pair)]
    if not shared or on_ground(predicate, shared[0]) is predicate:
        return [(predicate, shared)]
    return [(on_ground(predicate, ground), [ground]) for ground in shared]
