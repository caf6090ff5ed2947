"""The answers to `test`. `FileResult.to_json` gives a line of what `--json` prints."""

from dataclasses import dataclass
from typing import Literal

from ruleslawyer.questions.answers import FORMAT, Json, Modifier, Unevaluated

Outcome = Literal["passed", "failed", "error"]


@dataclass(frozen=True, kw_only=True)
class Mismatch:
    """One expectation that was not met."""

    statistic: str
    """Empty for `all-evaluated`."""
    modifier: str = ""
    field: str
    expected: object
    actual: object
    line: int | None
    hint: str = ""
    base: int = 0
    modifiers: tuple[Modifier, ...] = ()
    """All the lines of the statistic, each with its proof."""
    suspects: tuple[str, ...] = ()
    """The ids of the lines to look at first: the one that was named, or those that the situation touched."""
    unevaluated: tuple[Unevaluated, ...] = ()

    def to_json(self) -> Json:
        names = ("statistic", "modifier", "field", "expected", "actual", "line", "hint", "base")
        return {
            **{name: getattr(self, name) for name in names},
            "modifiers": [each.to_json() for each in self.modifiers],
            "suspects": list(self.suspects),
            "unevaluated": [each.to_json() for each in self.unevaluated],
        }


@dataclass(frozen=True, kw_only=True)
class CaseResult:
    name: str
    line: int | None
    checks: int = 0
    """How many expectations were compared."""
    mismatches: tuple[Mismatch, ...] = ()
    error: str | None = None
    """Why the case could not be run."""
    notes: tuple[str, ...] = ()
    seconds: float = 0

    @property
    def outcome(self) -> Outcome:
        return "error" if self.error else "failed" if self.mismatches else "passed"

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "line": self.line,
            "outcome": self.outcome,
            "checks": self.checks,
            "mismatches": [each.to_json() for each in self.mismatches],
            "notes": list(self.notes),
            **({"error": self.error} if self.error else {}),
        }


@dataclass(frozen=True, kw_only=True)
class FileResult:
    file: str
    cases: tuple[CaseResult, ...] = ()
    error: str | None = None
    """Why none of its cases could be run."""

    @property
    def passes(self) -> bool:
        return not self.error and all(case.outcome == "passed" for case in self.cases)

    def to_json(self) -> Json:
        cases, error = [case.to_json() for case in self.cases], {"error": self.error} if self.error else {}
        return {"format": FORMAT, "file": self.file, "passes": self.passes, "cases": cases, **error}


@dataclass(frozen=True, kw_only=True)
class ScenarioResults:
    files: tuple[FileResult, ...]
    left_out: int = 0
    """How many cases the names left out."""
    warnings: tuple[str, ...] = ()
    """What could not be read from the scenarios' own packs."""

    @property
    def passes(self) -> bool:
        return all(file.passes for file in self.files)

    def count(self, outcome: Outcome) -> int:
        """A file that cannot be run is one error."""
        cases = sum(case.outcome == outcome for file in self.files for case in file.cases)
        return cases + sum(outcome == "error" and bool(file.error) for file in self.files)
