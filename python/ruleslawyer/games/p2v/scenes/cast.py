"""The cards of a scene, and the bridge to the evaluation that `why` uses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.subject import CardSubject
from ruleslawyer.games.scenes.contract import Evaluated
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.scene import State, rows
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.solver.asking import ask_proof
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, settle
from ruleslawyer.sources.library import Library


class Moment(NamedTuple):
    """All that could change a creature's numbers."""

    who: str
    conditions: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    nth_attack: int | None = None
    target: str | None = None
    target_conditions: tuple[str, ...] = ()


def conditions_of(who: str, state: State, more: Iterable[str] = ()) -> tuple[str, ...]:
    """Those that were put on it. The evaluation finds what they bring with them."""
    given = [row[1] for name in ("effect", "imposed") for row in rows(state, name) if row[0] == who]
    return tuple(sorted({*given, *more}))


class Cast:
    def __init__(self, cards: Mapping[str, Card], library: Library) -> None:
        self.cards, self._library = cards, library
        self._kept: dict[tuple[str, Moment], Evaluated] = {}

    def statistic(self, name: str, moment: Moment) -> Evaluated:
        if (name, moment) not in self._kept:
            self._kept[name, moment] = self._solve(name, moment)
        return self._kept[name, moment]

    def _solve(self, name: str, moment: Moment) -> Evaluated:
        def ask(preparation: Preparation, program: Program) -> Statistic:
            statistic = (preparation.statistics.get(name) or preparation.off_sheet[name])()
            ask_proof(statistic, program)
            # The prose of an action is reported when that action is used.
            preparation.faults[:] = [fault for fault in preparation.faults if fault.selectors is None]
            for fault in preparation.faults:
                program.ask(fault.matters)
            return statistic

        target = self.cards[moment.target].model_dump(by_alias=True, exclude_unset=True) if moment.target else None
        situation = Situation(
            with_items=moment.conditions,
            options=moment.options,
            nth_attack=moment.nth_attack,
            target=target,
            target_with=moment.target_conditions,
        )
        outcome = settle(Inquiry(CardSubject(self.cards[moment.who], self._library), situation, ask), proofs=True)
        return Evaluated(outcome.preparation, outcome.asked, outcome.solution)
