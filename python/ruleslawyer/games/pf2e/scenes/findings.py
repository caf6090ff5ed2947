"""Facts about a creature, each of which the solver may bear out."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.model.statistic import Line
from ruleslawyer.model.values import Value, is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Outcome


class Finding(NamedTuple):
    fact: Compound
    """An expression among its arguments stands for its value."""
    when: Condition | Line = ALWAYS


Offered = Callable[[Creature], Iterable[Finding]]


def findings(cast: Cast, who: str, state: State, key: Hashable, offered: Offered) -> list[Term]:
    """Those that are so, with each value as a whole number, or 0."""
    return borne_out(cast, tried(cast, who, state, key, offered), _whole_number)


def tried(cast: Cast, who: str, state: State, key: Hashable, offered: Offered) -> Outcome[list[Finding]]:
    return cast.evaluate(who, state, key, partial(_ask, offered), proofs=False, only_reads=True)


def borne_out(cast: Cast, outcome: Outcome[list[Finding]], as_term: Callable[[Value], Term]) -> list[Term]:
    solution = outcome.solution

    def found() -> list[Term]:
        return [
            tuple(as_term(solution.value(part)) if isinstance(part, Expression) else part for part in fact)
            for fact, when in outcome.asked
            if (solution.verdict(when) == "applies" if isinstance(when, Line) else solution.holds(when))
        ]

    return cast.kept(solution, found)


def _ask(offered: Offered, creature: Creature, program: Program) -> list[Finding]:
    listed = list(offered(creature))
    for fact, when in listed:
        for part in (when, *[each for each in fact if isinstance(each, Expression)]):
            program.ask(part)
    return listed


def _whole_number(value: Value) -> int:
    return int(value // 1) if is_number(value) else 0
