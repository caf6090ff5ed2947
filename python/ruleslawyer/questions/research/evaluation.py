"""Evaluates a creature for an export or a query: every line of the chosen statistics, each under a name."""

from collections import Counter
from typing import NamedTuple

from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic
from ruleslawyer.questions.answers import Unevaluated
from ruleslawyer.questions.figures import ask_figure
from ruleslawyer.questions.omissions import ask_omissions, notes, unevaluated
from ruleslawyer.questions.why import find_statistic, normal_name
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Outcome
from ruleslawyer.solver.solution import Solution

Statistics = dict[str, Statistic]


class Remarks(NamedTuple):
    unevaluated: tuple[Unevaluated, ...]
    notes: tuple[str, ...]


def ask_statistics(name: str | None, preparation: Preparation, program: Program) -> Statistics:
    """The one that is named, or those of the sheet."""
    if name is None:
        statistics = {each: build() for each, build in preparation.statistics.items()}
        for write in preparation.writes:
            program.include(write)
    elif statistic := find_statistic(preparation, normal_name(name)):
        statistics = {statistic.name: statistic}
        faults = preparation.faults
        faults[:] = [each for each in faults if each.selectors is None or each.selectors & statistic.selectors]
    else:
        return {}
    for statistic in statistics.values():
        ask_figure(statistic, program)
        for line in statistic.lines:
            program.ask(line)
    ask_omissions(preparation, program)
    return statistics


def line_ids(name: str, statistic: Statistic, solution: Solution) -> dict[Line, str]:
    """`STATISTIC/ID`, with the ids of `why`. The lines that `why` leaves out are numbered last."""
    seen: Counter[str] = Counter()
    ids = {}
    for line in sorted(statistic.lines, key=lambda line: solution.verdict(line) == IRRELEVANT):
        seen[line.slug] += 1
        ids[line] = f"{name}/{line.slug}" + f"#{seen[line.slug]}" * (seen[line.slug] > 1)
    return ids


def remarks(outcome: Outcome[Statistics]) -> Remarks:
    preparation, solution = outcome.preparation, outcome.solution
    left_out = unevaluated(preparation.faults, preparation.writes, list(outcome.asked.values()), solution)
    return Remarks(left_out, notes(preparation, solution))
