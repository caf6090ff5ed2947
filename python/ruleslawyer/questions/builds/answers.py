"""The answers about builds. `to_json` gives what `--json` prints."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypedDict

from ruleslawyer.model.chronicle import Problem
from ruleslawyer.questions.answers import FORMAT, Json, Reason


def _plain(value: Any) -> Any:
    if isinstance(value, Problem):
        return value._asdict()
    if is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value) if each.compare}
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


class _Answer:
    def to_json(self) -> Json:
        return {"format": FORMAT, **_plain(self)}


@dataclass(frozen=True)
class StatedClause:
    text: str
    kind: str
    predicate: list[Any] | None


@dataclass(frozen=True, kw_only=True)
class Prerequisites(_Answer):
    id: str
    name: str
    level: int
    clauses: tuple[StatedClause, ...]
    chain: Reason | None = None
    """The whole tree of what it needs. This and `unlocks` are given only for a feat that is asked about by name."""
    unlocks: tuple[str, ...] = ()


@dataclass(frozen=True)
class JudgedClause:
    text: str
    kind: str
    """checked, story or unparsed; or the code of a rule of the game that the feat does not plainly meet."""
    verdict: str
    because: Reason


@dataclass(frozen=True, kw_only=True)
class JudgedFeat:
    name: str
    level: int
    """Of a character's feat, the level at which it was taken. Of one on offer, its own."""
    slot: str
    verdict: str
    clauses: tuple[JudgedClause, ...]
    rarity: str = "common"
    remark: str = ""
    one_step: tuple[str, ...] = ()
    """For a feat on offer that is unmet: each single gain that would be enough."""


@dataclass(frozen=True, kw_only=True)
class Validation(_Answer):
    name: str
    summary: str
    file: str
    legal: bool
    feats: tuple[JudgedFeat, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, kw_only=True)
class Eligibility(_Answer):
    name: str
    summary: str
    file: str
    level: int
    slots: tuple[str, ...]
    feats: tuple[JudgedFeat, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Need:
    text: str
    """A prerequisite or a rule, in words."""
    steps: tuple[int, ...]
    """The places in the route of the steps that meet it."""


@dataclass(frozen=True)
class PlanStep:
    level: int
    slot: str
    take: str
    needs: tuple[Need, ...] = field(default=(), compare=False)
    """This and `goals` are given only to a plan that is asked for its `needs`, and are no part of the JSON."""
    goals: tuple[str, ...] = field(default=(), compare=False)
    """Those that this step is, or brings."""


@dataclass(frozen=True)
class Route:
    reached_at: int
    steps: tuple[PlanStep, ...]
    conditions: tuple[str, ...]
    """What the GM has to allow or confirm."""


@dataclass(frozen=True, kw_only=True)
class Plan(_Answer):
    name: str
    goals: tuple[str, ...]
    reached_at: int | None
    optimal: bool
    complete: bool
    """False if the time ran out, so that a missing plan may still exist."""
    steps: tuple[PlanStep, ...] = ()
    conditions: tuple[str, ...] = ()
    alternatives: tuple[Route, ...] = ()
    because: Reason | None = None
    """Why there is no plan: requirements that cannot all hold."""
    notes: tuple[str, ...] = ()
    character: dict[str, Any] | None = None
    """A character's file that follows the plan, where it starts from a class."""


class Limits(TypedDict, total=False):
    """What a plan may use. Each but `needs` is a flag of `plan`."""

    by_level: int | None
    avoid: Sequence[str]
    rarity: str
    alternatives: int
    time_limit: float
    """In seconds."""
    needs: bool
    """Also work out which steps each step rests on."""
