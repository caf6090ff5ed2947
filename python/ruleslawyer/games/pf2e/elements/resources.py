"""SpecialResource, and CraftingAbility with its older form CraftingEntry: what a creature has so much of each day."""

from typing import Any, Literal, NamedTuple

from pydantic import Field

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.brought import bring, copy_of
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.claims import Claim, claim_of, constants, resolved_number
from ruleslawyer.games.pf2e.statistics.features import Feature
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.schema import Schema, Whole
from ruleslawyer.games.slugs import camel_case, sluggify
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import Condition, Defined, Truthy, all_of, any_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Shown
from ruleslawyer.model.statistic import Gate, Line, Statistic
from ruleslawyer.model.values import Value, is_number, plain


class SpecialResource(Fields):
    max: Any
    value: Whole | None = None
    item_uuid: str = Field("", alias="itemUUID")
    level: Any = None
    renew: Literal["daily", False] = "daily"


class _Supply(NamedTuple):
    rule: Rule[SpecialResource]
    claim: Claim


def _resource_slug(rule: Rule[SpecialResource]) -> str:
    return sluggify(rule.fields.slug) or rule.item.slug


def _resource_path(slug: str) -> str:
    return f"system.resources.{camel_case(slug)}"


def add_resource(rule: Rule[SpecialResource]) -> None:
    fields, creature, slug = rule.fields, rule.creature, _resource_slug(rule)
    if slug in table("paths")["own_resources"]:
        raise BrokenRuleError(f"the game has its own resource called “{slug}”")
    if fields.level is not None and not fields.item_uuid:
        raise BrokenRuleError("`level` needs an `itemUUID`")
    claim, most = claim_of(rule), creature.data.cell(f"{_resource_path(slug)}.max")
    most.label, most.initial = f"the maximum of {rule.label}", Constant(0)
    amount = resolved_number(rule, fields.max)
    rule.write(most, amount, op.MAXIMUM, claim.holds)
    creature.offers.add(_Supply(rule, claim.needing(amount)), slug)
    creature.offers.add(Feature(f"resource:{slug}", _resource))


def _fill(rule: Rule[SpecialResource]) -> None:
    """Once other rules have changed the maximum. A resource that is an item has as much left as the item has."""
    fields, creature, slug = rule.fields, rule.creature, _resource_slug(rule)
    for _, claim in [supply for supply in creature.offers.of(_Supply, slug) if supply.rule is rule]:
        most = creature.data.cell(f"{_resource_path(slug)}.max")
        most.write(Constant(None), op.FLOOR, guard=claim.holds)
        left: Expression = most.read() if fields.value is None else Constant(fields.value)
        if record := fields.item_uuid and creature.compendium.linked(fields.item_uuid):
            stock = copy_of(creature, record)
            if stock and not stock.is_new:
                left = op.OTHERWISE(stock.read("quantity"), 1)
                if fields.level is not None:
                    _renew_level(rule, stock, claim.holds)
            elif rule.item.is_new:
                level = Constant(None) if fields.level is None else resolved_number(rule, fields.level)
                bring(rule, fields.item_uuid, claim.holds, level)
            else:
                left = Constant(0)
        cell = creature.data.cell(f"{_resource_path(slug)}.value")
        cell.write(op.MINIMUM(left, most.read()), guard=claim.holds, source=rule.source)


def _renew_level(rule: Rule[SpecialResource], stock: Item, applies: Condition) -> None:
    """Foundry sets the level of the stock only when it renews it, so a file may be behind."""
    creature, due, stored = rule.creature, resolved_number(rule, rule.fields.level), stock.read("level")
    if creature.situation.at_level is not None:
        rule.write(stock.cell("level"), due, None, applies)
        return
    advice = f". `--at-level {creature.stated_level}` does that."
    words = (f"{stock.name} is stored at level ", Shown(stored), ", which Foundry uses until it renews it at level ")
    creature.note((*words, Shown(due), advice), all_of(applies, Defined(due), negation(Truthy(op.EQUAL(stored, due)))))


def _resource(creature: Creature, name: str) -> Statistic:
    slug = name.partition(":")[2]
    supplies = creature.offers.of(_Supply, slug)
    most, left = (creature.data.read(f"{_resource_path(slug)}.{field}") for field in ("max", "value"))
    exists, first = any_of(*[supply.claim.holds for supply in supplies]), supplies[0].rule
    line = Line(slug, first.label, RULES, most, "base", [Gate("predicate-failed", exists)], credit=most)
    line.details = {"left": left, **constants(renews=bool(first.fields.renew))}
    statistic = Statistic(name, first.label, "Resources", STACKING, [line], "number", exists=exists)
    statistic.details["left"] = (Shown(left), " left")
    return statistic


class Batch(Schema):
    quantity: int = Field(2, ge=1, le=99)
    definition: Predicate = ()


class BatchSizes(Schema):
    default: int | None = Field(None, ge=1, le=99)
    other: tuple[Batch, ...] = ()


class CraftingAbility(Fields):
    selector: str = ""
    """The older name of its slug."""
    resource: str = ""
    is_alchemical: bool = False
    is_daily_prep: bool = False
    is_prepared: bool = False
    batch_sizes: BatchSizes | None = None
    max_item_level: Any = None
    max_slots: Any = None
    craftable_items: Predicate = ()


class _Craft(NamedTuple):
    fields: CraftingAbility
    claim: Claim


def _crafting_path(slug: str) -> str:
    return f"system.crafting.entries.{camel_case(slug)}"


def add_crafting(rule: Rule[CraftingAbility]) -> None:
    fields, creature = rule.fields, rule.creature
    slug = sluggify(fields.selector or fields.slug or fields.resource)
    if not slug:
        raise BrokenRuleError("it needs a `slug` or a `resource`")
    if fields.max_slots and fields.resource:
        raise BrokenRuleError("`maxSlots` cannot go with `resource`")
    claim = claim_of(rule)
    is_first: Condition = negation(any_of(*[craft.claim.holds for craft in creature.offers.of(_Craft, slug)]))
    batch = (fields.batch_sizes and fields.batch_sizes.default) or (2 if fields.is_alchemical else 1)
    # CraftingEntry left it to other rules to raise the level.
    usual_level = Constant(1) if rule.source.key == "CraftingEntry" else creature.level
    level = resolved_number(rule, fields.max_item_level or 0)
    amounts: dict[str, Expression] = {
        "batchSize": Constant(batch),
        "maxItemLevel": Choose(Truthy(level), level, Choose(is_first, usual_level, Constant(0))),
    }
    if fields.max_slots is not None:
        amounts["maxSlots"] = op.FLOOR(resolved_number(rule, fields.max_slots))
    claim = claim.needing(*amounts.values())
    for field, amount in amounts.items():
        cell = creature.data.cell(f"{_crafting_path(slug)}.{field}")
        cell.write(amount, op.GREATEST, guard=claim.holds, source=rule.source)
    creature.options.set([f"crafting:entry:{slug}"], rule.source, claim.holds)
    creature.offers.add(_Craft(fields, claim), slug)
    creature.offers.add(Feature(f"crafting:{slug}", _crafting))


def _crafting(creature: Creature, name: str) -> Statistic:
    """Each rule's line tells of the whole ability, with that rule's own list of what can be made."""
    slug = name.partition(":")[2]
    crafts = creature.offers.of(_Craft, slug)
    slots, level, batch = (
        creature.data.read(f"{_crafting_path(slug)}.{field}") for field in ("maxSlots", "maxItemLevel", "batchSize")
    )
    slots.cell.label, level.cell.label, batch.cell.label = "the number of slots", "the highest level", "the batch size"
    resource = next((craft.fields.resource for craft in crafts if craft.fields.resource), "")
    text = (Shown(slots, _slots_in_words), "items up to level ", Shown(level), " in batches of ", Shown(batch))
    lines = [
        claim.line(
            text=(*text, f", paid for with {resource}" * bool(resource)),
            details={"slots": slots, "highest_level": level, "batch_size": batch} | _crafting_details(fields),
            remarks=[(("it has ", *text), op.OTHERWISE(slots, level, batch))],
        )
        for fields, claim in crafts
    ]
    return Statistic(name, crafts[0].claim.label, "Crafting", STACKING, lines, "list")


def _crafting_details(fields: CraftingAbility) -> dict[str, Expression]:
    return constants(
        craftable=fields.craftable_items,
        resource=fields.resource or None,
        prepared=fields.is_prepared or fields.is_daily_prep or fields.is_alchemical,
        daily=fields.is_daily_prep,
        other_batches=[batch.model_dump() for batch in fields.batch_sizes.other] if fields.batch_sizes else [],
    )


def _slots_in_words(slots: Value) -> str:
    return f"{plain(slots)} slot{'s' * (slots != 1)} for " if is_number(slots) else ""


_CRAFTING = Element(CraftingAbility, add_crafting, ("maxItemLevel", "maxSlots"))
ELEMENTS = {
    "SpecialResource": Element(SpecialResource, add_resource, ("max", "level"), lambda _: {"beforeDerived": _fill}),
    "CraftingAbility": _CRAFTING,
    "CraftingEntry": _CRAFTING,
}
