"""A statistic's result, as a sheet shows it."""

from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import is_number, json_number, plain, signed
from ruleslawyer.questions.answers import Figure
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.solution import Solution


def ask_figure(statistic: Statistic, program: Program) -> None:
    program.ask(statistic)
    program.ask(statistic.exists)
    for wording in statistic.details.values():
        program.ask_wording(wording)
    for line in statistic.lines:
        if line.amount is None or any(gate.verdict == "broken-rule" for gate in line.gates):
            program.ask(line)
        if line.amount is None:
            program.ask_wording(line.text or line.label)


def figure(statistic: Statistic, solution: Solution) -> Figure:
    worded = [line for line in statistic.lines if line.amount is None and solution.verdict(line) == "applies"]
    effects = tuple(dict.fromkeys(solution.words(line.text or line.label) for line in worded))
    value = solution.value(statistic)
    if statistic.form == "list":
        total, display = None, ", ".join(effects) or "none"
    else:
        total = json_number(value) if is_number(value) else None
        display = f"{signed(value) if statistic.form == 'modifier' else plain(value)} {statistic.unit}".strip()
    details = {name: solution.words(wording) for name, wording in statistic.details.items()}
    return Figure(
        label=statistic.label, section=statistic.section, total=total, display=display, details=details, effects=effects
    )
