"""The questions about one creature. Each imports what it needs, so that none pays for the others."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Unpack

from ruleslawyer.arguments import AS_STORED, File, several
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.games.lookup import Located, game_of, in_its_world
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Sheet
from ruleslawyer.questions.sheet import Asking, sheets
from ruleslawyer.questions.why import why
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.prospect import Career
    from ruleslawyer.questions.audit.graphs import Graph, GraphSettings
    from ruleslawyer.questions.best import Best, BestSettings
    from ruleslawyer.questions.builds.answers import Eligibility, Limits, Plan, Validation
    from ruleslawyer.questions.conversion import Conversion, ConversionSettings
    from ruleslawyer.questions.differences import Differences
    from ruleslawyer.questions.odds import Odds
    from ruleslawyer.questions.research import Export, ExportSettings, QueryAnswer, QuerySettings


class Creature:
    """A character or other creature, read and validated. Questions never change it."""

    def __init__(self, located: Located, library: Library) -> None:
        self._subject = registry.read_creature(located.document, located.file, library)
        self._located, self._library = located, library
        self.file = located.file

    def _in_its_world(self, situation: Situation) -> Situation:
        return in_its_world(self._located, situation, self._library)

    def sheet(self, situation: Situation = AS_STORED, *, order: bool = False, proofs: bool = False) -> Sheet:
        """Every statistic. `order` adds the order in which the rules run, and `proofs` the modifiers of each."""
        (answer,) = sheets([self._asking(situation)], order=order, proofs=proofs)
        if isinstance(answer, RulesLawyerError):
            raise answer
        return answer

    def why(self, statistic: str, situation: Situation = AS_STORED, *, slug: str | None = None) -> Explanation:
        """One statistic, with every modifier's verdict and proof. `slug` asks after one modifier."""
        return why(self._subject, self.file, statistic, self._in_its_world(situation), slug)

    def differences(self, situation: Situation = AS_STORED, *, other: "Creature | None" = None) -> "Differences":
        """What a situation changes, with causes. With `other`, how that creature differs, both in the situation."""
        from ruleslawyer.questions.differences import differences

        before = self._asking(situation if other else AS_STORED)
        return differences(before, (other or self)._asking(situation))

    def _asking(self, situation: Situation) -> Asking:
        return self._subject, self.file, self._in_its_world(situation)

    def odds(
        self, statistic: str, situation: Situation = AS_STORED, *, dc: int | None = None, against: str | None = None
    ) -> "Odds":
        """The odds of a check and of its damage, against `dc` or the target. `against` names the target's statistic."""
        from ruleslawyer.questions.odds import odds

        return odds(self._subject, self.file, statistic, self._in_its_world(situation), dc, against)

    def best(self, statistic: str, situation: Situation = AS_STORED, **settings: "Unpack[BestSettings]") -> "Best":
        """The highest total that items from a pool can give, and the suppositions that reach it."""
        from ruleslawyer.questions.best import best

        return best(self._subject, self.file, self._library, statistic, self._in_its_world(situation), **settings)

    def convert(
        self, to: str, situation: Situation = AS_STORED, **overrides: "Unpack[ConversionSettings]"
    ) -> "Conversion":
        """The creature for another game, with the derivation of each number."""
        from ruleslawyer.questions.conversion import convert

        return convert(self._subject, self.file, to, self._in_its_world(situation), **overrides)

    def graph(
        self, statistic: str | None = None, situation: Situation = AS_STORED, **settings: "Unpack[GraphSettings]"
    ) -> "Graph":
        """What a statistic depends on. Without one, the order in which the creature's rules run."""
        from ruleslawyer.questions.audit.graphs import creature_graph

        situation = self._in_its_world(situation)
        return creature_graph(self._subject, self.file, self._library, statistic, situation, **settings)

    def export(
        self, statistic: str | None = None, situation: Situation = AS_STORED, **settings: "Unpack[ExportSettings]"
    ) -> "Export":
        """A program that clingo alone solves to the same answer, for one statistic or for all."""
        from ruleslawyer.questions.research import export_creature

        situation = self._in_its_world(situation)
        return export_creature(self._subject, self.file, self._library, statistic, situation, **settings)

    def query(
        self, program: str, situation: Situation = AS_STORED, **settings: "Unpack[QuerySettings]"
    ) -> "QueryAnswer":
        """Solve the text of your own ASP program over this creature."""
        from ruleslawyer.questions.research import query_creature

        situation = self._in_its_world(situation)
        return query_creature(self._subject, self.file, self._library, program, situation, **settings)

    def _career(self) -> "Career":
        from ruleslawyer.games.careers import career

        return career(self._subject, self.file)

    def validate(
        self, situation: Situation = AS_STORED, *, waive: Sequence[str] = (), waivers: File | None = None
    ) -> "Validation":
        """Whether the build is legal. `waive` takes `FEAT` or `FEAT=CLAUSE`, and `waivers` a file of them."""
        from ruleslawyer.questions.builds.validation import validate

        allowed = []
        if waive or waivers:
            from ruleslawyer.questions.builds.waivers import read_waivers

            allowed = read_waivers(os.fspath(waivers) if waivers else None, several(waive))
        return validate(self._career().chronicle(self._in_its_world(situation)), self.file, allowed)

    def eligible(
        self, situation: Situation = AS_STORED, *, level: int | None = None, slot: str | None = None
    ) -> "Eligibility":
        """All that the slots of a level could hold, each with its verdict. By default, of the next level."""
        from ruleslawyer.questions.builds.eligibility import eligible

        career, situation = self._career(), self._in_its_world(situation)
        if level is not None:
            return eligible(career.chronicle(situation, level), self.file, level, slot)
        level = career.chronicle(situation).level + 1
        try:
            return eligible(career.chronicle(situation, level), self.file, level, slot)
        except RulesLawyerError as error:
            if error.place != "--level":
                raise
            raise RulesLawyerError(
                f"there is no level after {level - 1}; name one with --level", file=self.file
            ) from None

    def plan(self, feats: Sequence[str], situation: Situation = AS_STORED, **limits: "Unpack[Limits]") -> "Plan":
        """The earliest legal route from here to all of these feats, with the fewest picks."""
        from ruleslawyer.games.careers import split_game
        from ruleslawyer.questions.builds.planning import plan

        goals, _ = split_game(several(feats), game_of(self._located.document))
        answer = plan(self._career().prospect(self._in_its_world(situation)), goals, **limits)
        if self.validate(situation).legal:
            return answer
        return replace(answer, notes=("The character is not legal as it stands; `validate` says why.", *answer.notes))
