"""Asks the solver for all that a proof needs."""

from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.solver.program import Program


def ask_line(line: Line, program: Program) -> None:
    """Everything that a line's proof may put into words."""
    for wording in (line.label, line.text, *(words for words, _ in line.remarks)):
        program.ask_wording(wording)
    for part in (line, line.credit, *line.details.values(), *(support for _, support in line.remarks)):
        if part is not None:
            program.ask(part)
    program.ask_wordings_within()


def ask_proof(statistic: Statistic, program: Program) -> None:
    program.ask(statistic)
    program.ask(statistic.exists)
    for wording in statistic.details.values():
        program.ask_wording(wording)
    for line in statistic.lines:
        ask_line(line, program)
        for part in (line.amount, *(line.portion or ())):
            if part is not None:
                program.ask(part)
    program.ask_wordings_within()
