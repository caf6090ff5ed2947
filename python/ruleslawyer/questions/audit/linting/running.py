"""Runs a game's checks. One that fails is reported, and the others still run."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from importlib import import_module

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.audits import FAMILIES, Family
from ruleslawyer.model.fault import Check, Fault
from ruleslawyer.model.survey import Survey
from ruleslawyer.questions.audit.linting.answers import NotRun
from ruleslawyer.questions.audit.linting.codes import codes

_FOR_EVERY_GAME = (Family("ruleslawyer.questions.audit.cycles", ("order",)),)


@dataclass
class Run:
    game: str
    wanted: Collection[str]
    faults: list[Fault] = field(default_factory=list)
    skipped: list[NotRun] = field(default_factory=list)
    crashed: list[NotRun] = field(default_factory=list)

    def checks(self) -> list[Check]:
        found: list[Check] = []
        for family in (*FAMILIES[self.game], *_FOR_EVERY_GAME):
            if needed := [code for code in self.wanted if codes()[code].family in family.names]:
                try:
                    found += import_module(family.module).CHECKS
                except Exception as error:
                    self._crash(sorted(needed), error)
        return [check for check in found if self._wanted_of(check)]

    def run(self, check: Check, survey: Survey) -> None:
        wanted = self._wanted_of(check)
        if check.needs_compendium and not survey.has_compendium:
            self.skipped.append(NotRun(self.game, wanted, "the compendium is not loaded"))
            return
        try:
            for fault in check.run(survey):  # What it found before a crash is kept.
                if fault.piece.is_checked and fault.code in wanted:
                    self.faults.append(fault)
        except Exception as error:
            self._crash(wanted, error)

    @property
    def missed(self) -> set[str]:
        """The wanted codes that were not looked for in full."""
        return {code for each in (*self.skipped, *self.crashed) for code in each.codes}

    def _wanted_of(self, check: Check) -> tuple[str, ...]:
        return tuple(code for code in check.codes if code in self.wanted)

    def _crash(self, lost: Collection[str], error: Exception) -> None:
        if isinstance(error, RulesLawyerError):
            reason = str(error)
        elif os.environ.get("RULESLAWYER_DEBUG") and not isinstance(error, ImportError):
            raise error
        else:
            reason = f"this is a bug in ruleslawyer ({type(error).__name__}: {error}); RULESLAWYER_DEBUG=1 shows where"
        self.crashed.append(NotRun(self.game, tuple(lost), reason))
