"""The numbers of a card, as they are at this moment and for this roll."""

from typing import Any

from ruleslawyer.games.p2v.combatant import CONDITIONS
from ruleslawyer.games.p2v.scenes.cast import Cast, Moment, conditions_of
from ruleslawyer.games.scenes.contract import Evaluated, Reply, Table
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.values import is_number


def _marked(kind: str, outcome: Term, table: Table) -> list[Any]:
    marks = [fact[2] for fact in table.facts if fact[0] == "circumstance" and fact[1] == outcome]
    return sorted({mark[1] for mark in marks if mark[0] == kind})


def _conditions(who: str, kind: str, outcome: Term, table: Table) -> tuple[str, ...]:
    """A card may name a condition of its own, which is prose."""
    return tuple(slug for slug in conditions_of(who, table.state, _marked(kind, outcome, table)) if slug in CONDITIONS)


def _total(evaluated: Evaluated) -> Reply:
    statistic, solution = evaluated.statistic, evaluated.solution
    total = solution.value(statistic) if solution.holds(statistic.exists) else None
    return Reply([int(total)] if is_number(total) else [], [evaluated])


def own_number(cast: Cast, question: Compound, table: Table) -> Reply:
    """There is no value for a skill that the creature cannot try."""
    _, who, statistic, outcome = question
    options, nth = _marked("option", outcome, table), _marked("nth_attack", outcome, table)
    moment = Moment(who, _conditions(who, "with", outcome, table), tuple(options), max(nth, default=None))
    return _total(cast.statistic(statistic if isinstance(statistic, str) else ":".join(statistic), moment))


def opposing_number(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, statistic, outcome = question
    return _total(cast.statistic(statistic, Moment(who, _conditions(who, "opponent_with", outcome, table))))


def amount_of(cast: Cast, question: Compound, table: Table) -> Reply:
    """A feature's damage, or else its healing."""
    _, who, feature, target, outcome = question
    moment = Moment(who, target=target, target_conditions=_conditions(target, "opponent_with", outcome, table))
    evaluated = cast.statistic(f"damage:{feature}", moment)
    solution = evaluated.solution
    at_once = [line for line in evaluated.statistic.lines if not line.slug.startswith("persistent-")]
    amounts = [solution.value(line.amount) for line in at_once if line.amount and solution.verdict(line) == "applies"]
    return Reply([int(sum(filter(is_number, amounts)))], [evaluated])


ANSWERS = {"own_number": own_number, "opposing_number": opposing_number, "amount_of": amount_of}
