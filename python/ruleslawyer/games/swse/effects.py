"""What each type of rule offers to the statistics. Grants, sizes and natural weapons have modules of their own."""

from collections.abc import Iterator, Sequence
from functools import partial, singledispatch
from typing import Any

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.activation import in_context, raging
from ruleslawyer.games.swse.hero import Offer, Test
from ruleslawyer.games.swse.holders import Rule
from ruleslawyer.games.swse.schemas import rules as schema
from ruleslawyer.games.swse.tables import TERMS, skill_label, usual_name
from ruleslawyer.model.condition import any_of
from ruleslawyer.model.options import Has

Offers = Iterator[Offer]
_WORDS: dict[str, str] = TERMS["words"]


@singledispatch
def offers(fields: schema.Element, rule: Rule[Any]) -> Offers:
    yield from ()


def _in_context(names: Sequence[str]) -> Test | None:
    return partial(in_context, names) if names else None


def _bonus(fields: schema.Bonus, rule: Rule[Any], *selectors: str) -> Offer:
    context = fields.context
    names = [context.type, *[context.description] * (context.type == "other")] if context else []
    names = [name for name in names if name]
    # Two circumstance bonuses share a cause if they name one context, or else one source.
    cause = names[-1] if names else (fields.source and fields.source.source_id) or f"{rule.holder.slug} {rule.slug}"
    kind = fields.bonus_type.lower()
    return Offer(rule, selectors, fields.value, kind, needs=_in_context(names), cause=sluggify(cause))


@offers.register
def _skill(fields: schema.SkillModifier, rule: Rule[Any]) -> Offers:
    yield _bonus(fields, rule, fields.skill_id)


@offers.register
def _defense(fields: schema.DefenseModifier, rule: Rule[Any]) -> Offers:
    yield _bonus(fields, rule, fields.defense)


@offers.register
def _attack_or_damage(fields: schema.DamageModifier, rule: Rule[Any]) -> Offers:
    rolls = {"attackRoll": ["attack"], "damageRoll": ["damage"], "both": ["attack", "damage"]}[fields.target]
    yield _bonus(fields, rule, *[f"{fields.attack_type}-{roll}".removeprefix("all-") for roll in rolls])


@offers.register
def _melee_culture(fields: schema.MeleeCultureBonus, rule: Rule[Any]) -> Offers:
    kinds = {"all": "melee", "unarmed": "unarmed", "weapons": "melee-weapon", "natural-weapons": "natural-weapon"}
    offer = _bonus(fields, rule, f"{kinds[fields.applies_to]}-attack")
    if condition := fields.condition:
        prefix = "trained:" if condition.type == "trained" else f"feat:{TERMS['proficiency_feats']['group']}-"
        options = [prefix + usual_name(name) for name in condition.value] or ["weapon:proficient"]
        offer.needs = lambda view: any_of(*[Has(option, view) for option in options])
    yield offer


@offers.register
def _ability_score(fields: schema.AbilityScoreModifier, rule: Rule[Any]) -> Offers:
    yield Offer(rule, (fields.ability,), fields.value)


@offers.register
def _natural_armor(fields: schema.NaturalArmor, rule: Rule[Any]) -> Offers:
    yield Offer(rule, (fields.defense,), fields.value, "natural armor")


@offers.register
def _damage_reduction(fields: schema.DamageReduction, rule: Rule[Any]) -> Offers:
    named, exceptions = fields.applies_to.damage_types, fields.applies_to.exceptions
    covered = [] if "all" in named else [kind for name in named for kind in damage_types_under(name)]
    text = " ".join(filter(None, (_listed("against", named if covered else ()), _listed("except", exceptions))))
    kind = "untyped" if fields.stacking == "stack" else "reduction"
    bypassing = _in_context([kind for name in exceptions for kind in damage_types_under(name)])
    yield Offer(rule, ("damage-reduction",), fields.value, kind, text, needs=_in_context(covered), unless=bypassing)


def damage_types_under(name: str) -> list[str]:
    return [sluggify(name), *TERMS["damage_categories"].get(sluggify(name), ())]


@offers.register
def _fast_healing(fields: schema.FastHealing, rule: Rule[Any]) -> Offers:
    needed, stoppers = (each.value if each else () for each in (fields.condition, fields.suppressed_by))
    text = ", ".join(filter(None, (_WORDS[fields.trigger], _listed("stopped by", stoppers))))
    needs, unless = _in_context(needed), _in_context(stoppers)
    yield Offer(rule, ("fast-healing",), fields.value, "healing", text, needs=needs, unless=unless)


@offers.register
def _movement(fields: schema.Movement, rule: Rule[Any]) -> Offers:
    is_walk = fields.mode == "walk"
    offer = Offer(rule, ("speed" if is_walk else f"{fields.mode}-speed",), fields.speed, "base")
    offer.needs = _in_context(fields.condition.value if fields.condition else ())
    offer.forced = is_walk  # It replaces the species' own speed, even with a slower one.
    if not fields.combat_movement:
        offer.text, offer.unless = "not in combat", _in_context(["combat"])
    yield offer


@offers.register
def _breathing(fields: schema.Breathing, rule: Rule[Any]) -> Offers:
    kind = fields.description if fields.breath_type == "other" and fields.description else fields.breath_type
    yield Offer(rule, ("breathing",), text=kind + " (needs no air)" * fields.immune)


@offers.register
def _immunity(fields: schema.Immunity, rule: Rule[Any]) -> Offers:
    remarks = ", ".join(
        filter(None, ("partial" * (fields.severity == "partial"), _listed("except", fields.exceptions)))
    )
    for name in fields.immune_to.values:
        text = f"{name} ({remarks})" if remarks else name
        yield Offer(rule, ("immunities",), text=text, unless=_in_context(fields.exceptions))


@offers.register
def _reroll(fields: schema.Reroll, rule: Rule[Any]) -> Offers:
    trigger, times = fields.triggered_by, fields.times_per_encounter
    selector, rolls = TERMS["reroll_triggers"][trigger.type]
    if trigger.skill_id:
        selector, rolls = trigger.skill_id, skill_label(trigger.skill_id)
    limit = "" if times is None else " once an encounter" if times == 1 else f" {times} times an encounter"
    yield Offer(rule, ("rerolls", selector), text=f"may reroll {rolls}{limit}, {_WORDS[fields.outcome]}")


@offers.register
def _sense(fields: schema.Sense, rule: Rule[Any]) -> Offers:
    name = rule.holder.carrier.name if fields.sense_type == "other" else fields.sense_type
    reach = "" if fields.range is None else f" {fields.range} squares"
    yield Offer(rule, ("senses",), text=name + reach, unless=_in_context(fields.suppressed_by))


@offers.register
def _rage(fields: schema.Rage, rule: Rule[Any]) -> Offers:
    trigger, bonuses = fields.trigger, fields.bonuses
    is_raging = partial(raging, trigger)
    for selector, value in (
        ("melee-attack", bonuses.melee_attack_bonus),
        ("melee-damage", bonuses.melee_damage_bonus),
        ("fortitude", bonuses.fortitude_defense_bonus),
    ):
        if value:
            yield Offer(rule, (selector,), value, "rage", _WORDS.get(fields.duration, ""), needs=is_raging)
    start = f"at {trigger.percent}% of hit points" if trigger.type == "hpThreshold" else trigger.cue or "as an action"
    yield Offer(rule, ("special-abilities",), text=f"rage ({start})")


@offers.register
def _limbs(fields: schema.MultiLimb, rule: Rule[Any]) -> Offers:
    yield Offer(rule, ("limbs",), fields.limb_count, "base")
    if fields.effects.grapple_bonus:
        yield Offer(rule, ("grapple",), fields.effects.grapple_bonus)
    if fields.effects.weapon_penalty_ignore:
        yield Offer(rule, ("special-abilities", "attack"), text="no penalty for attacking with several weapons")


@offers.register
def _restriction(fields: schema.Restriction, rule: Rule[Any]) -> Offers:
    text = ", ".join(fields.targets) + (f" ({fields.reason})" if fields.reason else "")
    yield Offer(rule, ("restrictions",), text=text)
    if fields.restricts == "weaponType":
        groups = tuple(f"{usual_name(target)}-attack" for target in fields.targets)
        yield Offer(rule, groups, text=f"restricted: {fields.reason or text}")


@offers.register
def _special_ability(fields: schema.SpecialAbility, rule: Rule[Any]) -> Offers:
    lists = {"sense": "senses", "immunity": "immunities"}
    selectors = ("special-abilities", *([lists[fields.category]] if fields.category in lists else ()))
    yield Offer(rule, selectors, text=fields.description or fields.ability_id)


@offers.register
def _any_statistic(fields: schema.StatisticModifier, rule: Rule[Any]) -> Offers:
    selectors, kind = tuple(map(usual_name, fields.statistic)), fields.bonus_type.lower()
    yield Offer(rule, selectors, fields.value, kind, fields.description, fields.label, only_if=fields.only_if)


@offers.register
def _extra_dice(fields: schema.ExtraDice, rule: Rule[Any]) -> Offers:
    yield Offer(rule, fields.statistic, dice=fields.dice, faces=fields.faces, only_if=fields.only_if)


def _listed(lead: str, names: Sequence[str]) -> str:
    return f"{lead} {', '.join(names)}" if names else ""
