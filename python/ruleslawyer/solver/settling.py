"""Prepares and solves creatures until the values that their translation assumed are the ones the solver finds.

Most creatures settle at once. A grant that depends on a predicate, or a name that a rule computes, takes
another pass.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.preparation import Assumption, Fault, Preparation, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.values import Value
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.solution import Solution

Asked = TypeVar("Asked")
_MOST_PASSES = 200


@dataclass
class Inquiry(Generic[Asked]):
    subject: Subject
    situation: Situation
    ask: Callable[[Preparation, Program], Asked]
    """Adds the question to a program, and returns whatever will be needed to read its answer."""
    settled: dict[Hashable, Value] = field(default_factory=dict)
    _history: list[dict[Hashable, Value]] = field(default_factory=list)

    def state(self, program: Program) -> tuple[Preparation, Asked]:
        preparation = self.subject.prepare(self.situation, self.settled)
        asked = self.ask(preparation, program)
        for assumption in preparation.assumptions:
            program.ask(assumption.expression)
        return preparation, asked

    def is_settled(self, preparation: Preparation, solution: Solution) -> bool:
        """Check the assumptions. If some were wrong, correct them for the next pass."""
        wrong = [each for each in preparation.assumptions if not _same(solution.value(each.expression), each.assumed)]
        # An event such as a grant cannot be taken back, so it waits until everything else agrees.
        wrong = [each for each in wrong if not each.once] or wrong[:1]
        if not wrong:
            return True
        self._history.append(self.settled)
        corrected = self.settled | {each.key: solution.value(each.expression) for each in wrong}
        if corrected in self._history or len(self._history) > _MOST_PASSES:
            preparation.faults += map(_never_settles, wrong)
            return True
        self.settled = corrected
        return False


@dataclass
class Outcome(Generic[Asked]):
    preparation: Preparation
    asked: Asked
    solution: Solution


def _same(one: Value, other: Value) -> bool:
    return type(one) is type(other) and one == other


def _never_settles(assumption: Assumption) -> Fault:
    reason = "it never settles: each time it takes effect, it changes what it depends on"
    return Fault(assumption.source or Source(RULEBOOK), reason)


def settle_all(
    inquiries: Sequence[Inquiry[Asked]], *, proofs: bool = False
) -> Iterator[Outcome[Asked] | RulesLawyerError]:
    """The inquiries share each run of the solver, which costs less than one run each."""
    results: dict[int, Outcome[Asked] | RulesLawyerError] = {}
    while len(results) < len(inquiries):
        program, stated = Program(keeps_history=proofs), {}
        for place, inquiry in enumerate(inquiries):
            try:
                if place not in results:
                    stated[place] = inquiry.state(program)
            except RulesLawyerError as error:
                results[place] = error
        solution = solve(program, proofs=proofs) if stated else None
        for place, (preparation, asked) in stated.items():
            if solution and inquiries[place].is_settled(preparation, solution):
                objections = preparation.objections
                results[place] = (
                    RulesLawyerError(objections[0]) if objections else Outcome(preparation, asked, solution)
                )
            else:
                preparation.release()
    return (results[place] for place in range(len(inquiries)))


def settle(inquiry: Inquiry[Asked], *, proofs: bool = False) -> Outcome[Asked]:
    (result,) = settle_all([inquiry], proofs=proofs)
    if isinstance(result, RulesLawyerError):
        raise result
    return result
