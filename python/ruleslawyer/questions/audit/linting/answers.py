"""The answer to `lint`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ruleslawyer.model.fault import Severity
from ruleslawyer.questions.answers import FORMAT, Json
from ruleslawyer.questions.audit.linting.codes import SEVERITIES


@dataclass(frozen=True, kw_only=True)
class Finding:
    code: str
    severity: Severity
    item: str
    file: str
    line: int | None = None
    """None in a database or an archive, where `pack` and `id` say which document it is."""
    rule: int | None = None
    """Its place on the item, from 1."""
    key: str = ""
    """The kind of rule."""
    at: str = ""
    """The field at fault, as a dotted path from the rule, or from the item if there is no rule."""
    message: str
    witness: Mapping[str, Any] = field(default_factory=dict)
    fix: str = ""
    game: str = ""
    pack: str = ""
    id: str = ""
    actor: str | None = None
    """The actor that holds the item."""
    copies: tuple[str, ...] = ()
    """Other actors whose copy of the item has the same fault."""
    fingerprint: str = ""
    """The same wherever the item is kept, and wherever on it the rule stands."""
    reason: str | None = None
    """Why it is suppressed."""

    def to_json(self) -> Json:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        return data | {"witness": dict(self.witness), "copies": list(self.copies)}


@dataclass(frozen=True)
class NotRun:
    game: str
    codes: tuple[str, ...]
    reason: str

    def to_json(self) -> Json:
        return {"game": self.game, "codes": list(self.codes), "reason": self.reason}


@dataclass(frozen=True, kw_only=True)
class Lint:
    findings: tuple[Finding, ...]
    suppressed: tuple[Finding, ...] = ()
    in_baseline: tuple[Finding, ...] = ()
    fixed: int = 0
    """How many findings of the baseline were looked for, and are gone."""
    skipped: tuple[NotRun, ...] = ()
    """Checks that need content which is not loaded."""
    crashed: tuple[NotRun, ...] = ()
    """Checks that a bug stopped. What they would have found is missing."""
    refused: Mapping[str, str] = field(default_factory=dict)
    """The paths that had nothing to check, each with the reason."""
    items: int
    rules: int
    system_version: str | None = None
    fail_on: str = "error"
    written: str | None = None
    """The baseline that this run wrote."""
    fail_on_by_file: Mapping[str, str] = field(default_factory=dict)
    """For the files whose own settings have another `fail_on`."""

    @property
    def is_complete(self) -> bool:
        return not self.crashed and not self.refused

    @property
    def passes(self) -> bool:
        """No finding is as severe as `fail_on`."""
        failing = {"never": (), **{str(each): SEVERITIES[: place + 1] for place, each in enumerate(SEVERITIES)}}
        return not any(
            each.severity in failing[self.fail_on_by_file.get(each.file, self.fail_on)] for each in self.findings
        )

    def to_json(self) -> Json:
        counts = Counter(finding.severity for finding in self.findings)
        return {
            "format": FORMAT,
            "passes": self.passes,
            "complete": self.is_complete,
            "checked": {"items": self.items, "rules": self.rules},
            "system_version": self.system_version,
            "counts": {severity: counts[severity] for severity in SEVERITIES},
            "findings": [finding.to_json() for finding in self.findings],
            "suppressed": [finding.to_json() for finding in self.suppressed],
            "baseline": {"known": len(self.in_baseline), "fixed": self.fixed, "written": self.written},
            "skipped": [each.to_json() for each in self.skipped],
            "crashed": [each.to_json() for each in self.crashed],
            "refused": dict(self.refused),
        }
