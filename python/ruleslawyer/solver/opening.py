"""Writes the slice of an evaluation that one line rests on, with its inputs left open."""

from collections.abc import Sequence

from ruleslawyer.model.change import Change, Leeway, Levers
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import Truthy
from ruleslawyer.model.expression import Expression, truth_of
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.statistic import IRRELEVANT, Line, Statistic, Total
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import Number, Value, is_number, plain
from ruleslawyer.solver.program import Part, Program
from ruleslawyer.solver.solution import Solution
from ruleslawyer.solver.terms import string

_USUAL_NUMBERS = (1, 2)
"""Enough to put two unknown quantities in either order."""


def _far_and_near(number: Number) -> list[Value]:
    """Enough other values to show whether a number matters."""
    return [number + step for step in (-100, -1, 1, 100)]


class OpenProgram(Program):
    def __init__(self, levers: Levers, evaluated: Solution, *, is_wide: bool = False) -> None:
        """`evaluated` is a run with proofs, which has the value of everything as it stands.

        A wide program opens the numbers in formulas too, which costs more to ground and seldom helps.
        """
        super().__init__()
        self._levers, self._evaluated = levers, evaluated
        self._is_wide = is_wide
        self.changes: dict[Change, dict[str, Value]] = {}
        """Each with what it sets."""
        self.laws: dict[str, tuple[bool, list[tuple[str, Value]]]] = {}
        """By its sentence: whether a law is certain, and the settings that it forbids."""

    def state_goal(self, line: Line, statistic: Statistic) -> None:
        """A line and its rivals. The total is left out, since it would ground every sum."""
        rivals = [
            (each, each.amount)
            for each in statistic.lines
            if each.amount is not None and line.amount is not None and (each.type, each.pool) == (line.type, line.pool)
        ]
        for place, (rival, amount) in enumerate(rivals, 1):
            self.facts.append(f"modifier({self.number(rival)},0,{place},{self.number(amount)}).")
        if len(rivals) > 1:
            self._group([rival for rival, _ in rivals], statistic.stacking)
        self.facts.append(f"goal({self.number(line)}).")
        self._state_pending()

    def number(self, part: Part) -> int:
        if part not in self.numbers:
            if isinstance(part, Has):
                self.numbers[part] = self._open_option(part)
            elif isinstance(part, OptionComparison):
                self.numbers[part] = self._open_comparison(part)
            elif isinstance(part, Changeable):
                leeway = self._levers.state(part)
                others = [0, *_far_and_near(part.value)] if is_number(part.value) else [not part.value]
                self.numbers[part] = self._input(leeway, self._literal(part.value), part.statement, others)
            elif isinstance(part, Total):
                self.numbers[part] = self._pinned(part)
            elif isinstance(part, Read) and self._is_wide and (figure := self._levers.figure(part.cell)):
                self.numbers[part] = self._input(figure, self._read(part), "", [])
        return super().number(part)

    def _input(self, leeway: Leeway, unchanged: int, statement: str, others: Sequence[Value]) -> int:
        for change in leeway.changes:
            self.changes.setdefault(change, {}).update(change.sets)
        if leeway.law:
            law = (", and " if leeway.is_certain else "; ").join(filter(None, (statement, leeway.law)))
            self.laws.setdefault(law, (leeway.is_certain, []))[1].extend((leeway.key, value) for value in others)
        if leeway.number:
            self.facts.append(f"numbered({string(leeway.key)},{string(leeway.number[0])},{leeway.number[1]}).")
        return self._node("input", f"{string(leeway.key)},{unchanged}")

    def _open_option(self, test: Has) -> int:
        is_present = self._evaluated.holds(test)
        unchanged = self.number(truth_of(self._evaluated.program.suppliers[test].condition))
        leeway = self._levers.option(test.option, test.view, is_present)
        truth = self._input(leeway, unchanged, test.view.describe(test.option, is_present), [not is_present])
        return self._node("test", f"truthy,{truth}")

    def _open_comparison(self, test: OptionComparison) -> int:
        left, right, condition = self._evaluated.program.sides[test]
        assert isinstance(condition, Truthy)
        first = self._open_side(test, test.left, left.extreme, right.extreme)
        second = self._open_side(test, test.right, right.extreme, left.extreme)
        return self._node("test", f"truthy,{self._operation(test.operator, first, second)}")

    def _open_side(self, test: OptionComparison, side: object, own: Expression, other: Expression) -> int:
        if not isinstance(side, str):
            return self.number(own)
        current, bound = self._evaluated.value(own), self._evaluated.value(other)
        # A comparison changes its outcome only next to the other side's number.
        wanted = [int(bound) + step for step in (0, 1, -1)] if is_number(bound) else list(_USUAL_NUMBERS)
        leeway = self._levers.quantity(side, test.view, int(current) if is_number(current) else None, wanted)
        statement = f"{test.view.describe(side, None)} is {plain(current) if is_number(current) else 'not known'}"
        return self._input(leeway, self.number(own), statement, wanted)

    def _pinned(self, total: Total) -> int:
        statistic, value = total.statistic, self._evaluated.value(total)
        unchanged = self._literal(value)
        if not is_number(value) or all(gate.verdict == IRRELEVANT for each in statistic.lines for gate in each.gates):
            return unchanged
        leeway = Leeway(f"total {statistic.name}", (), "the search does not raise or lower other totals", False)
        return self._input(leeway, unchanged, f"{statistic.label} is {plain(value)}", _far_and_near(value))
