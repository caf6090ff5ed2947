"""Finds the least sets of changes that give a line another fate, or the laws that leave none."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import clingo

from ruleslawyer.model.change import Change
from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver.opening import OpenProgram
from ruleslawyer.solver.run import files_of, ground
from ruleslawyer.solver.terms import encode, string


class Obstacle(NamedTuple):
    gate: int | None
    """The index of the first gate that cannot be passed. None if all can, and the line then loses its contest."""
    laws: list[str]
    """They cannot all stay, though they could without any one of them."""
    is_proven: bool
    """If false, it is the uncertain laws that stand in the way, and `laws` has those."""


class Abduction:
    def __init__(self, program: OpenProgram) -> None:
        self._program = program
        self._changes = list(program.changes)
        sides = [side.law for change in self._changes for side in change.sides]
        self._laws = list(dict.fromkeys([*program.laws, *sides]))
        self._topics = list(dict.fromkeys(change.topic or change.flags for change in self._changes))

    def easiest_changes(self) -> list[Change]:
        return sorted(self._changes, key=lambda change: (change.effort, change.distance))

    def least_sets(self, *, to_apply: bool) -> Iterator[tuple[Change, ...]]:
        """The fewest changes first, then the easiest. No set contains an earlier one, or repeats it to a degree."""
        if not self._changes:
            return
        control = self._ground([])
        goal = self._literals(control, "succeeds").get(None)
        if goal is None:
            return
        made, touched = self._literals(control, "made"), self._literals(control, "touched")
        assumed = [goal if to_apply else -goal, *(-each for each in self._literals(control, "waived").values())]
        while True:
            best: list[int] = []
            with control.solve(assumed, yield_=True) as models:
                for model in models:
                    best = [place for place, literal in made.items() if place is not None and model.is_true(literal)]
            if not best:
                return
            yield tuple(self._changes[place] for place in best)
            with control.backend() as backend:
                backend.add_rule([], [touched[self._topic(self._changes[place])] for place in best])

    def obstacle(self, gates: int) -> Obstacle | None:
        """Why no set of changes makes the line apply, or None if some set does."""
        control = self._ground(list(self._forgeries()))
        control.configuration.solve.opt_mode = "ignore"  # type: ignore[union-attr]
        waived, clears = self._literals(control, "waived"), self._literals(control, "clears")
        kept = {-literal: self._laws[place] for place, literal in waived.items() if place is not None}
        certain = [each for each, law in kept.items() if self._program.laws.get(law, (True,))[0]]
        doubtful = [each for each in kept if each not in certain]
        stages = [(gate, clears.get(gate + 1)) for gate in range(gates)]
        last: list[tuple[int | None, int | None]] = [(None, self._literals(control, "succeeds").get(None))]
        for given, laws, is_proven in (([], certain, True), (certain, doubtful, False)):
            for gate, aim in [*stages, *last]:
                core = [] if aim is None else _least_core(control, [aim, *given], laws)
                if core is not None:
                    return Obstacle(gate, [kept[each] for each in core], is_proven)
        return None

    def _topic(self, change: Change) -> int:
        return self._topics.index(change.topic or change.flags)

    def _forgeries(self) -> Iterator[str]:
        for law, (_, settings) in self._program.laws.items():
            number = self._laws.index(law)
            for place, (key, value) in enumerate(dict.fromkeys(settings)):
                name = f"forgery({number},{place})"
                yield f"forged({name},{number}). sets({name},{string(key)},{encode(value)})."

    def _ground(self, further: Sequence[str]) -> clingo.Control:
        facts = [self._program.text(), *further]
        for place, change in enumerate(self._changes):
            facts.append(f"change({place},{change.effort},{encode(change.distance)}).")
            facts.append(f"topic({place},{self._topic(change)}).")
            for key, value in self._program.changes[change].items():
                facts.append(f"sets({place},{string(key)},{encode(value)}).")
            for law, group, side in change.sides:
                facts.append(f"takes_side({place},{self._laws.index(law)},{string(group)},{string(side)}).")
        return ground([ENCODINGS / "remedies/abduction.lp", *files_of(self._program)], "\n".join(facts))

    @staticmethod
    def _literals(control: clingo.Control, name: str) -> dict[int | None, int]:
        """The atoms that could be true, by their argument. There is one goal, whose atom goes under None."""
        found: dict[int | None, int] = {}
        for atom in control.symbolic_atoms.by_signature(name, 1):
            argument = atom.symbol.arguments[0]
            if atom.literal and argument.type == clingo.SymbolType.Number:
                found[None if name == "succeeds" else argument.number] = atom.literal
        return found


def _least_core(control: clingo.Control, given: list[int], laws: list[int]) -> list[int] | None:
    def is_impossible(kept: list[int]) -> bool:
        return bool(control.solve([*given, *kept]).unsatisfiable)

    if not is_impossible(laws):
        return None
    for law in reversed(laws):
        if is_impossible(others := [each for each in laws if each != law]):
            laws = others
    return laws
