"""The features and spells of a card, as facts."""

from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.p2v.blows import OUTCOMES
from ruleslawyer.games.p2v.schemas.card import Card, Effect, Feature
from ruleslawyer.games.p2v.tables import SIZES
from ruleslawyer.model.scene import Compound, State, Term, rows

_SLOTS = "spell-slots"


def scene_state(fields: object, file: object) -> State:
    state: dict[Compound, Term | None] = {
        ("strike_deals", degree): (scale,) for degree, scale in OUTCOMES["strike"].items()
    }
    for on_save, scales in OUTCOMES["saves"].items():
        state |= {("save_leaves", on_save, degree): (scale,) for degree, scale in scales.items()}
    return state


def creature_state(who: str, fields: object, card: Card) -> State:
    state: dict[Compound, Term | None] = {}
    # Of two with one name, the first counts, as it does for the sheet.
    for slug, feature in {each.slug: each for each in reversed((*card.features, *card.spells))}.items():
        for form in feature.in_each_form():
            facts = [*_of_feature(form), *_of_effect(("main",), form)]
            facts += _of_spell(form, card) if feature in card.spells else ()
            facts += _of_effect(("rider",), form.rider) if form.rider else ()
            facts += [("draws_on", slug)] if feature.uses is not None else []
            state |= {(name, who, form.slug, *rest): None for name, *rest in facts}
        if feature.uses is not None:
            state["uses", who, slug] = feature.uses
    if card.caster:
        state["caster_rank", who] = card.caster.rank
        if card.caster.slots is not None:
            state["uses", who, _SLOTS] = card.caster.slots
    return state


def _of_feature(feature: Feature) -> Iterator[Compound]:
    yield ("has",)
    if feature.cost is not None:
        yield "feature_cost", _cost(feature.cost)
    numbers = {
        "feature_melee": feature.melee,
        "feature_ranged": feature.ranged,
        "feature_long_range": feature.long_range,
        "feature_largest": SIZES[feature.largest]["rank"] if feature.largest else None,
        "feature_blocks": feature.blocks or None,
        "feature_text": feature.text or None,
    }
    yield from ((name, value) for name, value in numbers.items() if value is not None)
    flags = {"is_strike": feature.strike, "once_per_turn": feature.once_per_turn, "only_prose": feature.is_only_prose}
    flags["rider_is_its_damage"] = feature.rider_is_its_damage
    yield from ((name,) for name, holds in flags.items() if holds)
    yield from (("follows_with", condition) for condition in feature.follow_up)
    if feature.area:
        yield "feature_area", feature.area.shape, feature.area.size


def _of_spell(spell: Feature, card: Card) -> Iterator[Compound]:
    yield "spell_rank", spell.rank or 1
    if spell.sustain is not None:
        yield "sustain_cost", _cost(spell.sustain)
    if spell.uses is None and not spell.cantrip and card.caster and card.caster.slots is not None:
        yield "draws_on", _SLOTS


def _of_effect(part: Compound, effect: Effect) -> Iterator[Compound]:
    yield "feature_part", part
    if effect.save:
        yield "part_save", part, effect.save, effect.on_save
    amounts = {"part_damage": effect.damage, "part_healing": effect.healing}
    amounts |= {"part_push": effect.push, "part_pull": effect.pull}
    yield from ((name, part, amount) for name, amount in amounts.items() if amount)
    yield from (("part_type", part, kind) for kind in effect.types)
    yield from (("part_condition", part, condition) for condition in effect.conditions)
    yield from (("part_persistent", part, kind, amount) for kind, amount in effect.persistent.items())


def _cost(cost: int | str) -> Compound:
    return ("reaction",) if cost == "reaction" else ("points", cost) if cost else ("free",)


def standing(who: str, state: State) -> dict[str, Any]:
    uses = {use: left for holder, use, left in rows(state, "uses") if holder == who and isinstance(use, str)}
    return {"uses": dict(sorted(uses.items())), "action_points": state.get(("uses", who, ("action_points",)), 0)}
