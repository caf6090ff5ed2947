"""Answers ChoiceSets from what a file of names says."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import Answers, flag_of, goes_by, rules_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.named.candidates import Candidate, candidates
from ruleslawyer.games.pf2e.named.record import Remarks, Reply
from ruleslawyer.games.pf2e.predicates import bind, checked
from ruleslawyer.games.pf2e.rule import Rule
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.expression import FALSE, Choose, Constant, Expression
from ruleslawyer.model.source import Carrier, Source


class _Undecided(NamedTuple):
    """A choice whose candidates wait on a predicate. They keep their numbers from one pass to the next."""

    item: Item
    place: int
    raw: dict[str, Any]
    candidates: dict[int, Candidate]


def _key(item: Item, place: int) -> tuple[str, int, str]:
    return item.key, place, "mentioned"


class NamedAnswers(Answers):
    def __init__(self, creature: Creature, remarks: Remarks) -> None:
        super().__init__(creature)
        self._remarks = remarks
        self.used_mentions: set[int] = set()
        """Each answers one choice, so two choices of the same kind take two words, in order."""
        self.used_replies: set[Reply] = set()
        self._reply: Reply | None = None
        """The one that is being read, for an error to point at."""

    def fill_in(self, item: Item, preselected: Mapping[str, Any] = {}) -> None:
        try:
            super().fill_in(item, preselected)
        except RulesLawyerError as error:
            if self._reply is None:
                raise
            raise RulesLawyerError(error.cause, file=self._creature.record.file, place=self._reply.place) from None
        for place, raw in rules_of(item, "ChoiceSet") if self._remarks.mentions else ():
            flag = flag_of(item, raw)
            # The word is used up even if the question gives another answer, so that no later choice takes it.
            answer = None if flag in preselected else self._mentioned(item, place, raw)
            if answer is not None and place not in item.answers:
                item.selections[flag] = item.answers[place] = answer

    def _typed(self, item: Item, flag: str) -> str | None:
        """The question's answer, or else the file's most particular one."""
        self._reply = None
        if (typed := super()._typed(item, flag)) is not None:
            return typed
        lineage = [each.id for each in item.lineage()]
        for reply in sorted(self._remarks.replies, key=lambda each: (not each.owner, ":" not in each.key)):
            name, _, wanted = reply.key.rpartition(":")
            concerns_it = (not name or goes_by(item, name)) and (not reply.owner or reply.owner in lineage)
            if sluggify(wanted) == sluggify(flag) and concerns_it:
                self.used_replies.add(reply)
                self._reply = reply
                return reply.value
        return None

    def _mentioned(self, item: Item, place: int, raw: dict[str, Any]) -> Any:
        creature = self._creature
        numbered = enumerate(candidates(creature, item, raw, self._remarks.mentions), 1)
        left = {number: each for number, each in numbered if each.mention not in self.used_mentions}
        if not left:
            return None
        settled = creature.assumptions.settled.get(_key(item, place))
        chosen = left.get(settled) if isinstance(settled, int) else None
        first = next(iter(left.values()))
        if chosen is None and not raw.get("predicate") and first.record is None:
            chosen = first
        if chosen is None:
            creature.offers.add(_Undecided(item, place, raw, left))
            return None
        if chosen.mention is not None:
            self.used_mentions.add(chosen.mention)
        return chosen.value


def ask_solver(creature: Creature) -> None:
    """Have the solver find the first candidate that each choice allows. The next pass takes it, and asks no more."""
    for item, place, raw, numbered in creature.offers.of(_Undecided):
        if place in item.answers:
            continue
        source = Source(item.carrier, "ChoiceSet", place)
        rule: Rule[Any] = Rule(creature, item, raw, source, place)
        which: Expression = FALSE
        try:
            asked = rule.test(checked(rule.inject(raw.get("predicate") or [])))
            for number, candidate in reversed(numbered.items()):
                passes = asked
                if candidate.record:
                    offered = Item(candidate.record, "offered", Carrier(candidate.record.common.name))
                    allowed = checked(rule.inject(raw["choices"]["filter"]))
                    passes = all_of(asked, bind(allowed, creature.options.view(parent=item, item=offered)))
                which = Choose(passes, Constant(number), which)
        except ValueError as error:
            creature.fault(source, f"the file’s answer cannot be checked against its choices: {error}")
        else:
            creature.assumptions.suppose(_key(item, place), which, False, source)
