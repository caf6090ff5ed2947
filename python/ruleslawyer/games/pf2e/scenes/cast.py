"""The creatures of a scene, and the bridge to the evaluation that `why` uses.

An evaluation is kept under everything that could change it, so one that is repeated costs a look-up.
"""

import json
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord
from ruleslawyer.games.pf2e.scenes.asking import ask_statistic, keep_faults_of
from ruleslawyer.games.pf2e.scenes.member import Member, meant, rules_text, value_of
from ruleslawyer.games.pf2e.scenes.moments import Meeting, Moment, own_part, turned_round
from ruleslawyer.games.pf2e.scenes.rehearing import Settlements
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.scenes.contract import Evaluated, Reply
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, rows
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.values import is_number
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.settling import Inquiry, Outcome, settle
from ruleslawyer.solver.solution import Solution

Asked = TypeVar("Asked")
_MOST_KEPT = 256
_KINDS = ("option", "modifier", "rolls_twice", "nth_attack", "rank", "distance")
_READS_HIT_POINTS = ("hp-percent", "hp-remaining", "hp.value", "hitPoints.value")


class Solved(NamedTuple):
    evaluated: Evaluated
    """For the grounds of a reply."""
    total: int | None
    roll: Roll | None


class Cast:
    def __init__(self, members: Mapping[str, Member], compendium: Compendium) -> None:
        self.members, self.compendium = members, compendium
        self._names = {slug: name for member in members.values() for slug, name in member.names.items()}
        self._effects: dict[str, ItemRecord] = {}
        self._kept: OrderedDict[Hashable, Any] = OrderedDict()
        self._settlements = Settlements()
        self._of_opponents: WeakKeyDictionary[Solution, list[str]] = WeakKeyDictionary()

    # Documents

    def record(self, who: str) -> ActorRecord:
        return self.members[who].record

    def effect(self, name: str) -> ItemRecord:
        """The condition or effect that a slug of the state, or any words of `--with`, stand for."""
        if name not in self._effects:
            stored = [each[0] for member in self.members.values() for each in member.stored.values()]
            try:
                item = meant(self._names.get(name, name), next(iter(self.members.values())).record, self.compendium)
            except RulesLawyerError:
                if not (own := next((each for each in stored if each.slug == name), None)):
                    raise
                item, self._names[name] = own, json.dumps(own.document, default=str)
            self._names.setdefault(item.slug, name)
            self._effects[name] = item
        return self._effects[name]

    def items(self, who: str, state: State) -> list[ItemRecord]:
        """All that a creature has now, with what is granted. Each has its JSON as `document`."""
        return self.evaluate(who, state, "items", lambda creature, _: [each.record for each in creature.items]).asked

    def item(self, who: str, name: str, state: State, *types: str) -> ItemRecord | None:
        """An owned item by its slug, name or id."""
        wanted = sluggify(name)

        def among(items: Iterable[ItemRecord]) -> ItemRecord | None:
            called = (it for it in items if wanted in (it.slug, sluggify(it.common.name)) or name == it.common.id)
            return next((each for each in called if not types or each.common.type in types), None)

        return among(self.record(who).items) or among(self.items(who, state))

    # Evaluation

    def evaluate(
        self,
        who: str,
        state: State,
        key: Hashable,
        ask: Callable[[Creature, Program], Asked],
        *,
        other: str | None = None,
        circumstances: Iterable[Compound] = (),
        proofs: bool = True,
        only_reads: bool = False,
    ) -> Outcome[Asked]:
        """Prepare a creature as it is now, have `ask` put its question, and solve. `key` names that question.

        With `other`, statistics are built for an opposed roll. `creature.rolls[statistic]` is then the `Roll`, and
        `roll.creature.facing(roll)` the other creature as it is for that roll. With `only_reads`, `ask` leaves the
        creature fit for other questions, so that they can share one preparation.
        """
        own, opposed = self._moments(who, other, state, circumstances)

        asking, is_shared = partial(_asking, ask), only_reads and not opposed

        def solve() -> Outcome[Asked]:
            if is_shared and (outcome := self._settlements.ask(own, asking, proofs=proofs)):
                return outcome
            meeting = Meeting(own, opposed, self.compendium, self._settlements.opponent(opposed) if opposed else None)
            inquiry = Inquiry(meeting, meeting.situation, lambda _, program: asking(meeting.creature, program))
            outcome = settle(inquiry, proofs=proofs)
            self._of_opponents[outcome.solution] = meeting.take_opponents_faults(outcome.solution)
            if is_shared and not proofs:  # One that was asked for proofs has lost the faults of other statistics.
                self._settlements.keep(own, meeting.creature)
            return outcome

        return self.kept((key, own, opposed), solve)

    def statistic(
        self,
        who: str,
        name: str,
        state: State,
        *,
        other: str | None = None,
        circumstances: Iterable[Compound] = (),
        only_reads: bool = False,
    ) -> Solved:
        """What `why` would answer. A name that the creature lacks is an error."""

        def ask(creature: Creature, program: Program) -> tuple[Statistic | None, Roll | None]:
            statistic = ask_statistic(creature, name, program)
            keep_faults_of(creature, statistic)
            return statistic, creature.rolls.get(statistic) if statistic else None

        outcome = self.evaluate(
            who, state, ("statistic", name), ask, other=other, circumstances=circumstances, only_reads=only_reads
        )
        (statistic, roll), solution = outcome.asked, outcome.solution
        assert statistic  # Otherwise there was an objection.
        total = solution.value(statistic) if solution.holds(statistic.exists) else None
        evaluated = self.kept(statistic, lambda: Evaluated(outcome.preparation, statistic, solution))
        return Solved(evaluated, int(total // 1) if is_number(total) else None, roll)

    def doubts_about_opponents(self, reply: Reply) -> list[str]:
        """The rules of the other creature of a roll that could not be evaluated."""
        solutions = [each.solution for each in reply.grounds if isinstance(each, Evaluated)]
        return [doubt for each in solutions for doubt in self._of_opponents.get(each, ())]

    def kept(self, key: Hashable, make: Callable[[], Asked]) -> Asked:
        """What `make` gave the last time for this key, unless that was long ago."""
        if key not in self._kept:
            self._kept[key] = make()
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        self._kept.move_to_end(key)
        found: Asked = self._kept[key]
        return found

    def _moments(
        self, who: str, other: str | None, state: State, circumstances: Iterable[Compound]
    ) -> tuple[Moment, Moment | None]:
        given = sorted(set(circumstances), key=repr)
        own = self.moment(who, state, own_part(given))
        return own, None if other is None else self.moment(other, state, own_part(turned_round(given)))

    def mentions(self, who: str, state: State, words: str) -> bool:
        """Whether the words are in any rule that the creature has now."""
        member = self.members[who]
        slugs = [slug for holder, slug, name, _ in rows(state, "effect") if holder == who and name not in member.stored]
        return words in member.rules_text or any(words in rules_text(self.effect(slug)) for slug in slugs)

    def moment(self, who: str, state: State, circumstances: Iterable[Compound] = ()) -> Moment:
        member, stored, added = self.members[who], [], []
        for holder, slug, identity, value in rows(state, "effect"):
            if holder == who:
                is_as_stored = identity in member.stored and value == value_of(member.stored[identity][0])
                stored += [identity] * is_as_stored
                added += [(slug, value)] * (not is_as_stored)
        added += [each[1:] for each in circumstances if each[0] == "with"]
        effects = {(self.effect(slug), value) for slug, value in added}
        text = member.rules_text + "".join([rules_text(item) for item, _ in effects])
        hit_points = state.get(("hp", who)) if any(word in text for word in _READS_HIT_POINTS) else None
        return Moment(
            member,
            tuple(stored),
            tuple(sorted(_with_value(self._names[item.slug], value) for item, value in effects)),
            tuple(sorted((slug, how) for holder, slug, how in rows(state, "carries") if holder == who)),
            hit_points if isinstance(hit_points, int) else None,
            tuple(_options(who, state, text)),
            tuple(each for each in circumstances if each[0] in _KINDS),
        )


def _with_value(name: str, value: int) -> str:
    """An item that is written out has its number inside it."""
    return f"{name}={value}" if value and not name.startswith(("{", "[")) else name


def _asking(ask: Callable[[Creature, Program], Asked], creature: Creature, program: Program) -> Asked:
    asked = ask(creature, program)
    for fault in creature.preparation.faults:
        program.ask(fault.matters)
    return asked


def _options(who: str, state: State, text: str) -> Iterator[str]:
    """Foundry's options for an encounter. One that no rule mentions is left out, so that evaluations are shared."""
    if ("in_encounter",) in state and '"encounter"' in text:
        yield "encounter"
    if "encounter:round" in text:
        yield from (f"encounter:round:{number}" for (number,) in rows(state, "round"))
    if "participant:own-turn" in text and (who,) in rows(state, "turn_of"):
        yield "self:participant:own-turn"
    yield from sorted(option for holder, option in rows(state, "option_on") if holder == who)
