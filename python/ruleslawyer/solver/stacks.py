"""The search for the best stack: a creature's program, in which some conditions are choices."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

import clingo

from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Fact, Truthy, all_of
from ruleslawyer.model.expression import ZERO, Constant
from ruleslawyer.model.operators import UNEQUAL
from ruleslawyer.model.pool import Candidate, Fitting
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Structured
from ruleslawyer.resources import KB
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.search import Facts, Search

_ENCODING = "best/stack"
_ITEMS = "items in all"


class Stack(NamedTuple):
    candidates: list[Candidate]
    score: Fraction
    """The total without the statistic's base."""


def _state(program: Program, predicate: str, *arguments: object) -> None:
    program.state(Fact(_ENCODING, predicate, arguments))


def state_goal(program: Program, statistic: Statistic, put_off: str) -> None:
    """`put_off` is the category of damage that an average leaves out."""
    program.tables.add(statistic.stacking)
    _state(program, "required", statistic.exists)
    for index, line in enumerate(statistic.lines):
        if line.amount is not None:
            _state(program, "addend", index, line, line.type, line.pool, line.amount)
            if line.forced:
                _state(program, "overriding", index)
        if line.portion and line.portion.dice:
            _state(program, "dice", index, line, line.portion.dice, line.portion.faces or ZERO)
        if statistic.form == "damage":
            _state(program, "dealt_if", index, _is_dealt(line, put_off))
    for fact in statistic.facts:
        program.state(fact)
    program.include(ALWAYS)


def _is_dealt(line: Line, put_off: str) -> Condition:
    portion = line.portion
    return all_of(Truthy(portion.on_hit), Truthy(UNEQUAL(portion.category, put_off))) if portion else NEVER


def state_assumptions(program: Program, fitting: Fitting) -> None:
    for matters, each in fitting.assumptions:
        if not isinstance(each.assumed, Structured):  # Equal lists may be different terms. The replay checks these.
            _state(program, "assumed", matters, each.expression, Constant(each.assumed))
    program.include(ALWAYS)


class StackSearch(Search):
    def __init__(self, program: Program, fitting: Fitting, most_items: int | None, seconds: float) -> None:
        for candidate, presence in fitting.presence.items():
            _state(program, "candidate", presence, max(candidate.level, 0))
        for burden in fitting.burdens:
            _state(program, "burden", *burden)
        for limit, most in fitting.capacities.items():
            _state(program, "capacity", limit, most)
        for condition in fitting.required:
            _state(program, "required", condition)
        if most_items is not None:
            _state(program, "capacity", _ITEMS, min(most_items, len(fitting.presence)))
            for index, presence in enumerate(fitting.presence.values()):
                _state(program, "burden", presence, _ITEMS, 1, index)
        facts = Facts()
        facts.lines.append(program.text())
        encodings = sorted(program.encodings - {"core/evaluation"}) + [str(KB / name) for name in program.tables]
        super().__init__(encodings, facts, seconds)
        self._candidates = {program.numbers[presence]: each for each, presence in fitting.presence.items()}
        self._strays, self._alone = (self._literal(("seeking", (aim,))) or 0 for aim in ("strays", "alone"))

    def straying(self) -> tuple[list[Candidate], bool]:
        """The candidates that alone leave what the facts assume, and whether no stack of the others does."""
        if not self._strays:  # Grounding found that there is no stack at all.
            return [], True
        numbers: list[int] = []

        def keep(model: clingo.Model) -> None:
            numbers.extend(atom.arguments[0].number for atom in model.symbols(shown=True) if atom.name == "chosen")

        self._configure("ignore", 0)
        with self._control.solve([self._strays, self._alone], on_model=keep, async_=True) as handle:
            self._finish(handle)
        self._configure("ignore", 1)
        left_out = [-literal for number in numbers if (literal := self._literal(("chosen", number)))]
        return [self._candidates[n] for n in numbers], bool(self._is_impossible([self._strays, *left_out]))

    def best_stack(self, left_out: Iterable[Candidate] = ()) -> tuple[Stack | None, bool]:
        """The best stack found, and whether the search ran to its end."""
        unwanted = set(left_out)
        atoms = [("chosen", number) for number, each in self._candidates.items() if each in unwanted]
        with self._control.backend() as backend:
            for literal in filter(None, [self._strays, self._alone, *map(self._literal, atoms)]):
                backend.add_rule([], [literal])
        self._configure("opt", 0)
        found = self.best()
        if found.atoms is None:
            return None, found.is_complete
        chosen = {number for (number,) in found.atoms["chosen"]}
        score = Fraction(sum(halves for _, halves in found.atoms["scores"]), 2)
        return Stack([each for number, each in self._candidates.items() if number in chosen], score), found.is_complete

    def _configure(self, mode: str, models: int) -> None:
        solve = self._control.configuration.solve
        solve.opt_mode, solve.models = mode, models  # type: ignore[union-attr]
