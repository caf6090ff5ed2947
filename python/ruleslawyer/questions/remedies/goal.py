"""The line that a question is about, found again in each situation that a remedy brings."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.questions.remedies.other_rules import rule_lines
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle


def _mark(line: Line) -> tuple[str, str, int | None]:
    return line.slug, line.source.carrier.name, line.source.index


class Goal(NamedTuple):
    statistic: str
    mark: tuple[str, str, int | None]
    place: int = 0
    """Among the lines that have the same mark."""
    is_line: bool = True
    """Otherwise it is a rule that no statistic lists, such as an adjustment or a grant."""

    @classmethod
    def of(cls, line: Line, statistic: Statistic) -> "Goal":
        alike = [each for each in statistic.lines if _mark(each) == _mark(line)]
        return cls(statistic.name, _mark(line), alike.index(line) if line in alike else 0, line in alike)

    def stated(self, preparation: Preparation, program: Program) -> tuple[Line, Statistic] | None:
        build = preparation.statistics.get(self.statistic) or preparation.off_sheet.get(self.statistic)
        if build is None:
            return None
        statistic = build()
        lines: Sequence[Line] = statistic.lines if self.is_line else rule_lines(preparation, self.mark[0])
        alike = [each for each in lines if _mark(each) == self.mark]
        if not alike:
            return None
        line = alike[min(self.place, len(alike) - 1)]
        program.include(statistic)
        program.ask(line)
        return line, statistic

    def applies(self, subject: Subject, situation: Situation) -> bool | None:
        """By evaluation. None if the game refuses the situation."""
        try:
            outcome = settle(Inquiry(subject, situation, self.stated))
        except RulesLawyerError:
            return None
        return outcome.asked is not None and outcome.solution.verdict(outcome.asked[0]) == "applies"

    @staticmethod
    def applying(goals: Sequence["Goal"], subject: Subject, situation: Situation, settled: Settled) -> list["Goal"]:
        """Those of several that apply, in one evaluation."""

        def ask(preparation: Preparation, program: Program) -> list[tuple[Line, Statistic] | None]:
            return [goal.stated(preparation, program) for goal in goals]

        if not goals:
            return []
        outcome = settle(Inquiry(subject, situation, ask, dict(settled)))
        pairs = zip(goals, outcome.asked, strict=True)
        return [goal for goal, found in pairs if found and outcome.solution.verdict(found[0]) == "applies"]
