"""What no rule element can say of Automatic Bonus Progression: its choices, and the runes that it replaces."""

from dataclasses import replace
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e import values
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.statistics.weapons import Armament
from ruleslawyer.games.pf2e.steps.base import lore_slug
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SKILLS, core_rules
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import Condition, Truthy, Worded, negation
from ruleslawyer.model.expression import FALSE, ZERO, Named
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source

VARIANT = "automatic-bonus-progression"
SOURCE = Source(Carrier("Automatic Bonus Progression", "the question plays with it, with `--variant`"))
_SKILLS, _APEX = "skill-potency", "apex"


def _figures() -> Any:
    return core_rules("variants")[VARIANT]


def without_its_choices(situation: Situation) -> Situation:
    """These choices are no item's, so the items must not be held to account for them."""
    return replace(
        situation, choices={k: v for k, v in situation.choices.items() if sluggify(k) not in (_SKILLS, _APEX)}
    )


def _chosen(creature: Creature, flag: str) -> str:
    return next((value for key, value in creature.situation.choices.items() if sluggify(key) == flag), "")


def skill_rules(creature: Creature) -> list[dict[str, Any]]:
    level = creature.stated_level
    reached = [bonuses for start, bonuses in _figures()["skill-bonuses"].items() if start <= level]
    bonuses = reached[-1] if reached else []
    skills = [sluggify(name) for name in _chosen(creature, _SKILLS).split(",") if name.strip()]
    for skill in skills:
        if skill not in SKILLS and skill != lore_slug(skill):
            raise RulesLawyerError(f"“{skill}” is not a skill.{did_you_mean(skill, SKILLS)}", place="--choose")
    if len(set(skills)) < len(skills):
        raise RulesLawyerError("skill potency goes to each skill once", place="--choose")
    if len(skills) > len(bonuses):
        cause = f"skill potency goes to {len(bonuses)} of the skills at level {level}, not to {len(skills)}"
        raise RulesLawyerError(cause, place="--choose")
    if unspent := ", ".join(f"+{bonus}" for bonus in bonuses[len(skills) :]):
        creature.note(
            f"Skill potency of {unspent} is unspent; `--choose skillPotency=SKILL,…` spends it, highest first."
        )
    return [
        _figures()[_SKILLS] | {"selector": skill, "value": bonus} for skill, bonus in zip(skills, bonuses, strict=False)
    ]


def apex_attribute(creature: Creature) -> str | None:
    typed, least = sluggify(_chosen(creature, _APEX)), _figures()["apex-level"]
    if not typed:
        return creature.record.aspect(Character).apex if creature.stated_level >= least else None
    if creature.stated_level < least:
        raise RulesLawyerError(f"an attribute apex comes at level {least}", place="--choose")
    for attribute, name in ATTRIBUTES.items():
        if typed in (attribute, name.lower()):
            return attribute
    raise RulesLawyerError(f"“{typed}” is not an attribute; they are {', '.join(ATTRIBUTES)}", place="--choose")


def _is_on(creature: Creature) -> Condition:
    opts_out = Truthy(creature.data.read("flags.pf2e.disableABP"))
    return Worded(negation(opts_out), "the game has Automatic Bonus Progression", f"{creature.name} opts out of it")


def publish_option(creature: Creature) -> None:
    creature.options.set([f"variant:{VARIANT}"], SOURCE, _is_on(creature))


def replace_runes(creature: Creature) -> None:
    if not creature.is_character:
        return
    is_on = _is_on(creature)
    gear = [*creature.of_type("weapon", "armor"), *creature.implied_weapons]
    gear += [made.weapon for made in creature.offers.of(Armament) if not made.is_battle_form]
    dice = values.resolve(_figures()["devastating-attacks"], lambda _: creature.level)
    for item in gear:
        item.cell("system.runes.potency").write(ZERO, guard=is_on, source=SOURCE)
        if item.type == "weapon":
            item.cell("system.runes.striking").write(
                Named("devastating attacks’ dice", dice), guard=is_on, source=SOURCE
            )
        for option in ("rune:potency", "rune:resilient"):
            if option in item.scope.flags:
                item.scope.cell(option).write(FALSE, guard=is_on, source=SOURCE)
    if etched := ", ".join(dict.fromkeys(item.name for item in gear if _has_fundamental_runes(item))):
        creature.note(f"Automatic Bonus Progression replaces the fundamental runes of {etched}.", is_on)


def _has_fundamental_runes(item: Item) -> bool:
    state = item.physical
    return bool(state and (state.potency or state.striking or state.resilient))
