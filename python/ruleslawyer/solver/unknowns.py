"""Asks whether conditions on unknown values can hold together.

The search is finite, and allows every outcome that real values have, so "cannot" is a proof and "can" is not:

- An unknown with few values takes each, and arithmetic on such values is done.
- Any other is only compared with constants, and takes each of them and a value in each gap between them.
- What fits neither, such as a product of two open numbers, becomes one more unknown of the second sort.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import pairwise

from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Connective, Truthy, Worded
from ruleslawyer.model.expression import ZERO, Apply, Choose, Constant, Expression, Named
from ruleslawyer.model.unknown import Unknown
from ruleslawyer.model.values import Failure, Number, Value
from ruleslawyer.solver.program import Part, Program
from ruleslawyer.solver.run import solve
from ruleslawyer.solver.search import Facts, Search
from ruleslawyer.solver.terms import encode, string

_COMPARISONS = (operators.LESS, operators.AT_MOST, operators.GREATER, operators.AT_LEAST, operators.EQUAL)
_MOST_VALUES = 64
"""Of one term. Beyond this, grounding its arithmetic would cost more than it could tell."""
_SECONDS = 5


class _Program(Program):
    def number(self, part: Part) -> int:
        if isinstance(part, Unknown) and part not in self.numbers:
            self.numbers[part] = self._node("unknown", string(part.name))
        return super().number(part)


class _Narrowing:
    """Rewrites conditions into the form that the module describes."""

    def __init__(self) -> None:
        self.marks: dict[Unknown, set[Value]] = defaultdict(set)
        """The constants that each unknown is compared with."""
        self._terms = _Program()  # It gives equal terms one number.
        self._conditions: dict[Condition, Condition] = {}
        self._expressions: dict[Expression, tuple[Expression, float]] = {}

    def condition(self, condition: Condition) -> Condition:
        if condition not in self._conditions:
            self._conditions[condition] = self._condition(condition)
        return self._conditions[condition]

    def _condition(self, condition: Condition) -> Condition:
        if isinstance(condition, Worded):
            return self.condition(condition.condition)
        if isinstance(condition, Connective):
            return Connective(condition.kind, tuple(map(self.condition, condition.parts)))
        if not isinstance(condition, Truthy):
            return Truthy(self._term(self._stand_in(condition, (0, 1)))[0])
        term, _ = self._term(condition.expression)
        return Truthy(self._marked(term, 0))

    def _term(self, expression: Expression) -> tuple[Expression, float]:
        """With a bound on how many values it has. One without a bound is an unknown."""
        if expression not in self._expressions:
            self._expressions[expression] = self._narrowed(expression)
        return self._expressions[expression]

    def _narrowed(self, expression: Expression) -> tuple[Expression, float]:
        narrowed, count = expression, math.inf
        match expression:
            case Named():
                return self._term(expression.expression)
            case Constant():
                return expression, 1
            case Unknown():
                self.marks.setdefault(expression, set())
                return expression, len(expression.values) or math.inf
            case Choose():
                (then, some), (otherwise, others) = self._term(expression.then), self._term(expression.otherwise)
                narrowed, count = Choose(self.condition(expression.condition), then, otherwise), some + others
            case Apply():
                terms, counts = zip(*map(self._term, expression.operands), strict=True)
                narrowed, count = Apply(expression.operator, terms), math.prod(counts)
                if expression.operator in _COMPARISONS:
                    return (narrowed if count <= _MOST_VALUES else self._comparison(expression)), 2
        return (narrowed, count) if count <= _MOST_VALUES else self._term(self._stand_in(expression))

    def _comparison(self, comparison: Apply) -> Expression:
        compare, (left, right) = comparison.operator, comparison.operands
        (first, some), (second, others) = self._term(left), self._term(right)
        if some == 1:
            return compare(first, self._marked(second, _value_of(first)))
        if others == 1:
            return compare(self._marked(first, _value_of(second)), second)
        if self._terms.number(left) == self._terms.number(right):
            return compare(ZERO, ZERO)
        # Only the sign of the difference counts, whichever way round the two are written.
        ordered = sorted((left, right), key=self._terms.number)
        difference = self._marked(self._stand_in(operators.SUBTRACT(*ordered)), 0)
        return compare(difference, ZERO) if ordered[0] is left else compare(ZERO, difference)

    def _marked(self, term: Expression, mark: Value) -> Expression:
        if isinstance(term, Unknown):
            self.marks[term].add(mark)
        return term

    def _stand_in(self, part: Expression | Condition, values: tuple[Number, ...] = ()) -> Unknown:
        return Unknown(f"term {self._terms.number(part)}", values)


def _value_of(term: Expression) -> Value:
    """Of a term that has only one."""
    if isinstance(term, Constant):
        return term.value
    if isinstance(term, Unknown):
        return term.values[0]
    program = Program()
    program.ask(term)
    return solve(program).value(term)


def _samples(unknown: Unknown, marks: set[Value]) -> list[Value]:
    if unknown.values:
        return list(unknown.values)
    numbers = {mark for mark in (*marks, unknown.least) if isinstance(mark, int | Fraction)}
    points = sorted(numbers or {0})
    between = [
        math.floor(low) + 1 if math.floor(low) + 1 < high else Fraction(low + high, 2) for low, high in pairwise(points)
    ]
    around = [points[0] - 1, *points, *between, points[-1] + 1]
    return [*(each for each in around if unknown.least is None or each >= unknown.least), *(marks - numbers)]


class _Clashes(Search):
    def among(self, places: Sequence[int]) -> list[int]:
        atoms = [("dropped", place) for place in places]
        if not self._is_impossible([-literal for literal in map(self._literal, atoms) if literal]):
            return []
        core, _ = self.conflict(atoms)
        return [place for place, atom in zip(places, atoms, strict=True) if atom in core]


@lru_cache(maxsize=512)
def _clashes_found(_problem: tuple[str, ...]) -> dict[tuple[int, ...], list[int]]:
    """Shared by equal problems, since a feature poses the same one on each creature that has it."""
    return {}


class Claims:
    """Conditions, of which any can be asked about together. They are grounded at most once."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        narrowing, program, facts = _Narrowing(), _Program(), Facts()
        self._places = {condition: place for place, condition in enumerate(conditions)}
        for condition, place in self._places.items():
            facts.add("claim", place, program.number(narrowing.condition(condition)))
        for unknown, marks in narrowing.marks.items():
            number = program.number(unknown)
            facts.lines += [f"may_take({number},{encode(each)})." for each in _samples(unknown, marks)]
        facts.lines += program.facts
        # A number that the solver cannot hold would leave a gap untried.
        too_large = encode(Failure("out_of_range"))
        self._is_exhaustive = not any(too_large in line for line in facts.lines)
        self._encodings = ["audit/unknowns", *sorted(program.encodings - {"core/evaluation"})]
        self._facts = facts
        self._found = _clashes_found((*self._encodings, *facts.lines))

    @cached_property
    def _search(self) -> _Clashes:
        return _Clashes(self._encodings, self._facts, _SECONDS)

    def clash(self, conditions: Sequence[Condition]) -> list[Condition]:
        """Some that cannot all hold, none of them needless. Empty unless that is proven."""
        by_place = {self._places[each]: each for each in conditions}
        if (places := tuple(by_place)) not in self._found:
            self._found[places] = self._search.among(places) if places and self._is_exhaustive else []
        return [by_place[place] for place in self._found[places]]
