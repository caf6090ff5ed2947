"""Options: the named statements, such as `self:condition:prone`, that predicates test."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import FALSE, Expression, Operator
from ruleslawyer.model.store import Cell, Read, now
from ruleslawyer.model.values import Number

_DECIMAL = re.compile(r"-?\d{1,18}(\.\d{1,18})?", re.ASCII)


def decimal(text: str) -> Number | None:
    """The number that a text spells, if it spells one."""
    if not _DECIMAL.fullmatch(text):
        return None
    exact = Fraction(text) if "." in text else int(text)
    return exact.numerator if exact.denominator == 1 else exact


@dataclass(slots=True, eq=False)
class Scope:
    """The options of one holder: a creature, an item, a roll.

    A flag is there or not. A measure holds a value V under a prefix P, and stands for the option `P:V`.
    """

    flags: dict[str, Cell | Expression] = field(default_factory=dict)
    measures: dict[str, list[Cell]] = field(default_factory=dict)
    _numbered: tuple[object, dict[str, dict[str, Number]]] | None = field(default=None, repr=False)

    def give(self, options: Iterable[str], truth: Expression) -> None:
        """Start options off with a truth value, which holds from the very beginning."""
        self.flags.update(dict.fromkeys(options, truth))

    def cell(self, option: str) -> Cell:
        """The cell of a flag, for writing. Flags that nothing writes never need one."""
        flag = self.flags.get(option, FALSE)
        if not isinstance(flag, Cell):
            flag = self.flags[option] = Cell(option, flag)
        return flag

    def measure(self, prefix: str, cell: Cell) -> None:
        self.measures.setdefault(prefix, []).append(cell)

    def numbers_after(self, start: str) -> Mapping[str, Number]:
        """The endings of the flags that are `start`, which is empty or ends in a colon, and then a number."""
        # A search of every flag for each comparison would cost the square of the rules.
        state = len(self.flags), next(reversed(self.flags), None)
        if self._numbered is None or self._numbered[0] != state:
            by_start: dict[str, dict[str, Number]] = {}
            for option in [option for option in self.flags if option[-1:].isdigit()]:
                head, colon, tail = option.rpartition(":")
                if (number := decimal(tail)) is not None:
                    by_start.setdefault(head + colon, {})[tail] = number
            self._numbered = state, by_start
        return self._numbered[1].get(start, {})

    def cells(self) -> list[Cell]:
        flags = [flag for flag in self.flags.values() if isinstance(flag, Cell)]
        return flags + [cell for cells in self.measures.values() for cell in cells]


class Layer(NamedTuple):
    """A scope as one view sees it: its options that start with `own` appear with `seen` in place of that."""

    scope: Scope
    seen: str = ""
    own: str = ""


@dataclass(slots=True, eq=False)
class View:
    """The options that one test can see, as they stand at one time."""

    layers: tuple[Layer, ...]
    describe: Callable[[str, bool | None], str]
    """Words an option as present or absent; given None, words a prefix as the quantity that it names."""
    overrides: tuple[Scope, ...] = ()
    """Scopes whose flags, where they have one, hide those of the layers. The first wins."""
    time: int = field(default_factory=now)

    def including(self, *layers: Layer) -> "View":
        return View(self.layers + layers, self.describe, self.overrides)

    def flags(self, option: str) -> tuple[list[Expression], bool]:
        """The truth of an option in each scope that knows it, and whether an override hides the rest."""
        for scope in self.overrides:
            if option in scope.flags:
                return [self._current(scope.flags[option])], True
        found = []
        for scope, seen, own in self.layers:
            if seen and not option.startswith(seen):
                continue
            if (flag := scope.flags.get(own + option[len(seen) :] if seen or own else option)) is not None:
                found.append(self._current(flag))
        return found, False

    def measures(self, prefix: str) -> list[Read]:
        return [
            cell.read_at(self.time)
            for scope, seen, own in self.layers
            if scope.measures and prefix.startswith(seen)
            for cell in scope.measures.get(own + prefix[len(seen) :], ())
        ]

    def numbered_flags(self, prefix: str) -> dict[str, Number]:
        """Each flag `PREFIX:N` that some scope knows, with its number."""
        start = f"{prefix}:"
        return {
            start + tail: number
            for scope, seen, own in (*map(Layer, self.overrides), *self.layers)
            if scope.flags and start.startswith(seen)
            for tail, number in scope.numbers_after(own + start[len(seen) :]).items()
        }

    def _current(self, flag: Cell | Expression) -> Expression:
        return flag.read_at(self.time) if isinstance(flag, Cell) else flag


@dataclass(slots=True, eq=False)
class Has(Condition):
    """Holds if the option is present in the view."""

    option: str
    view: View


@dataclass(slots=True, eq=False)
class OptionComparison(Condition):
    """Holds if some number on the left stands in the relation to every number on the right.

    A side is a number, or a prefix that stands for the numbers of its options. A side with none fails.
    """

    operator: Operator
    left: Number | str
    right: Number | str
    view: View
