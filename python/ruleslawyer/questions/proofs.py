"""Puts the solver's derivation of values and conditions into words."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ruleslawyer.model.condition import Condition, Connective, Defined, Truthy, Worded
from ruleslawyer.model.expression import Apply, Choose, Constant, Expression, Given, Named
from ruleslawyer.model.operators import AT_LEAST, AT_MOST, GREATER, LESS
from ruleslawyer.model.options import Has, OptionComparison
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Statistic, Total
from ruleslawyer.model.store import Read, Write
from ruleslawyer.model.values import ABSENT, Failure, Value, is_number, plain, signed
from ruleslawyer.questions.answers import Reason
from ruleslawyer.solver.option_tests import Side
from ruleslawyer.solver.solution import Solution

Reasons = tuple[Reason, ...]
_DEEPEST = 60
FAILURES = {
    "missing": "it reads something that is not there",
    "not_a_number": "it does arithmetic on something that is not a number",
    "not_exact": "its result is not an exact fraction",
    "out_of_range": "a number in it is too large, or too fine a fraction, to work with",
    "division_by_zero": "it divides by zero",
    "wrong_kind": "its mode cannot combine values of these kinds",
    "unknown": "its value cannot be read",
}
_RELATIONS = {GREATER: "more than", AT_LEAST: "at least", LESS: "less than", AT_MOST: "at most"}
# How to introduce the parts of a connective where they do not speak for themselves, by kind and outcome.
_INTRODUCTIONS = {
    ("any", False): "it needs one of these, and has none",
    ("not_all", False): "these must not all be so, and they are",
    ("exactly_one", True): "exactly one of these holds",
    ("exactly_one", False): "it needs exactly one of these to hold",
    ("all_or_none", True): "these all hold, or none does",
    ("all_or_none", False): "it needs all of these to hold, or none",
    ("implies", False): "the first of these calls for the second",
}


def distinct(reasons: Iterable[Reason]) -> Reasons:
    return tuple({(reason.code, reason.text): reason for reason in reversed(list(reasons))}.values())[::-1]


def provenance(source: Source) -> Reasons:
    """How the creature came by the carrier of a rule, through everything that granted it."""
    carrier = source.carrier
    if not carrier.arrival:
        return ()
    granter = carrier.granter
    further = provenance(granter) if granter and not granter.carrier.is_stored else ()
    by_rule = f", with its rule {granter.index + 1}" if granter and granter.index is not None else ""
    return (Reason("granted" if granter else "item", carrier.arrival + by_rule, further),)


class Prover:
    """Builds the proof of one line. What it has explained once, it only states when it comes up again."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self._explained: set[object] = set()
        self._depth = 0

    def _is_new(self, part: object) -> bool:
        is_new = part not in self._explained and self._depth < _DEEPEST
        self._explained.add(part)
        return is_new

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        """A chain of values or of options may be longer than Python's stack, so a proof follows only its start."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def origin(self, source: Source) -> Reasons:
        return provenance(source) if self._is_new(source.carrier) else ()

    # Conditions

    def condition(self, condition: Condition) -> Reasons:
        holds = self.solution.holds(condition)
        if isinstance(condition, Connective):
            return self._connective(condition, holds)
        if isinstance(condition, Has):
            with self._deeper():
                return (self._option(condition, holds),)
        if isinstance(condition, OptionComparison):
            with self._deeper():
                return (self._comparison(condition, holds),)
        if isinstance(condition, Worded):
            text = self.solution.words(condition.holding if holds else condition.failing)
            inner = self.condition(condition.condition)
            return (Reason("holds" if holds else "fails", text, inner),) if text else inner
        if isinstance(condition, Truthy | Defined):
            return self.value(condition.expression)
        return ()

    def _connective(self, condition: Connective, holds: bool) -> Reasons:
        parts = [part for part in condition.parts if self.solution.rests_on(condition, part)]
        reasons = distinct(reason for part in parts for reason in self.condition(part))
        introduction = _INTRODUCTIONS.get((condition.kind, holds))
        if introduction and len(reasons) != 1:
            text = introduction if condition.parts else "an empty list of alternatives cannot be met"
            return (Reason("connective", text, reasons),)
        return reasons

    def _option(self, test: Has, holds: bool) -> Reason:
        words = test.view.describe(test.option, holds)
        text = words if f"{test.option}`" in words else f"{words} (`{test.option}`)"
        suppliers = self.solution.program.suppliers[test]
        because: list[Reason] = []
        for flag in suppliers.flags:
            if self.solution.holds(flag) == holds:
                truth = flag.expression
                because += self._history(truth, of_flag=True) if isinstance(truth, Read) else self.value(truth)
        for read, matches in suppliers.measures:
            if self.solution.holds(matches) == holds:
                because += self._measure(read)
        return Reason("option-present" if holds else "option-absent", text, distinct(because))

    def _measure(self, read: Read) -> Reasons:
        if read.cell.label.startswith("`"):  # It only passes on the value that was written to it.
            writes = read.cell.writes[: read.version]
            done = [write for write in writes if self.solution.outcome(write) == "changed"]
            return distinct([*(r for write in done[-1:] for r in self._grounds(write)), *self._too_late(read)])
        return self.value(read)

    def _comparison(self, test: OptionComparison, holds: bool) -> Reason:
        left, right, _ = self.solution.program.sides[test]
        names = [test.view.describe(o, None) if isinstance(o, str) else "" for o in (test.left, test.right)]
        values = [self.solution.value(side.extreme) for side in (left, right)]
        relation = _RELATIONS[test.operator]
        style = left.measures[0].cell.style if left.measures else plain
        wanted = " of ".join(filter(None, (names[1], style(values[1]) if is_number(values[1]) else "")))
        if not is_number(values[0]):
            text = f"{names[0]} is not known, and has to be {relation} {wanted}"
        elif not is_number(values[1]):
            text = f"{names[1]} is not known, so nothing can be {relation} it"
        else:
            subject = f"{names[0]} is {style(values[0])}, which" if names[0] else plain(values[0])
            text = f"{subject} is {'' if holds else 'not '}{relation} {wanted}"
        prefixes = [o for o, name in zip((test.left, test.right), names, strict=True) if name and "`" not in name]
        text += f" ({', '.join(f'`{prefix}`' for prefix in prefixes)})" if prefixes else ""
        return Reason("comparison", text, distinct([*self._side(left), *self._side(right)]))

    def _side(self, side: Side) -> Iterator[Reason]:
        yield from (self._option(flag, True) for flag in side.flags if self.solution.holds(flag))
        for read in side.measures:
            yield from self._measure(read)

    # Values

    def value(self, expression: Expression) -> Reasons:
        with self._deeper():
            return self._value(expression)

    def _value(self, expression: Expression) -> Reasons:
        solution = self.solution
        if isinstance(expression, Given):
            origin = self.origin(expression.source) if expression.source else ()
            is_missing = expression.value is ABSENT or isinstance(expression.value, Failure)
            code = "missing" if is_missing else "switch" if expression.is_switch else "given"
            return (Reason(code, expression.statement, origin),) if expression.statement else ()
        if isinstance(expression, Constant) or self._depth > _DEEPEST:
            return ()
        if isinstance(expression, Named):
            text = f"{expression.label} is {expression.style(solution.value(expression))}"
            return (Reason("value", text, self.value(expression.expression) if self._is_new(expression) else ()),)
        if isinstance(expression, Total):
            return (self._total(expression.statistic),)
        if isinstance(expression, Read):
            return self._read(expression)
        if not self._is_new(expression):
            return ()
        if isinstance(expression, Apply):
            return distinct(reason for operand in expression.operands for reason in self.value(operand))
        assert isinstance(expression, Choose)
        taken = expression.then if solution.holds(expression.condition) else expression.otherwise
        return distinct([*self.condition(expression.condition), *self.value(taken)])

    def _total(self, statistic: Statistic) -> Reason:
        solution = self.solution
        shares = [f"{statistic.base} to begin with"] * bool(statistic.base) + [
            f"{signed(solution.value(line.amount))} from {line.label if isinstance(line.label, str) else line.slug}"
            for line in statistic.lines
            if line.amount and solution.verdict(line) == "applies"
        ]
        because = (Reason("value", ", ".join(shares)),) if len(shares) > 1 else ()
        return Reason("total", f"{statistic.label} is {plain(solution.value(statistic))}", because)

    def _read(self, read: Read) -> Reasons:
        cell, value = read.cell, self.solution.value(read)
        text = f"{cell.label} is {cell.style(value)}"
        if not self._is_new((cell, read.version)):
            stated = isinstance(cell.initial, Given) and not read.version
            return self.value(cell.initial) if stated else (Reason("value", text),)
        history = self._history(read)
        changed = any(self.solution.outcome(write) != "unchanged" for write in cell.writes[: read.version])
        if history and not changed and all(reason.code != "too-late" for reason in history):
            return history
        return (Reason("value", text, history),)

    def _history(self, read: Read, *, of_flag: bool = False) -> Reasons:
        cell = read.cell
        writes = cell.writes[: read.version]
        if of_flag and not self._is_new((cell, read.version)):
            return ()
        first = () if writes and self.solution.value(cell.initial) is ABSENT else self.value(cell.initial)
        steps = [reason for write in writes for reason in self.write(write, of_flag=of_flag)]
        return distinct([*first, *steps, *self._too_late(read)])

    def _too_late(self, read: Read) -> Iterator[Reason]:
        for write in read.cell.writes[read.version :]:
            if write.source and write.source.when:
                yield Reason("too-late", f"{write.source.title} would set it only later, at {write.source.when}")

    def _grounds(self, write: Write) -> Reasons:
        # That an item is on the sheet goes without saying here; who granted it does not.
        origin = self.origin(write.source) if write.source and not write.source.carrier.is_stored else ()
        return distinct([*self.condition(write.guard), *self.value(write.operand), *origin])

    def write(self, write: Write, *, of_flag: bool = False) -> Reasons:
        outcome, source = self.solution.outcome(write), write.source
        if source is None:
            return self._grounds(write) if outcome == "changed" else ()
        if outcome == "guard":
            verb = "set it" if of_flag else "change it"
            return (Reason("skipped", f"{source.title} does not {verb}", self.condition(write.guard)),)
        if outcome == "broken":
            return (Reason("broken", f"{source.title} is broken: {self.failure(write)}", self.value(write.operand)),)
        value = self.solution.value(write)
        if of_flag:
            action = "sets it" if value else "leaves it unset" if outcome == "unchanged" else "clears it"
        else:
            action = f"{'leaves it' if outcome == 'unchanged' else 'makes it'} {write.cell.style(value)}"
        return (Reason("write", f"{source.title} {action}", self._grounds(write)),)

    def failure(self, part: Write | Expression) -> str:
        """Why something has no value, in one sentence."""
        value: Value = self.solution.proposal(part) if isinstance(part, Write) else self.solution.value(part)
        reasons = Prover(self.solution).value(part.operand if isinstance(part, Write) else part)
        missing = next((reason.text for reason in walk(reasons) if reason.code == "missing"), None)
        code = value.code if isinstance(value, Failure) else "missing"
        return missing if missing and code in ("missing", "unknown") else FAILURES[code]


def walk(reasons: Reasons) -> Iterator[Reason]:
    for reason in reasons:
        yield reason
        yield from walk(reason.because)
