"""Puts the question, and words the answer."""

import time
from collections.abc import Iterator
from typing import Unpack

from ruleslawyer.arguments import check_count, check_time_limit, several
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.pool import Candidate, Pool, Selection, with_candidates
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.questions.best.answers import SECONDS, Best, BestSettings, StackedItem, Toggle, Unweighed, amount_of
from ruleslawyer.questions.best.replay import Goal
from ruleslawyer.questions.best.trials import Trials
from ruleslawyer.questions.best.weighing import Weighing, weigh
from ruleslawyer.questions.why import normal_name, why
from ruleslawyer.sources.library import Library


def best(
    subject: Subject,
    file: str,
    library: Library,
    statistic: str,
    situation: Situation,
    **settings: Unpack[BestSettings],
) -> Best:
    _check(settings)
    make_pool = getattr(subject, "pool", None)
    if make_pool is None:
        raise RulesLawyerError("`best` searches Pathfinder's items only; try others with `why --with`", file=file)
    goal, before = Goal(subject, normal_name(statistic), situation), why(subject, file, statistic, situation)
    start = amount_of(before.figure)
    if start is None:
        raise RulesLawyerError(f"{before.name} has no number for `{before.statistic}`, so there is none to raise")
    pool: Pool = make_pool(situation, goal.settled, _selection(settings), goal.statistic)
    most_items, deadline = settings.get("max_items"), time.monotonic() + settings.get("time_limit", SECONDS)
    first = weigh(goal, pool, (), most_items, deadline)
    if first.total is None or first.total <= start:
        first.stack, first.total = [], start
    trials = Trials(goal, pool, most_items, deadline)
    found = trials.improve(first)
    stacked = with_candidates(situation, found.stack)
    after = why(subject, file, statistic, stacked)
    is_complete, doubt = first.is_complete and trials.is_complete, first.doubt or found.doubt
    notes = [f"This is not proven the best: {doubt}."] * bool(doubt and is_complete)
    notes += ["The time ran out; `--time-limit` gives more."] * (not is_complete)
    notes += [library.advice.strip()] * bool(library.advice and not settings.get("pool"))
    return Best(
        name=after.name,
        summary=after.summary,
        file=file,
        statistic=after.statistic,
        before=before.figure,
        after=after.figure,
        stack=tuple(_items(goal, pool, found.stack, start, amount_of(after.figure))),
        modifiers=tuple(each for each in after.modifiers if each.verdict == "applies"),
        situation=stacked,
        optimal=is_complete and not doubt,
        complete=is_complete,
        pool_size=pool.size,
        weighed=len({each.name for each in first.weighed}),
        unweighed=tuple(_unweighed(first, trials)),
        toggles=tuple(_toggles(goal, pool, found.stack, amount_of(after.figure))),
        unevaluated=after.unevaluated,
        notes=(*notes, *pool.notes, *after.notes),
    )


def _check(settings: BestSettings) -> None:
    if unknown := settings.keys() - BestSettings.__annotations__.keys():
        raise TypeError(f"best() has no setting called {', '.join(sorted(unknown))}")
    check_count("--max-items", settings.get("max_items"))
    check_count("--max-level", settings.get("max_level"))
    check_time_limit(settings.get("time_limit", SECONDS))


def _selection(settings: BestSettings) -> Selection:

    return Selection(
        names=several(settings.get("pool", ())),
        packs=several(settings.get("from_packs", ())),
        kinds=several(settings.get("kinds", ())),
        rarity=settings.get("rarity", "common"),
        max_level=settings.get("max_level"),
        avoid=several(settings.get("avoid", ())),
    )


def _items(
    goal: Goal, pool: Pool, stack: list[Candidate], start: int | float, end: int | float | None
) -> Iterator[StackedItem]:
    totals = goal.totals([stack[: place + 1] for place in range(len(stack) - 1)], head_start=True)
    for candidate, earlier, total in zip(stack, [start, *totals], [*totals, end], strict=False):
        choices = [word for key, value in candidate.choices.items() for word in ("--choose", f"{key}={value}")]
        gain = None if total is None or earlier is None else total - earlier
        yield StackedItem(
            item=candidate.name,
            origin=candidate.origin,
            gain=int(gain) if gain is not None and gain == int(gain) else gain,
            total=total,
            flags=("--with", candidate.word, *choices),
            provisos=pool.provisos(candidate),
        )


def _toggles(goal: Goal, pool: Pool, stack: list[Candidate], total: int | float | None) -> Iterator[Toggle]:
    """A toggle stands for a circumstance, such as an off-guard target, so it is offered and never taken."""
    said = goal.situation
    options = [each for each in pool.toggles(stack) if each not in (*said.options, *said.no_options)]
    for option, raised in zip(options, goal.totals_with(stack, options), strict=True):
        if raised is not None and total is not None and raised > total:
            yield Toggle(option=option, total=raised)


def _unweighed(first: Weighing, trials: Trials) -> Iterator[Unweighed]:
    groups: dict[tuple[str, bool], dict[str, None]] = {}
    for candidate, sort in first.apart.items():
        groups.setdefault((sort, candidate in trials.tried), {})[candidate.name] = None
    return (Unweighed(reason=sort, items=tuple(names), tried=tried) for (sort, tried), names in groups.items())
