"""Puts a character's feats and talents in its slots, since the file names a level at most."""

from dataclasses import replace
from typing import NamedTuple

from ruleslawyer.games.swse.builds import slots
from ruleslawyer.games.swse.builds.names import in_words
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus
from ruleslawyer.model.career import Demand, Pick, Slot
from ruleslawyer.model.chronicle import Allowance, Chronicle, Holding
from ruleslawyer.model.requirement import IMPOSSIBLE, Story, either


class _Waiting(NamedTuple):
    holding: Holding
    kind: str
    is_dated: bool
    is_optional: bool


class Placing:
    def __init__(self, story: Chronicle, syllabus: SagaSyllabus, *, is_ordered: bool) -> None:
        self._story, self._syllabus, self._is_ordered = story, syllabus, is_ordered
        self._waiting: list[_Waiting] = []
        self._talent_slots = {slots.talent_slot(record) for record in syllabus.classes.values()}
        self._bonus_slots = {slots.bonus_slot(record) for record in syllabus.classes.values()}
        self._starting_slots = {slots.starting_slot(record) for record in syllabus.classes.values()}

    def _slots_for(self, kind: str) -> list[Slot]:
        return [slot for slot in self._story.slots if (slot.kind in self._talent_slots) == (kind == "talent")]

    def latest(self, pick: Pick, kind: str) -> int:
        levels = [slot.level for slot in self._slots_for(kind) if kind == "feat" or slot.kind in pick.fits]
        return max(levels) if levels and self._is_ordered else self._story.level

    def add(self, holding: Holding, kind: str, *, is_dated: bool, is_optional: bool) -> None:
        self._waiting.append(_Waiting(holding, kind, is_dated, is_optional))

    def finish(self) -> None:
        for holding, kind, is_dated, _ in self._waiting:
            if kind == "talent" and holding.pick.fits:
                self._demand_tree(holding, is_dated=is_dated)
        if self._is_ordered and self._waiting and all(each.is_dated for each in self._waiting):
            for kind in ("feat", "talent"):
                for level in range(1, self._story.level + 1):
                    self._place(kind, level)
        else:
            self._count()

    def _demand_tree(self, holding: Holding, *, is_dated: bool) -> None:
        kinds = [slot.kind for slot in self._slots_for("talent") if not is_dated or slot.level == holding.level]
        ways = list(dict.fromkeys(holding.pick.fits[kind] for kind in kinds if kind in holding.pick.fits))
        if kinds:
            versions = self._syllabus.lexicon.versions(self._syllabus.lexicon.terms[holding.pick.key])
            trees = dict.fromkeys(self._syllabus.trees.name(tree) for item in versions for tree in item.groups)
            text = f"the character needs access to its tree, which in the packs is {in_words(trees or ['unnamed'])}"
            _demand(holding, Demand("talent-tree", text, either(*ways) if ways else IMPOSSIBLE))

    def _place(self, kind: str, level: int) -> None:
        """A level has one class, so at most one of its slots is narrow, and filling that one first is best."""
        here = [each for each in self._waiting if each.kind == kind and each.holding.level == level]
        waiting = [each.holding for each in here if not each.is_optional]
        optional = [each.holding for each in here if each.is_optional]
        present = [slot for slot in self._slots_for(kind) if slot.level == level]
        narrow = self._bonus_slots | self._starting_slots
        for slot in [slot for slot in present if slot.kind in narrow]:
            if fitting := next((each for each in (*waiting, *optional) if slot.kind in each.pick.fits), None):
                fitting.slot = slot
        empty = [slot for slot in present if all(each.holding.slot != slot for each in here)]
        empty.sort(key=lambda slot: slot.kind in narrow)
        for holding in (each for each in (*waiting, *optional) if not each.slot):
            if empty:
                holding.slot = empty.pop(0)
            elif holding in waiting:
                holding.slot = present[0] if present else Slot(kind, level)
                continue
            if holding.slot and holding.slot.kind in self._starting_slots:
                _demand(holding, Demand("slot", f"it is no {holding.slot.kind}", IMPOSSIBLE))
            elif holding.slot and holding.slot.kind in self._bonus_slots:
                # The packs' lists of bonus feats have gaps.
                doubt = Story(f"whether it is a {holding.slot.kind}")
                _demand(holding, Demand("slot", f"the packs do not list it as a {holding.slot.kind}", doubt))

    def _count(self) -> None:
        story = self._story
        for kind in ("feat", "talent"):
            due = len(self._slots_for(kind))
            chosen = sum(each.kind == kind and not each.is_optional for each in self._waiting)
            story.allowances.append(Allowance(f"{kind}s", story.level, due, [str(each) for each in range(chosen)]))
        story.slots = []  # Or each would be reported as empty.


def _demand(holding: Holding, demand: Demand) -> None:
    holding.pick = replace(holding.pick, demands=[*holding.pick.demands, demand])
