"""One exact search: slices the pool back from the statistic, and has clingo choose among what is left."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from ruleslawyer.model.condition import Fact, Symbol
from ruleslawyer.model.pool import Candidate, Fitting, Pool
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.questions.best.replay import Goal
from ruleslawyer.questions.damage import PERSISTENT
from ruleslawyer.questions.why import find_statistic
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.settling import Inquiry
from ruleslawyer.solver.stacks import StackSearch, state_assumptions, state_goal

_STRAYING = "items that bring or change other items"
_CLOSE_ENOUGH = 1e-9


@dataclass
class Weighing:
    stack: list[Candidate]
    """The fixed candidates, then the chosen ones."""
    total: int | float | None = None
    """By evaluation. None if there is no stack."""
    is_complete: bool = False
    doubt: str = ""
    """Why a search that ran to its end is no proof."""
    weighed: list[Candidate] = field(default_factory=list)
    apart: dict[Candidate, str] = field(default_factory=dict)
    """Those that could matter and were not in the search, each with the sort of thing that it is."""


def weigh(
    goal: Goal,
    pool: Pool,
    fixed: Sequence[Candidate],
    most_items: int | None,
    deadline: float,
    known: Sequence[Candidate] = (),
) -> Weighing:
    """The best stack that has the `fixed` candidates. The slice starts from those `known` to matter."""
    weighing, inquiry = Weighing(list(fixed)), goal.inquiry(fixed, head_start=True)
    taken = {each.name for each in fixed}
    weighing.weighed = [each for each in known if each.name not in taken]
    while time.monotonic() < deadline:
        fitting = pool.fit(goal.situation, fixed, weighing.weighed)
        preparation = goal.subject.prepare(fitting.situation, inquiry.settled)
        statistic = find_statistic(preparation, goal.statistic)
        if not statistic:
            if not _is_settled(inquiry, preparation, fitting):  # A later pass may bring it, with a granted weapon.
                continue
            weighing.is_complete, weighing.doubt = True, f"an item of the pool takes `{goal.statistic}` away"
            break
        pool.complete(fitting, preparation.assumptions)
        program = Program(keeps_history=False)
        state_goal(program, statistic, PERSISTENT)
        state_assumptions(program, fitting)
        reaching = [each for each in pool.reaching([statistic, *program.numbers]) if each.name not in taken]
        weighing.apart |= {each: each.apart for each in reaching if each.apart}
        if newcomers := [each for each in reaching if not each.apart and each not in fitting.presence]:
            weighing.weighed += newcomers
        elif _is_settled(inquiry, preparation, fitting):
            room = None if most_items is None else most_items - len(fixed)
            _search(goal, weighing, statistic, StackSearch(program, fitting, room, deadline - time.monotonic()))
            break
    return weighing


def _is_settled(inquiry: Inquiry[Statistic | None], preparation: Preparation, fitting: Fitting) -> bool:
    """Whether the translation's guesses are right when no candidate is taken."""
    if not preparation.assumptions:
        return True
    program = Program(keeps_history=False)
    for presence in fitting.presence.values():
        program.state(Fact("core/evaluation", "connective", (presence, Symbol("any"), 0)))
    for assumption in preparation.assumptions:
        program.ask(assumption.expression)
    return inquiry.is_settled(preparation, solve(program))


def _search(goal: Goal, weighing: Weighing, statistic: Statistic, search: StackSearch) -> None:
    straying, others_are_safe = search.straying()
    weighing.apart |= dict.fromkeys(straying, _STRAYING)
    weighing.weighed = [each for each in weighing.weighed if each not in weighing.apart]
    found, weighing.is_complete = search.best_stack(straying)
    if found is None:
        weighing.doubt = "the search found no stack at all"
        return
    weighing.stack += found.candidates
    (weighing.total,) = goal.totals([weighing.stack])
    expected = float(statistic.base + found.score)
    if weighing.total is None or abs(weighing.total - expected) > _CLOSE_ENOUGH:
        weighing.doubt = f"the search expected {expected:g}, which evaluation did not bear out"
    elif not others_are_safe:
        weighing.doubt = "some items together bring or change other items, and such stacks were not searched"
