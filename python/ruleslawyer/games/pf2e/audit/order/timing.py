"""When rules read and write, and how to move one after another."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ruleslawyer.games.dependencies import Name
from ruleslawyer.games.pf2e.audit.documents import audit_table
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.audit.worlds import possible
from ruleslawyer.games.pf2e.predicates import checked
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.wildcards import fits
from ruleslawyer.model.survey import SurveyedRule, Use

PHASES = list(table("elements")["phases"])


class Access(NamedTuple):
    rule: SurveyedRule
    use: Use

    def is_seen_by(self, reader: SurveyedRule) -> bool:
        """An option of another domain stays out of a rule's sight whenever it is set."""
        return self.use.domain in ("", "all", *texts(reader.raw.get("domain")), *texts(reader.raw.get("testDomains")))


def moment(rule: SurveyedRule) -> tuple[int, float]:
    return PHASES.index(rule.phase), rule.priority


def when(rule: SurveyedRule) -> str:
    return f"{rule.phase}, priority {rule.priority:g}"


def cited(rule: SurveyedRule) -> dict[str, Any]:
    """A rule as a witness gives it."""
    return {"item": rule.piece.name, "rule": rule.index + 1, "phase": rule.phase, "priority": rule.priority}


def writers(survey: PathfinderSurvey) -> dict[Name, list[Access]]:
    """Of the options and paths whose names are known in full."""
    found = defaultdict(list)
    for rule in survey.rules:
        for use in rule.uses:
            if use.role == "sets" and use.kind in ("option", "path") and "*" not in use.name:
                found[Name(use.kind, use.name)].append(Access(rule, use))
    return dict(found)


def _chosen_writes(survey: PathfinderSurvey) -> list[tuple[str, SurveyedRule]]:
    """The writes to Foundry's own data where a choice fills in part of the path, such as the skill."""
    written = ((use, rule) for rule in survey.with_key("ActiveEffectLike") for use in rule.uses if use.role == "sets")
    return [(use.name, rule) for use, rule in written if "*" in use.name and use.name.startswith("system.")]


def chosen_writers(survey: PathfinderSurvey) -> Callable[[str], list[SurveyedRule]]:
    """Those of them that may write a path. Many rules read the same few."""
    writes = _chosen_writes(survey)
    return cache(lambda name: [rule for path, rule in writes if fits(name, path)])


def prompt_reads(rule: SurveyedRule) -> Iterator[Use]:
    """What a rule reads in its own turn, each name once."""
    fields = list(audit_table("order")["read_at_once"].get(rule.key, ()))
    for switch, others in audit_table("order")["read_at_once_if"].get(rule.key, {}).items():
        fields += others if rule.raw.get(switch) else []
    if any(
        rule.raw.get(field) == value for field, value in audit_table("order")["read_late_if"].get(rule.key, {}).items()
    ):
        return
    seen = set()
    for use in rule.uses if fields else ():
        is_read = use.role == "reads" and use.kind in ("option", "path") and use.field.partition(".")[0] in fields
        if is_read and use.name not in seen:
            seen.add(use.name)
            yield use


def move_after(rule: SurveyedRule, phase: str, priority: float) -> dict[str, Any]:
    """The fields that make a rule run after a moment. There are none if it cannot be moved so far."""
    timing, change = table("elements")["elements"][rule.key], dict[str, Any]()
    if phase != rule.phase:
        later = [each for each in audit_table("order")["movable_phases"] if PHASES.index(each) >= PHASES.index(phase)]
        if not timing.get("movable"):
            return {}
        change["phase"] = later[0]
    if change.get("phase", phase) == phase and priority >= rule.priority:
        change["priority"] = math.floor(priority) + 1
    return {} if timing.get("fixed") else change


def as_advice(change: dict[str, Any]) -> str:
    return " and ".join(f"`{field}: {value}`" for field, value in change.items())


def situations(groups: Sequence[Sequence[SurveyedRule]]) -> list[list[str] | None]:
    """For each group, options under which all its rules run, if there are any."""
    return possible([[part for rule in group for part in _predicate(rule)] for group in groups])


def _predicate(rule: SurveyedRule) -> list[Any]:
    """A malformed one never holds."""
    try:
        return list(checked(rule.raw.get("predicate") or []))
    except ValueError:
        return [{"or": []}]
