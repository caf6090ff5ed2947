"""Evaluates stacks in the ordinary way, which is the only source of the totals in an answer."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.pool import Candidate, with_candidates
from ruleslawyer.model.preparation import Preparation, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import Value
from ruleslawyer.questions.best.answers import amount_of
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.why import find_statistic
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle, settle_all


@dataclass(frozen=True)
class Goal:
    subject: Subject
    statistic: str
    situation: Situation

    @cached_property
    def settled(self) -> dict[Hashable, Value]:
        """What the creature's translation rests on, without any candidate."""
        inquiry = self.inquiry()
        settle(inquiry)
        return inquiry.settled

    def inquiry(self, stack: Sequence[Candidate] = (), *, head_start: bool = False) -> Inquiry[Statistic | None]:
        """A head start saves passes, but keeps grants that the stack might have prevented, so it is no replay."""
        settled = dict(self.settled) if head_start else {}
        return Inquiry(self.subject, with_candidates(self.situation, stack), self._ask, settled)

    def totals(self, stacks: Sequence[Sequence[Candidate]], *, head_start: bool = False) -> list[int | float | None]:
        """None for a stack with which the creature has no such total."""
        return self._totals([self.inquiry(stack, head_start=head_start) for stack in stacks])

    def totals_with(self, stack: Sequence[Candidate], options: Sequence[str]) -> list[int | float | None]:
        """The stack's total with each option in turn."""
        situations = [replace(self.situation, options=(*self.situation.options, option)) for option in options]
        return self._totals([replace(self, situation=each).inquiry(stack) for each in situations])

    def _totals(self, inquiries: Sequence[Inquiry[Statistic | None]]) -> list[int | float | None]:
        totals = []
        for outcome in settle_all(inquiries):
            total = None
            if not isinstance(outcome, RulesLawyerError):
                if outcome.asked and outcome.solution.holds(outcome.asked.exists):
                    total = amount_of(figure(outcome.asked, outcome.solution))
                outcome.preparation.release()
            totals.append(total)
        return totals

    def _ask(self, preparation: Preparation, program: Program) -> Statistic | None:
        statistic = find_statistic(preparation, self.statistic)
        if statistic:
            ask_figure(statistic, program)
        return statistic
