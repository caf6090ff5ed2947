"""`why`: one statistic, with a verdict and a proof for everything that could count towards it."""

from dataclasses import replace
from functools import partial

from ruleslawyer.games.unknown_statistics import no_such_statistic
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.questions.answers import Explanation, Figure
from ruleslawyer.questions.evictions import differences, may_differ_from_book
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.names import is_called, normal_name
from ruleslawyer.questions.omissions import ask_omissions, notes, unevaluated
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, Outcome, settle

__all__ = ["find_statistic", "is_called", "normal_name", "why"]


def why(subject: Subject, file: str, name: str, situation: Situation, slug: str | None = None) -> Explanation:
    if slug is None:
        return _explain(subject, file, name, situation, {})[0]
    from ruleslawyer.questions.remedies.lookup import Lookup  # Only a question about one modifier pays for it.

    lookup = Lookup(subject, partial(_explain, subject, file), name, situation)
    return lookup.about(slug if "#" in slug else normal_name(slug))


def _explain(
    subject: Subject, file: str, name: str, situation: Situation, settled: Settled
) -> tuple[Explanation, Outcome[Statistic | None], Settled]:
    """`settled` is what an earlier question about the same situation found, which saves its passes."""
    inquiry = Inquiry(subject, situation, partial(ask_statistic, normal_name(name)), dict(settled))
    outcome = settle(inquiry, proofs=True)
    preparation, statistic, solution = outcome.preparation, outcome.asked, outcome.solution
    assert statistic  # Otherwise there was an objection.
    modifiers = explain_lines(statistic, solution)
    result, remarks = figure(statistic, solution), (*notes(preparation, solution), *statistic.notes)
    if not solution.holds(statistic.exists):
        result = Figure(label=result.label, section=result.section, total=None, display="none")
        remarks += (f"{preparation.name} has no {statistic.label} in this situation.",)
    if not situation.by_the_book and may_differ_from_book(statistic, solution):
        book = why(subject, file, name, replace(situation, by_the_book=True)).figure
        remarks += differences({statistic.name: result}, {statistic.name: book})
    explanation = Explanation(
        name=preparation.name,
        summary=preparation.summary,
        file=file,
        statistic=statistic.name,
        figure=result,
        base=statistic.base,
        modifiers=modifiers,
        unevaluated=unevaluated(preparation.faults, preparation.writes, [statistic], solution),
        notes=remarks,
    )
    return explanation, outcome, inquiry.settled


def find_statistic(preparation: Preparation, name: str) -> Statistic | None:
    """Build a statistic, or object that there is none. A later pass may bring it, with a granted weapon."""
    builders = preparation.statistics | preparation.off_sheet
    if name in builders:
        return builders[name]()
    preparation.objections.append(no_such_statistic(name, preparation))
    return None


def ask_statistic(name: str, preparation: Preparation, program: Program) -> Statistic | None:
    statistic = find_statistic(preparation, name)
    if statistic:
        ask_figure(statistic, program)
        for line in statistic.lines:
            ask_line(line, program)
        preparation.faults[:] = [
            f for f in preparation.faults if f.selectors is None or f.selectors & statistic.selectors
        ]
        ask_omissions(preparation, program)
    return statistic
