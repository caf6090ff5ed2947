"""A Pathfinder creature, as the questions see it."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.misspellings import query_misspellings
from ruleslawyer.games.pf2e.preparing import run_steps
from ruleslawyer.games.pf2e.reading import actor_record, other_record
from ruleslawyer.games.pf2e.records import ActorRecord
from ruleslawyer.games.pf2e.releasing import release
from ruleslawyer.games.pf2e.statistics import sheet
from ruleslawyer.games.pf2e.tables import core_rules, table
from ruleslawyer.model.preparation import Assumptions, Preparation, Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.sources.entries import Document
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.change import Levers
    from ruleslawyer.model.chronicle import Chronicle
    from ruleslawyer.model.pool import Pool, Selection
    from ruleslawyer.model.prospect import Prospect

_RANGES = {
    "at_level": ("a level", 1, 30),
    "nth_attack": ("the number of an attack", 1, 20),
    "distance": ("a distance in feet", 0, 100_000),
    "hp_percent": ("a percentage", 0, 100),
    "rank": ("a spell's rank", 1, 10),
}
_compendium_of = lru_cache(maxsize=4)(Compendium)


class Actor:
    def __init__(self, record: ActorRecord, compendium: Compendium) -> None:
        self.record = record
        self.compendium = compendium

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        creature = self.prepared(situation, settled)
        creature.preparation.release = partial(release, creature)
        return creature.preparation

    def chronicle(self, situation: Situation, looking_at: int | None = None) -> "Chronicle":
        from ruleslawyer.games.pf2e.builds.chronicle import chronicle  # Other questions do not pay for the import.

        return chronicle(self, situation, looking_at)

    def prospect(self, situation: Situation) -> "Prospect":
        from ruleslawyer.games.pf2e.builds.continuing import prospect_of

        return prospect_of(self, situation)

    def pool(self, situation: Situation, settled: Settled, selection: "Selection", statistic: str) -> "Pool":
        from ruleslawyer.games.pf2e.best.pool import PathfinderPool

        return PathfinderPool(self.prepared(situation, settled), selection, statistic)

    def levers(self, situation: Situation, settled: Settled) -> "Levers":
        from ruleslawyer.games.pf2e.remedies.levers import PathfinderLevers, changing

        return PathfinderLevers(self.prepared(changing(situation), settled))

    def prepared(self, situation: Situation, settled: Settled) -> Creature:
        if self.record.variants:
            situation = replace(situation, variants=tuple(dict.fromkeys([*self.record.variants, *situation.variants])))
        _check(self.record, situation)
        creature = Creature(self.record, self.compendium, situation, Assumptions(settled))
        for variant in self.record.variants:
            if variant in core_rules("variants"):  # The others change no number.
                creature.note(f"The variant `{variant}` is on, as the creature’s world or file says.")
        run_steps(creature)
        sheet.list_statistics(creature)
        query_misspellings(creature)
        creature.preparation.objections += [
            f"--toggle: {creature.name} has no toggle called “{name}”.{did_you_mean(name, creature.toggles)}"
            for name in situation.toggles
            if name not in creature.toggles
        ]
        is_described = bool(situation.target_with or situation.target_is)
        is_opposed = situation.target is not None or is_described or situation.distance is not None
        if is_opposed or creature.has_ephemeral_effects or "self:flanking" in situation.options:
            from ruleslawyer.games.pf2e.opposition import BLANK, Opposition  # Most questions have one creature.

            Opposition(creature, (self._target(situation) or BLANK) if is_opposed else None).take_over()
        return creature

    def _target(self, situation: Situation) -> ActorRecord | None:
        return None if situation.target is None else other_record(situation.target, self.compendium, "--target")


def _check(record: ActorRecord, situation: Situation) -> None:
    known = table("creature")["variants"]
    for variant in situation.variants:
        if variant not in known:
            hint = did_you_mean(variant, known) or f" The variants are {', '.join(known)}."
            raise RulesLawyerError(f"“{variant}” is not a variant that is evaluated.{hint}", place="--variant")
    if record.common.type != "character" and (situation.train or situation.at_level is not None):
        raise RulesLawyerError(
            "a stat block has fixed numbers, so --train and --at-level cannot change it", file=record.file
        )
    for field, (noun, lowest, highest) in _RANGES.items():
        number = getattr(situation, field)
        if number is not None and not lowest <= number <= highest:
            raise RulesLawyerError(
                f"{noun} is from {lowest} to {highest}, not {number}", place=f"--{field.replace('_', '-')}"
            )


def read(document: Document, file: str, library: Library) -> Actor:
    compendium = _compendium_of(library)
    return Actor(actor_record(document, file, compendium), compendium)
