"""`sheet`: every statistic of a creature."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.preparation import Preparation, Step, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.questions.answers import OrderedStep, Sheet, Working
from ruleslawyer.questions.evictions import ask_evictions, differences, may_differ_from_book
from ruleslawyer.questions.figures import ask_figure, figure
from ruleslawyer.questions.omissions import ask_omissions, notes, unevaluated
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, Outcome, settle, settle_all

Asking = tuple[Subject, str, Situation]
"""A subject, the name of its file, and what to suppose of it."""


def sheets(
    subjects: Sequence[Asking], *, order: bool = False, proofs: bool = False
) -> Iterator[Sheet | RulesLawyerError]:
    # Games name the same types of bonus and stack them differently, so their tables cannot share a run of the solver.
    for _, of_one_game in groupby(subjects, key=lambda asking: type(asking[0])):
        yield from _in_one_run(list(of_one_game), order, proofs)


def _in_one_run(subjects: Sequence[Asking], order: bool, proofs: bool) -> Iterator[Sheet | RulesLawyerError]:
    ask = partial(_ask, proofs=proofs)
    outcomes = settle_all([Inquiry(subject, situation, ask) for subject, _, situation in subjects], proofs=proofs)
    for (subject, file, situation), outcome in zip(subjects, outcomes, strict=True):
        if isinstance(outcome, RulesLawyerError):
            yield outcome
            continue
        sheet = _sheet(outcome, file, order)
        if not situation.by_the_book and any(may_differ_from_book(s, outcome.solution) for s in outcome.asked.values()):
            book = _sheet(settle(Inquiry(subject, replace(situation, by_the_book=True), _ask)), file, order=False)
            sheet = replace(sheet, notes=sheet.notes + differences(sheet.statistics, book.statistics))
        if proofs:
            sheet = replace(sheet, workings={name: _working(outcome, name) for name in sheet.statistics})
        outcome.preparation.release()
        yield sheet


def _ask(preparation: Preparation, program: Program, *, proofs: bool = False) -> dict[str, Statistic]:
    statistics = {name: build() for name, build in preparation.statistics.items()}
    for statistic in statistics.values():
        ask_figure(statistic, program)
        ask_evictions(statistic, program)
        for line in statistic.lines if proofs else ():
            ask_line(line, program)
    for write in preparation.writes:
        program.include(write)
    ask_omissions(preparation, program)
    return statistics


def _sheet(outcome: Outcome[dict[str, Statistic]], file: str, order: bool) -> Sheet:
    preparation, solution = outcome.preparation, outcome.solution
    figures = {name: figure(each, solution) for name, each in outcome.asked.items() if solution.holds(each.exists)}
    return Sheet(
        name=preparation.name,
        summary=preparation.summary,
        file=file,
        statistics={name: each for name, each in figures.items() if outcome.asked[name].form != "list" or each.effects},
        unevaluated=unevaluated(preparation.faults, preparation.writes, list(outcome.asked.values()), solution),
        notes=notes(preparation, solution),
        order=tuple(step for step, _ in groupby(map(_ordered, preparation.steps))) if order else (),
    )


def _working(outcome: Outcome[dict[str, Statistic]], name: str) -> Working:
    statistic = outcome.asked[name]
    return Working(statistic.base, explain_lines(statistic, outcome.solution), tuple(statistic.notes))


def _ordered(step: Step) -> OrderedStep:
    has_priority = bool(step.source.key) and abs(step.priority) < float("inf")
    is_built_in = step.source.key and step.source.index is None
    title = f"built-in {step.source.key} for {step.source.title}" if is_built_in else step.source.title
    return OrderedStep(step.phase, step.priority if has_priority else None, title)
