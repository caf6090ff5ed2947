"""`validate` and `best`, for a party or the record of a campaign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, Unpack

from ruleslawyer.model.roster import Breach, Recruiting, Review, Roster
from ruleslawyer.questions.answers import FORMAT, Json


class RecruitingSettings(TypedDict, total=False):
    """Each is a flag of `best`. The files that the new party names are relative to `folder`."""

    pool: Sequence[str]
    points: int | None
    max_copies: int | None
    time_limit: float
    folder: Path


@dataclass(frozen=True, kw_only=True)
class RosterValidation:
    name: str
    summary: str
    file: str
    legal: bool
    problems: tuple[Breach, ...]
    figures: Mapping[str, Any]
    """A party's points, grid and deployment; a campaign creature's feats, expected stats and injuries."""
    lines: tuple[tuple[str, str], ...]
    """The same in words."""

    def to_json(self) -> Json:
        head = {"format": FORMAT, "name": self.name, "summary": self.summary, "file": self.file, "legal": self.legal}
        return {**head, "feats": [], **self.figures, "problems": [each._asdict() for each in self.problems]}


@dataclass(frozen=True, kw_only=True)
class BestParty:
    measure: str
    total: int | None
    """None if there is no legal party."""
    complete: bool
    """False if the time ran out, so that a better party may exist."""
    party: dict[str, Any] | None
    """As a party's file."""
    validation: RosterValidation
    notes: tuple[str, ...]

    @property
    def optimal(self) -> bool:
        return self.complete and self.party is not None

    def to_json(self) -> Json:
        names = ("measure", "total", "optimal", "complete", "party")
        return self.validation.to_json() | {name: getattr(self, name) for name in names} | {"notes": list(self.notes)}


def validate(roster: Roster, file: str) -> RosterValidation:
    return _validation(roster.review(), file)


def best(roster: Roster, file: str, measure: str, **settings: Unpack[RecruitingSettings]) -> BestParty:
    found = roster.best(measure, Recruiting(**settings))
    return BestParty(
        measure=measure,
        total=found.total,
        complete=found.is_complete,
        party=found.document,
        validation=_validation(found.review, file),
        notes=tuple(found.notes),
    )


def _validation(review: Review, file: str) -> RosterValidation:
    return RosterValidation(
        name=review.name,
        summary=review.summary,
        file=file,
        legal=review.legal,
        problems=tuple(review.problems),
        figures=review.figures,
        lines=tuple(review.lines),
    )
