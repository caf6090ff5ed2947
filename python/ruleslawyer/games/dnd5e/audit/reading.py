"""Finds the features of a document, and what keeps any part of it from being read."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e import subject
from ruleslawyer.games.dnd5e.attributes import starting_attributes
from ruleslawyer.games.dnd5e.audit.copies import Copy, Flaw
from ruleslawyer.games.dnd5e.audit.form import code_of
from ruleslawyer.games.dnd5e.audit.salvage import Slip, dotted, is_within, salvaged
from ruleslawyer.games.dnd5e.catalogue import is_feature, is_stat_block
from ruleslawyer.games.dnd5e.creatures import read_monster
from ruleslawyer.games.dnd5e.feature_reading import read_feature
from ruleslawyer.games.dnd5e.features import Feature
from ruleslawyer.games.dnd5e.schemas.creature import Creature, FeatureUse
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature, WrittenSubfeature
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

_TRAITS = "special_abilities"


def written_copy(piece: Piece, document: Document) -> Copy:
    written, slips = salvaged(WrittenFeature, document)
    feature = read_feature(written or WrittenFeature(name=piece.name))
    flaws = [_flaw(slip) for slip in slips]
    # What was put in place of a bad field is no problem of the author's.
    problems = [each for each in feature.problems if not any(is_within(dotted(each.place), at) for at, _ in slips)]
    broken = {flaw.subfeature for flaw in flaws}
    sound = {index: each for index, each in feature.subfeatures.items() if index not in broken}
    feature = replace(feature, subfeatures=sound, problems=tuple(problems))
    return Copy(piece=piece, name=feature.written.name, feature=feature, slips=flaws)


def _flaw(slip: Slip) -> Flaw:
    field, _, rest = slip.at.partition(".")
    index, _, inner = rest.partition(".")
    subfeature, at = (int(index), inner) if field == "subfeatures" and index.isdecimal() else (None, slip.at)
    return Flaw("invalid-feature", subfeature, at, f"`{at or field}`: {slip.cause}", {"cause": slip.cause})


def _slip(error: RulesLawyerError) -> Slip:
    return Slip(dotted((error.place or "").rpartition(", ")[2]), error.cause)


class CreatureReading:
    """`named` finds a feature of the packs, or raises the error that evaluation would."""

    def __init__(self, piece: Piece, library: Library, named: Callable[[str], Copy]) -> None:
        self.piece, self._named = piece, named
        self.written: Creature | None = None
        self.copies: list[Copy] = []
        self.faults: list[Fault] = []
        if is_stat_block(piece.document):
            self._read_stat_block(library)
        else:
            self._read_own()

    def _read_stat_block(self, library: Library) -> None:
        try:
            monster = read_monster(self.piece.document, self.piece.file, library)
        except RulesLawyerError as error:
            self._note([_slip(error)])
            return
        self.written = monster.written
        traits = self.piece.document.get(_TRAITS) or ()
        places = {each.get("name"): f"{_TRAITS}.{place}" for place, each in enumerate(traits)}
        for held in (each for each in monster.features if each.feature.subfeatures):
            copy = Copy(piece=self.piece, name=held.name, feature=held.feature, variables=held.variables)
            copy.written_at, copy.held_at = None, places.get(held.name, "")
            copy.origin = self._find(held.feature.written.name, None)
            self.copies.append(copy)

    def _read_own(self) -> None:
        entries = self.piece.document.get("features")
        is_listed = isinstance(entries, list)
        self.written, slips = salvaged(Creature, self.piece.document | ({"features": []} if is_listed else {}))
        self._note(slips)
        if self.written:
            self._read_attributes(self.written)
        for place, entry in enumerate(entries if isinstance(entries, list) else ()):
            self.copies += self._held(entry, f"features.{place}")

    def _read_attributes(self, written: Creature) -> None:
        """One at a time, since evaluation stops at the first that is wrong."""
        bare = written.model_copy(update={"skills": {}, "attributes": {}})
        for field in ("skills", "attributes"):
            for name, value in getattr(written, field).items():
                try:
                    starting_attributes(bare.model_copy(update={field: {name: value}}))
                except RulesLawyerError as error:
                    self._note([Slip(f"{field}.{name}", error.cause)])

    def load(self, library: Library) -> None:
        """Whatever else keeps evaluation from reading it, once nothing has been found that would."""
        if not self.faults and all(copy.is_whole for copy in self.copies):
            try:
                subject.read(self.piece.document, self.piece.file, library)
            except RulesLawyerError as error:
                self._note([_slip(error)])

    def _held(self, entry: Any, at: str) -> Iterator[Copy]:
        is_bare = not isinstance(entry, dict) or is_feature(entry)
        fields = {"feature": entry} if is_bare else entry
        inline = fields.get("feature") if isinstance(fields.get("feature"), dict) else None
        use, slips = salvaged(FeatureUse, fields | ({} if inline is None else {"feature": "inline"}))
        self._note([Slip(at if is_bare else f"{at}.{slip.at}", slip.cause) for slip in slips])
        if inline is not None:
            copy = written_copy(self.piece, inline)
            copy.written_at = at if is_bare else f"{at}.feature"
        elif use and "feature" not in dict(slips) and (origin := self._find(str(use.feature), at)):
            copy = replace(origin, piece=self.piece, written_at=None, origin=origin)
        else:
            return
        copy.held_at = at
        if use:
            copy.name = use.name or copy.name
            copy.variables = None if slips else use.variables
            copy.feature = self._adapted(copy.feature, use, at)
        yield copy

    def _adapted(self, feature: Feature, use: FeatureUse, at: str) -> Feature:
        """With the creature's own recharge and conditions, whose problems are not blamed on every subfeature."""
        if not (use.recharge or use.conditions):
            return feature
        alone = WrittenSubfeature(trigger=("action",), conditions=use.conditions, recharge=use.recharge)
        read = read_feature(WrittenFeature(name=feature.written.name, subfeatures=(alone,)))
        for problem in read.problems:
            code, field = code_of(problem.code, "invalid-creature"), problem.place.rpartition(".")[2]
            witness = {"problem": problem.code}
            self.faults.append(Fault(code, self.piece, None, problem.cause, witness, at=f"{at}.{field}"))
        if not (own := read.subfeatures.get(0)):
            return feature
        subfeatures = {
            index: each._replace(conditions=each.conditions + own.conditions, recharge=own.recharge or each.recharge)
            for index, each in feature.subfeatures.items()
        }
        return replace(feature, subfeatures=subfeatures)

    def _find(self, name: str, at: str | None) -> Copy | None:
        try:
            return self._named(name)
        except RulesLawyerError as error:
            if at:
                self.faults.append(Fault("dangling-reference", self.piece, None, error.cause, {"name": name}, at=at))
            return None

    def _note(self, slips: list[Slip]) -> None:
        for at, cause in slips:
            message = f"`{at}`: {cause}" if at else cause
            self.faults.append(Fault("invalid-creature", self.piece, None, message, {"cause": cause}, at=at))
