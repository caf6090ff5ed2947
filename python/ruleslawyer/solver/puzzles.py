"""Writes conditions on free options, and the laws that bear on them, as a puzzle of numbers.

A puzzle holds no names, so the many conditions that differ only in their options' names are one puzzle.
The numbers that options end in are whole, or else written in the condition.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ruleslawyer.model import operators
from ruleslawyer.model.condition import Condition, Connective, Truthy, Worded
from ruleslawyer.model.expression import Apply, Constant
from ruleslawyer.model.options import Has, OptionComparison, decimal
from ruleslawyer.model.values import Number, plain
from ruleslawyer.model.world import World

Shape: TypeAlias = str
"""Facts in which `@` stands for the puzzle's number."""


class Puzzle(NamedTuple):
    shape: Shape
    options: list[str]
    """By number. An empty one stands for a test that is not about options."""
    laws: list[str]


def puzzle(statements: Sequence[Condition], world: World, lacking: Mapping[str, str]) -> Puzzle:
    """`lacking` has the options and prefixes that cannot be present here, each with the reason."""
    writer = _Writer(world)
    for place, statement in enumerate(statements):
        writer.facts.append(f"statement(@,{place},(@,{writer.condition(statement)})).")
    writer.finish(lacking)
    names = [name if isinstance(name, str) else "" for name in writer.options]
    return Puzzle("".join(writer.facts), names, list(writer.laws))


class _Writer:
    def __init__(self, world: World) -> None:
        self.world = world
        self.facts: list[str] = []
        self.options: dict[str | Condition, int] = {}
        self.laws: dict[str, int] = {}
        self._comparisons: list[tuple[int, OptionComparison]] = []
        self._conditions = 0

    def condition(self, condition: Condition) -> int:
        while isinstance(condition, Worded):
            condition = condition.condition
        self._conditions += 1
        number = self._conditions
        if isinstance(condition, Has):
            self.facts.append(f"asks((@,{number}),{self._option(condition.option)}).")
        elif isinstance(condition, Connective):
            self.facts.append(f"connective((@,{number}),{condition.kind},{len(condition.parts)}).")
            for place, part in enumerate(condition.parts, 1):
                self.facts.append(f"part((@,{number}),{place},(@,{self.condition(part)})).")
        elif isinstance(condition, OptionComparison):
            self._comparisons.append((number, condition))
        elif texts := _equated_texts(condition):
            self.facts.append(f"equates((@,{number}),{texts.index(texts[0])},{texts.index(texts[1])}).")
        else:
            self.facts.append(f"asks((@,{number}),{self._option(condition)}).")
        return number

    def _option(self, option: str | Condition) -> str:
        return f"(@,{self.options.setdefault(option, len(self.options))})"

    def _law(self, law: str) -> str:
        return f"(@,{self.laws.setdefault(law, len(self.laws))})"

    def _names(self) -> list[str]:
        return [name for name in self.options if isinstance(name, str)]

    def finish(self, lacking: Mapping[str, str]) -> None:
        done = self._write_implications(0)
        compared = self._add_values()
        self._write_implications(done)
        numbers: dict[str, dict[str, Number]] = defaultdict(dict)
        words: dict[tuple[str, str], list[str]] = defaultdict(list)
        for option in self._names():
            prefix, number = _numbered(option)
            if number is not None:
                numbers[prefix][option] = number
            elif "{" not in option:  # An injected word may turn out to be any of the others.
                for family in self.world.alternatives(option):
                    words[prefix, family.law].append(option)
            if reason := lacking.get(option) or (number is not None and prefix in compared and lacking.get(prefix)):
                self.facts.append(f"forbids({self._law(reason)},{self._option(option)}).")
        for (_, law), members in words.items():
            if len(members) > 1:
                self._write_group("rival", law, members)
        for prefix, values in numbers.items():
            self._write_measure(prefix, values, is_lacking=prefix in lacking)
        if self._comparisons:
            self._write_comparisons(numbers)

    def _write_group(self, predicate: str, law: str, members: Iterable[str]) -> None:
        group = len(self.facts)
        self.facts += [f"{predicate}({self._law(law)},{group},{self._option(option)})." for option in members]

    def _write_measure(self, prefix: str, values: Mapping[str, Number], *, is_lacking: bool) -> None:
        if not ((measure := self.world.measure(prefix)) and measure.bounds):
            return
        low, high = measure.bounds
        for option, number in values.items():
            if not (low <= number <= high and isinstance(number, int)):
                law = self._law(f"`{prefix}` is a whole number from {low} to {high}")
                self.facts.append(f"forbids({law},{self._option(option)}).")
        if len(values) > 1:
            self._write_group("rival", measure.law, values)
        if measure.is_always_there and not is_lacking:
            self._write_group("needs_one", measure.law, values)

    def _write_implications(self, start: int) -> int:
        """Write what the options from `start` on imply, and what that implies. Returns how many are done."""
        while fresh := self._names()[start:]:
            start += len(fresh)
            for option in fresh:
                for implied, law in self.world.implied_by(option) if "{" not in option else ():
                    self.facts.append(f"brings({self._law(law)},{self._option(option)},{self._option(implied)}).")
        return start

    def _add_values(self) -> set[str]:
        """Give each prefix an option for every number that could make a difference. Returns the compared ones."""
        marks: dict[str, set[Number]] = {}
        linked: dict[str, None] = {}
        for _, comparison in self._comparisons:
            sides = (comparison.left, comparison.right)
            prefixes = [side for side in sides if isinstance(side, str)]
            linked.update(dict.fromkeys(prefixes if len(prefixes) == 2 else ()))
            for prefix in prefixes:
                marks.setdefault(prefix, set()).update(side for side in sides if not isinstance(side, str))
        compared = set(marks)
        for option in self._names():
            prefix, number = _numbered(option)
            if number is not None:
                measure = self.world.measure(prefix)
                if prefix in marks or (measure and measure.is_always_there):
                    marks.setdefault(prefix, set()).add(number)
        bounds = {prefix: measure.bounds for prefix in marks if (measure := self.world.measure(prefix))}
        # Prefixes that are compared with each other may all have to fit between two marks, or beyond the last.
        pooled = {mark for prefix in linked for mark in (*marks[prefix], *(bounds.get(prefix) or ()))} or {1}
        for prefix, own in marks.items():
            near, reach = (pooled, len(linked)) if prefix in linked else (own, 1)
            values = {*near, *(math.floor(mark) + step for mark in near for step in range(-reach, reach + 1))}
            if limits := bounds.get(prefix):
                # A value out of bounds stays, so that the bounds are named when they are the obstacle.
                values |= {min(max(value, limits[0]), limits[1]) for value in values}
            for value in sorted(values):
                self._option(f"{prefix}:{plain(value)}")
        return compared

    def _write_comparisons(self, numbers: Mapping[str, Mapping[str, Number]]) -> None:
        sides = list(dict.fromkeys(side for _, each in self._comparisons for side in (each.left, each.right)))
        values = {value for side in sides for value in (numbers[side].values() if isinstance(side, str) else [side])}
        # Only the order of the numbers counts, and their places always fit the solver's integers.
        places = {value: place for place, value in enumerate(sorted(values))}
        for number, side in enumerate(sides):
            if isinstance(side, str):
                for option, value in numbers[side].items():
                    self.facts.append(f"gives((@,{number}),{self._option(option)},{places[value]}).")
            else:
                self.facts.append(f"constant((@,{number}),{places[side]}).")
        for number, each in self._comparisons:
            left, right = sides.index(each.left), sides.index(each.right)
            self.facts.append(f"comparison((@,{number}),{each.operator.name},(@,{left}),(@,{right})).")


def _numbered(option: str) -> tuple[str, Number | None]:
    """An option's prefix, and the number that ends it if one does."""
    prefix, colon, tail = option.rpartition(":")
    return prefix, decimal(tail) if colon and tail[-1:].isdigit() else None


def _equated_texts(condition: Condition) -> list[str]:
    """The two texts of a condition that only asks whether they are the same."""
    applied = condition.expression if isinstance(condition, Truthy) else None
    if not isinstance(applied, Apply) or applied.operator is not operators.EQUAL:
        return []
    texts = [each.value for each in applied.operands if isinstance(each, Constant) and isinstance(each.value, str)]
    return texts if len(texts) == len(applied.operands) == 2 else []
