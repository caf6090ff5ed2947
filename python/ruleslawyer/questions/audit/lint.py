"""Finds the faults of content."""

from collections.abc import Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import TypedDict, Unpack

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.questions.audit.linting import baselines
from ruleslawyer.questions.audit.linting.answers import Finding, Lint
from ruleslawyer.questions.audit.linting.codes import SEVERITIES, UNUSED_SUPPRESSION, codes, named
from ruleslawyer.questions.audit.linting.inspection import Inspection, Watcher
from ruleslawyer.questions.audit.linting.reporting import numbered
from ruleslawyer.questions.audit.linting.settings import SettingsFile, by_settings, read_settings
from ruleslawyer.questions.audit.linting.suppressions import ProjectSuppressions
from ruleslawyer.questions.audit.linting.targets import Targets
from ruleslawyer.questions.audit.linting.versions import parse_version
from ruleslawyer.sources.library import Library

__all__ = ["Finding", "Lint", "LintSettings", "lint"]
_THRESHOLDS = (*SEVERITIES, "never")


class LintSettings(TypedDict, total=False):
    select: Sequence[str]
    """Codes or families. By default, all."""
    ignore: Sequence[str]
    fail_on: str | None
    """The least severity that fails, or `never`. By default, `error`."""
    system_version: str | None
    """By default, what the manifests say."""
    config: str | PathLike[str] | None
    """The settings file. By default, the `.ruleslawyer.yaml` that is nearest to each path."""
    baseline: str | PathLike[str] | None
    write_baseline: str | PathLike[str] | None
    """Record the findings in this file, which is then the baseline."""
    progress: Watcher | None


class _Project:
    """The paths that one settings file governs. Its settings are checked at once, before any content is read."""

    def __init__(self, config: Path | None, paths: list[Path], settings: LintSettings) -> None:
        self._config, self._paths, stored = config, paths, read_settings(config)
        self._wanted, self.fail_on = _wanted(settings, stored), settings.get("fail_on") or stored.fail_on
        if self.fail_on not in _THRESHOLDS:
            raise RulesLawyerError(f"`fail_on` should be {', '.join(SEVERITIES)} or never, not “{self.fail_on}”")
        text = settings.get("system_version") or stored.system_version
        self._version = parse_version(text) if text else None
        self.baseline = _baseline_file(settings, stored, config)
        self._excuses = ProjectSuppressions(stored.suppress, config)

    def inspect(self, library: Library, beside: list[Path], watch: Watcher) -> Inspection:
        targets = Targets(library, self._paths, beside)
        inspection = Inspection(targets, self._wanted, self._excuses, watch)
        with closing(targets.library):
            for game in targets.games:
                inspection.add_game(game, self._version)
        inspection.add_files()
        if self._config and targets.games and UNUSED_SUPPRESSION in self._wanted:
            is_whole = targets.covers(self._config.parent)
            inspection.findings += self._excuses.unused(inspection.sought, is_whole_project=is_whole)
        return inspection


def lint(library: Library, paths: list[Path], **settings: Unpack[LintSettings]) -> Lint:
    governed = {Path(given): paths} if (given := settings.get("config")) else by_settings(paths)
    projects = [_Project(config, own, settings) for config, own in governed.items()]
    is_rewritten = bool(settings.get("write_baseline"))
    known = {
        file: baselines.read_baseline(file) if file and (file.exists() or not is_rewritten) else ()
        for file in dict.fromkeys(project.baseline for project in projects)
    }
    watch = settings.get("progress") or (lambda *_: None)
    inspected = {project: project.inspect(library, paths, watch) for project in projects}
    inspections = list(inspected.values())
    refused = {path: reason for each in inspections for path, reason in each.targets.refused.items()}
    if not any(each.targets.games for each in inspections):
        raise RulesLawyerError("; ".join(refused.values()) or "nothing to check; give a path")
    comparisons = [
        baselines.compare(file, entries, [inspected[each] for each in projects if each.baseline == file], is_rewritten)
        for file, entries in known.items()
    ]
    checked, runs = [piece for each in inspections for piece in each.checked], [r for i in inspections for r in i.runs]
    versions = dict.fromkeys(".".join(map(str, each.version)) for each in inspections if each.version)
    fail_on = projects[0].fail_on
    return Lint(
        findings=tuple(finding for each in comparisons for finding in each.new),
        suppressed=tuple(numbered(f for each in inspections for f in each.findings if f.reason is not None)),
        in_baseline=tuple(finding for each in comparisons for finding in each.known),
        fixed=sum(each.fixed for each in comparisons),
        written=str(projects[0].baseline) if is_rewritten else None,
        skipped=tuple(dict.fromkeys(each for run in runs for each in run.skipped)),
        crashed=tuple(dict.fromkeys(each for run in runs for each in run.crashed)),
        refused=refused,
        items=len(checked),
        rules=sum(len(piece.rules) for piece in checked),
        system_version=", ".join(versions) or None,
        fail_on=fail_on,
        fail_on_by_file={
            finding.file: project.fail_on
            for project in projects
            if project.fail_on != fail_on
            for finding in inspected[project].findings
        },
    )


def _wanted(settings: LintSettings, stored: SettingsFile) -> set[str]:
    """A code that is selected outright is looked for even if the settings file ignores it."""
    selected = named(settings.get("select", ())) or (named(stored.select) or set(codes())) - named(stored.ignore)
    if wanted := selected - named(settings.get("ignore", ())):
        return wanted
    raise RulesLawyerError("nothing to check, since every selected code is also ignored")


def _baseline_file(settings: LintSettings, stored: SettingsFile, config: Path | None) -> Path | None:
    if given := settings.get("write_baseline") or settings.get("baseline"):
        return Path(given)
    return config.parent / stored.baseline if config and stored.baseline else None
