"""Asks the solver for all that the proof of a statistic needs."""

from ruleslawyer.model.statistic import Statistic
from ruleslawyer.solver.program import Program


def ask_proof(statistic: Statistic, program: Program) -> None:
    program.ask(statistic)
    program.ask(statistic.exists)
    for wording in statistic.details.values():
        program.ask_wording(wording)
    for line in statistic.lines:
        for wording in (line.label, line.text, *(words for words, _ in line.remarks)):
            program.ask_wording(wording)
        supports = [support for _, support in line.remarks]
        for part in (line, line.credit, line.amount, *line.details.values(), *supports, *(line.portion or ())):
            if part is not None:
                program.ask(part)
    program.ask_wordings_within()
