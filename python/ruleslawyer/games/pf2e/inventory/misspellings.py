"""Notes for the words of a question that no rule of the creature tests, and that look like a slip."""

import re

from ruleslawyer.errors import near_names
from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.predicates import options_in
from ruleslawyer.games.pf2e.tables import core_rules, table
from ruleslawyer.games.slugs import sluggify, title

_TRAIT_OF_OTHER = re.compile(r"(?:target|origin):(?:trait|mode|size):([a-z-]+)")


def query_misspellings(creature: Creature) -> None:
    situation = creature.situation
    options = [*situation.options, *situation.no_options]
    words = [sluggify(each) for each in situation.target_is if "=" not in each]
    if options or words:
        rules = [[*item.core_rules, *item.common.rules] for item in (creature.game_rules, *creature.items)]
        known = set(options_in([rules, core_rules("weapons")["flanking"]]))
        _query_options(creature, options, known)
        _query_traits(creature, words, known)


def _query_options(creature: Creature, options: list[str], known: set[str]) -> None:
    # A numbered option, a suboption and a name that a rule computes are all known by their start.
    starts = tuple(f"{other.partition('{')[0].rstrip(':')}:" for other in known)
    for option in options:
        if f"{option}:".startswith(starts):
            continue
        if option in creature.situation.options and (condition := _condition_called(creature, option)):
            creature.note(f"`--option {option}` adds no condition; `--with {condition}` does.")
        elif near := _longer_forms(option, known) or near_names(option, known, limit=1, least_score=85):
            creature.note(f"No rule of {creature.name} mentions `{option}`. Did you mean `{near[0]}`?")


def _longer_forms(option: str, known: set[str]) -> list[str]:
    """People leave off the start: `flanking`, for `self:flanking`."""
    return sorted((each for each in known if each.endswith(f":{option}")), key=lambda each: (len(each), each))


def _condition_called(creature: Creature, option: str) -> str:
    slug = str(table("items")["table_talk"].get(option, option))
    found = [] if ":" in slug else creature.compendium.library.find(GAME, slug, thorough=False)
    return slug if any(each.listing.type == "condition" for each in found) else ""


def _query_traits(creature: Creature, words: list[str], known: set[str]) -> None:
    tested = {match[1] for option in known if (match := _TRAIT_OF_OTHER.fullmatch(option))}
    for word in words:
        is_trait = word in tested or creature.compendium.library.label(f"PF2E.Trait{title(word).replace(' ', '')}")
        if not is_trait and (near := near_names(word, tested, limit=1, least_score=80)):
            creature.note(f"No rule of {creature.name} asks whether a creature is `{word}`. Did you mean `{near[0]}`?")
