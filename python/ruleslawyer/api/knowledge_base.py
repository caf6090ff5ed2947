"""The loaded content, and the questions about it. Each imports what it needs, so that none pays for the others."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from itertools import islice
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self, Unpack

from ruleslawyer.api import workers
from ruleslawyer.api.creature import Creature
from ruleslawyer.api.roster import Roster
from ruleslawyer.arguments import AS_STORED, File, as_paths, several
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import registry
from ruleslawyer.games.lookup import Located, locate
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.answers import Sheet
from ruleslawyer.questions.sheet import Asking, sheets
from ruleslawyer.sources import settings
from ruleslawyer.sources.entries import Progress
from ruleslawyer.sources.library import Library

if TYPE_CHECKING:
    from ruleslawyer.questions.audit.graphs import Graph, GraphSettings
    from ruleslawyer.questions.audit.lint import Lint, LintSettings
    from ruleslawyer.questions.audit.overlaps import Overlaps, OverlapSettings
    from ruleslawyer.questions.audit.uses import Uses, UsesSettings
    from ruleslawyer.questions.builds.answers import Limits, Plan, Prerequisites
    from ruleslawyer.questions.packs import Packs
    from ruleslawyer.questions.research import Export, ExportSettings, QueryAnswer, QuerySettings
    from ruleslawyer.questions.rolls import RollSettings, SavedRoll
    from ruleslawyer.questions.scenarios import ScenarioResults, ScenarioSettings
    from ruleslawyer.questions.scenes.answers import Replay

_Named = File | Mapping[str, Any]
_SHEETS_PER_RUN = 16
_MOST_UNCOLLECTED = 200_000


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
        given = as_paths(packs)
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
        return Creature(self._locate(creature), self._library)

    def read(self, source: File | Mapping[str, Any]) -> Creature | Roster:
        """As `load`, and it also reads a party or the record of a creature's campaign."""
        from ruleslawyer.games.rosters import read_roster

        located = self._locate(source)
        roster = read_roster(located.document, located.file, self._library)
        return Roster(roster, located.file) if roster else Creature(located, self._library)

    def _locate(self, source: File | Mapping[str, Any]) -> Located:
        return Located(dict(source), "") if isinstance(source, Mapping) else locate(os.fspath(source), self._library)

    def sheets(
        self,
        creatures: Iterable[File | Mapping[str, Any]],
        situation: Situation = AS_STORED,
        *,
        order: bool = False,
        proofs: bool = False,
        parallel: bool = False,
    ) -> Iterator[Sheet | RulesLawyerError]:
        """A sheet for each creature, faster than one at a time. One that fails yields its error in its place.

        With `parallel`, on Linux, a long list is shared among forks of this process.
        """

        def work_of(base: KnowledgeBase) -> workers.Work[_Named, Sheet | RulesLawyerError]:
            return partial(base._sheets_of_one_run, situation=situation, order=order, proofs=proofs)

        if isinstance(creatures, str | os.PathLike | Mapping):  # Otherwise its letters would be taken for files.
            creatures = [creatures]
        listed = list(creatures) if parallel else []
        if (processes := workers.processes_for(len(listed))) > 1:
            yield from work_of(self)(listed[:1])  # This loads the game, which each fork then inherits.
            batches = workers.even_batches(listed[1:], processes, _SHEETS_PER_RUN)
            yield from workers.shared_out(batches, processes, work_of(self), lambda: work_of(self._reopened()))
            return
        remaining = iter(listed if parallel else creatures)
        while batch := list(islice(remaining, _SHEETS_PER_RUN)):
            yield from work_of(self)(batch)

    def _reopened(self) -> "KnowledgeBase":
        """The same content for a fork, which may not use its parent's connections to SQLite."""
        other = copy(self)
        other._library = self._library.with_packs([index.root for index in self._library.indexes])
        return other

    def _sheets_of_one_run(
        self, creatures: Sequence[_Named], situation: Situation, order: bool, proofs: bool
    ) -> list[Sheet | RulesLawyerError]:
        # The command line collects rarely, so the cycles that earlier preparations left would pile up.
        if gc.get_count()[0] > _MOST_UNCOLLECTED:
            gc.collect(1)
        loaded = [self._try_loading(creature, situation) for creature in creatures]
        answers = sheets([each for each in loaded if isinstance(each, tuple)], order=order, proofs=proofs)
        return [next(answers) if isinstance(each, tuple) else each for each in loaded]

    def _try_loading(self, creature: File | Mapping[str, Any], situation: Situation) -> Asking | RulesLawyerError:
        try:
            return self.load(creature)._asking(situation)
        except RulesLawyerError as error:
            return error

    def prerequisites(self, feats: Sequence[str] = (), *, game: str | None = None) -> list["Prerequisites"]:
        """What each feat needs and unlocks. Without names, the clauses of every feat that is loaded."""
        from ruleslawyer.games import careers
        from ruleslawyer.questions.builds.prerequisites import prerequisites

        names, game = careers.split_game(several(feats), game)
        if names:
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

        (class_name, *goals), game = careers.split_game([class_name, *several(feats)], game)
        game = game or self._first_game([class_name], careers.games_of_class(class_name, self._library))
        prospect = careers.new_prospect(game, self._library, class_name, ancestry, situation)
        return plan(prospect, goals, **limits)

    def lint(self, paths: Iterable[File], **settings: "Unpack[LintSettings]") -> "Lint":
        """The faults of the content at these paths, checked against what is loaded."""
        from ruleslawyer.questions.audit.lint import lint

        return lint(self._library, as_paths(paths), **settings)

    def uses(self, name: str, **settings: "Unpack[UsesSettings]") -> "Uses":
        """What sets and what reads an option, a path, a slug or a selector."""
        from ruleslawyer.questions.audit.uses import uses

        return uses(self._library, name, **settings)

    def graph(self, name: str, **settings: "Unpack[GraphSettings]") -> "Graph":
        """The neighbourhood of an item or a statistic, or the tree of a feat."""
        from ruleslawyer.questions.audit.graphs import content_graph

        return content_graph(self._library, name, **settings)

    def overlaps(self, names: Sequence[str] = (), **settings: "Unpack[OverlapSettings]") -> "Overlaps":
        """Pairs of items whose bonuses do not stack. One name is set against all, several against each other."""
        from ruleslawyer.questions.audit.overlaps import overlaps

        return overlaps(self._library, several(names), **settings)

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

        return run_scenarios(self._library, as_paths(paths), **settings)

    def play(self, scene: File | Mapping[str, Any], *, seed: int = 0, history: bool = False) -> "Replay":
        """Replay a scene from a file or a parsed document. Dice that it does not give come from `seed`.

        With `history`, the answer also keeps how everyone stands after each event.
        """
        from ruleslawyer.questions.scenes.replay import play

        return play(self._library, scene if isinstance(scene, Mapping) else os.fspath(scene), seed, history=history)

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


def file_schemas() -> dict[str, dict[str, Any]]:
    """The JSON Schema of each file format that is ours, by name."""
    from ruleslawyer.formats import json_schemas

    return json_schemas()
