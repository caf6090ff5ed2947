"""Finds the faults of content."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TypedDict, Unpack

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games import audits
from ruleslawyer.questions.audit.linting.answers import Finding, Lint
from ruleslawyer.questions.audit.linting.codes import codes
from ruleslawyer.questions.audit.linting.running import Run
from ruleslawyer.questions.audit.linting.targets import Targets
from ruleslawyer.sources.library import Library

__all__ = ["Finding", "Lint", "LintSettings", "lint"]


class LintSettings(TypedDict, total=False):
    select: Sequence[str]
    system_version: str | None


def lint(library: Library, paths: list[Path], **settings: Unpack[LintSettings]) -> Lint:
    wanted = {code for each in settings.get("select", ()) for code in each.split(",")} or set(codes())
    targets = Targets(library, paths)
    if not targets.games:
        raise RulesLawyerError("; ".join(targets.refused.values()))
    findings, runs, items, rules = [], [], 0, 0
    with closing(targets.library):
        for game in targets.games:
            survey = audits.survey(game, targets.library, targets.is_checked)
            if version := settings.get("system_version"):
                survey.system_version = tuple(map(int, version.split(".")))
            items += sum(piece.is_checked for piece in survey.pieces)
            rules += sum(rule.piece.is_checked for rule in survey.rules)
            runs.append(run := Run(game, wanted))
            for check in run.checks():
                run.run(check, survey)
            findings += [
                Finding(
                    code=fault.code,
                    severity=fault.severity or (codes()[fault.code].severity if fault.code in codes() else "warning"),
                    item=fault.piece.name,
                    file=targets.shown(fault.piece.file),
                    rule=None if fault.rule is None else fault.rule + 1,
                    at=fault.at,
                    message=fault.message,
                    witness=fault.witness,
                    fix=fault.fix,
                    actor=fault.piece.owner.name if fault.piece.owner else None,
                )
                for fault in run.faults
            ]
    skipped = tuple(each for run in runs for each in run.skipped)
    crashed = tuple(each for run in runs for each in run.crashed)
    return Lint(findings=tuple(findings), skipped=skipped, crashed=crashed, items=items, rules=rules)
