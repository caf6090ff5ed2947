"""The proof of a number that a scene used: the same as `why` gives."""

from functools import lru_cache

from ruleslawyer.games.scenes.contract import Evaluated, Reply
from ruleslawyer.questions.answers import Reason
from ruleslawyer.questions.figures import figure
from ruleslawyer.questions.omissions import unevaluated
from ruleslawyer.questions.verdicts import explain_lines


def reasons_for(reply: Reply) -> tuple[Reason, ...]:
    return tuple(Reason("ground", each) if isinstance(each, str) else _explained(each) for each in reply.grounds)


def doubts_about(reply: Reply) -> list[str]:
    return [*reply.doubts, *(doubt for each in reply.grounds if not isinstance(each, str) for doubt in _left_out(each))]


@lru_cache(maxsize=256)
def _explained(evaluated: Evaluated) -> Reason:
    statistic, solution = evaluated.statistic, evaluated.solution
    text = f"{evaluated.preparation.name}: {statistic.label} {figure(statistic, solution).display}"
    modifiers = explain_lines(statistic, solution)
    counted = [each.because for each in modifiers if each.verdict == "applies"]
    others = [
        Reason("not-counted", f"{each.label} does not count: {each.because.text}")
        for each in modifiers
        if each.verdict != "applies"
    ]
    return Reason("statistic", text, (*counted, *others))


@lru_cache(maxsize=256)
def _left_out(evaluated: Evaluated) -> list[str]:
    preparation = evaluated.preparation
    rules = unevaluated(preparation.faults, preparation.writes, [evaluated.statistic], evaluated.solution)
    return [f"{each.item} of {preparation.name}: {each.reason}" for each in rules]
