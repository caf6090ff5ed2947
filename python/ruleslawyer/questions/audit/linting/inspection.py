"""One pass over the content: each game's survey and checks, and what is wrong with the files themselves."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import count
from typing import TypeAlias

from ruleslawyer.games import audits
from ruleslawyer.model.fault import Fault
from ruleslawyer.model.survey import Piece, Survey
from ruleslawyer.questions.audit.linting import reporting
from ruleslawyer.questions.audit.linting.answers import Finding
from ruleslawyer.questions.audit.linting.codes import UNREADABLE, UNUSED_SUPPRESSION
from ruleslawyer.questions.audit.linting.running import Run
from ruleslawyer.questions.audit.linting.suppressions import ItemSuppressions, ProjectSuppressions
from ruleslawyer.questions.audit.linting.targets import Targets
from ruleslawyer.questions.audit.linting.versions import Version, stated_version
from ruleslawyer.sources.entries import Entry

Watcher: TypeAlias = Callable[[str, int, int], None]
"""Is told what is being done, how many of its steps are done, and how many there are."""
_DOCUMENTS_PER_STEP = 200


class Inspection:
    def __init__(self, targets: Targets, wanted: Collection[str], excuses: ProjectSuppressions, watch: Watcher) -> None:
        self.targets, self._wanted, self._excuses, self._watch = targets, wanted, excuses, watch
        self._unread = dict(targets.problems)
        self._read = count()
        self.findings: list[Finding] = []
        """With the suppressed ones, which have a reason."""
        self.runs: list[Run] = []
        self.checked: list[Piece] = []
        self.version: Version | None = None

    @property
    def sought(self) -> set[str]:
        """The codes of which nothing can have been missed."""
        return set(self._wanted).difference(*(run.missed for run in self.runs))

    def add_game(self, game: str, version: Version | None) -> None:
        survey = audits.survey(game, self.targets.library, self._is_checked)
        survey.system_version = version or stated_version(self.targets.library, game, self.targets.meets)
        self.version = self.version or survey.system_version
        checked = [piece for piece in survey.pieces if piece.is_checked]
        self.checked += checked
        self._unread |= {file: problem for file, problem in survey.unread.items() if self.targets.has(file)}
        self.runs.append(run := Run(game, self._wanted))
        checks = run.checks()
        for done, check in enumerate(checks):
            self._watch(f"Checking {check.codes[0]}", done, len(checks))
            run.run(check, survey)
        self._report(run, survey, checked)

    def add_files(self) -> None:
        for file, problem in self._unread.items() if UNREADABLE in self._wanted else ():
            finding = reporting.unreadable(file, problem, self.targets)
            self.findings.append(replace(finding, reason=self._excuses.reason_for_file(UNREADABLE, file)))

    def _is_checked(self, entry: Entry) -> bool:
        if (done := next(self._read)) % _DOCUMENTS_PER_STEP == 0:
            self._watch("Reading", done, self.targets.size)
        return self.targets.is_checked(entry)

    def _report(self, run: Run, survey: Survey, checked: list[Piece]) -> None:
        own = ItemSuppressions(checked)
        self._excuses.note_checked(checked)
        by_reason: dict[str | None, list[Fault]] = defaultdict(list)
        for fault in run.faults:
            by_reason[own.reason(fault) or self._excuses.reason(fault)].append(fault)
        if UNUSED_SUPPRESSION in self._wanted:
            by_reason[None] += own.unused(set(self._wanted) - run.missed)
        for reason, faults in by_reason.items():
            self.findings += reporting.findings(faults, survey, self.targets, reason)
