"""Stacks decided rolls again with one modifier more or less, and finds the degree of success of each total."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ruleslawyer.model.expression import Constant
from ruleslawyer.model.saved_roll import Grade, RollRules, Throw
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Number, Value, json_number
from ruleslawyer.questions.rolls.answers import Swing
from ruleslawyer.questions.rolls.deciding import IN_THE_CONTEST, Decided, total_of
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve


class _Stack(NamedTuple):
    """Modifiers that have passed their gates. Many rolls have equal ones, which are solved once."""

    table: str
    members: tuple[tuple[Value, str, str, bool], ...]


class _Stacked(NamedTuple):
    total: Number
    counted: tuple[bool, ...]


def add_outcomes(batch: Sequence[Decided]) -> None:
    """Fills in each roll's `as_switched`, `grade` and `swings`."""
    switched = [
        [line for line in each.replay.statistic.lines if not each.replay.marks[line].switched_off] for each in batch
    ]
    toggled = [_toggled(each) for each in batch]
    stacks = [_stack(each, lines) for each, lines in zip(batch, switched, strict=True)]
    stacked = _stacked([*stacks, *(stack for others in toggled for stack in others.values())])
    for each, lines, stack in zip(batch, switched, stacks, strict=True):
        each.as_switched = dict(zip(lines, stacked[stack].counted, strict=True))
    _grade(batch, [{line: stacked[stack].total for line, stack in others.items()} for others in toggled])


def _stack(roll: Decided, lines: Iterable[Line]) -> _Stack:
    members = [(roll.solution.value(each.amount), each.type, each.pool, each.forced) for each in lines if each.amount]
    return _Stack(roll.replay.statistic.stacking, tuple(members))


def _throw(roll: Decided, total: Number) -> Throw | None:
    check = roll.replay.check
    if check is None or check.natural is None or check.dc is None:
        return None
    made = tuple(each for each, passes in check.adjustments if roll.solution.holds(passes))
    return Throw(check.natural, math.floor(total), check.dc, made)


def _toggled(roll: Decided) -> dict[Line, _Stack]:
    """For each modifier that could matter, the stack without it if it counts, and with it if it was kept out."""
    if not _throw(roll, roll.total):
        return {}
    present = [line for line, each in roll.modifiers.items() if each.verdict in IN_THE_CONTEST]
    stacks = {}
    for line, each in (roll.modifiers | roll.unreached).items():
        mark = roll.replay.marks.get(line)
        if each.value and each.verdict == ("predicate-failed" if mark else "item-inactive"):
            stacks[line] = _stack(roll, [*present, line])
        elif each.value and each.verdict == "applies" and mark and not mark.is_inherent:
            stacks[line] = _stack(roll, [other for other in present if other is not line])
    return stacks


def _stacked(stacks: Iterable[_Stack]) -> dict[_Stack, _Stacked]:
    program, source, statistics = Program(), Source(RULEBOOK), {}
    for stack in dict.fromkeys(stacks):
        lines = [
            Line("", "", source, Constant(value), kind, pool=pool, forced=forced)
            for value, kind, pool, forced in stack.members
        ]
        statistics[stack] = Statistic("", "", "", stack.table, lines)
        program.ask(statistics[stack])
        for line in lines:
            program.ask(line)
    solution = solve(program)
    return {
        stack: _Stacked(total_of(each, solution), tuple(solution.verdict(line) == "applies" for line in each.lines))
        for stack, each in statistics.items()
    }


def _grade(batch: Sequence[Decided], other_totals: Sequence[dict[Line, Number]]) -> None:
    throws: dict[RollRules, dict[Throw, None]] = {}
    for roll, totals in zip(batch, other_totals, strict=True):
        for throw in filter(None, [_throw(roll, total) for total in (roll.total, *totals.values())]):
            throws.setdefault(roll.rules, {})[throw] = None
    grades: dict[tuple[RollRules, Throw | None], Grade] = {
        (rules, throw): grade
        for rules, own in throws.items()
        for throw, grade in zip(own, rules.grade(list(own)), strict=True)
    }
    for roll, totals in zip(batch, other_totals, strict=True):
        roll.grade = grades.get((roll.rules, _throw(roll, roll.total)))
        for line, total in totals.items():
            degree, each = grades[roll.rules, _throw(roll, total)].degree, (roll.modifiers | roll.unreached)[line]
            if roll.grade and degree != roll.grade.degree:
                roll.swings.append(
                    Swing(
                        modifier=each.id,
                        label=each.label,
                        value=each.value or 0,
                        counted=each.verdict == "applies",
                        total=json_number(total),
                        degree=degree,
                    )
                )
