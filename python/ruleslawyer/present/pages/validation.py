"""The page of `validate`: each build level by level, beside its problems with their causes and fixes."""

import shlex
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.model.chronicle import Problem
from ruleslawyer.present import build_wording as wording
from ruleslawyer.present.pages.frame import render
from ruleslawyer.present.text import counted
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.builds.answers import JudgedClause, JudgedFeat, Validation
from ruleslawyer.questions.builds.judging import CLAUSE_KINDS
from ruleslawyer.questions.rosters import RosterValidation

_DOUBT = "doubt"
_HEADINGS = wording.HEADINGS | {_DOUBT: "Could not be judged"}
_TONES = {"error": "bad", _DOUBT: "warning", "warning": "warning", "note": "plain"}


class _Issue(NamedTuple):
    id: str
    group: str
    message: str
    fix: str
    level: int | None = None
    causes: Sequence[Reason] = ()
    rule: str = ""
    waiver: str = ""
    """The flag by which a GM allows it."""


class _Level(NamedTuple):
    number: int
    feats: Sequence[JudgedFeat]
    issues: Sequence[_Issue]
    """Those that no verdict on a feat shows."""
    tone: str


class _Build(NamedTuple):
    answer: Validation | RosterValidation
    cards: dict[str, list[list[_Issue]]]
    """By group."""
    remarks: Sequence[str]
    levels: Sequence[_Level] = ()
    lines: Sequence[tuple[str, str]] = ()


def validation_page(
    answers: Sequence[Validation | RosterValidation], flags: Sequence[str], failures: Sequence[str], *, proofs: bool
) -> str:
    builds = [
        _character(answer, f"build-{number}") if isinstance(answer, Validation) else _roster(answer, f"build-{number}")
        for number, answer in enumerate(answers)
    ]
    return render(
        "validation",
        also=("timeline",),
        builds=builds,
        flags=flags,
        failures=failures,
        is_open=lambda feat: proofs or any(map(wording.is_notable, feat.clauses)),
        wording=wording,
        headings=_HEADINGS,
        tones=_TONES,
    )


def _roster(answer: RosterValidation, name: str) -> _Build:
    issues = [
        _Issue(f"{name}-{place}", each.severity, each.message, wording.roster_fix(each.code), rule=each.rule)
        for place, each in enumerate(answer.problems)
    ]
    return _Build(answer, _cards(issues), _counts(issues), lines=answer.lines)


def _character(answer: Validation, name: str) -> _Build:
    clauses = [wording.clause_of(problem, answer.feats) for problem in answer.problems]
    issues = [_issue(f"{name}-{place}", each, clauses[place]) for place, each in enumerate(answer.problems)]
    levels = []
    for level in sorted({each.level for each in answer.feats} | {each.level for each in issues if each.level}):
        groups = {each.group for each in issues if each.level == level}
        levels.append(
            _Level(
                level,
                [feat for feat in answer.feats if feat.level == level],
                [each for each, clause in zip(issues, clauses, strict=True) if each.level == level and not clause],
                next((tone for group, tone in _TONES.items() if group in groups), ""),
            )
        )
    return _Build(answer, _cards(issues), [*_counts(issues), *filter(None, [wording.doubts(answer)])], levels)


def _counts(issues: Sequence[_Issue]) -> list[str]:
    counts = Counter(each.group for each in issues)
    return [counted(counts[group], group) for group in ("error", "warning") if counts[group]]


def _cards(issues: Sequence[_Issue]) -> dict[str, list[list[_Issue]]]:
    """Issues that differ only in their message share a card, so that twenty empty slots have one fix."""
    cards: dict[str, dict[object, list[_Issue]]] = {group: {} for group in _TONES}
    for each in issues:
        cards[each.group].setdefault((each.fix, tuple(each.causes), each.rule, each.waiver), []).append(each)
    return {group: list(own.values()) for group, own in cards.items() if own}


def _issue(key: str, problem: Problem, clause: JudgedClause | None) -> _Issue:
    fix, is_unknown = wording.fix(problem, clause), wording.is_unknown(problem)
    issue = _Issue(key, _DOUBT if is_unknown else problem.severity, problem.message, fix, problem.level)
    if clause is None:
        return issue._replace(waiver=_waiver(problem, "rarity")) if problem.code == "rarity" else issue
    if clause.verdict == "ask" and not is_unknown:
        issue = issue._replace(group=_DOUBT)
    words = clause.text if clause.kind in CLAUSE_KINDS else clause.kind
    return issue._replace(causes=wording.proof(clause).because, waiver=_waiver(problem, words))


def _waiver(problem: Problem, words: str) -> str:
    return shlex.join(["--waive", f"{problem.feat}={words}"])
