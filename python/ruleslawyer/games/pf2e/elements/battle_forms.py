"""BattleForm. Most of a form is said again as other rule elements; its fixed numbers are offered to the rolls."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from ruleslawyer.games.pf2e.records import merged
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.rule_steps import run_at_once
from ruleslawyer.games.pf2e.statistics.forms import FixedNumber
from ruleslawyer.games.schema import Schema, Several
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import Condition, Worded, all_of, negation
from ruleslawyer.model.expression import ZERO
from ruleslawyer.model.operators import NUMBER_OR, SUBTRACT
from ruleslawyer.model.options import Has
from ruleslawyer.model.values import is_number


class Number(Schema):
    modifier: Any = None
    own_if_higher: bool = True


class ArmorClass(Number):
    own_if_higher: bool = False
    ignore_check_penalty: bool = True
    ignore_speed_reduction: bool = True


class Attack(Number):
    label: str = ""
    damage: dict[str, Any] = Field(default_factory=dict)


class Overrides(Schema):
    traits: Several = ()
    armor_class: ArmorClass = Field(default_factory=ArmorClass)
    temp_hp: Any = Field(None, alias="tempHP")
    senses: dict[str, dict[str, Any]] = Field(default_factory=dict)
    size: str = ""
    speeds: dict[str, Any] = Field(default_factory=dict)
    skills: dict[str, Number] = Field(default_factory=dict)
    strikes: dict[str, dict[str, Any]] = Field(default_factory=dict)
    immunities: tuple[dict[str, Any], ...] = ()
    weaknesses: tuple[dict[str, Any], ...] = ()
    resistances: tuple[dict[str, Any], ...] = ()
    has_hands: bool = False


class BattleForm(Fields):
    overrides: dict[str, Any] = Field(default_factory=dict)
    brackets: tuple[dict[str, Any], ...] = ()
    value: dict[str, Any] = Field(default_factory=dict)
    """The old spelling, which holds the brackets."""
    own_unarmed: bool = False
    can_cast: bool = False
    has_hands: bool = False


def take_form(rule: Rule[BattleForm]) -> None:
    creature, overrides = rule.creature, _at_level(rule)
    is_first = Worded(negation(Has("battle-form", creature.options.view())), "", "an earlier form has been taken")
    own_option, applies = (
        f"battle-form:{sluggify(rule.label)}:{rule.item.key}-{rule.key[1]}",
        all_of(rule.applies(), is_first),
    )
    waived = {
        "armor:ignore-check-penalty": overrides.armor_class.ignore_check_penalty,
        "armor:ignore-speed-penalty": overrides.armor_class.ignore_speed_reduction,
        "battle-form:has-hands": rule.fields.has_hands or overrides.has_hands,
        "battle-form:can-cast": rule.fields.can_cast,
    }
    options = ["battle-form", "polymorph", own_option, *(option for option, holds in waived.items() if holds)]
    creature.options.set(options, rule.source, applies)
    _offer_numbers(rule, overrides, applies)
    parts = [raw | {"predicate": [own_option, *raw.get("predicate", ())]} for raw in _as_rules(rule, overrides)]
    run_at_once(creature, rule.item, parts, rule.source)


def _at_level(rule: Rule[BattleForm]) -> Overrides:
    fields, level = rule.fields, rule.known("level", rule.item.read("level"))
    brackets = fields.brackets or fields.value.get("brackets") or ()
    try:
        reached = [each.get("value", {}) for each in brackets if is_number(level) and each.get("start", 0) <= level]
    except (AttributeError, TypeError):
        raise BrokenRuleError("each of its brackets should be an object with a `start` and a `value`") from None
    return rule.validated(Overrides, merged(fields.overrides, reached[-1] if reached else {}))


def _offer_numbers(rule: Rule[BattleForm], overrides: Overrides, applies: Condition) -> None:
    numbers: dict[str, Number] = {"ac": overrides.armor_class, **overrides.skills}
    if not rule.fields.own_unarmed:
        numbers |= {f"strike {_slug(key, raw)}": rule.validated(Attack, raw) for key, raw in overrides.strikes.items()}
    for selector, number in numbers.items():
        if number.modifier is not None:
            amount = NUMBER_OR(rule.value(number.modifier), ZERO)
            amount = SUBTRACT(amount, 10) if selector == "ac" else amount
            rule.creature.offers.add(FixedNumber(rule, applies, amount, number.own_if_higher), selector)
    for kind in overrides.speeds:
        rule.creature.offers.add(FixedNumber(rule, applies, None, False), f"{kind}-speed")


def _slug(key: str, strike: dict[str, Any]) -> str:
    return sluggify(str(strike.get("slug") or key))


def _as_rules(rule: Rule[BattleForm], overrides: Overrides) -> Iterator[dict[str, Any]]:
    yield {"key": "ActorTraits", "add": list(overrides.traits)}
    if overrides.size:
        yield {"key": "CreatureSize", "value": overrides.size}
    if overrides.temp_hp:
        yield {"key": "TempHP", "value": overrides.temp_hp}
    yield from ({**sense, "key": "Sense", "selector": kind, "force": True} for kind, sense in overrides.senses.items())
    yield from ({"key": "BaseSpeed", "selector": kind, "value": feet} for kind, feet in overrides.speeds.items())
    defenses = {"Immunity": overrides.immunities, "Weakness": overrides.weaknesses, "Resistance": overrides.resistances}
    yield from ({**entry, "key": key} for key, entries in defenses.items() for entry in entries)
    for key, raw in overrides.strikes.items():
        attack = rule.validated(Attack, raw)
        named = {"key": "Strike", "slug": _slug(key, raw), "label": attack.label or title(sluggify(key))}
        yield raw | named | {"damage": {"base": attack.damage}, "battleForm": True, "replaceAll": True}


ELEMENTS = {"BattleForm": Element(BattleForm, take_form, ("label",))}
