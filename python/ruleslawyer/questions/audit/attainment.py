"""Asks the solver which feats a character can come by."""

from collections.abc import Iterable
from functools import reduce
from typing import TypeAlias

from ruleslawyer.model.outline import Course, Outline
from ruleslawyer.model.requirement import Group, Owns, Requirement, every
from ruleslawyer.solver.search import Facts, Search

Viewpoint: TypeAlias = tuple[str] | tuple[str, int] | tuple[str, str]
ANYONE, UNGATED = ("anyone",), ("ungated",)
_NO_NEED = 0


class Attainment:
    """Whatever is no feat, such as a rank or a story, counts as met. So a "no" is certain."""

    def __init__(self, content: Outline, questions: Iterable[tuple[Course, Viewpoint]]) -> None:
        self.providers = content.providers()
        self._numbers = {course: number for number, course in enumerate(content.courses)}
        self._by_piece = {course.piece: course for course in content.courses}
        self._givers: dict[object, list[Course]] = {}
        for each in content.bringings:
            if each.giver in self._by_piece:
                self._givers.setdefault(each.given, []).append(self._by_piece[each.giver])
        self._facts, self._needs = Facts(), dict[object, int]()
        self._facts.add("no_need", _NO_NEED)
        self._waiting: list[Course] = []
        for course, viewpoint in questions:
            self._facts.add("question", self._numbers[course], viewpoint)
            self._waiting.append(course)
        stated = set()
        while self._waiting:
            if (course := self._waiting.pop()) not in stated:
                stated.add(course)
                self._state(course)
        self._attained = set((Search(["audit/attainment"], self._facts).best().atoms or {}).get("attained", ()))

    def holds(self, course: Course, viewpoint: Viewpoint) -> bool:
        return (self._numbers[course], viewpoint) in self._attained

    def missing(self, course: Course, viewpoint: Viewpoint) -> list[Course]:
        """The feats that it names and that were not attained."""
        named = (self.providers.get(option, []) for option in course.needs())
        return [each for ways in named if not any(self.holds(way, viewpoint) for way in ways) for each in ways]

    def _state(self, course: Course) -> None:
        number, add = self._numbers[course], self._facts.add
        add("course", number, course.level, self._need(every(*(demand.requirement for demand in course.demands))))
        for name in course.classes:
            add("kept_to", number, name)
        if course.is_gateway:
            add("gateway", number)
        for giver in self._givers.get(course.piece, ()):
            add("brought_by", number, self._numbers[giver])
            self._waiting.append(giver)

    def _need(self, requirement: Requirement) -> int:
        if requirement in self._needs:
            return self._needs[requirement]
        if isinstance(requirement, Owns) and requirement.option in self.providers:
            number = self._needs[requirement] = len(self._needs) + 1
            for course in self.providers[requirement.option]:
                self._facts.add("needs_course", number, self._numbers[course])
                self._waiting.append(course)
            return number
        if not isinstance(requirement, Group) or not requirement.parts or not requirement.needed:
            return _NO_NEED
        parts = [self._need(part) for part in requirement.parts]
        if requirement.needed == len(parts):
            return reduce(self._both, parts)
        number = self._needs[requirement] = len(self._needs) + 1
        for part in parts:
            self._facts.add("any_need", number, part)
        return number

    def _both(self, first: int, second: int) -> int:
        if _NO_NEED in (first, second):
            return max(first, second)
        number = self._needs.setdefault((first, second), len(self._needs) + 1)
        self._facts.add("both_needs", number, first, second)
        return number
