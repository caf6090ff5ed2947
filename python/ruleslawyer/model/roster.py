"""A file that lists creatures, or tells the history of one, and what is found of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol


class Breach(NamedTuple):
    code: str
    severity: str
    message: str
    rule: str
    """The section of the rules."""


@dataclass(frozen=True, kw_only=True)
class Review:
    name: str
    summary: str
    problems: list[Breach]
    lines: list[tuple[str, str]]
    """The figures in words, each line under a label."""
    figures: dict[str, Any] = field(default_factory=dict)

    @property
    def legal(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


class Recruiting(NamedTuple):
    pool: Sequence[str] = ()
    """Files, folders or names. By default, every card in the packs."""
    points: int | None = None
    max_copies: int | None = None
    time_limit: float = 20
    folder: Path = Path()
    """What the files that the new party names are relative to."""


@dataclass(frozen=True, kw_only=True)
class Recruited:
    review: Review
    """Of the new party, or of the listed one if nothing can be added to make it legal."""
    document: dict[str, Any] | None
    total: int | None
    is_complete: bool
    notes: list[str]


class Roster(Protocol):
    def review(self) -> Review: ...

    def best(self, measure: str, recruiting: Recruiting) -> Recruited: ...
