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
from ruleslawyer.questions.audit.linting.settings import SettingsFile, nearest, read_settings
from ruleslawyer.questions.audit.linting.suppressions import ProjectSuppressions
from ruleslawyer.questions.audit.linting.targets import Targets
from ruleslawyer.questions.audit.linting.versions import parse_version
from ruleslawyer.sources.library import Library

__all__ = ["Finding", "Lint", "LintSettings", "lint"]


class LintSettings(TypedDict, total=False):
    select: Sequence[str]
    """Codes or families. By default, all."""
    ignore: Sequence[str]
    fail_on: str | None
    """The least severity that fails, or `never`. By default, `error`."""
    system_version: str | None
    """By default, what the manifests say."""
    config: str | PathLike[str] | None
    """The settings file. By default, the nearest `.ruleslawyer.yaml`."""
    baseline: str | PathLike[str] | None
    write_baseline: str | PathLike[str] | None
    """Record the findings in this file, which is then the baseline."""
    progress: Watcher | None


def lint(library: Library, paths: list[Path], **settings: Unpack[LintSettings]) -> Lint:
    config = Path(given) if (given := settings.get("config")) else nearest(paths)
    stored = read_settings(config)
    wanted, fail_on = _wanted(settings, stored), settings.get("fail_on") or stored.fail_on
    if fail_on not in (*SEVERITIES, "never"):
        raise RulesLawyerError(f"`fail_on` should be {', '.join(SEVERITIES)} or never, not “{fail_on}”")
    version = parse_version(text) if (text := settings.get("system_version") or stored.system_version) else None
    baseline, is_rewritten = _baseline_file(settings, stored, config), bool(settings.get("write_baseline"))
    known = baselines.read_baseline(baseline) if baseline and (baseline.exists() or not is_rewritten) else ()
    excuses = ProjectSuppressions(stored.suppress, config)

    targets = Targets(library, paths)
    with closing(targets.library):
        if not targets.games:
            raise RulesLawyerError("; ".join(targets.refused.values()) or "nothing to check; give a path")
        inspection = Inspection(targets, wanted, excuses, settings.get("progress") or (lambda *_: None))
        for game in targets.games:
            inspection.add_game(game, version)
    inspection.add_files()
    found, sought = inspection.findings, inspection.sought
    if config and UNUSED_SUPPRESSION in wanted:
        found += excuses.unused(sought, is_whole_project=targets.covers(config.parent))
    standing = numbered(each for each in found if each.reason is None)

    # An entry of the baseline is gone only if it was looked for.
    names, is_whole = {piece.name for piece in inspection.checked}, baseline and targets.covers(baseline.parent)
    unsought = {each.fingerprint for each in known if each.code not in sought or not (is_whole or each.item in names)}
    accepted, present = {each.fingerprint for each in known}, {each.fingerprint for each in standing}
    fixed = len(accepted - present - unsought)
    if baseline and is_rewritten:
        baselines.write_baseline(baseline, standing, [each for each in known if each.fingerprint in unsought])
        accepted = present
    return Lint(
        findings=tuple(each for each in standing if each.fingerprint not in accepted),
        suppressed=tuple(numbered(each for each in found if each.reason is not None)),
        in_baseline=tuple(each for each in standing if each.fingerprint in accepted),
        fixed=fixed,
        written=str(baseline) if is_rewritten else None,
        skipped=tuple(each for run in inspection.runs for each in run.skipped),
        crashed=tuple(each for run in inspection.runs for each in run.crashed),
        refused=targets.refused,
        items=len(inspection.checked),
        rules=sum(len(piece.rules) for piece in inspection.checked),
        system_version=".".join(map(str, inspection.version)) if inspection.version else None,
        fail_on=fail_on,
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
