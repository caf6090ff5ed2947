"""Each creature as the scene begins: what its file says of it, and how it stands."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.creatures import Monster
from ruleslawyer.games.dnd5e.scenes.cast import Cast
from ruleslawyer.games.dnd5e.scenes.given import given_attributes
from ruleslawyer.games.dnd5e.scenes.names import CONDITIONS, WORDS, dice_in, one_of
from ruleslawyer.games.dnd5e.schemas.creature import Creature
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, SIZES, SKILLS, kebab
from ruleslawyer.games.scenes.events import Count
from ruleslawyer.games.schema import OwnSchema, Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, State, Term

_NAMES = {kebab(name): name for name in ATTRIBUTES}


def _condition(name: str) -> str:
    return one_of("exhausted" if kebab(name) == "exhaustion" else name, [*CONDITIONS, "exhausted"], "a condition")


def _starting_condition(text: str) -> str:
    name, _, level = (part.strip() for part in text.partition("="))
    name = _condition(name)
    if level and (name != "exhausted" or level not in list("123456")):
        raise ValueError(f"only exhaustion has a level, from 1 to 6, so “{text}” cannot be read")
    return f"{name}={level or 1}"


class CreatureFields(OwnSchema):
    hp: Count | None = None
    with_items: Annotated[Several, AfterValidator(lambda texts: tuple(map(_starting_condition, texts)))] = Field(
        (), alias="with"
    )
    surprised: bool = False
    death_saves: bool = False
    """At 0 HP it falls unconscious, as a player's character does, where a monster dies."""


def cast_state(cast: Cast) -> State:
    state: dict[Compound, Term | None] = {("is_condition", name): None for name in CONDITIONS.values()}
    state |= {("attribute_of", word): _NAMES[word] for word in (*WORDS["ability"], *SKILLS)}
    state |= {("ability_of", word): word for word in WORDS["ability"]}
    state |= {("ability_of", skill): kebab(ATTRIBUTES[_NAMES[skill]]["default"].strip("()")) for skill in SKILLS}
    for number, (who, noun) in enumerate(cast.nouns.items(), 1):
        state |= {("id", who): number, ("noun", who): noun}
        state |= {("creature", who): None} if noun == "creature" else {}
    return state


def creature_state(who: str, fields: Any, monster: Monster) -> State:
    written, given = monster.written, given_attributes(monster)
    most, points = given.pop("MAXHP", None), given.pop("HP", None)
    points = most if (points := points if fields.hp is None else fields.hp) is None else points
    most = points if most is None else most
    if not isinstance(most, int | None) or not isinstance(points, int | None) or (most is not None and most < 1):
        raise RulesLawyerError(f"the hit point maximum of {written.name} should be a whole number from 1")
    if points is not None and points < 0:
        raise RulesLawyerError(f"the hit points of {written.name} cannot be below 0")
    if points is not None and most is not None and points > most:
        raise RulesLawyerError(f"its `hp` is {points}, but {written.name} has at most {most}")
    later: dict[str, Term] = {
        name: given.pop(name) for name in (*CONDITIONS.values(), "ALIVE", "EXHAUSTED") if name in given
    }
    later |= {"SURPRISED": 1} if fields.surprised else {}
    for name, level in (each.split("=") for each in fields.with_items):
        later[_NAMES[name]] = ("own_id",) if name in CONDITIONS else int(level)
    values = {
        "hp": points,
        "max_hp": most,
        "temp_hp": 0,
        "side": fields.side or None,
        "space": int(SIZES[written.size]) // 5 or 1,
        "size_rank": list(SIZES).index(written.size),
        "attacks_per_action": written.attacks_per_action,
    }
    return {
        **{(name, who): value for name, value in values.items() if value is not None},
        **{("attribute", who, name): value for name, value in given.items()},
        **{("starts_with", who, name): value for name, value in later.items()},
        **({("makes_death_saves", who): None} if fields.death_saves else {}),
        **dict.fromkeys((name, who, *more) for name, *more in (*_stat_block(written), *_attacks(written))),
    }


def _stat_block(written: Creature) -> Iterator[Compound]:
    yield from (("save_bonus", ability, bonus) for ability, bonus in written.saves.items())
    yield from (("speed", kebab(mode), feet) for mode, feet in written.speed.items() if mode != "walk")
    yield from (("sense", kebab(sense), feet) for sense, feet in written.senses.items())
    yield from (("speaks", kebab(language)) for language in written.languages)
    for name in written.condition_immunities:
        try:
            yield "condition_immunity", _NAMES[_condition(name)]
        except ValueError as error:
            raise RulesLawyerError(f"condition-immunities: {error}") from None
    kinds = {
        "resistance": written.resistances,
        "immunity": written.immunities,
        "vulnerability": written.vulnerabilities,
    }
    for kind, text in ((kind, text) for kind, texts in kinds.items() for text in texts):
        damage_type = kebab(text).removeprefix("nonmagical-")
        if damage_type in WORDS["damage-type"]:
            yield "defense", (kind,), damage_type, ("always",) if damage_type == kebab(text) else ("nonmagical",)
        else:
            yield "unread_defense", (kind,), text


def _attacks(written: Creature) -> Iterator[Compound]:
    seen = set()
    for number, attack in enumerate(written.attacks, 1):
        if (slug := sluggify(attack.name)) in seen:
            raise RulesLawyerError(f"{written.name} has two attacks called “{attack.name}”")
        seen.add(slug)
        yield "attack", slug, number, attack.name, attack.bonus
        if attack.reach is not None or attack.range is None:
            yield "attack_reach", slug, 5 if attack.reach is None else attack.reach
        yield from [("attack_range", slug, *attack.range)] if attack.range else []
        yield from [("spell_attack", slug)] * attack.spell
        yield from [("attack_omits", slug, attack.omits)] * bool(attack.omits)
        for place, damage in enumerate(attack.damage):
            try:
                damage_type = one_of(damage.type, WORDS["damage-type"], "a damage type")
                yield "attack_damage", slug, place, *dice_in(damage.dice), damage_type
            except ValueError as error:
                raise RulesLawyerError(f"{attack.name}: {error}") from None
