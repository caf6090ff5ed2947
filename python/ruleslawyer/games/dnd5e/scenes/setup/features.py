"""The features of a scene's creatures, as facts. Their formulas stay here, and the rules ask about them by name."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ruleslawyer.games.dnd5e.features import Effect, Held, Outcome, Subfeature, Trigger, Unfinished
from ruleslawyer.games.dnd5e.postfix.tree import Attribute, Formula, Relation
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.features import reading
from ruleslawyer.games.dnd5e.scenes.features.scope import names_of
from ruleslawyer.games.dnd5e.scenes.names import WORDS
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, NOUNS, kebab
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, Term

TAKEN_AS_ACTIONS = ("action", "bonus", "free", "legendary")


def cast_state(cast: Cast) -> State:
    state: dict[Compound, Term | None] = {("type_of_damage", each): None for each in WORDS["damage-type"]}
    names = {name for who in cast.monsters for name in names_of(who, cast)}
    for who, monster in cast.monsters.items():
        state |= dict.fromkeys(("answers_to", who, name) for name in sorted(names_of(who, cast)))
        for place, held in enumerate(monster.features):
            state |= dict.fromkeys(_of_feature(who, place, held))
            state |= {("caveat", (code, who, held.name, *more)): None for code, *more in _caveats(held, names)}
        if any(each.trigger.name == "legendary" for held in monster.features for each in _subfeatures(held)):
            most = monster.written.legendary_actions
            state |= {("most_uses", who, ("legendary",)): most, ("uses", who, ("legendary",)): most}
    return state


def _subfeatures(held: Held) -> list[Subfeature]:
    return list(held.feature.subfeatures.values())


def _caveats(held: Held, names: set[str]) -> Iterator[Compound]:
    for each in _subfeatures(held):
        yield from (("names_nobody", name) for name in reading.names_in(each) if sluggify(name) not in names)
        yield from (("tests_nobody", noun) for noun in reading.absent_parties(each))
        yield from (("tested_once", formula.text) for formula in reading.tested_once(each))
        if reading.needs_damage_of_hit(each) and reading.moment_of(each) == "hits":
            yield ("amount_too_early",)


def _of_feature(who: str, place: int, held: Held) -> Iterator[Compound]:
    yield "feature_name", who, held.slug, held.name
    yield "feature_place", who, held.slug, place
    if not held.feature.subfeatures:
        yield "only_prose", who, held.name
    elif held.feature.written.omits:
        yield "omitted", who, held.name, held.feature.written.omits
    is_one_pool = sum(bool(each.recharge) for each in _subfeatures(held)) == 1
    for index, subfeature in held.feature.subfeatures.items():
        sub = ("sub", who, held.slug, index)
        yield from _of_subfeature(sub, subfeature)
        yield from _of_damage(sub, subfeature, held)
        if subfeature.recharge:
            when = subfeature.recharge.when
            use = ("feature", held.slug) if is_one_pool else ("feature", held.slug, index + 1)
            use = ("feature", held.pool) if held.pool else use
            yield "recharges", sub, use, when if isinstance(when, str) else ("faces", *when)
            yield "numbered", ("uses_of", sub), who


def _of_damage(sub: Compound, subfeature: Subfeature, held: Held) -> Iterator[Compound]:
    if reading.heeds_types(subfeature):
        yield "heeds_types", sub
        yield from (("names_type", sub, each) for each in reading.types_named(subfeature, held))
    for number, pair in enumerate(pairwise(subfeature.outcomes)):
        if reading.go_together(*pair):
            yield "goes_with_next", sub, number
    codes = {each.code for each in subfeature.effects}
    sure = {each.effect[0] for each in subfeature.outcomes if not each.conditions}
    if "magical-damage" in sure and codes & {"inflict", "inflict-with-save"}:
        yield "inflicts_magic", sub


def _of_subfeature(sub: Compound, subfeature: Subfeature) -> Iterator[Compound]:
    trigger, holder = subfeature.trigger, sub[1]
    if trigger.name in TAKEN_AS_ACTIONS:
        yield "offers", sub, trigger.name
        if any(_needs_target(each) for each in subfeature.outcomes):
            yield "needs_target", sub
    elif not subfeature.outcomes or not all(reading.tried_at(subfeature, each) for each in subfeature.outcomes):
        yield "listens", sub, reading.moment_of(subfeature), *_nouns(trigger, ("number_of", sub))
    yield from _of_number(trigger, ("number_of", sub), holder)
    yield from _of_conditions(("conditions_of", sub), subfeature.conditions, holder, trigger)
    for number, outcome in enumerate(subfeature.outcomes):
        yield "outcome", sub, number, _noun(outcome.target)
        yield from _of_conditions(("conditions_of", sub, number), outcome.conditions, holder, trigger)
        yield from (
            ("stands_for", sub, number, at, _noun(outcome.target)) for at in reading.tried_at(subfeature, outcome)
        )
        if any(isinstance(node, Relation) and node.name == "in" for node in reading.nodes_of(outcome.conditions)):
            yield "fills_area", sub, number
        if isinstance(outcome.effect, Unfinished):
            yield "unfinished_effect", sub, number, outcome.effect.text
        yield from _of_ending(sub, number, outcome.ends)
        place = outcome.effect.arguments[:1] if isinstance(outcome.effect, Effect) else ()
        if place and isinstance(place[0], Attribute) and ATTRIBUTES[place[0].name]["kind"] == "condition":
            yield "threatens", sub, number, kebab(place[0].name)


def _of_ending(sub: Compound, number: int, ends: Trigger | Formula | Unfinished | None) -> Iterator[Compound]:
    part = ("ending_of", sub, number)
    if isinstance(ends, Trigger):
        yield "ending", sub, number, ("on", ends.name, *_nouns(ends, part))
        yield from _of_number(ends, part, sub[1])
    elif isinstance(ends, Formula):
        takes_dice = any(isinstance(node, Relation) and node.name == "roll" for node in ends.nodes)
        yield "ending", sub, number, ("tried",) if takes_dice else ("holds",)
        yield from _of_conditions(part, [ends], sub[1])
    elif ends:
        yield "ending", sub, number, ("unfinished", ends.text)


def _of_conditions(
    part: Compound, formulas: Sequence[Formula], holder: str, trigger: Trigger | None = None
) -> Iterator[Compound]:
    if formulas:
        yield "has_conditions", part
    if "any" in reading.nouns_in(reading.nodes_of(formulas)) and not (trigger and "any" in trigger.arguments):
        yield "seeks_any", part, holder


def _of_number(trigger: Trigger, part: Compound, holder: str) -> Iterator[Compound]:
    if any(isinstance(each, Formula) for each in trigger.arguments):
        yield "numbered", part, holder


def _nouns(trigger: Trigger, part: Compound) -> list[Term]:
    """Always two. A trigger without nouns is the holder's own."""
    given = [_noun(each) if isinstance(each, str) else ("faces", part) for each in trigger.arguments]
    given = ["creature" if each == "creatures" else each for each in given]
    return [*given, ""][:2] if given else ["self", ""]


def _noun(text: str) -> Term:
    return "self" if text == "NAME" else text if text in NOUNS else ("named", sluggify(text))


def _needs_target(outcome: Outcome) -> bool:
    return outcome.target == "creature" or (outcome.target in ("object", "structure") and not outcome.conditions)
