"""Aura: an emanation, and the effects that it gives to those within it."""

import json
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.modes import MODES
from ruleslawyer.games.pf2e.inventory.brought import bring, brought_by
from ruleslawyer.games.pf2e.predicates import Predicate, bind
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.statistics.claims import Claim, claim_of, constants, resolved_number, unless_replaced
from ruleslawyer.games.pf2e.statistics.features import Feature
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.schema import Schema, Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model import operators as op
from ruleslawyer.model.condition import ALWAYS, Condition, all_of, negation
from ruleslawyer.model.expression import Choose, Constant, Expression, Shown
from ruleslawyer.model.options import Layer
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Structured, Value, from_json

_SQUARE, _WIDEST = 5, 240


class AuraEffect(Schema):
    uuid: str
    affects: Literal["allies", "enemies", "all"] = "all"
    events: tuple[Literal["enter", "turn-start", "turn-end"], ...] = ("enter",)
    predicate: Predicate = ()
    remove_on_exit: bool = True
    includes_self: bool | None = None
    alterations: tuple[dict[str, Any], ...] = ()

    @property
    def reaches_owner(self) -> bool:
        return self.affects != "enemies" if self.includes_self is None else self.includes_self


class Aura(Fields):
    radius: Any = _SQUARE
    level: Any = None
    traits: Several = ()
    effects: tuple[AuraEffect, ...] = ()
    merge_existing: bool = True


class _Part(NamedTuple):
    """One rule's part in the aura of its slug."""

    rule: Rule[Aura]
    fields: Aura
    claim: Claim
    radius: Expression
    level: Expression


def emanate(rule: Rule[Aura]) -> None:
    creature, fields = rule.creature, rule.fields
    for effect in fields.effects:
        record = creature.compendium.linked(effect.uuid)
        if record and record.common.type not in ("effect", "affliction"):
            raise BrokenRuleError(f"an aura gives effects and afflictions, and {record.common.name} is neither")
    squares = op.CEILING(op.DIVIDE(resolved_number(rule, fields.radius), _SQUARE))
    radius = op.MINIMUM(op.MAXIMUM(op.MULTIPLY(squares, _SQUARE), _SQUARE), _WIDEST)
    level: Expression = rule.item.read("level") if rule.item.type == "effect" else Constant(None)
    claim = claim_of(rule)._replace(slug=sluggify(fields.slug) or rule.item.slug).needing(radius)
    if fields.level is not None:
        level = op.TRUNCATE(resolved_number(rule, fields.level))
        claim = claim.needing(level)
    creature.offers.add(_Part(rule, fields, claim, radius, level), "", claim.slug)
    creature.offers.add(Feature("auras", _statistic))


def _standing(part: _Part, effect: AuraEffect | None = None) -> Condition:
    """That no later rule of its slug starts the aura afresh, or restates the effect."""
    family = part.rule.creature.offers.of(_Part, part.claim.slug)
    later = family[next(place for place, each in enumerate(family, 1) if each is part) :]
    rivals = [
        other
        for other in later
        if not other.fields.merge_existing or (effect and effect.uuid in [each.uuid for each in other.fields.effects])
    ]
    return all_of(part.claim.holds, *[negation(rival.claim.holds) for rival in rivals])


def _reach_owner(rule: Rule[Aura]) -> None:
    """A creature stands in its own aura, where it is both the source and the target of each effect's predicate."""
    creature = rule.creature
    for part in [part for part in creature.offers.of(_Part) if part.rule is rule]:
        view = creature.options.view(parent=rule.item).including(Layer(creature.options.everywhere, "target:", "self:"))
        level = _level(creature.offers.of(_Part, part.claim.slug))
        for entry, effect in enumerate(part.fields.effects):
            if effect.reaches_owner:
                due = all_of(_standing(part, effect), bind(effect.predicate, view))
                bring(rule, effect.uuid, due, level, entry)
                if not creature.compendium.linked(effect.uuid):
                    reason = f"its aura gives {effect.uuid}, which is in none of the loaded packs."
                    creature.fault(rule.source, reason + creature.compendium.library.advice, due)


def _alter_own_effects(rule: Rule[Any]) -> None:
    from ruleslawyer.games.pf2e.elements.alterations import Alteration, alter  # Few auras need that family.

    for entry, effect in enumerate(rule.fields.effects):
        if item := brought_by(rule, entry):
            for raw in effect.alterations:
                alter(rule, item, rule.validated(Alteration, raw), ALWAYS)


def _level(family: Sequence[_Part]) -> Expression:
    """An aura keeps the level of the rule that starts it."""
    level: Expression = Constant(None)
    for part in reversed(family):
        level = Choose(_standing(part), part.level, level)
    return level


def _statistic(creature: Creature, name: str) -> Statistic:
    slugs = dict.fromkeys(part.claim.slug for part in creature.offers.of(_Part))
    lines = [line for slug in slugs for line in _lines(creature.offers.of(_Part, slug))]
    return Statistic(name, "Auras", "Auras", STACKING, lines, "list")


def _lines(family: Sequence[_Part]) -> list[Line]:
    """The last rule that applies gives the radius, and its line stands for the whole aura."""
    traits = _listed([(trait, _standing(p)) for p in family for trait in p.fields.traits if trait != "aura"])
    effects = _listed([(_as_data(p.rule, each), _standing(p, each)) for p in family for each in p.fields.effects])
    whole = {"level": _level(family), "traits": traits, "effects": effects}
    return [
        unless_replaced(claim, [later.claim for later in family[place:]], "adds to this aura, or replaces it").line(
            text=(f"{claim.slug} ", Shown(radius), " feet", Shown(traits, _traits_in_words), Shown(effects, _in_words)),
            details={**constants(aura=claim.slug), "radius": radius, **whole},
            remarks=[(("its radius is ", Shown(radius), " feet"), radius)],
        )
        for place, (_, _, claim, radius, _) in enumerate(family, 1)
    ]


def _listed(entries: Sequence[tuple[object, Condition]]) -> Expression:
    listed: Expression = Constant(from_json([]))
    for entry, is_there in entries:
        listed = Choose(is_there, MODES["add"](listed, from_json(entry)), listed)
    return listed


def _as_data(rule: Rule[Aura], effect: AuraEffect) -> dict[str, Any]:
    record = rule.creature.compendium.linked(effect.uuid)
    name = record.common.name if record else effect.uuid.rpartition("Item.")[2]
    return effect.model_dump(mode="json") | {"name": name, "includes_self": effect.reaches_owner}


def _entries(value: Value) -> list[Any]:
    return list(json.loads(value.text)) if isinstance(value, Structured) else []


def _traits_in_words(traits: Value) -> str:
    return f" ({', '.join(sorted(_entries(traits)))})" if _entries(traits) else ""


def _in_words(effects: Value) -> str:
    return "".join(
        f", {effect['name']} for {'others' if effect['affects'] == 'all' else effect['affects']}"
        + " and itself" * effect["includes_self"]
        + " on a condition" * bool(effect["predicate"])
        for effect in _entries(effects)
    )


def _stages(rule: Rule[Aura]) -> dict[str, Callable[[Rule[Aura]], None]]:
    effects = rule.raw.get("effects")
    if not isinstance(effects, list) or not effects:
        return {}
    has_brought = any(brought_by(rule, entry) for entry in range(len(effects)))
    return {"beforeRoll": _reach_owner} | ({"items": _alter_own_effects} if has_brought else {})


ELEMENTS = {"Aura": Element(Aura, emanate, ("radius", "level", "appearance"), _stages)}
