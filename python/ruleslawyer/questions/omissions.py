"""What an answer leaves out: rules that could not be read, and rules that turn out to be broken."""

from collections.abc import Iterable, Sequence

from ruleslawyer.model.preparation import Fault, Preparation
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.store import Write
from ruleslawyer.questions.answers import Unevaluated
from ruleslawyer.questions.proofs import Prover
from ruleslawyer.questions.verdicts import proof
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.solution import Solution


def ask_omissions(preparation: Preparation, program: Program) -> None:
    for fault in preparation.faults:
        program.ask(fault.matters)
        program.ask_wording(fault.detail)
    for wording, condition in preparation.notes:
        program.ask(condition)
        program.ask_wording(wording)


def notes(preparation: Preparation, solution: Solution) -> tuple[str, ...]:
    return tuple(dict.fromkeys(solution.words(words) for words, holds in preparation.notes if solution.holds(holds)))


def unevaluated(
    faults: Iterable[Fault], writes: Iterable[Write], statistics: Sequence[Statistic], solution: Solution
) -> tuple[Unevaluated, ...]:
    numbers = solution.program.numbers
    # A fault that the last pass added was never put to the solver, and always matters.
    found = [
        (fault.source, fault.reason + solution.words(fault.detail))
        for fault in faults
        if fault.matters not in numbers or solution.holds(fault.matters)
    ]
    broken_writes = [write for write in writes if write in numbers and solution.is_broken(write)]
    lines = [line for statistic in statistics for line in statistic.lines if _is_broken(line, solution)]
    if lines or broken_writes:
        found += _reasons(broken_writes, lines, statistics)
    entries = {
        (id(source.carrier), source.index, source.key, reason): _entry(source, reason) for source, reason in found
    }
    return tuple(entries.values())


def _reasons(writes: list[Write], lines: list[Line], statistics: Sequence[Statistic]) -> list[tuple[Source, str]]:
    """Broken rules are rare, so their proofs are derived in a run of their own."""
    program = Program()
    for write in writes:
        program.include(write)
    for statistic in statistics:
        if any(line in lines for line in statistic.lines):
            program.include(statistic)
    for line in lines:
        ask_line(line, program)
    solution = solve(program, proofs=True)
    return [
        *((write.source, Prover(solution).failure(write)) for write in writes if write.source),
        *((line.source, proof(line, None, solution).text) for line in lines),
    ]


def _entry(source: Source, reason: str) -> Unevaluated:
    return Unevaluated(source.carrier.name, source.key, reason, None if source.index is None else source.index + 1)


def _is_broken(line: Line, solution: Solution) -> bool:
    return line.has_gate("broken-rule") and solution.verdict(line) == "broken-rule"
