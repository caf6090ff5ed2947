"""What passes between the referee and a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ruleslawyer.games.scenes.dice import Dice
from ruleslawyer.model.preparation import Preparation
from ruleslawyer.model.scene import Compound, Event, Standing, State, Term
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.solver.solution import Solution


@dataclass(frozen=True, eq=False)
class Evaluated:
    """A statistic that was solved with its proofs. Hand over the same object again, and it is worded only once."""

    preparation: Preparation
    statistic: Statistic
    solution: Solution


class Reply(NamedTuple):
    values: Sequence[Term]
    """Each becomes `answer(Question, Value)`."""
    grounds: Sequence[Evaluated | str] = ()
    """Its proof, for the lines that cite the question."""
    doubts: Sequence[str] = ()
    """What could not be evaluated, and might have changed it."""


class Table(NamedTuple):
    """What a game may look at to answer a question."""

    state: State
    facts: Sequence[Compound]
    """Those of the event, with what its steps have marked."""
    dice: Dice


class Scene(Protocol):
    @property
    def start(self) -> State:
        """The state as the file gives it. The happening `scene_opens` completes it, or finds it impossible."""

    @property
    def events(self) -> Sequence[Event]: ...

    def reply(self, question: Compound, table: Table) -> Reply: ...

    def standing(self, state: State) -> Standing: ...
