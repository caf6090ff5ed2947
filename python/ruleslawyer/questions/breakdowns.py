"""Several statistics of one creature, line by line, from one evaluation."""

from collections.abc import Collection
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic
from ruleslawyer.model.values import Number, is_number
from ruleslawyer.questions import damage
from ruleslawyer.questions.answers import Figure, Modifier, Unevaluated
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.omissions import ask_omissions, notes, unevaluated
from ruleslawyer.questions.sheet import Asking
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle


class Share(NamedTuple):
    """A line, and what it adds to a total or to an average of damage."""

    modifier: Modifier
    amount: Number


class Breakdown:
    def __init__(self, asking: Asking, wanted: Collection[str] | None = None) -> None:
        """Without `wanted`, the statistics of the sheet."""
        subject, self.file, situation = asking
        outcome = settle(Inquiry(subject, situation, partial(_ask, wanted)), proofs=True)
        self._preparation, self._solution, self._asked = outcome.preparation, outcome.solution, outcome.asked
        self.name, self.summary = outcome.preparation.name, outcome.preparation.summary
        self.names = [*outcome.preparation.statistics, *outcome.preparation.off_sheet]
        """Of all the statistics that could have been asked for."""
        self.notes = notes(outcome.preparation, outcome.solution)
        self.figures: dict[str, Figure] = {
            name: figure(each, outcome.solution)
            for name, each in outcome.asked.items()
            if outcome.solution.holds(each.exists)
        }

    def is_list(self, name: str) -> bool:
        return name in self._asked and self._asked[name].form == "list"

    def base(self, name: str) -> int:
        return self._asked[name].base

    def shares(self, name: str) -> list[Share]:
        if name not in self._asked:
            return []
        statistic = self._asked[name]
        lines = [line for line in statistic.lines if self._solution.verdict(line) != IRRELEVANT]
        modifiers = explain_lines(statistic, self._solution)
        return [Share(each, self._amount(statistic, line)) for line, each in zip(lines, modifiers, strict=True)]

    def _amount(self, statistic: Statistic, line: Line) -> Number:
        if self._solution.verdict(line) != "applies" or statistic.form == "list":
            return 0
        if statistic.form == "damage":
            term = self._solution.damage_term(line) if line.portion else None
            return term.on_hit * damage.mean(term) if term and term.category != damage.PERSISTENT else 0
        return self._solution.amount(line.amount)

    def exact(self, name: str) -> Number | None:
        """A total, or an average of damage, before it is rounded for JSON."""
        if name not in self.figures or self.is_list(name):
            return None
        if self._asked[name].form == "damage":
            return Fraction(damage.average(self.figures[name].terms))
        value = self._solution.value(self._asked[name])
        return value if is_number(value) else None

    def unevaluated(self, name: str | None = None) -> tuple[Unevaluated, ...]:
        """What could have changed one statistic, or any."""
        faults, statistics = self._preparation.faults, list(self._asked.values())
        if name in self._asked:
            statistics = [self._asked[name]]
            faults = [each for each in faults if each.selectors is None or each.selectors & statistics[0].selectors]
        return unevaluated(faults, self._preparation.writes, statistics, self._solution)


def _ask(wanted: Collection[str] | None, preparation: Preparation, program: Program) -> dict[str, Statistic]:
    builders = preparation.statistics | preparation.off_sheet
    names = preparation.statistics if wanted is None else [name for name in wanted if name in builders]
    statistics = {name: builders[name]() for name in names}
    for statistic in statistics.values():
        ask_figure(statistic, program)
        for line in statistic.lines:
            ask_line(line, program)
    for write in preparation.writes:
        program.include(write)
    ask_omissions(preparation, program)
    return statistics
