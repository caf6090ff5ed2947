"""EphemeralEffect and TokenMark: the elements that concern the other creature of a roll."""

from functools import partial
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.schema import Schema, Several
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.statistic import Gate, Line, Statistic


class EffectAlteration(Schema):
    property: Literal["badge-value", "other-tags"]
    value: Any


class EphemeralEffect(Fields):
    selectors: Several
    uuid: str
    affects: Literal["target", "origin"] = "target"
    alterations: tuple[EffectAlteration, ...] = ()


class Ephemeral(NamedTuple):
    rule: Rule[EphemeralEffect]
    active: Condition
    effect: ItemRecord


def offer_effect(rule: Rule[EphemeralEffect]) -> None:
    compendium, fields = rule.creature.compendium, rule.fields
    record = compendium.linked(fields.uuid)
    if record is None:
        raise BrokenRuleError(
            f"it needs {fields.uuid}, which is in none of the loaded packs.{compendium.library.advice}"
        )
    if record.common.type not in ("condition", "effect"):
        raise BrokenRuleError(f"{record.common.name} is neither an effect nor a condition")
    rule.creature.offers.add(Ephemeral(rule, rule.active(), _altered(rule, record)), *dict.fromkeys(fields.selectors))
    rule.creature.has_ephemeral_effects = True


def _altered(rule: Rule[EphemeralEffect], record: ItemRecord) -> ItemRecord:
    system, tags = dict(record.document["system"]), list(record.common.tags)
    for place, alteration in enumerate(rule.fields.alterations):
        if alteration.property == "other-tags":
            tags.append(str(alteration.value))
            system["traits"] = {"value": list(record.common.traits), "otherTags": tags}
        else:
            field = "value" if record.common.type == "condition" else "badge"
            value = rule.known(f"alteration {place}", rule.value(alteration.value))
            system[field] = (system.get(field) or {}) | {"value": value if isinstance(value, int) else 1}
    return ItemRecord(record.document | {"system": system}, record.file, uuid=record.source_id)


class TokenMark(Fields):
    uuid: str = ""


class _Mark(NamedTuple):
    rule: Rule[TokenMark]
    gates: list[Gate]


def mark(rule: Rule[TokenMark]) -> None:
    """A file names the marked token by an id of its scene, so only a mark that the question makes finds its target."""
    creature, option = rule.creature, f"mark:{rule.slug}"
    if rule.item.is_new:
        creature.options.set([f"target:{option}", f"origin:{option}"], rule.source, rule.applies())
        words = f"The target is taken to bear the mark of {rule.label}; if not, add `--no-option target:{option}`."
        creature.note(words, rule.applies())
    elif creature.situation.target is not None and f"target:{option}" not in creature.situation.options:
        creature.note(f"If the target bears the mark of {rule.label}, add `--option target:{option}`.", rule.applies())
    gates = [Gate("item-inactive", rule.active()), Gate("predicate-failed", rule.test(rule.fields.predicate))]
    creature.offers.add(_Mark(rule, gates))
    creature.preparation.off_sheet["marks"] = partial(_marks, creature)


def _marks(creature: Creature) -> Statistic:
    lines = [Line(rule.slug, rule.label, rule.source, gates=gates) for rule, gates in creature.offers.of(_Mark)]
    return Statistic("marks", "Marks", "Features", "pf2e/stacking", lines, "list")


ELEMENTS = {
    "EphemeralEffect": Element(EphemeralEffect, offer_effect, ("label",)),
    "TokenMark": Element(TokenMark, mark, ("label",)),
}
