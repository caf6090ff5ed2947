"""CreatureSize and Sense."""

from typing import Any, Literal

from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.claims import claim_of, resolved_number
from ruleslawyer.games.pf2e.statistics.features import REACH
from ruleslawyer.games.pf2e.statistics.senses import Acuity, SenseOffer, vision_of
from ruleslawyer.games.pf2e.tables import SIZES, size_number, table
from ruleslawyer.games.schema import Schema
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Condition, Defined, Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import TRUE, Choose, Constant, Expression, Given
from ruleslawyer.model.values import Failure, Value

Size = Literal["tiny", "sm", "med", "lg", "huge", "grg"]
_MEDIUM, _LARGEST = list(SIZES).index("med"), len(SIZES) - 1


class Reach(Schema):
    add: Any = None
    upgrade: Any = None
    override: Any = None


class CreatureSize(Fields):
    value: Any
    reach: Reach | None = None
    resize_equipment: bool = False
    minimum_size: Size | None = None
    maximum_size: Size | None = None


def change_size(rule: Rule[CreatureSize]) -> None:
    fields, old = rule.fields, rule.creature.data.read("size")
    value, guard = rule.value(fields.value), rule.applies()
    grows, shrinks = Truthy(op.EQUAL(value, 1)), Truthy(op.EQUAL(value, -1))
    for steps, limit, beyond in ((grows, fields.maximum_size, op.AT_LEAST), (shrinks, fields.minimum_size, op.AT_MOST)):
        if limit:
            at_limit = all_of(steps, Truthy(beyond(old, size_number(limit))))
            guard = all_of(guard, Worded(negation(at_limit), "", f"it goes no further than {SIZES[limit]}"))
    stepped = _within_sizes(op.ADD(old, value))
    new = Choose(grows, stepped, Choose(shrinks, stepped, size_named(value)))
    resize(rule, new, guard, fields.reach, resize_equipment=fields.resize_equipment)


def size_named(name: Expression) -> Expression:
    """A size's number, given its name or its abbreviation."""
    number: Expression = Given(Failure("unknown"), f"a size is 1, -1 or one of {', '.join(SIZES.values())}")
    for place, names in enumerate(SIZES.items()):
        for spelling in dict.fromkeys(names):
            number = Choose(Truthy(op.EQUAL(name, spelling)), Constant(place), number)
    return op.PROVIDED(number, name)


def resize(
    rule: Rule[Any], size: Expression, guard: Condition, reach: Reach | None = None, *, resize_equipment: bool = False
) -> None:
    """Give the creature a size, by its number, and the reach that goes with it."""
    data = rule.creature.data
    old = data.read("size")
    rule.write(data.cell("size"), size, None, guard)
    new, guard = data.read("size"), all_of(guard, Defined(size))
    data.cell("system.traits.size.value").write(_by_size(new, list(SIZES)), guard=guard, source=rule.source)
    rule.write(data.cell(REACH), _reach(rule, reach or Reach(), old, new), None, guard)
    data.cell("system.attributes.reach.manipulate").write(data.read(REACH), op.MAXIMUM, guard=guard, source=rule.source)
    if resize_equipment:
        # Small and Medium creatures use the same gear.
        before, after = (Choose(Truthy(op.EQUAL(each, _MEDIUM - 1)), Constant(_MEDIUM), each) for each in (old, new))
        for item in rule.creature.items:
            if item.physical:
                cell = item.cell("system.size")
                own = size_named(op.OTHERWISE(cell.read(), item.physical.size))
                resized = _within_sizes(op.ADD(own, op.SUBTRACT(after, before)))
                cell.write(_by_size(resized, list(SIZES)), guard=guard, source=rule.source)


def _reach(rule: Rule[Any], asked: Reach, old: Expression, new: Expression) -> Expression:
    current = rule.creature.data.read(REACH)
    # Foundry passes over a 0 here, even for an override.
    for raw, operator in ((asked.add, op.ADD), (asked.upgrade, op.MAXIMUM), (asked.override, None)):
        if raw:
            feet = op.TRUNCATE(op.ABSOLUTE(rule.value(raw)))
            return operator(current, feet) if operator else feet
    natural = _by_size(new, table("paths")["actor_by_size"][REACH])
    unless_larger = Choose(Truthy(op.LESS(new, old)), op.MINIMUM(natural, current), current)
    return Choose(Truthy(op.GREATER(new, old)), op.MAXIMUM(natural, current), unless_larger)


def _within_sizes(number: Expression) -> Expression:
    return op.MINIMUM(op.MAXIMUM(number, 0), _LARGEST)


def _by_size(size: Expression, values: list[Value]) -> Expression:
    found: Expression = Constant(values[0])
    for place, value in enumerate(values[1:], 1):
        found = Choose(Truthy(op.EQUAL(size, place)), Constant(value), found)
    return found


class Sense(Fields):
    selector: str
    acuity: Acuity = "precise"
    range: Any = None
    force: bool = False


def check_sense(rule: Rule[Sense]) -> None:
    if sluggify(rule.fields.selector) not in table("senses")["kinds"]:
        raise BrokenRuleError(f"“{rule.fields.selector}” is not a sense")
    if vision := vision_of(rule.creature):
        rule.creature.options.domains["sense"].give([f"self:{vision}:from-ancestry"], TRUE)


def offer_sense(rule: Rule[Sense]) -> None:
    """Foundry tests the predicate when it works out Perception."""
    fields, kind = rule.fields, sluggify(rule.fields.selector)
    if kind not in table("senses")["kinds"]:
        return
    offer = SenseOffer(claim_of(rule, rule.test(fields.predicate, ["sense"])), kind, fields.acuity, forced=fields.force)
    if fields.range is not None and kind not in table("senses")["unlimited"]:
        feet = op.FLOOR(resolved_number(rule, fields.range))
        reaches = Worded(Truthy(op.GREATER(feet, 0)), "", "it comes to no range at all")
        offer = offer._replace(claim=offer.claim.needing(feet).provided("predicate-failed", reaches), range=feet)
    rule.creature.offers.add(offer)


ELEMENTS = {
    "CreatureSize": Element(CreatureSize, change_size),
    "Sense": Element(Sense, check_sense, ("range",), lambda _: {"statistics": offer_sense}),
}
