"""A creature at one moment of a scene, reduced to what can change its evaluation, and prepared as `why` prepares it."""

import json
import re
from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.compendium import Compendium
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.opposition import Ephemeral
from ruleslawyer.games.pf2e.opposition import Opposition
from ruleslawyer.games.pf2e.preparing import run_steps
from ruleslawyer.games.pf2e.records import ActorRecord, ItemRecord
from ruleslawyer.games.pf2e.scenes.member import Member
from ruleslawyer.games.pf2e.statistics.sheet import list_statistics
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.options import Layer
from ruleslawyer.model.preparation import Assumptions, Preparation, Settled
from ruleslawyer.model.scene import Compound, Term
from ruleslawyer.model.situation import Situation
from ruleslawyer.solver.solution import Solution

_OPPONENT = "opponent_"
_OF_BOTH = ("distance", "rank")
_NUMBERS = ("nth_attack", *_OF_BOTH)
_AT_THE_ROLL = ("FlatModifier", "DamageDice", "AdjustModifier", "AdjustDegreeOfSuccess", "Note", "RollTwice")
_OTHER_CREATURE = re.compile(r'["@{](target|origin)\b')
_BY_QUESTION = "the question adds"


class Moment(NamedTuple):
    """Equal moments have equal evaluations."""

    member: Member
    stored: tuple[Term, ...]
    """The ids of the file's own effects that it still has."""
    added: tuple[str, ...]
    """Its other conditions and effects, in the words of `--with`."""
    gear: tuple[tuple[str, Term], ...]
    hit_points: int | None
    options: tuple[str, ...]
    circumstances: tuple[Compound, ...]

    def before_the_roll(self) -> "Moment":
        """Without the numbers that only the building of a statistic reads."""
        return self._replace(circumstances=tuple(each for each in self.circumstances if each[0] not in _NUMBERS))

    def setting(self) -> tuple[ActorRecord, Situation]:
        member, usual = self.member, self.member.situation
        record = copy(member.record)
        record.items = [*record.items, *[item for each in self.stored for item in member.stored[each]]]
        record.items += [_as_effect(each) for each in self.circumstances if each[0] in ("modifier", "rolls_twice")]
        if self.hit_points is not None:
            record.common = record.common.model_copy(update={"hit_points": self.hit_points})
        changed = {slug for slug, _ in self.gear}
        held = {slug: how[1] for slug, how in self.gear if isinstance(how, tuple) and how[0] == "held"}
        numbers: dict[str, Any] = {each[0]: each[1] for each in self.circumstances if each[0] in _NUMBERS}
        return record, replace(
            usual,
            with_items=(*usual.with_items, *self.added),
            options=(*usual.options, *self.options, *[each[1] for each in self.circumstances if each[0] == "option"]),
            grip={name: hands for name, hands in usual.grip.items() if sluggify(name) not in changed} | held,
            stow=(*[name for name in usual.stow if sluggify(name) not in changed], *sorted(changed - held.keys())),
            **numbers,
        )


def own_part(circumstances: Iterable[Compound]) -> list[Compound]:
    return [each for each in circumstances if not each[0].startswith(_OPPONENT)]


def turned_round(circumstances: Iterable[Compound]) -> list[Compound]:
    """The same circumstances, from the side of the opponent."""
    return [
        (name if name in _OF_BOTH else name.removeprefix(_OPPONENT) if _OPPONENT in name else _OPPONENT + name, *rest)
        for name, *rest in circumstances
    ]


@lru_cache(maxsize=256)
def _as_effect(circumstance: Compound) -> ItemRecord:
    rule: dict[str, Any]
    if circumstance[0] == "rolls_twice":
        keep = circumstance[1][0]
        name = "Fortune" if keep == "higher" else "Misfortune"
        rule = {"key": "RollTwice", "selector": ["all", "flat-check"], "keep": keep, "removeAfterRoll": False}
    else:
        _, name, kind, value = circumstance
        rule = {"key": "FlatModifier", "selector": ["all", "damage"], "type": kind, "value": value, "label": name}
        rule["slug"] = sluggify(f"{name} {kind} {value}")  # Namesakes would evict one another before they stack.
    return ItemRecord({"name": name, "type": "effect", "system": {"rules": [rule]}}, "")


@lru_cache(maxsize=4096)
def _looks_early(item: ItemRecord) -> bool:
    early = [rule for rule in item.common.rules if not (isinstance(rule, dict) and rule.get("key") in _AT_THE_ROLL)]
    return bool(early and _OTHER_CREATURE.search(json.dumps(early, default=str)))


def _credit_the_scene(creature: Creature) -> None:
    for item in creature.items:
        if item.carrier.arrival.startswith(_BY_QUESTION) or (item.type == "effect" and not item.record.file):
            item.carrier.arrival = f"{creature.name} has {item.name} at this point of the scene"
    for supposed in creature.options.supposed.flags.values():
        if isinstance(supposed, Given):  # `play` has none of the flags that `why` would name.
            supposed.statement = "it holds at this point of the scene" if supposed.value else "the scene rules it out"


class _Opposition(Opposition):
    """The other creature is as the scene has it, and not as its file does."""

    def __init__(self, plain: Creature, other: Moment | None, settled_other: Creature | None) -> None:
        record, situation = other.setting() if other else (None, None)
        super().__init__(plain, record)
        self._other_situation = situation or self._other_situation
        self._settled_other = settled_other

    @property
    def prepared_other(self) -> Creature | None:
        return self._prepared.get("other")

    def _may_change_each_other(self) -> bool:
        """Most rules that look at the other creature wait for the roll, which spares two preparations of five."""
        return any(_looks_early(item.record) for each in (self._plain, self._ordinary_other) for item in each.items)

    def _prepare(
        self,
        key: Hashable,
        record: ActorRecord,
        situation: Situation,
        context: list[Layer],
        effects: Sequence[Ephemeral],
    ) -> Creature:
        if key == "other" and self._settled_other:
            return self._prepared.setdefault(key, self._settled_other)
        creature = super()._prepare(key, record, situation, context, effects)
        _credit_the_scene(creature)
        return creature


class Meeting:
    """A creature, perhaps with an opponent, as a subject of evaluation."""

    creature: Creature
    """As the latest pass prepared it."""

    def __init__(
        self, own: Moment, other: Moment | None, compendium: Compendium, settled_other: Creature | None = None
    ) -> None:
        """`settled_other` is the opponent as it is by itself, if that has been prepared already."""
        self._settled_other = settled_other
        self._record, self.situation = own.setting()
        self._other, self._compendium = other, compendium
        self._opposition: _Opposition | None = None
        if other:
            self.situation = replace(self.situation, target=other.member.record.document)

    def prepare(self, situation: Situation, settled: Settled) -> Preparation:
        self.creature = creature = Creature(self._record, self._compendium, situation, Assumptions(settled))
        creature.option_spelling = "option: [{}]"
        run_steps(creature)
        list_statistics(creature)
        _credit_the_scene(creature)
        if self._other or creature.has_ephemeral_effects or "self:flanking" in situation.options:
            self._opposition = _Opposition(creature, self._other, self._settled_other)
            self._opposition.take_over()
        return creature.preparation

    def take_opponents_faults(self, solution: Solution) -> list[str]:
        """An opposed roll files them with the roller's own, where they would be put down to the wrong creature."""
        other = self._opposition and self._opposition.prepared_other
        if not other:
            return []
        faults, others = self.creature.preparation.faults, other.preparation.faults
        taken = [each for each in faults if each in others]
        faults[:] = [each for each in faults if each not in taken]
        return [
            f"{each.source.carrier.name} of {other.name}: {each.reason}"
            for each in taken
            if each.matters not in solution.program.numbers or solution.holds(each.matters)
        ]
