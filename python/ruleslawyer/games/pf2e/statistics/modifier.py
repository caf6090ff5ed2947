"""A modifier as Foundry collects it, before same-slug eviction, adjustment and stacking."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from ruleslawyer.games.formulas import Lookup
from ruleslawyer.games.pf2e.creature import GAME, Creature
from ruleslawyer.games.pf2e.elements.modifiers import ModifierOffer
from ruleslawyer.games.pf2e.paths import actor_path
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, rank_name
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, Defined, Truthy, Worded, all_of
from ruleslawyer.model.expression import ZERO, Constant, Expression, Given, Named, Operator, Shown, Wording
from ruleslawyer.model.operators import MAXIMUM, MINIMUM, NUMBER_OR
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.store import Read
from ruleslawyer.model.values import Failure, from_json, is_number, signed

RULES = Source(GAME)
STAT_BLOCK = Carrier("the stat block")
_PROFICIENCY = Operator("proficiency", "rank {0} at level {1}", "pf2e/character")


@dataclass(slots=True, eq=False)
class Modifier:
    slug: str
    label: Wording
    source: Source
    amount: Expression
    type: str = "untyped"
    reach: Condition = ALWAYS
    """If this fails, it has nothing to do with the statistic."""
    active: Condition = ALWAYS
    predicate: Condition = ALWAYS
    sound: Condition = ALWAYS
    """If this fails, its rule is broken."""
    domain: Domain | None = None
    """The domain through which a rule offered it."""
    attribute: str = ""
    tags: Sequence[str] = ()
    forced: bool = False
    fixed: bool = False
    """It is no modifier to Foundry, so no namesake evicts it and nothing adjusts it."""
    credit: Read | None = None
    offer: ModifierOffer | None = None
    pool: str = ""
    damage_category: str = ""
    """For one that no rule offers."""
    details: dict[str, Expression] = field(default_factory=dict)
    options: Sequence[str] = ()
    """What else an adjustment's predicate can see about it."""


def attribute_modifier(creature: Creature, attribute: str) -> Modifier:
    return Modifier(
        attribute, ATTRIBUTES[attribute], RULES, creature.attribute(attribute), "ability", attribute=attribute
    )


def proficiency_modifier(creature: Creature, rank: Read) -> Modifier:
    without_level = "proficiency-without-level" in creature.situation.variants
    level = Given(0, "this game is played without level in proficiency") if without_level else creature.level
    bonus = Named("the proficiency bonus", _PROFICIENCY(rank, level), signed)
    label = (Shown(rank, lambda value: rank_name(value).title()),)
    return Modifier("proficiency", label, RULES, bonus, "proficiency", credit=rank)


def listed_modifier(value: int, subject: str, shown: str = "") -> Modifier:
    """The number in a stat block."""
    statement = f"the stat block lists {subject} {shown or signed(value)}"
    return Modifier("base", "Listed", Source(STAT_BLOCK), Given(value, statement))


def unless_zero(modifier: Modifier) -> Modifier:
    modifier.reach = all_of(modifier.reach, Truthy(modifier.amount))
    return modifier


def as_number(value: Expression) -> tuple[Expression, Condition]:
    """A rule's value as a number, and the condition that it has one. Text counts as 0, as in Foundry."""
    if isinstance(value, Constant) and is_number(value.value) and -1000 < value.value < 1000:
        return value, ALWAYS
    number = NUMBER_OR(value, ZERO)
    return number, Defined(number)


def offered_modifiers(roll: Roll, *, of_attributes: bool = False) -> Iterator[Modifier]:
    seen: dict[tuple[str, int], Domain] = {}
    for offer, domain in roll.offered(ModifierOffer):
        fields = None if offer.problem else offer.rule.fields
        if of_attributes and not (fields and fields.type == "ability" and fields.ability):
            continue
        if fields and offer.rule.is_built_in and not roll.could_concern(fields.only_if):
            continue
        # A second copy could only lose to the first, so listing it would say nothing.
        earlier = seen.setdefault(offer.rule.key, domain)
        if earlier is domain or earlier.reach is not ALWAYS:
            yield _from_offer(roll, offer, domain)


def _before_late_rules(creature: Creature, path: str) -> Expression:
    """Foundry works out a modifier's value with the statistics, so it misses what later rules write."""
    found, time = actor_path(creature, path), creature.statistics_time
    if isinstance(found, Read) and time is not None:
        for write in found.cell.writes[: found.version]:
            if write.time > time and write.source and write.source.key:
                return Read(found.cell, write.version)
    return found


def _from_offer(roll: Roll, offer: ModifierOffer, domain: Domain) -> Modifier:
    rule = offer.rule
    modifier = Modifier(
        rule.slug, rule.label, rule.source, ZERO, reach=domain.reach, active=offer.active, domain=domain
    )
    if offer.problem:
        modifier.amount, modifier.sound = Constant(Failure("unknown")), Worded(NEVER, "", offer.problem)
        return modifier
    fields = rule.fields
    modifier.offer, modifier.type, modifier.tags, modifier.forced = offer, fields.type, fields.tags, fields.force
    if fields.type == "ability" and fields.ability:
        modifier.slug = modifier.attribute = fields.ability
        modifier.amount = roll.creature.attribute(fields.ability)
    else:
        roots: dict[str, Lookup] = {"actor": partial(_before_late_rules, roll.creature), **roll.roots}
        if roll.is_damage:  # Its modifiers are worked out only when it is rolled.
            del roots["actor"]
        modifier.amount, modifier.sound = as_number(rule.value(fields.value, roots))
    if fields.from_equipment and fields.type == "item":
        modifier.options = ["modifier:from-equipment"]
    modifier.forced &= fields.type == "ability"
    for bound, operator in ((fields.min, MAXIMUM), (fields.max, MINIMUM)):
        if bound is not None:
            modifier.amount = operator(modifier.amount, from_json(bound))
    modifier.predicate = all_of(roll.test(fields.predicate, rule.item), rule.inputs_exist(fields.value, roll.roots))
    if rule.is_built_in:
        modifier.reach = all_of(modifier.reach, roll.test(fields.only_if, rule.item))
        return unless_zero(modifier)
    return modifier
