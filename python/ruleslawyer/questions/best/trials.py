"""Tries the candidates that the exact search cannot hold, such as armor, by evaluating each on top of its answer."""

import time
from dataclasses import dataclass, field

from ruleslawyer.model.pool import Candidate, Pool
from ruleslawyer.questions.best.replay import Goal
from ruleslawyer.questions.best.weighing import Weighing, weigh

_BATCH = 16
_FOLLOWED_UP = 2
"""Of each sort of candidate, how many of the most promising get a search of their own."""


@dataclass
class Trials:
    goal: Goal
    pool: Pool
    most_items: int | None
    deadline: float
    is_complete: bool = True
    tried: set[Candidate] = field(default_factory=set)

    def improve(self, first: Weighing) -> Weighing:
        """One sort after another, fix the candidate that helps most, and search again around it."""
        best, fixed = first, list[Candidate]()
        known = [each for each in (*first.weighed, *first.apart) if not each.apart]
        for sort in dict.fromkeys(first.apart.values()):
            members = [each for each, its_sort in first.apart.items() if its_sort == sort and each.is_usable]
            partners = [each for each in known if each.partner_of == sort]
            while members and (self.most_items is None or len(fixed) < self.most_items):
                members, earlier = self._promising(best, members, partners), fixed
                for candidate in members[:_FOLLOWED_UP]:
                    rival = weigh(self.goal, self.pool, [*earlier, candidate], self.most_items, self.deadline, known)
                    self.is_complete &= rival.is_complete
                    if rival.total is not None and best.total is not None and rival.total > best.total:
                        best, fixed = rival, [*earlier, candidate]
                taken = {each.name for each in fixed}
                members = [each for each in members if each.name not in taken and fixed is not earlier]
        for candidate in fixed[:-1]:  # A later one may have taken its place.
            rest = [each for each in best.stack if each is not candidate]
            if self.goal.totals([rest]) == [best.total]:
                best.stack = rest
        return best

    def _promising(self, best: Weighing, candidates: list[Candidate], partners: list[Candidate]) -> list[Candidate]:
        gains: dict[Candidate, float] = {}
        base = list(dict.fromkeys([*best.stack, *partners]))
        for start in range(0, len(candidates), _BATCH):
            if time.monotonic() > self.deadline:
                self.is_complete = False
                break
            batch = candidates[start : start + _BATCH]
            stacks = [[*(other for other in base if other.name != each.name), each] for each in batch]
            for candidate, total in zip(batch, self.goal.totals(stacks, head_start=True), strict=True):
                self.tried.add(candidate)
                if total is not None and best.total is not None and total > best.total:
                    gains[candidate] = total - best.total
        return sorted(gains, key=lambda each: (-gains[each], each.level))
