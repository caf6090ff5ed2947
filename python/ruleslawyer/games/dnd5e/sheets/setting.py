"""What a question supposes of a creature and its target, checked."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence

from ruleslawyer.arguments import check_range
from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.catalogue import FEATURE, GAME, is_creature
from ruleslawyer.games.dnd5e.conditions import CONDITIONS
from ruleslawyer.games.dnd5e.creatures import Monster, held, read_monster
from ruleslawyer.games.dnd5e.features import Held
from ruleslawyer.games.dnd5e.postfix.tree import Noun
from ruleslawyer.games.dnd5e.schemas.creature import FeatureUse
from ruleslawyer.games.dnd5e.schemas.features import WrittenFeature
from ruleslawyer.games.dnd5e.sheets.circumstances import (
    ANY,
    DISTANCE,
    SELF,
    TARGET,
    Circumstances,
    attribute_key,
    own_key,
)
from ruleslawyer.games.dnd5e.sheets.parties import Party, blank, formulas_of
from ruleslawyer.games.dnd5e.sheets.world import CONDITION_OF, World
from ruleslawyer.games.dnd5e.tables import NOUNS, SIZES
from ruleslawyer.games.schema import validated
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.suppositions import refuse_others
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.values import Value, from_json
from ruleslawyer.sources.documents import is_file, read_document
from ruleslawyer.sources.library import Library

_MEANINGFUL = {"with_items", "without_items", "options", "no_options", "target", "target_with", "target_is", "distance"}
_FARTHEST = 100_000


def world_of(monster: Monster, situation: Situation, library: Library, *, is_open: bool = False) -> World:
    refuse_others(situation, _MEANINGFUL, "D&D 5e")
    own = Party(SELF, monster.written.name, 1, monster.written, monster.file, list(monster.features))
    target = _target(situation, library)
    given = _add(own, target, situation.with_items, library, "--with") | _size(situation.target_is)
    given |= _add(target, own, situation.target_with, library, "--target-with")
    features = {own_key(party.word, each.slug) for party in (own, target) for each in party.features}
    circumstances = Circumstances(_nouns([*own.features, *target.features]), features)
    circumstances.given |= given
    circumstances.suppose(situation.options, situation.no_options)
    if situation.distance is not None:
        check_range("--distance", situation.distance, 0, _FARTHEST)
        circumstances.given[DISTANCE] = situation.distance
    for name in situation.without_items:
        _remove(own, sluggify(name), circumstances)
    return World(own, target, circumstances, is_open=is_open)


def _target(situation: Situation, library: Library) -> Party:
    if situation.target is None:
        return blank(TARGET, "the target", 2)
    document, file = situation.target, "--target"
    if not isinstance(document, Mapping):
        document = read_document(file := os.fspath(document))
    if not isinstance(document, Mapping) or not is_creature(dict(document)):
        raise RulesLawyerError("the target has to be a 5e creature too", place="--target")
    monster = read_monster(dict(document), file, library)
    return Party(TARGET, "the target", 2, monster.written, file, list(monster.features))


def _size(words: Sequence[str]) -> dict[str, Value]:
    for word in (each for each in words if sluggify(each) not in SIZES):
        raise RulesLawyerError(f"in D&D 5e it takes a size ({', '.join(SIZES)}), not “{word}”", place="--target-is")
    return {attribute_key(TARGET, "SIZE"): from_json(SIZES[sluggify(word)]) for word in words}


def _condition(slug: str) -> str | None:
    return slug if slug in CONDITIONS else CONDITION_OF.get(slug.upper())


def _add(party: Party, other: Party, words: Sequence[str], library: Library, flag: str) -> dict[str, Value]:
    """Gives the party the features among the words, and returns the attributes of the conditions."""
    given: dict[str, Value] = {}
    for word in words:
        name, _, value = (part.strip() for part in word.partition("="))
        if slug := _condition(sluggify(name)):
            given[attribute_key(party.word, CONDITIONS[slug]["attribute"])] = _level(slug, value, flag) or other.id
            continue
        variables = tuple(each.strip() for each in value.split(",")) if value else ()
        use = FeatureUse(feature=_feature(name, library, flag), variables=variables)
        added = held(use, party.written.name, library, "", flag, Counter())
        # A feature that it has is replaced, which is how to try other variables.
        places = [place for place, each in enumerate(party.features) if each.slug == added.slug]
        if not places:
            party.features.append(added)
        elif variables or is_file(name):
            party.features[places[0]] = added
    return given


def _level(slug: str, value: str, flag: str) -> int | None:
    levels = CONDITIONS[slug].get("levels")
    if value and value not in map(str, range(1, (levels or 0) + 1)):
        cause = f"{slug} has levels from 1 to {levels}, not “{value}”" if levels else f"{slug} takes no value"
        raise RulesLawyerError(cause, place=flag)
    return int(value or 1) if levels else None


def _feature(name: str, library: Library, flag: str) -> str | WrittenFeature:
    if is_file(name) or name.lower().endswith((".json", ".yaml", ".yml")):
        return validated(WrittenFeature, read_document(name), name)
    if not any(entry.listing.type == FEATURE for entry in library.find(GAME, sluggify(name))):
        known = [*CONDITIONS, *(entry.listing.name for entry in library.entries(GAME) if entry.listing.type == FEATURE)]
        raise RulesLawyerError(f"no feature or condition is called “{name}”.{did_you_mean(name, known)}", place=flag)
    return name


def _remove(party: Party, slug: str, circumstances: Circumstances) -> None:
    if condition := _condition(slug):
        circumstances.deny(attribute_key(party.word, CONDITIONS[condition]["attribute"]), is_flag=True)
        return
    kept = [each for each in party.features if slug not in (each.slug, sluggify(each.name))]
    if len(kept) == len(party.features):
        hint = did_you_mean(slug, [*(each.slug for each in party.features), *CONDITIONS])
        raise RulesLawyerError(f"{party.name} has no feature called “{slug}”.{hint}", place="--without")
    party.features = kept


def _nouns(features: Sequence[Held]) -> list[str]:
    """The words by which an option can speak of someone."""
    formulas = [f for each in features for part in each.feature.subfeatures.values() for f in formulas_of(part)]
    named = [node.text for formula in formulas for node in formula.nodes if isinstance(node, Noun)]
    words = dict.fromkeys([SELF, TARGET, ANY, *map(sluggify, (*NOUNS, *named))])
    return [word for word in words if word not in ("creature", "creatures")]
