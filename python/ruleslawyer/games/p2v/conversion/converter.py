"""Puts the card together."""

from dataclasses import replace
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.p2v.conversion import body, spells
from ruleslawyer.games.p2v.conversion.drafts import Draft
from ruleslawyer.games.p2v.conversion.features import draft_features
from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.rulings import Rulings
from ruleslawyer.games.p2v.conversion.tables import APPENDIX
from ruleslawyer.games.p2v.conversion.wording import lines_of
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.conversion import Converted, Overrides
from ruleslawyer.model.preparation import Subject
from ruleslawyer.model.situation import Situation

_NUMBERS = ("points", "fight", "armor", "power", "fortitude", "reflex", "will", "hp", "speed")
_LARGEST_OVERRIDE = 1000


def convert(subject: Subject, file: str, situation: Situation, overrides: Overrides) -> Converted:
    if not isinstance(subject, Actor):
        raise RulesLawyerError("only a Pathfinder creature converts to a card", file=file)
    original, card, rulings = _attempt(subject, situation, overrides)
    if (
        card.get("spells") and "caster" in card and situation.rank is None
    ):  # A caster casts every spell at its highest rank.
        original, card, rulings = _attempt(subject, replace(situation, rank=card["caster"]["rank"]), overrides)
    checked = validated(Card, card, file, "its card")
    for text in rulings.left_out:
        original.skip(text, "a card has no place for it")
    for fault in original.creature.preparation.faults:
        original.skip(fault.source.title, f"it is not evaluated: {fault.reason}")
    derivations = rulings.derivations()
    return Converted(
        name=checked.name,
        summary=f"level {checked.level}, {checked.alignment}, {checked.size}",
        numbers={name: card[name] for name in _NUMBERS},
        document=card,
        lines=lines_of(checked, [spell["name"] for spell in card.get("spells", ()) if "rank" not in spell]),
        derivations={name: derivations[name] for name in _NUMBERS} | derivations,
        not_converted=original.not_converted,
    )


def _attempt(actor: Actor, situation: Situation, overrides: Overrides) -> tuple[Original, dict[str, Any], Rulings]:
    original = Original(actor, situation)
    body.state_body(original)
    spells.state_slots(original)
    features = draft_features(original)
    known = spells.draft_spells(original, {draft.key for draft in features})
    converted = [draft.key for draft in features + known if "text" not in draft.fields and not draft.is_in_spellbook]
    _state_overrides(original, overrides, converted)
    rulings, creature = Rulings(original), original.creature
    stats, rank = rulings.under("stat"), rulings.get("stat", "caster-rank")
    caster = {"rank": rank, "tradition": spells.tradition(original), "slots": stats.get("spell-slots")}
    card = {
        "game": "p2v",
        "format": 1,
        "name": creature.name,
        "level": creature.stated_level,
        "alignment": stats["alignment"],
        "size": original.solution.words(original.lines("size")[0].text),
        "traits": [trait for trait in creature.record.common.traits if trait not in APPENDIX["alignments"]],
        **{name: stats[name] for name in _NUMBERS},
        "modes": [mode] if (mode := rulings.get("mode")) else [],
        "skills": [name for name, rank in rulings.under("skill").items() if rank == "trained"],
        "immune": body.immunities(original),
        "resist": {name: f"{dice}d6" for name, dice in rulings.under("resist").items()},
        "resist-except": body.past_all_resistance(original),
        "weak": rulings.under("weak"),
        "features": [_feature(draft, rulings) for draft in features]
        + [{"name": "Aquatic Only"}] * bool(rulings.get("aquatic_only")),
        "caster": rank and _given(caster),
        "spells": [_feature(draft, rulings) for draft in known],
    }
    return original, _given(card), rulings


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, [], {})}


def _feature(draft: Draft, rulings: Rulings) -> dict[str, Any]:
    return {"name": draft.name} | _effect(draft, rulings)


def _effect(draft: Draft, rulings: Rulings) -> dict[str, Any]:
    fields = draft.fields | rulings.under("field", draft.key)
    if "area" in fields:
        fields["area"] = {"shape": draft.shape, "size": fields["area"]}
    fields["types"] = list(rulings.under("damage_type", draft.key))
    fields["persistent"] = rulings.under("persistent", draft.key)
    fields["conditions"] = list(rulings.under("condition", draft.key))
    fields["rider"] = draft.rider and _effect(draft.rider, rulings)
    return _given(fields)


def _state_overrides(original: Original, overrides: Overrides, features: list[str]) -> None:
    def state(part: tuple[str, ...], number: int, flag: str, lowest: int) -> None:
        if not lowest <= number <= _LARGEST_OVERRIDE:
            raise RulesLawyerError(f"it is from {lowest} to {_LARGEST_OVERRIDE}, not {number}", place=flag)
        original.facts.add("override", part, number)

    for stat, number in (("fight", overrides.fight), ("power", overrides.power)):
        if number is not None:
            state(("stat", stat), number, f"--{stat}", -_LARGEST_OVERRIDE)
    if overrides.alignment is not None:
        if (name := sluggify(overrides.alignment)) not in TABLES["alignments"]:
            cause = f"it should be one of {', '.join(TABLES['alignments'])}, not “{overrides.alignment}”"
            raise RulesLawyerError(cause, place="--alignment")
        original.facts.add("override", ("stat", "alignment"), name)
    for key, number in {sluggify(name): number for name, number in overrides.damage.items()}.items():
        if key not in features:
            cause = f"{original.creature.name} has no converted feature called “{key}”.{did_you_mean(key, features)}"
            raise RulesLawyerError(cause, place="--damage")
        state(("field", key, "damage"), number, "--damage", 0)
