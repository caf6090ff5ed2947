"""Load content and creatures once, then ask any number of questions."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self, TypeAlias, Unpack

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.games.lookup import Located, in_its_world, locate
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Explanation, Sheet
from ruleslawyer.questions.sheet import Asking, sheets
from ruleslawyer.questions.why import why
from ruleslawyer.sources import settings
from ruleslawyer.sources.entries import Progress
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.model.career import Career
    from ruleslawyer.questions.audit.graphs import Graph, GraphSettings
    from ruleslawyer.questions.audit.lint import Lint, LintSettings
    from ruleslawyer.questions.audit.overlaps import Overlaps, OverlapSettings
    from ruleslawyer.questions.audit.uses import Uses, UsesSettings
    from ruleslawyer.questions.best import Best, BestSettings
    from ruleslawyer.questions.builds.answers import Eligibility, Limits, Plan, Prerequisites, Validation
    from ruleslawyer.questions.differences import Differences
    from ruleslawyer.questions.odds import Odds
    from ruleslawyer.questions.packs import Packs
    from ruleslawyer.questions.research import Export, ExportSettings, QueryAnswer, QuerySettings
    from ruleslawyer.questions.rolls import RollSettings, SavedRoll
    from ruleslawyer.questions.scenarios import ScenarioResults, ScenarioSettings

File: TypeAlias = str | PathLike[str]
AS_STORED = Situation()
_SHEETS_PER_RUN = 16
_MOST_UNCOLLECTED = 200_000


class Creature:
    """A character or other creature, read and validated. Questions never change it."""

    def __init__(self, located: Located, library: Library) -> None:
        self._subject = registry.read_creature(located.document, located.file, library)
        self._located, self._library = located, library
        self.file = located.file

    def _in_its_world(self, situation: Situation) -> Situation:
        return in_its_world(self._located, situation, self._library)

    def sheet(self, situation: Situation = AS_STORED, *, order: bool = False) -> Sheet:
        """Every statistic. With `order`, also the order in which the creature's rules run."""
        (answer,) = sheets([self._asking(situation)], order=order)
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
        from ruleslawyer.questions.odds import odds  # Other questions do not pay for the import.

        return odds(self._subject, self.file, statistic, self._in_its_world(situation), dc, against)

    def best(self, statistic: str, situation: Situation = AS_STORED, **settings: "Unpack[BestSettings]") -> "Best":
        """The highest total that items from a pool can give, and the suppositions that reach it."""
        from ruleslawyer.questions.best import best

        return best(self._subject, self.file, self._library, statistic, self._in_its_world(situation), **settings)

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

            allowed = read_waivers(os.fspath(waivers) if waivers else None, _several(waive))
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
        from ruleslawyer.questions.builds.planning import plan

        answer = plan(self._career().prospect(self._in_its_world(situation)), _several(feats), **limits)
        if self.validate(situation).legal:
            return answer
        return replace(answer, notes=("The character is not legal as it stands; `validate` says why.", *answer.notes))


class KnowledgeBase:
    """The starter content, the remembered sources and the given packs. `home` holds the index and the settings."""

    def __init__(
        self,
        packs: Iterable[File] = (),
        *,
        home: File | None = None,
        progress: Progress | None = None,
        remembered: bool = True,
    ) -> None:
        folder = None if home is None else Path(home)
        given = _paths(packs)
        kept = settings.remembered(folder) if remembered else []
        self._gone = [
            f"{path} is remembered, but not there; `packs remove` forgets it" for path in kept if not path.exists()
        ]
        # A source that is named twice counts where it is named last.
        paths = {path.resolve(): path for path in reversed([*filter(Path.exists, kept), *given])}
        self._library = Library(
            registry.starter_packs(),
            list(reversed(paths.values())),
            registry.describe,
            progress or (lambda files, _: files),
            folder,
        )
        self.notes: list[str] = []
        """Where a question could have been meant for another game than the one that answered it."""

    @property
    def warnings(self) -> list[str]:
        """What could not be read from the packs. Everything else was loaded."""
        return self._gone + self._library.warnings()

    def packs(self) -> "Packs":
        """What is loaded, with counts, versions and whatever could not be read."""
        from ruleslawyer.questions.packs import list_packs

        return list_packs(self._library, self._gone)

    def load(self, creature: File | Mapping[str, Any]) -> Creature:
        """Read a creature from a file or a parsed document, or find an actor of a world or a pack by its name."""
        if isinstance(creature, Mapping):
            return Creature(Located(dict(creature), ""), self._library)
        return Creature(locate(os.fspath(creature), self._library), self._library)

    def sheets(
        self, creatures: Iterable[File | Mapping[str, Any]], situation: Situation = AS_STORED, *, order: bool = False
    ) -> Iterator[Sheet | RulesLawyerError]:
        """A sheet for each creature, faster than one at a time. One that fails yields its error in its place."""
        remaining = iter(creatures)
        while batch := [self._try_loading(creature, situation) for creature in islice(remaining, _SHEETS_PER_RUN)]:
            answers = sheets([each for each in batch if isinstance(each, tuple)], order=order)
            yield from (next(answers) if isinstance(each, tuple) else each for each in batch)
            del batch, answers
            # The command line collects rarely, so the cycles that preparations leave would pile up.
            if gc.get_count()[0] > _MOST_UNCOLLECTED:
                gc.collect(1)

    def _try_loading(self, creature: File | Mapping[str, Any], situation: Situation) -> Asking | RulesLawyerError:
        try:
            return self.load(creature)._asking(situation)
        except RulesLawyerError as error:
            return error

    def prerequisites(self, feats: Sequence[str] = (), *, game: str | None = None) -> list["Prerequisites"]:
        """What each feat needs and unlocks. Without names, the clauses of every feat that is loaded."""
        from ruleslawyer.games import careers
        from ruleslawyer.questions.builds.prerequisites import prerequisites

        if names := _several(feats):
            games = [game or self._first_game(names, careers.games_of_feats(names, self._library))]
        else:
            games = [game] if game else careers.loaded_games(self._library)
        return [answer for each in games for answer in prerequisites(careers.syllabus(each, self._library), names)]

    def plan(
        self,
        feats: Sequence[str],
        situation: Situation = AS_STORED,
        *,
        class_name: str,
        ancestry: str | None = None,
        game: str | None = None,
        **limits: "Unpack[Limits]",
    ) -> "Plan":
        """The earliest legal route for a new character to all of these feats, with the fewest picks."""
        from ruleslawyer.games import careers
        from ruleslawyer.questions.builds.planning import plan

        game = game or self._first_game([class_name], careers.games_of_class(class_name, self._library))
        prospect = careers.new_prospect(game, self._library, class_name, ancestry, situation)
        return plan(prospect, _several(feats), **limits)

    def lint(self, paths: Iterable[File], **settings: "Unpack[LintSettings]") -> "Lint":
        """The faults of the content at these paths, checked against what is loaded."""
        from ruleslawyer.questions.audit.lint import lint

        return lint(self._library, _paths(paths), **settings)

    def uses(self, name: str, **settings: "Unpack[UsesSettings]") -> "Uses":
        """What sets and what reads an option, a path, a slug or a selector."""
        from ruleslawyer.questions.audit.uses import uses

        return uses(self._library, name, **settings)

    def graph(self, name: str, **settings: "Unpack[GraphSettings]") -> "Graph":
        """The neighbourhood of an item or a statistic, or the tree of a feat."""
        from ruleslawyer.questions.audit.graphs import content_graph

        return content_graph(self._library, name, **settings)

    def overlaps(self, names: Sequence[str] = (), **settings: "Unpack[OverlapSettings]") -> "Overlaps":
        """Pairs of items whose bonuses meet and do not stack. With names, the pairs that have one of them."""
        from ruleslawyer.questions.audit.overlaps import overlaps

        return overlaps(self._library, _several(names), **settings)

    def export(self, **settings: "Unpack[ExportSettings]") -> "Export":
        """All that is loaded, as the facts that a query sees."""
        from ruleslawyer.questions.research import export_content

        return export_content(self._library, **settings)

    def query(self, program: str, **settings: "Unpack[QuerySettings]") -> "QueryAnswer":
        """Solve the text of your own ASP program over all that is loaded."""
        from ruleslawyer.questions.research import query_content

        return query_content(self._library, program, **settings)

    def rolls(self, file: File, **settings: "Unpack[RollSettings]") -> Iterator["SavedRoll | RulesLawyerError"]:
        """Each roll among the chat messages of a file or a world, decided again. One that fails yields its error."""
        from ruleslawyer.questions.rolls import rolls

        return rolls(self._library, os.fspath(file), **settings)

    def test(self, paths: Iterable[File], **settings: "Unpack[ScenarioSettings]") -> "ScenarioResults":
        """Run the scenario files at these paths."""
        from ruleslawyer.questions.scenarios import run_scenarios

        return run_scenarios(self._library, _paths(paths), **settings)

    def _first_game(self, names: Sequence[str], games: Sequence[str]) -> str:
        for other in games[1:]:
            self.notes.append(f"“{', '.join(names)}” is taken from {games[0]}; `--game {other}` gives the other")
        return games[0]

    def close(self) -> None:
        self._library.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()


def _several(names: Sequence[str]) -> Sequence[str]:
    """A lone string is a sequence of letters, which is never what the caller means."""
    return [names] if isinstance(names, str) else names


def _paths(paths: Iterable[File]) -> list[Path]:
    return [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | PathLike) else paths)]


def file_schemas() -> dict[str, dict[str, Any]]:
    """The JSON Schema of each file format that is ours, by name."""
    from ruleslawyer.formats import json_schemas

    return json_schemas()
