"""What the solver derived, looked up by the parts of the model."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from clingo import Symbol

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import Expression, Wording
from ruleslawyer.model.statistic import DamageTerm, Line, Statistic
from ruleslawyer.model.store import Write
from ruleslawyer.model.values import Number, Value, is_number
from ruleslawyer.solver.program import Part, Program
from ruleslawyer.solver.terms import decode, text_of


class Solution:
    """Answers for the parts that were asked about; after a run with proofs, for all of them."""

    def __init__(self, program: Program, atoms: Sequence[Symbol]) -> None:
        self.program = program
        self._numbers = program.numbers
        # By predicate, then by first argument, the remaining arguments of each atom.
        self._atoms: dict[str, dict[int, list[list[Symbol]]]] = defaultdict(dict)
        for atom in atoms:
            node, *rest = atom.arguments
            self._atoms[atom.name].setdefault(node.number, []).append(rest)
        self._values: dict[int, Value] = {}
        self._verdicts: dict[int, str] = {}
        self._grounds: dict[int, set[int]] = {}
        self._outcomes: dict[Write, str] = {}
        self.undecided = set(self._atoms["undecided"])

    def rows(self, predicate: str, part: Part) -> list[list[Symbol]]:
        return self._atoms[predicate].get(self._numbers[part], [])

    def value(self, part: Expression | Write | Statistic) -> Value:
        number = self._numbers[part]
        if number not in self._values:  # Each look at a symbol is a call into clingo, and equal terms share one.
            self._values[number] = decode(self.rows("value", part)[0][0])
        return self._values[number]

    def holds(self, condition: Condition) -> bool:
        return bool(self.rows("holds", condition))

    def verdict(self, line: Line) -> str:
        number = self._numbers[line]
        if number not in self._verdicts:
            self._verdicts[number] = text_of(self.rows("verdict", line)[0][0])
        return self._verdicts[number]

    def amount(self, expression: Expression | None) -> Number:
        """0 for anything that is no number."""
        value = self.value(expression) if expression else 0
        return value if is_number(value) else 0

    def damage_term(self, line: Line) -> DamageTerm:
        portion = line.portion
        assert portion
        return DamageTerm(
            type=str(self.value(portion.type) or ""),
            category=str(self.value(portion.category) or ""),
            dice=int(self.amount(portion.dice)),
            faces=int(self.amount(portion.faces)),
            flat=self.amount(line.amount),
            on_hit=int(self.amount(portion.on_hit)),
            on_critical=int(self.amount(portion.on_critical)),
            critical_faces=int(self.amount(portion.critical_faces or portion.faces)),
        )

    def is_broken(self, write: Write) -> bool:
        return bool(self.rows("broken", write))

    def words(self, wording: Wording) -> str:
        if isinstance(wording, str):
            return wording
        return "".join(piece if isinstance(piece, str) else piece.style(self.value(piece[0])) for piece in wording)

    # These need a run with proofs.

    def rests_on(self, whole: Part, part: Part) -> bool:
        number = self._numbers[whole]
        if number not in self._grounds:
            self._grounds[number] = {row[0].number for row in self.rows("rests_on", whole)}
        return self._numbers[part] in self._grounds[number]

    def outcome(self, write: Write) -> str:
        if write not in self._outcomes:
            self._outcomes[write] = self.rows("outcome", write)[0][0].name
        return self._outcomes[write]

    def proposal(self, write: Write) -> Value:
        """The value that a write would have left."""
        return decode(self._atoms["value"][self.program.proposals[write]][0][0])

    def stopped_at(self, line: Line) -> int | None:
        """The index of the first gate that a line failed."""
        return next((row[0].number - 1 for row in self.rows("stopped", line)), None)

    def beaten_by(self, line: Line, among: Sequence[Line]) -> Line | None:
        winners = [self._lines[row[0].number] for row in self.rows("beaten_by", line)]
        return min((winner for winner in winners if winner in among), key=among.index, default=None)

    @cached_property
    def _lines(self) -> dict[int, Line]:
        return {number: part for part, number in self._numbers.items() if isinstance(part, Line)}
