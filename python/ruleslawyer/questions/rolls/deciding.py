"""Puts a batch of saved rolls to the solver, for the verdict and the proof of each line."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model.saved_roll import Grade, Replay, RollRules
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic
from ruleslawyer.model.values import Number, is_number
from ruleslawyer.questions.answers import Modifier, Reason
from ruleslawyer.questions.rolls.answers import Swing
from ruleslawyer.questions.verdicts import explain_lines
from ruleslawyer.solver.asking import ask_line
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.solution import Solution

IN_THE_CONTEST = ("applies", "outstacked")
_NOT_RECORDED = "the actor as it is now would give it, and the record does not show why it is missing"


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


def decide(replays: Sequence[tuple[RollRules, Replay]]) -> list[Decided]:
    program = Program()
    for _, replay in replays:
        _ask(replay, program)
    solution = solve(program, proofs=True)
    return [_read(rules, replay, solution) for rules, replay in replays]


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
    return Decided(rules, replay, solution, total_of(replay.statistic, solution), modifiers, unreached)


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


def total_of(statistic: Statistic, solution: Solution) -> Number:
    if not is_number(total := solution.value(statistic)):
        raise RulesLawyerError("its modifiers add up to too large a number to work with")
    return total
