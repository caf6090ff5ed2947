"""A statistic's result, as a sheet shows it."""

from collections.abc import Callable
from functools import partial

from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import is_number, json_number, plain, signed
from ruleslawyer.questions import damage
from ruleslawyer.questions.answers import Figure
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.solution import Solution


def ask_figure(statistic: Statistic, program: Program) -> None:
    program.ask(statistic)
    program.ask(statistic.exists)
    if statistic.notable:
        program.ask(statistic.notable)
    for wording in statistic.details.values():
        program.ask_wording(wording)
    for line in statistic.lines:
        if line.amount is None or line.portion or line.has_gate("broken-rule"):
            program.ask(line)
        if line.is_in_words:
            program.ask_wording(line.text or line.label)
        for part in (*line.portion, line.amount) if line.portion else ():
            if part is not None:
                program.ask(part)


def figure(statistic: Statistic, solution: Solution) -> Figure:
    worded = [line for line in statistic.lines if line.is_in_words and solution.verdict(line) == "applies"]
    effects = tuple(dict.fromkeys(solution.words(line.text or line.label) for line in worded))
    details = {name: words for name, wording in statistic.details.items() if (words := solution.words(wording))}
    made = partial(Figure, label=statistic.label, section=statistic.section, details=details, effects=effects)
    if statistic.notable:
        made = partial(made, is_notable=solution.holds(statistic.notable))
    if statistic.form == "list":
        return made(
            total=None, display=("; " if any("," in each for each in effects) else ", ").join(effects) or "none"
        )
    if statistic.form == "damage":
        return _with_damage(made, statistic, solution)
    value = solution.value(statistic)
    display = f"{signed(value) if statistic.form == 'modifier' else plain(value)} {statistic.unit}".strip()
    return made(total=json_number(value) if is_number(value) else None, display=display)


def _with_damage(made: Callable[..., Figure], statistic: Statistic, solution: Solution) -> Figure:
    dealt = [line for line in statistic.lines if line.portion and solution.verdict(line) == "applies"]
    terms = tuple(solution.damage_term(line) for line in dealt)
    formula, doubles = damage.formula(terms), bool(statistic.doubled_on)
    return made(
        total=None,
        display=formula,
        formula=formula,
        average=json_number(damage.average(terms)),
        critical_formula=damage.formula(terms, critical=doubles),
        critical_average=json_number(damage.average(terms, critical=doubles)),
        doubled_on=statistic.doubled_on,
        terms=terms,
    )
