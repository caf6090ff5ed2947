"""Runs scenario files. One that is broken is reported, and the rest are run."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from ruleslawyer.arguments import several
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.questions.scenarios.answers import CaseResult, FileResult, ScenarioResults
from ruleslawyer.questions.scenarios.checking import Check
from ruleslawyer.questions.scenarios.reading import ScenarioFile, scenario_files
from ruleslawyer.questions.scenarios.staging import Stage, path_from
from ruleslawyer.questions.why import normal_name
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle
from ruleslawyer.sources.library import Library


class ScenarioSettings(TypedDict, total=False):
    names: Sequence[str]
    """Run only the cases whose name has one of these in it, in any letter case."""


def run_scenarios(library: Library, paths: list[Path], **settings: Unpack[ScenarioSettings]) -> ScenarioResults:
    if not paths:
        raise RulesLawyerError("there is no scenario to run; name a file or a folder")
    names = settings.get("names", ())
    run = _Run(library, several(names))
    try:
        files = tuple(result for path in paths for result in run.path(path))
    finally:
        run.close()
    if not files:
        asked = " or ".join(f"“{name}”" for name in run.names)
        raise RulesLawyerError(f"no case has {asked} in its name.{did_you_mean(run.names[0], run.left_out)}")
    return ScenarioResults(files=files, left_out=len(run.left_out), warnings=tuple(dict.fromkeys(run.warnings)))


class _Run:
    def __init__(self, library: Library, names: Sequence[str]) -> None:
        self._given, self.names = library, names
        self._libraries: dict[tuple[Path, ...], Library] = {}
        self._done: set[Path] = set()
        self.left_out: list[str] = []
        self.warnings: list[str] = []

    def close(self) -> None:
        for library in self._libraries.values():
            library.close()

    def path(self, path: Path) -> Iterator[FileResult]:
        try:
            files = scenario_files(path)
        except RulesLawyerError as error:
            yield FileResult(file=str(path), error=str(error))
            return
        for file in files:
            if file.resolve() not in self._done:
                self._done.add(file.resolve())
                result = self._file(file)
                yield from [result] if result.cases or result.error else []

    def _file(self, path: Path) -> FileResult:
        try:
            scenario = ScenarioFile(path)
            chosen = [index for index, name in enumerate(scenario.names) if self._is_chosen(name)]
            self.left_out += [name for name in scenario.names if not self._is_chosen(name)]
            library = self._library(scenario) if chosen else self._given
        except RulesLawyerError as error:
            return FileResult(file=str(path), error=str(error))
        return FileResult(file=str(path), cases=tuple(_case(scenario, index, library) for index in chosen))

    def _is_chosen(self, name: str) -> bool:
        return not self.names or any(part.casefold() in name.casefold() for part in self.names)

    def _library(self, scenario: ScenarioFile) -> Library:
        """A file's packs are its own: no other file sees them."""
        paths = [path_from(scenario.folder, name) for name in scenario.shared.packs]
        for number, path in enumerate(paths):
            if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
                raise scenario.error(["packs", number], f"there is no {path}")
        own = tuple(dict.fromkeys(path.resolve() for path in paths))
        if own and own not in self._libraries:
            given = [index.root for index in self._given.indexes if index.root not in own]
            self._libraries[own] = self._given.with_packs([*given, *own])
            said = self._given.warnings()
            self.warnings += [each for each in self._libraries[own].warnings() if each not in said]
        return self._libraries[own] if own else self._given


def _case(scenario: ScenarioFile, index: int, library: Library) -> CaseResult:
    start = time.perf_counter()
    result = partial(CaseResult, name=scenario.names[index], line=scenario.line(["cases", index]))
    try:
        check = Check(Stage(scenario, index, library), partial(_vocabulary, scenario, index, library))
    except RulesLawyerError as error:
        return result(error=str(error), seconds=time.perf_counter() - start)
    seconds = time.perf_counter() - start
    return result(checks=check.count, mismatches=tuple(check.mismatches), notes=check.notes, seconds=seconds)


def _vocabulary(
    scenario: ScenarioFile, first: int, library: Library, statistic: str
) -> Iterator[tuple[set[str], set[str]]]:
    for index in dict.fromkeys([first, *range(len(scenario.names))]):
        with suppress(RulesLawyerError):  # That case reports it.
            stage = Stage(scenario, index, library)
            for subject, _, situation in (stage.situated, stage.plain)[: 2 if index == first else 1]:
                yield settle(Inquiry(subject, situation, partial(_names, statistic))).asked


def _names(statistic: str, preparation: Preparation, _: Program) -> tuple[set[str], set[str]]:
    builders = preparation.statistics | preparation.off_sheet
    built = [build() for name, build in builders.items() if name in preparation.statistics or name == statistic]
    words = [
        word for each in built for line in each.lines for word in (line.slug, line.label, line.source.carrier.name)
    ]
    return set(builders), {normal_name(word) for word in words if isinstance(word, str)}
