"""The fact writer: numbers each part of the model that a question reaches, and states it as facts."""

from collections.abc import Callable
from typing import Any

from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import ALWAYS, Condition, Connective, Defined, Fact, Judged, Symbol, Truthy, Worded
from ruleslawyer.model.expression import Apply, Choose, Constant, Expression, Given, Named, Operator, Wording
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.statistic import Line, Statistic, Total
from ruleslawyer.model.store import Read, Write
from ruleslawyer.model.values import Value
from ruleslawyer.solver import option_tests
from ruleslawyer.solver.terms import encode, string

Part = Expression | Condition | Write | Line | Statistic
_DEEPEST_SHARED = 40


class Program:
    """The facts of one solver run. Only what a question reaches is written, and equal terms are written once."""

    def __init__(self, *, keeps_history: bool = True) -> None:
        """Without history, equal writes, lines and statistics are one node: faster, but of no use to a proof."""
        self._keeps_history = keeps_history
        self.facts: list[str] = []
        self.encodings = {"core/evaluation", "core/arithmetic"}
        self.tables: set[str] = set()
        self.numbers: dict[Part, int] = {}
        self.suppliers: dict[Has, option_tests.Suppliers] = {}
        self.sides: dict[OptionComparison, option_tests.Sides] = {}
        self.writes: list[Write] = []
        self.proposals: dict[Write, int] = {}
        self._shared: dict[tuple[object, ...], int] = {}
        self._asked: set[int] = set()
        self._worded: list[Worded] = []
        self._judges: dict[int, Judged] = {}
        self._count = 0
        self._depth = 0
        self._pending: list[Callable[[], None]] = []

    def ask(self, part: Part) -> None:
        """Have the solver report the value, the truth or the verdict of a part."""
        self._asked.add(self.number(part))
        self._state_pending()

    def ask_wording(self, wording: Wording) -> None:
        for piece in () if isinstance(wording, str) else wording:
            if not isinstance(piece, str):
                self.ask(piece.expression)

    def ask_wordings_within(self) -> None:
        """Have the solver find the values that the sentences of conditions show. Only proofs need them."""
        while self._worded:
            worded = self._worded.pop()
            self.ask_wording(worded.holding)
            self.ask_wording(worded.failing)

    def include(self, part: Part) -> None:
        """Have the solver evaluate a part without reporting it."""
        self.number(part)
        self._state_pending()

    def text(self) -> str:
        self._state_pending()
        asked = f"asked({';'.join(map(str, self._asked))})." if self._asked else ""
        return "\n".join([*self.facts, asked, f"nodes({self._count})."])

    def number(self, part: Part) -> int:
        number = self.numbers.get(part)
        if number is None:
            self._depth += 1
            number = self.numbers[part] = _WRITERS[type(part)](self, part)
            self._depth -= 1
        return number

    def state(self, fact: Fact) -> None:
        self.encodings.add(fact.encoding)
        self.facts.append(f"{fact.predicate}({','.join([self._term(argument) for argument in fact.arguments])}).")

    def _state_pending(self) -> None:
        while self._pending:
            self._pending.pop()()

    def _fresh(self) -> int:
        self._count += 1
        return self._count

    def _later(self, state: Callable[[int], None]) -> int:
        """A number now and its facts later, so that a long chain of reads does not exhaust Python's stack."""
        number = self._fresh()
        self._pending.append(lambda: state(number))
        return number

    def _may_share(self) -> bool:
        """To share a part, all that it rests on is numbered at once, which a long chain leaves no stack for."""
        return not self._keeps_history and self._depth < _DEEPEST_SHARED

    def _node(self, predicate: str, arguments: str) -> int:
        key = (predicate, arguments)
        number = self._shared.get(key)
        if number is None:
            number = self._shared[key] = self._fresh()
            self.facts.append(f"{predicate}({number},{arguments}).")
        return number

    def _term(self, argument: Any) -> str:
        if type(argument) in _WRITERS:
            return str(self.number(argument))
        if isinstance(argument, Symbol):
            return argument.name
        return string(argument) if isinstance(argument, str) else encode(argument)

    # Expressions

    def _literal(self, value: Value) -> int:
        return self._node("literal", encode(value))

    def _operation(self, operator: Operator, left: int, right: int) -> int:
        self.encodings.add(operator.encoding)
        return self._node("operation", f"{operator.name},{left},{right}")

    def _apply(self, expression: Apply) -> int:
        number, *others = [self.number(operand) for operand in expression.operands]
        for other in others or [self._literal(None)]:
            number = self._operation(expression.operator, number, other)
        return number

    def _choose(self, choice: Choose) -> int:
        condition = self.number(choice.condition)
        then, otherwise = self.number(choice.then), self.number(choice.otherwise)
        return self._node("choice", f"{condition},{then},{otherwise}")

    def _read(self, read: Read) -> int:
        return self.number(read.cell.writes[read.version - 1] if read.version else read.cell.initial)

    def _write(self, write: Write) -> int:
        def state(number: int) -> None:
            previous = self._read(Read(write.cell, write.version))
            proposal = self.number(write.operand)
            if write.operator:
                proposal = self._operation(write.operator, previous, proposal)
            self.proposals[write] = proposal
            self.facts.append(f"write({number},{previous},{self.number(write.guard)},{proposal}).")

        self.writes.append(write)
        return self._shared_write(write) if self._may_share() else self._later(state)

    def _shared_write(self, write: Write) -> int:
        operand, proposal = write.operand, self.number(write.operand)
        is_plain = isinstance(operand, Constant | Given) and isinstance(operand.value, bool | str)
        if is_plain and write.guard is ALWAYS and not write.operator:
            return proposal  # Nothing can keep it from being written.
        previous = self._read(Read(write.cell, write.version))
        if write.operator:
            proposal = self._operation(write.operator, previous, proposal)
        return self._node("write", f"{previous},{self.number(write.guard)},{proposal}")

    # Conditions

    def _connective(self, condition: Connective) -> int:
        parts = [self.number(part) for part in condition.parts]
        key = (condition.kind, *parts)
        number = self._shared.get(key)
        if number is None:
            number = self._shared[key] = self._fresh()
            self.facts.append(f"connective({number},{condition.kind},{len(parts)}).")
            self.facts += [f"part({number},{place},{part})." for place, part in enumerate(parts, 1)]
        return number

    def _with_words(self, worded: Worded) -> int:
        self._worded.append(worded)
        return self.number(worded.condition)

    def _has(self, test: Has) -> int:
        self.suppliers[test] = suppliers = option_tests.suppliers(test)
        return self.number(suppliers.condition)

    def _comparison(self, test: OptionComparison) -> int:
        self.sides[test] = sides = option_tests.sides(test)
        return self.number(sides.condition)

    def _judged(self, condition: Judged) -> int:
        def state(_: int) -> None:
            # Rivals share one list, and stating it for each would cost the square of their number.
            if self._judges.setdefault(id(condition.facts), condition) is condition:
                for fact in condition.facts:
                    self.state(fact)

        return self._later(state)

    # Statistics

    def _line(self, line: Line) -> int:
        return self._shared_line(line) if line.amount is None and self._may_share() else self._own_line(line)

    def _own_line(self, line: Line) -> int:
        def state(number: int) -> None:
            self.facts.append(f"line({number},{len(line.gates)}).")
            for place, (verdict, condition) in enumerate(line.gates, 1):
                self.facts.append(f"gate({number},{place},{self.number(condition)},{string(verdict)}).")

        return self._later(state)

    def _shared_line(self, line: Line) -> int:
        """Lines without rivals fare alike if their amounts and gates are alike."""
        amount = line.amount and self.number(line.amount)
        key = ("line", amount, *[(verdict, self.number(condition)) for verdict, condition in line.gates])
        if key not in self._shared:
            self._shared[key] = self._own_line(line)
        return self._shared[key]

    def _statistic(self, statistic: Statistic) -> int:
        """Statistics without a contest have the same total if their lines are alike."""
        lines = [line for line in statistic.lines if line.amount is not None]
        if not self._may_share() or statistic.facts or len({(line.type, line.pool) for line in lines}) < len(lines):
            return self._own_statistic(statistic)
        for line in lines:
            if line not in self.numbers:
                self.numbers[line] = self._shared_line(line)
        key = ("statistic", statistic.base, *[self.numbers[line] for line in lines])
        if key not in self._shared:
            self._shared[key] = self._own_statistic(statistic)
        return self._shared[key]

    def _own_statistic(self, statistic: Statistic) -> int:
        def state(number: int) -> None:
            groups: dict[tuple[str, str], list[Line]] = {}
            amounts = [(line, line.amount) for line in statistic.lines if line.amount is not None]
            for line, _ in amounts:
                groups.setdefault((line.type, line.pool), []).append(line)
            for place, (line, amount) in enumerate(amounts, 1):
                if not self._keeps_history and len(groups[line.type, line.pool]) == 1 and line not in self.numbers:
                    self.numbers[line] = self._shared_line(line)
                self.facts.append(f"modifier({self.number(line)},{number},{place},{self.number(amount)}).")
            self.facts.append(f"statistic({number},{encode(statistic.base)},{len(amounts)}).")
            for lines in groups.values():
                if len(lines) > 1:
                    self._group(lines, statistic.stacking)
            for fact in statistic.facts:
                self.state(fact)

        return self._later(state)

    def _group(self, lines: list[Line], table: str) -> None:
        self.encodings.add("core/contests")
        self.tables.add(table)
        group = self._fresh()
        self.facts.append(f"group({group},{string(lines[0].type)},{len(lines)}).")
        for place, line in enumerate(lines, 1):
            number = self.number(line)
            self.facts.append(f"rival({number},{group},{place}).")
            if line.cause:
                self.facts.append(f"cause({number},{string(line.cause)}).")
            if line.forced:
                self.facts.append(f"forced({number}).")


_WRITERS: dict[type, Callable[[Program, Any], int]] = {
    Constant: lambda program, constant: program._literal(constant.value),
    Given: lambda program, given: program._literal(given.value),
    Changeable: lambda program, given: program._literal(given.value),
    Named: lambda program, named: program.number(named.expression),
    Total: lambda program, total: program.number(total.statistic),
    Apply: Program._apply,
    Choose: Program._choose,
    Read: Program._read,
    Write: Program._write,
    Connective: Program._connective,
    Truthy: lambda program, test: program._node("test", f"truthy,{program.number(test.expression)}"),
    Defined: lambda program, test: program._node("test", f"defined,{program.number(test.expression)}"),
    Worded: Program._with_words,
    Has: Program._has,
    OptionComparison: Program._comparison,
    Judged: Program._judged,
    Line: Program._line,
    Statistic: Program._statistic,
}
