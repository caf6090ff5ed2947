"""Puts a batch of saved rolls to the solver: first as they stand, then with one modifier more or less."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ruleslawyer.model.expression import Constant
from ruleslawyer.model.saved_roll import Grade, Replay, RollRules, Throw
from ruleslawyer.model.source import RULEBOOK, Source
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic
from ruleslawyer.model.values import Number, Value, is_number, json_number
from ruleslawyer.questions.answers import Modifier, Reason
from ruleslawyer.questions.omissions import ask_line
from ruleslawyer.questions.rolls.answers import Swing
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.solution import Solution

IN_THE_CONTEST = ("applies", "outstacked")
_COULD_HAVE_COUNTED = ("predicate-failed", "item-inactive")
_NOT_RECORDED = "the actor’s rules give it now, so the actor has changed since, or the roll was made without it"


class _Stack(NamedTuple):
    """Modifiers that have passed their gates. Many rolls have equal ones, which are solved once."""

    table: str
    members: tuple[tuple[Value, str, str, bool], ...]


class _Stacked(NamedTuple):
    total: Number
    counted: tuple[bool, ...]


@dataclass
class Decided:
    rules: RollRules
    replay: Replay
    solution: Solution
    total: Number
    modifiers: dict[Line, Modifier]
    unreached: dict[Line, Modifier]
    as_switched: dict[Line, bool] = field(default_factory=dict)
    """Whether each modifier would count, if all were switched on and off as the record has them."""
    grade: Grade | None = None
    swings: list[Swing] = field(default_factory=list)

    def stack(self, lines: Iterable[Line]) -> _Stack:
        members = [
            (self.solution.value(each.amount), each.type, each.pool, each.forced) for each in lines if each.amount
        ]
        return _Stack(self.replay.statistic.stacking, tuple(members))

    def throw(self, total: Number) -> Throw | None:
        check = self.replay.check
        if check is None or check.natural is None or check.dc is None:
            return None
        made = tuple(each for each, passes in check.adjustments if self.solution.holds(passes))
        return Throw(check.natural, math.floor(total), check.dc, made)


def decide(replays: Sequence[tuple[RollRules, Replay]]) -> list[Decided]:
    program = Program()
    for _, replay in replays:
        _ask(replay, program)
    solution = solve(program, proofs=True)
    batch = [_read(rules, replay, solution) for rules, replay in replays]

    switched = [
        [line for line in each.replay.statistic.lines if not each.replay.marks[line].switched_off] for each in batch
    ]
    toggled = [_toggled(each) for each in batch]
    stacks = [each.stack(lines) for each, lines in zip(batch, switched, strict=True)]
    stacked = _stacked([*stacks, *(stack for others in toggled for stack in others.values())])
    for each, lines, stack in zip(batch, switched, stacks, strict=True):
        each.as_switched = dict(zip(lines, stacked[stack].counted, strict=True))
    _grade(batch, [{line: stacked[stack].total for line, stack in others.items()} for others in toggled])
    return batch


def _ask(replay: Replay, program: Program) -> None:
    program.ask(replay.statistic)
    if replay.offered:
        program.ask(replay.offered)
    for line in (*replay.lines, *(replay.offered.lines if replay.offered else ())):
        ask_line(line, program)
        for part in (line.amount, *(line.portion or ())):
            if part is not None:
                program.ask(part)
    for _, passes in replay.check.adjustments if replay.check else ():
        program.ask(passes)


def _read(rules: RollRules, replay: Replay, solution: Solution) -> Decided:
    modifiers = _explained(replace(replay.statistic, lines=replay.lines), solution)
    offered = _explained(replay.offered, solution) if replay.offered else {}
    unreached = {line: _as_unreached(offered[line]) for line in replay.unreached if line in offered}
    # Their ids must not be those of the recorded ones.
    unreached = {
        line: replace(
            each,
            id=f"actor:{each.id}",
            beaten_by=each.beaten_by and replace(each.beaten_by, id=_id_of(each, offered, unreached, modifiers)),
        )
        for line, each in unreached.items()
    }
    return Decided(rules, replay, solution, _number(solution.value(replay.statistic)), modifiers, unreached)


def _id_of(
    loser: Modifier, offered: dict[Line, Modifier], unreached: dict[Line, Modifier], recorded: dict[Line, Modifier]
) -> str:
    """The id of the winner over an unreached modifier, which is mostly among the recorded ones."""
    line, winner = next(
        (line, each) for line, each in offered.items() if loser.beaten_by and each.id == loser.beaten_by.id
    )
    twins = [each.id for other, each in recorded.items() if other.source is line.source or each.slug == winner.slug]
    return twins[0] if twins and line not in unreached else f"actor:{winner.id}"


def _explained(statistic: Statistic, solution: Solution) -> dict[Line, Modifier]:
    lines = [line for line in statistic.lines if solution.verdict(line) != IRRELEVANT]
    return dict(zip(lines, explain_lines(statistic, solution), strict=True))


def _as_unreached(modifier: Modifier) -> Modifier:
    if modifier.verdict != "applies":
        return modifier
    return replace(
        modifier, verdict="not-recorded", because=Reason("not-recorded", _NOT_RECORDED, modifier.because.because)
    )


def _number(value: Value) -> Number:
    return value if is_number(value) else 0


def _toggled(roll: Decided) -> dict[Line, _Stack]:
    """For each modifier that could matter, the stack without it if it counts, and with it if it was kept out."""
    if not roll.throw(roll.total):
        return {}
    present = [line for line, each in roll.modifiers.items() if each.verdict in IN_THE_CONTEST]
    stacks = {}
    for line, each in (roll.modifiers | roll.unreached).items():
        mark = roll.replay.marks.get(line)
        if each.value and each.verdict in _COULD_HAVE_COUNTED:
            stacks[line] = roll.stack([*present, line])
        elif each.value and each.verdict == "applies" and mark and not mark.is_inherent:
            stacks[line] = roll.stack(other for other in present if other is not line)
    return stacks


def _stacked(stacks: Iterable[_Stack]) -> dict[_Stack, _Stacked]:
    program, source, statistics = Program(), Source(RULEBOOK), {}
    for stack in dict.fromkeys(stacks):
        lines = [
            Line("", "", source, Constant(value), kind, pool=pool, forced=forced)
            for value, kind, pool, forced in stack.members
        ]
        statistics[stack] = Statistic("", "", "", stack.table, lines)
        for part in (statistics[stack], *lines):
            program.ask(part)
    solution = solve(program)
    return {
        stack: _Stacked(
            _number(solution.value(each)), tuple(solution.verdict(line) == "applies" for line in each.lines)
        )
        for stack, each in statistics.items()
    }


def _grade(batch: Sequence[Decided], other_totals: Sequence[dict[Line, Number]]) -> None:
    throws: dict[RollRules, dict[Throw, None]] = {}
    for roll, totals in zip(batch, other_totals, strict=True):
        for throw in filter(None, map(roll.throw, (roll.total, *totals.values()))):
            throws.setdefault(roll.rules, {})[throw] = None
    grades: dict[tuple[RollRules, Throw | None], Grade] = {
        (rules, throw): grade
        for rules, own in throws.items()
        for throw, grade in zip(own, rules.grade(list(own)), strict=True)
    }
    for roll, totals in zip(batch, other_totals, strict=True):
        roll.grade = grades.get((roll.rules, roll.throw(roll.total)))
        for line, total in totals.items():
            degree, each = grades[roll.rules, roll.throw(total)].degree, (roll.modifiers | roll.unreached)[line]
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
