"""Reads all the loaded features and creatures for an audit. A subfeature is a rule, and its trigger is the key."""

from collections.abc import Callable
from functools import cached_property

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.audit.copies import Copy
from ruleslawyer.games.dnd5e.audit.reading import CreatureReading, written_copy
from ruleslawyer.games.dnd5e.audit.uses import uses
from ruleslawyer.games.dnd5e.catalogue import FEATURE, GAME
from ruleslawyer.games.pieces import piece_of, readable
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule, Use
from ruleslawyer.sources.entries import Entry
from ruleslawyer.sources.library import Library

_PHASE = "rules"  # Features have no order.


class FeatureSurvey(Survey):
    """A creature is one piece, with the subfeatures that are written out in it in a row."""

    def __init__(self, library: Library, is_checked: Callable[[Entry], bool]) -> None:
        # There is no compendium to lack: a name is in the loaded packs, or the creature cannot be read.
        super().__init__(GAME, [], (_PHASE,), has_compendium=True)
        self.sources: dict[SurveyedRule, tuple[Copy, int]] = {}
        for entry, document in readable(library, library.entries_in_force(GAME), self.unread):
            self.pieces.append(piece_of(entry.listing, entry, document, is_checked(entry)))
        self.features = [written_copy(piece, piece.document) for piece in self.pieces if piece.type == FEATURE]
        # Of namesakes, a creature gets the first of the last source.
        self._by_slug: dict[str, Copy] = {}
        for each in sorted(self.features, key=lambda each: -each.piece.source):
            self._by_slug.setdefault(each.piece.slug, each)
        self.creatures = [CreatureReading(piece, library, self.named) for piece in self.pieces if piece.type != FEATURE]
        for read in (each for each in self.creatures if each.piece.is_checked):
            read.load(library)
        self.companies = [[each] for each in self.features] + [each.copies for each in self.creatures]
        for company in self.companies:
            for copy in company:
                copy.company = company
                self._add_rules(copy)
                if copy.origin:
                    copy.piece.uses += (Use("sets", "option", f"feature:{copy.origin.piece.slug}", "features", "all"),)

    @cached_property
    def checked(self) -> list[Copy]:
        return [copy for company in self.companies for copy in company if copy.piece.is_checked]

    def named(self, name: str) -> Copy:
        if found := self._by_slug.get(sluggify(name)):
            return found
        hint = did_you_mean(name, [each.piece.name for each in self.features])
        raise RulesLawyerError(f"no feature is called “{name}”.{hint}")

    def path_to(self, piece: Piece, index: int | None) -> tuple[str | int, ...]:
        if index is None:
            return ()
        copy, place = self.sources[piece.rules[index]]
        return *filter(None, (copy.written_at or "").split(".")), "subfeatures", place

    def _add_rules(self, copy: Copy) -> None:
        if copy.written_at is None:
            return
        copy.first_rule = len(copy.piece.rules)
        for index, written in enumerate(copy.feature.written.subfeatures):
            key = str(written.trigger[0]).lower() if written.trigger else ""
            raw = written.model_dump(mode="json", exclude_defaults=True)
            rule = SurveyedRule(copy.piece, len(copy.piece.rules), key, raw, "", 0)
            if subfeature := copy.feature.subfeatures.get(index):
                rule.phase, rule.uses = _PHASE, tuple(dict.fromkeys(uses(copy, subfeature)))
            copy.piece.rules.append(rule)
            self.sources[rule] = copy, index


def survey(library: Library, is_checked: Callable[[Entry], bool] = lambda _: False) -> FeatureSurvey:
    return FeatureSurvey(library, is_checked)
