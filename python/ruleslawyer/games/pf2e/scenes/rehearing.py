"""Puts further questions to a creature that has been prepared and has settled, which spares preparing it again."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.scenes.moments import Moment
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.settling import Outcome

Asked = TypeVar("Asked")
_MOST_KEPT = 64


class Settlements:
    def __init__(self) -> None:
        self._creatures: dict[Moment, Creature] = {}

    def keep(self, moment: Moment, creature: Creature) -> None:
        self._creatures[moment] = creature
        if len(self._creatures) > _MOST_KEPT:
            del self._creatures[next(iter(self._creatures))]

    def opponent(self, moment: Moment) -> Creature | None:
        """One for a roll to look at. An ephemeral effect would have the roll add to its assumptions."""
        creature = self._creatures.get(moment.before_the_roll())
        return None if creature is None or creature.has_ephemeral_effects else creature

    def ask(self, moment: Moment, ask: Callable[[Creature, Program], Asked], *, proofs: bool) -> Outcome[Asked] | None:
        """None if no creature is kept, or if the question adds an assumption, a fault or an objection of its own."""
        creature = self._creatures.pop(moment, None)
        if creature is None:
            return None
        preparation, program = creature.preparation, Program(keeps_history=proofs)
        faults, assumed = list(preparation.faults), len(preparation.assumptions)
        asked = ask(creature, program)
        kept_faults, preparation.faults[:] = list(preparation.faults), faults
        if preparation.objections or preparation.assumptions[assumed:] or any(f not in faults for f in kept_faults):
            return None
        self.keep(moment, creature)
        # They are known to hold, but a proof also reports the broken rules that they rest on.
        for assumption in preparation.assumptions if proofs else ():
            program.ask(assumption.expression)
        return Outcome(replace(preparation, faults=kept_faults), asked, solve(program, proofs=proofs))
