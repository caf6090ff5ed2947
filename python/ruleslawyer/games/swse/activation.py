"""Translates a rule's `when` into a condition on options."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ruleslawyer.games.phrases import match_phrase
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.games.swse.compendium import feat_slug
from ruleslawyer.games.swse.schemas import activation as schema
from ruleslawyer.games.swse.schemas.activation import Activation
from ruleslawyer.games.swse.schemas.rules import RageTrigger
from ruleslawyer.games.swse.tables import table
from ruleslawyer.model.condition import ALWAYS, Condition, all_of, any_of, negation
from ruleslawyer.model.operators import AT_LEAST, AT_MOST
from ruleslawyer.model.options import Has, OptionComparison, View


def bind(when: Activation | None, view: View) -> Condition:
    match when:
        case schema.Compound():
            parts = [bind(part, view) for part in when.conditions]
            return all_of(*parts) if when.type == "AND" else any_of(*parts)
        case schema.Negated():
            return negation(bind(when.condition, view))
        case schema.LevelReached():
            return OptionComparison(AT_LEAST, "level", when.min_level, view)
        case schema.Training() | schema.FeatOwned() | schema.Option():
            has = Has(next(options_in(when)), view)
            return negation(has) if when.type == "skillUntrained" else has
    return ALWAYS


def options_in(when: Activation | None) -> Iterator[str]:
    match when:
        case schema.Compound():
            for part in when.conditions:
                yield from options_in(part)
        case schema.Negated():
            yield from options_in(when.condition)
        case schema.Training():
            yield f"trained:{when.skill_id}"
        case schema.FeatOwned():
            yield f"feat:{feat_slug(when.feat_id)}"
        case schema.Option():
            yield when.option


def in_context(names: Iterable[str], view: View) -> Condition:
    """Holds if the question gives one of these circumstances."""
    return any_of(*[Has(f"context:{name}", view) for name in dict.fromkeys(map(sluggify, names))])


def raging(trigger: RageTrigger, view: View) -> Condition:
    # A rage outlasts what set it off, so the question can also say outright that it is on.
    wounded = [OptionComparison(AT_MOST, "hp-percent", trigger.percent, view)] * (trigger.type == "hpThreshold")
    return any_of(in_context(filter(None, ("raging", trigger.cue)), view), *wounded)


@dataclass(slots=True)
class Phrasebook:
    character: str
    weapon: str = "the weapon"

    def __call__(self, option: str, present: bool | None) -> str:
        phrases = table("phrases")
        phrase, words = match_phrase(phrases["quantities" if present is None else "options"], option)
        if not phrase:
            return f"`{option}`" if present is None else f"`{option}` is {'set' if present else 'not set'}"
        template: str = phrase if present is None else phrase[0 if present else 1]
        names = [title(word) for word in words]
        return template.format(*words, names=names, self=self.character, weapon=self.weapon)
