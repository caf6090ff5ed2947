"""The solver proposes sets of changes, and evaluation has the last word on each."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

from ruleslawyer.model.change import Change, Changing, Levers, with_flags
from ruleslawyer.model.condition import Condition, Connective, Defined
from ruleslawyer.model.preparation import Preparation, Settled, Subject
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.questions.answers import Remedy
from ruleslawyer.questions.remedies.goal import Goal
from ruleslawyer.solver.abduction import Abduction
from ruleslawyer.solver.opening import OpenProgram
from ruleslawyer.solver.settling import Inquiry, Outcome, settle

Changes = tuple[Change, ...]
MOST_SHOWN = 3
_MOST_PROPOSALS = 8
_MOST_FOLLOWED_UP = 2
_MOST_TRIED_BLIND = 4
_LEVEL = "--at-level"


class Opened:
    """A subject that keeps the levers of its latest preparation."""

    levers: Levers

    def __init__(self, subject: Subject) -> None:
        assert isinstance(subject, Changing)
        self._subject = subject

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self.levers = self._subject.levers(situation, settled)
        return self.levers.preparation


def needs_a_value(condition: Condition) -> bool:
    """Whether it tests that something, such as a target, exists. The slice cannot show what would bring that."""
    if isinstance(condition, Connective):
        return any(map(needs_a_value, condition.parts))
    return isinstance(condition, Defined)


def _in_order(changes: Sequence[Change]) -> list[Change]:
    """Of several levels on a command line the last one counts, so the highest goes last."""
    flags = {change: dict(zip(change.flags[::2], change.flags[1::2], strict=True)) for change in changes}
    levels = {change: int(flags[change][_LEVEL]) for change in changes if _LEVEL in flags[change]}
    rising = iter(sorted(levels, key=levels.__getitem__))
    return [next(rising) if change in levels else change for change in changes]


def flags_of(changes: Sequence[Change]) -> tuple[str, ...]:
    return tuple(word for change in _in_order(changes) for word in change.flags)


def remedy_of(changes: Sequence[Change]) -> Remedy:
    return Remedy(tuple(Remedy.Step(change.text, change.flags, change.effort) for change in _in_order(changes)))


class Search:
    def __init__(
        self, subject: Subject, situation: Situation, goal: Goal, settled: Settled, *, to_apply: bool = True
    ) -> None:
        """`settled` holds for the situation as it stands. After a change, evaluation starts from nothing."""
        self._settled = settled
        self._subject, self._situation, self._goal, self._to_apply = subject, situation, goal, to_apply
        self._replayed: dict[frozenset[Change], bool | None] = {frozenset(): not to_apply}
        self._evaluated: dict[Changes, tuple[Opened, Outcome[tuple[Line, Statistic] | None]]] = {}
        self.failed: list[Changes] = []
        """What the solver proposed and evaluation refused."""
        self.root = self._abduction(())

    def remedies(self) -> list[Remedy]:
        found = self._confirmed(self._proposals((), self.root), [])
        if not found and self._to_apply:
            self.root = self._abduction((), is_wide=True)
            self._confirmed(self._proposals((), self.root), found)
        # A change can bring rules that the slice did not have, so the search goes on from where it leads.
        for start in self.failed[: 0 if found else _MOST_FOLLOWED_UP]:
            self._follow(start, found)
        gates = [gate for gate in self.root[1].gates if gate.verdict != "broken-rule"] if self.root else []
        if not found and self.root and self._to_apply and any(needs_a_value(gate.condition) for gate in gates):
            for change in self.root[0].easiest_changes()[:_MOST_TRIED_BLIND]:
                self._follow((change,), found)
        if not found and self.root:
            found = self._by_answering(()) if self._to_apply else self._by_removing(self.root[1])
        return sorted(map(remedy_of, found), key=Remedy.rank)

    def by_rising(self, laws: Sequence[str]) -> list[Remedy]:
        """Remedies at a later level, whose rules may overturn the laws that hold at this one."""
        levels = self._evaluated[()][0].levers.later_levels(laws)
        found = self._follow((levels[-1],), []) if levels else []
        if not found:
            return []
        rest = tuple(each for each in found[0] if each != levels[-1])
        lowest = bisect_left(levels, True, hi=len(levels) - 1, key=lambda level: self._works((level, *rest)))
        # The rest was chosen at the last level, and may include a feat that is out of reach at this one.
        return [remedy_of(each) for each in self._follow((levels[lowest],), [])[:1] or found[:1]]

    def _by_answering(self, start: Changes) -> list[Changes]:
        """Answer the choices that the line's item waits for, one after another."""
        opened, outcome = self._evaluated[start]
        answers = opened.levers.answers(outcome.asked[0].source, self._goal.statistic) if outcome.asked else []
        for answer in answers[: 1 if start else _MOST_TRIED_BLIND]:
            further = (*start, answer)
            found = [] if answer in start else self._follow(further, [])
            if found := found or (self._by_answering(further) if further in self._evaluated else []):
                return found
        return []

    def _by_removing(self, line: Line) -> list[Changes]:
        removals = self._evaluated[()][0].levers.removals(line.source)
        return [(each,) for each in removals if self._works((each,))]

    def _follow(self, start: Changes, found: list[Changes]) -> list[Changes]:
        """Go on from where some changes lead, unless the game refuses them."""
        if self._replay(start) is None:
            return found
        proposals = iter([start]) if self._works(start) else self._proposals(start, self._abduction(start))
        return self._confirmed(proposals, found)

    def _abduction(self, start: Changes, *, is_wide: bool = False) -> tuple[Abduction, Line] | None:
        if start not in self._evaluated:
            opened, situation = Opened(self._subject), with_flags(self._situation, flags_of(start))
            inquiry = Inquiry(opened, situation, self._goal.stated, {} if start else dict(self._settled))
            self._evaluated[start] = opened, settle(inquiry, proofs=True)
        opened, outcome = self._evaluated[start]
        if outcome.asked is None:
            return None
        program = OpenProgram(opened.levers, outcome.solution, is_wide=is_wide)
        program.state_goal(*outcome.asked)
        return Abduction(program), outcome.asked[0]

    def _proposals(self, start: Changes, root: tuple[Abduction, Line] | None) -> Iterator[Changes]:
        topics = {change.topic for change in start if change.topic}
        taken = {side[:2] for change in start for side in change.sides}
        for changes in islice(root[0].least_sets(to_apply=self._to_apply), _MOST_PROPOSALS) if root else ():
            if not any(each.topic in topics or taken & {side[:2] for side in each.sides} for each in changes):
                yield tuple(dict.fromkeys((*start, *changes)))

    def _confirmed(self, proposals: Iterator[Changes], found: list[Changes]) -> list[Changes]:
        for changes in proposals:
            if any(set(each) <= set(changes) for each in found):
                continue
            if not self._works(changes):
                self.failed += [changes] * (changes not in self.failed)
                continue
            least = tuple(sorted(self._pruned(changes), key=lambda change: (-change.effort, change.flags)))
            found[:] = [*(each for each in found if not set(least) <= set(each)), least]
            if len(found) >= MOST_SHOWN:
                break
        return found

    def _pruned(self, changes: Changes) -> Changes:
        """One change may do another's work too, as falling prone makes a creature off-guard."""
        for change in changes:
            rest = tuple(each for each in changes if each != change)
            if self._works(rest):
                return self._pruned(rest)
        return changes

    def _works(self, changes: Changes) -> bool:
        return self._replay(changes) is self._to_apply

    def _replay(self, changes: Changes) -> bool | None:
        key = frozenset(changes)
        if key not in self._replayed:
            self._replayed[key] = self._goal.applies(self._subject, with_flags(self._situation, flags_of(changes)))
        return self._replayed[key]
