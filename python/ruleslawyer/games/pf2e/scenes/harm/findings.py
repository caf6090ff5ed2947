"""Facts about a creature, each of which the solver may bear out."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.model.condition import ALWAYS, Condition
from ruleslawyer.model.expression import Expression
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program


class Finding(NamedTuple):
    fact: Compound
    """An expression among its arguments stands for its value as a whole number, or 0."""
    when: Condition = ALWAYS


def findings(
    cast: Cast, who: str, state: State, key: Hashable, offered: Callable[[Creature], Iterable[Finding]]
) -> list[Term]:
    def ask(creature: Creature, program: Program) -> list[Finding]:
        listed = list(offered(creature))
        for fact, when in listed:
            program.ask(when)
            for part in fact:
                if isinstance(part, Expression):
                    program.ask(part)
        return listed

    outcome = cast.evaluate(who, state, key, ask, proofs=False, only_reads=True)

    def plain(part: Term | Expression) -> Term:
        if not isinstance(part, Expression):
            return part
        value = outcome.solution.value(part)
        return int(value // 1) if is_number(value) else 0

    def found() -> list[Term]:
        return [tuple(map(plain, fact)) for fact, when in outcome.asked if outcome.solution.holds(when)]

    return cast.kept(outcome.solution, found)
