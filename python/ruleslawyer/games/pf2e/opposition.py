"""Opposed rolls. Each creature is prepared again with the other's options there from the first step on.

The roller goes first, seeing the other as it ordinarily is. The other then sees the roller, and the roll sees that.
"""

import json
import re
from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from functools import cached_property, partial

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.opposition import Ephemeral
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.preparing import run_steps
from ruleslawyer.games.pf2e.records import ActorRecord, merged
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.games.pf2e.statistics.sheet import list_statistics
from ruleslawyer.games.pf2e.statistics.weapon_rules import invoke
from ruleslawyer.games.pf2e.tables import size_number, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition, Truthy, Worded, all_of, any_of
from ruleslawyer.model.expression import TRUE, Given, truth_of
from ruleslawyer.model.operators import EQUAL, GREATER
from ruleslawyer.model.options import Layer, Scope
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.statistic import IRRELEVANT, Gate, Line, Statistic
from ruleslawyer.model.store import Cell

BLANK = ActorRecord({"name": "the target", "type": "npc", "system": {"details": {"level": {"value": 0}}}}, "")
_OPPOSITE = {"target": "origin", "origin": "target"}
_FLANKING = "self:flanking"


def _role_of_other(roll: Roll) -> str:
    """A creature that saves, or whose defense is rolled against, is the target. The other is then the origin."""
    resists = {"ac", "saving-throw"} & roll.domains.keys() or (
        "check" not in roll.domains and {"perception", "skill-check"} & roll.domains.keys()
    )
    return "origin" if resists else "target"


def _items_of_other(situation: Situation) -> list[str]:
    """A trait or a size that the question gives the other creature comes as an effect, as it would in Foundry."""
    items = list(situation.target_with)
    for word in [sluggify(each) for each in situation.target_is if "=" not in each]:
        if not word:
            raise RulesLawyerError("expected a trait or a size", place="--target-is")
        is_size = size_number(word) is not None
        rule = {"key": "CreatureSize", "value": word} if is_size else {"key": "ActorTraits", "add": [word]}
        items.append(json.dumps({"name": f"Being {word}", "type": "effect", "system": {"rules": [rule]}}))
    return items


def _at_level(other: ActorRecord, situation: Situation) -> ActorRecord:
    for word in [each for each in situation.target_is if "=" in each]:
        match = re.fullmatch(r"level=(-1|[12]?\d|30)", word.replace(" ", "").lower(), re.ASCII)
        if not match:
            raise RulesLawyerError(f"write `level=N`, with N from -1 to 30, not “{word}”", place="--target-is")
        if situation.target is not None:
            raise RulesLawyerError("the creature of `--target` has a level of its own", place="--target-is")
        other = ActorRecord(merged(BLANK.document, {"system": {"details": {"level": {"value": int(match[1])}}}}), "")
    return other


class Opposition:
    def __init__(self, plain: Creature, other: ActorRecord | None) -> None:
        """`plain` is the question's creature, prepared alone. With no `other`, a blank one stands in where needed."""
        self._plain, self._other_record, self._is_given = (
            plain,
            _at_level(other or BLANK, plain.situation),
            other is not None,
        )
        self._other_situation = Situation(
            with_items=_items_of_other(plain.situation), variants=plain.situation.variants
        )
        self._own_builders = plain.preparation.statistics | plain.preparation.off_sheet
        self._prepared: dict[Hashable, Creature] = {}
        self._effects: dict[Roll, list[Ephemeral]] = {}

    def take_over(self) -> None:
        """Have each statistic built on the creature as it is for that roll."""
        plain, preparation = self._plain, self._plain.preparation
        self._join(plain)
        for builders in (preparation.statistics, preparation.off_sheet):
            builders.update({name: partial(self._build, name) for name in builders})

    def _build(self, name: str) -> Statistic:
        statistic = self._own_builders[name]()
        roll = self._plain.rolls.get(statistic)
        if roll is None:
            return statistic
        role = _role_of_other(roll)
        if self._is_given:
            against = self._offered(self._ordinary_other, roll, _OPPOSITE[role])
            effects = self._passing(against, roll)
            if effects or self._may_change_each_other():
                again = self._roller(role, effects).preparation
                build = again.statistics.get(name) or again.off_sheet.get(name)
                statistic = build() if build else statistic
            statistic.lines += [_line(each, gates, self._plain.name) for each, gates in against]
            roll = self._plain.rolls.get(statistic, roll)
        statistic.lines += [
            _line(each, gates, f"the {role}") for each, gates in self._offered(roll.creature, roll, role)
        ]
        return statistic

    # The preparations

    def _may_change_each_other(self) -> bool:
        """Whether either could be prepared differently for seeing the other."""
        return True

    @cached_property
    def _ordinary_other(self) -> Creature:
        other = self._prepare("other", self._other_record, self._other_situation, [], [])
        preparation = self._plain.preparation
        preparation.objections += [f"--target-with: {objection}" for objection in other.preparation.objections]
        preparation.faults += other.preparation.faults
        if self._other_record is not BLANK:
            preparation.notes += other.preparation.notes
        return other

    def _roller(self, role: str, effects: Sequence[Ephemeral]) -> Creature:
        key = ("roller", role, *[each.rule.key for each in effects])
        if key not in self._prepared:
            context = self._seen(self._ordinary_other, role)
            roller = self._prepare(key, self._plain.record, self._plain.situation, context, effects)
            # The roll itself sees the other as it is for that roll.
            roller.options.context[:] = [layer for layer in roller.options.context if layer not in context]
            roller.preparation.notes = self._plain.preparation.notes
            self._join(roller)
        return self._prepared[key]

    def _facing(self, roll: Roll, item: Item | None) -> Creature:
        role, effects = _role_of_other(roll), self._effects_on_other(roll)
        key = ("other", role, item and item.key, *[each.rule.key for each in effects])
        if key not in self._prepared:
            context = [*self._seen(roll.creature, _OPPOSITE[role])]
            if item:
                context += [Layer(item.scope, "item:"), Layer(roll.shared), Layer(roll.own, "origin:", "self:")]
            other = self._prepare(key, self._other_record, self._other_situation, context, effects)
            other.preparation.notes = self._plain.preparation.notes
        return self._prepared[key]

    def _prepare(
        self,
        key: Hashable,
        record: ActorRecord,
        situation: Situation,
        context: list[Layer],
        effects: Sequence[Ephemeral],
    ) -> Creature:
        visited = copy(record)
        visited.items = [*record.items, *[each.effect for each in effects]]
        plain = self._plain
        creature = self._prepared[key] = Creature(visited, plain.compendium, situation, plain.assumptions.within(key))
        creature.options.context += context
        creature.rolls, creature.option_spelling = plain.rolls, plain.option_spelling
        run_steps(creature)
        list_statistics(creature)
        if record is BLANK:
            creature.options.everywhere.measures.pop("self:level", None)
        for rule, _, effect in effects:
            for item in creature.items:
                if item.record is effect:
                    carrier = item.carrier
                    carrier.arrival = f"{rule.label} gives {creature.name} {item.name} for this roll"
                    carrier.granter, carrier.is_stored = rule.source, False
        return creature

    def _join(self, creature: Creature) -> None:
        if _FLANKING in creature.situation.options:
            invoke(creature, "flanking")
        creature.facing = lambda roll: self._facing(roll, roll.item) if self._is_given else None
        creature.seen_of_other = self._seen_in_roll

    def _seen(self, creature: Creature, role: str) -> list[Layer]:
        """Only options of domain `all` that start with `self:` cross over."""
        there = Scope()
        there.give([role], TRUE)
        there.give([f"{role}:enemy"], Given(True, "the other creature is taken to be an enemy"))
        if (feet := self._plain.situation.distance) is not None:
            there.measure(f"{role}:distance", Cell("the distance", Given(feet, f"they are {feet} feet apart")))
        scopes = (creature.options.everywhere, creature.options.supposed)
        return [*(Layer(scope, f"{role}:", "self:") for scope in scopes), Layer(there)]

    def _seen_in_roll(self, roll: Roll) -> list[Layer]:
        role = _role_of_other(roll)
        if self._effects_on_other(roll) or (self._is_given and roll.creature is not self._plain):
            return self._seen(self._facing(roll, None), role)
        return self._seen(self._ordinary_other, role) if self._is_given else []

    # Ephemeral effects

    def _effects_on_other(self, roll: Roll) -> list[Ephemeral]:
        if roll not in self._effects:
            self._effects[roll] = []  # While their predicates are bound, the roll sees the other without them.
            self._effects[roll] = self._passing(self._offered(roll.creature, roll, _role_of_other(roll)), roll)
        return self._effects[roll]

    def _offered(self, owner: Creature, roll: Roll, affects: str) -> list[tuple[Ephemeral, list[Gate]]]:
        """The owner's effects for the creature in a role. Their selectors name the domains of the roll."""
        domains = list(roll.domains.values())
        domains += map(Domain, table("domains")["against_ac"] if "ac" in roll.domains else ())
        domains += [Domain("damage-received")] * roll.is_damage
        found = {}
        for offer, domain in _offers(owner, domains):
            rule = offer.rule
            if rule.fields.affects == affects and rule.key not in found:
                view = roll.view(rule.item)
                if owner is not roll.creature:
                    view = owner.options.view(parent=rule.item, item=roll.item)
                    view = view.including(Layer(roll.shared), *self._seen(roll.creature, affects))
                needs = bind(rule.fields.predicate, view)
                if rule.is_built_in:
                    needs = all_of(needs, _can_be_flanked(self._ordinary_other, owner))
                gates = [
                    Gate(IRRELEVANT, domain.reach),
                    Gate("item-inactive", offer.active),
                    Gate("predicate-failed", needs),
                ]
                found[rule.key] = (offer, gates)
        return list(found.values())

    def _passing(self, offered: list[tuple[Ephemeral, list[Gate]]], roll: Roll) -> list[Ephemeral]:
        place = (tuple(roll.domains), roll.item and roll.item.key)
        return [
            offer
            for offer, gates in offered
            if offer.rule.creature.assumptions.suppose(
                (*offer.rule.key, place),
                truth_of(all_of(*[gate.condition for gate in gates])),
                False,
                offer.rule.source,
            )
        ]


def _offers(owner: Creature, domains: list[Domain]) -> Iterator[tuple[Ephemeral, Domain]]:
    return ((offer, domain) for domain in domains for offer in owner.offers.of(Ephemeral, domain.name))


def _line(offer: Ephemeral, gates: list[Gate], who: str) -> Line:
    rule, text = offer.rule, f"{who} has {offer.effect.common.name} for this roll"
    return Line(rule.slug, rule.label, rule.source, gates=gates, text=text)


def _can_be_flanked(target: Creature, flanker: Creature) -> Condition:
    """`offGuardable` is true, false, or the highest level of flanker that the creature can deny the advantage."""
    flankable, limit = (
        target.data.read(f"system.attributes.flanking.{each}") for each in ("flankable", "offGuardable")
    )
    is_caught = any_of(Truthy(EQUAL(limit, True)), all_of(Truthy(limit), Truthy(GREATER(flanker.level, limit))))
    return Worded(all_of(Truthy(flankable), is_caught), "", f"{target.name} is not made off-guard by this flanker")
