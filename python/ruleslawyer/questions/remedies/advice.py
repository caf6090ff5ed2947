"""The advice for one line: its remedies or why it has none, or else the ways to lose it."""

from collections.abc import Iterator

from ruleslawyer.model.condition import Condition, Connective
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Gate
from ruleslawyer.questions.answers import Advice, Modifier, Reason, Remedy
from ruleslawyer.questions.remedies.goal import Goal
from ruleslawyer.questions.remedies.search import MOST_SHOWN, Search, flags_of, needs_a_value

_MOST_SIBLINGS = 12
_MOST_SIBLINGS_SEARCHED = 2
_EFFORT_OF_ANOTHER_STATISTIC = 3
_LATER_FATES = {
    "predicate-failed": "even with its item in use, its condition would not hold",
    "broken-rule": "even if its condition held, its value could not be worked out",
    "same-slug": "even if its condition held, another of the same slug would be kept",
    "suppressed": "even if its condition held, it would be suppressed",
    "outstacked": "even if its condition held, a better one of its type would count in its place",
}


def advise(
    subject: Subject, situation: Situation, goal: Goal, modifier: Modifier, creature: Preparation, settled: Settled
) -> Advice:
    if modifier.verdict == "applies":
        return Advice(
            modifier.id, ways_to_lose=tuple(Search(subject, situation, goal, settled, to_apply=False).remedies())
        )
    search = Search(subject, situation, goal, settled)
    if remedies := search.remedies():
        return Advice(modifier.id, tuple(remedies))
    obstacle = _obstacle(search, modifier)
    if remedies := search.by_rising([reason.text for reason in (obstacle, *obstacle.because)]):
        return Advice(modifier.id, tuple(remedies))
    # Each statistic has attribute modifiers and the like of its own, which are not the one asked about.
    is_portable = goal.is_line and goal.mark[2] is not None and not modifier.beaten_by
    remedies = _with_another(subject, situation, goal, creature, settled) if is_portable else []
    return Advice(modifier.id, tuple(remedies), obstacle=obstacle)


def instead(statistic: str) -> Remedy.Step:
    return Remedy.Step(f"use {statistic} instead", ("--instead", statistic), _EFFORT_OF_ANOTHER_STATISTIC)


def _with_another(
    subject: Subject, situation: Situation, goal: Goal, creature: Preparation, settled: Settled
) -> list[Remedy]:
    """The same sort of roll, with another weapon, usage or spell."""
    kind, colon, _ = goal.statistic.partition(":")
    builders = creature.statistics | creature.off_sheet
    names = [name for name in builders if colon and name.startswith(f"{kind}:") and name != goal.statistic]
    alike = [name for name in names if any(line.slug == goal.mark[0] for line in builders[name]().lines)]
    goals = [goal._replace(statistic=name) for name in alike[:_MOST_SIBLINGS]]
    applying = Goal.applying(goals, subject, situation, settled)
    if applying:
        return [Remedy((instead(each.statistic),)) for each in applying[:MOST_SHOWN]]
    for other in goals[:_MOST_SIBLINGS_SEARCHED]:
        if remedies := Search(subject, situation, other, settled).remedies():
            return [each.after(instead(other.statistic)) for each in remedies]
    return []


def _obstacle(search: Search, modifier: Modifier) -> Reason:
    found = search.root[0].obstacle(len(search.root[1].gates)) if search.root and not search.failed else None
    if search.root is None or found is None:
        tried = [Reason("replay", f"`{' '.join(flags_of(each))}` does not make it apply") for each in search.failed]
        return Reason("not-found", "what should help does not, when it is tried", tuple(tried[:MOST_SHOWN]))
    laws = tuple(Reason("law" if found.is_proven else "unknown", law) for law in found.laws)
    if not found.is_proven:
        return Reason("not-found", "it depends on what the search cannot suppose", laws)
    if len(laws) == 1:
        return Reason("impossible", laws[0].text)
    if laws:
        return Reason("impossible", "one of these would have to be otherwise", laws)
    return _whatever_changes(None if found.gate is None else search.root[1].gates[found.gate], modifier)


def _whatever_changes(gate: Gate | None, modifier: Modifier) -> Reason:
    """No law is to blame: the line would stop here even if every option could be forged."""
    verdict = gate.verdict if gate else "outstacked"
    text = modifier.because.text if verdict == modifier.verdict else _LATER_FATES.get(verdict, "it would fail later on")
    if gate and _repeats_itself(gate.condition):
        return Reason("impossible", "its condition contradicts itself")
    # These may wait for what the search does not try, such as the answer to a choice or a value that is missing.
    if verdict in ("item-inactive", "broken-rule") or (gate and needs_a_value(gate.condition)):
        return Reason("not-found", text)
    return Reason("impossible", f"{text}; no change at the table alters that")


def _repeats_itself(condition: Condition) -> bool:
    """Whether it tests nothing but options, and one of them twice. Only then can it be at odds with itself."""
    subjects = list(_subjects(condition))
    return None not in subjects and len(set(subjects)) < len(subjects)


def _subjects(condition: Condition) -> Iterator[object]:
    if isinstance(condition, Connective):
        for part in condition.parts:
            yield from _subjects(part)
    elif isinstance(condition, OptionComparison):
        yield condition.left
    else:
        yield condition.option if isinstance(condition, Has) else None
