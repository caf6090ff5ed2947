"""Which options anything at all can set: Foundry, an item, a rule or an inline roll."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.audit.documents import part, system_of
from ruleslawyer.games.pf2e.audit.fields import texts
from ruleslawyer.games.pf2e.audit.option_uses import ON_A_ROLL, ON_AN_ITEM, offered
from ruleslawyer.games.pf2e.audit.satisfiability.patterns import built_in, spellings, vocabulary
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.item_options import trait_options
from ruleslawyer.games.pf2e.slugs import effect_item_slug, effect_slug
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.wildcards import Wildcards
from ruleslawyer.model.survey import Piece, Survey, SurveyedRule, Use

_ACTING = ("action", "campaignFeature", "feat", "spell")
# An injected trait, tag or feat is one that exists already, so it excuses no misspelt one.
_COPIED = (":trait:*", ":tag:*", ":feat:*", ":feature:*")
_CREATURES = ("ancestry", "character", "familiar", "hazard", "heritage", "npc", "vehicle")
_LINKING = (("description", "value"), ("selfEffect", "uuid"))
_NUMBERED = re.compile(r"(.+):-?\d+")
_EFFECT_LINK = re.compile(r"\.Item\.((?:[A-Z]\w+ )?(?:Effect|Stance): [^\]]+)")


class Setter(NamedTuple):
    rule: SurveyedRule
    use: Use


class Supply:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self.names: set[str] = set(built_in("set").exact)
        self._numbered: set[str] = set()
        self._wildcards = Wildcards()
        self._setters: dict[str, list[Setter]] = defaultdict(list)
        self._from_pieces: set[str] = set()
        self._before_a_slug: set[str] = set()
        self.in_a_domain: set[str] = set()
        """The options that some rule sets for one domain's rolls alone."""
        self.menus: dict[str, list[str]] = defaultdict(list)
        """For the option of a choice or a toggle: the endings that it offers."""
        described: dict[str, set[str]] = defaultdict(set)
        for piece in survey.pieces:
            _describe(piece, described)
            for use in piece.uses:
                if use.role == "sets" and use.kind == "option":
                    self._add(use)
                    self._from_pieces.add(use.name)
            for rule in piece.rules:
                self._add_rule(rule, described)
        described["action"].update(vocabulary()["actions"])
        described["trait"] = {each.partition(":")[2] for each in trait_options(described["trait"])}
        for kind, templates in vocabulary()["described"].items():
            self._from_pieces.update(each.replace("{}", word) for each in templates for word in described[kind])
        self.names |= self._from_pieces
        self.slugs = described["slug"]

    def _add(self, use: Use) -> None:
        if "*" in use.name:
            if not f":{use.name}".endswith(_COPIED):
                self._wildcards.add(use.name)
        elif use.is_number:
            self._numbered.add(use.name)
        else:
            self.names.add(use.name)

    def _add_rule(self, rule: SurveyedRule, described: dict[str, set[str]]) -> None:
        for use in rule.uses:
            if use.role != "sets" or use.kind != "option":
                continue
            self._setters[use.name].append(Setter(rule, use))
            if use.domain not in ("all", ON_A_ROLL, ON_AN_ITEM):
                self.in_a_domain.add(use.name)
            prefix, _, ending = use.name.rpartition(":")
            if use.field == "suboptions" or rule.key == "ChoiceSet":
                self.menus[prefix].append(ending)
            # An item shows the answer to its own choice too.
            for start in ("", "item:") if rule.key == "ChoiceSet" else ("",):
                if ending == "*" and "*" not in prefix and _chooses_an_item(rule):
                    self._before_a_slug.add(start + prefix)
                else:
                    self._add(use._replace(name=start + use.name) if start else use)
            if use.name == "*":  # The option is the answer to one of its item's choices.
                choices = (other.raw.get("choices") for other in rule.piece.rules if other.key == "ChoiceSet")
                self.names.update(value for each in choices for value in offered(each) if "*" not in value)
            if prefix in ("self:trait", "item:trait") and "*" not in ending:
                described["trait"].add(ending)
        if rule.key == "Strike":
            _describe_strike(rule.raw, sluggify(str(rule.raw.get("label") or rule.piece.name)), described)
        elif rule.key == "BattleForm" and isinstance(strikes := part(rule.raw, "overrides", "strikes"), dict):
            for name, strike in strikes.items():
                _describe_strike(strike, sluggify(str(name)), described)

    @cached_property
    def _compared(self) -> set[str]:
        return self._numbered | {
            match[1] for name in self.names if name[-1:].isdigit() and (match := _NUMBERED.fullmatch(name))
        }

    def has(self, option: str, *, is_number: bool = False) -> bool:
        return any(self._has(each, is_number) for each in spellings(option))

    def _has(self, option: str, is_number: bool) -> bool:
        if option in (self._compared if is_number else self.names):
            return True
        if not is_number and (match := _NUMBERED.fullmatch(option)) and match[1] in self._numbered:
            return True
        prefix, _, ending = option.rpartition(":")
        if prefix in self._before_a_slug and ending in self.slugs and not is_number:
            return True
        whole = f"{option}:0" if is_number else option
        return built_in("set").covers(whole) or bool(self._wildcards.matching(whole))

    def setters(self, option: str, *, is_number: bool = False) -> list[Setter]:
        """The rules that could set exactly this option."""
        names = [option, *self._wildcards.matching(f"{option}:0" if is_number else option)]
        return [setter for name in dict.fromkeys(names) for setter in self._setters.get(name, ())]

    def is_kept(self, option: str, *, is_number: bool = False) -> bool:
        """Whether a rule can put the option on a creature, where it stays between rolls."""
        setters = self.setters(option, is_number=is_number)
        return any(use.domain not in (ON_A_ROLL, ON_AN_ITEM) and use.name[0] != "*" for _, use in setters)

    def comes_from_rules_alone(self, option: str) -> bool:
        mirrored = spellings(option)[1:]
        is_given = option in self._from_pieces or built_in("set").covers(option)
        return not is_given and not any(self._has(each, False) for each in mirrored)

    @cached_property
    def unloaded_effects(self) -> set[str]:
        """The effects that texts link to by name, and that are in no loaded pack."""
        systems = [part(piece.document, "system") for piece in self._survey.pieces]
        linking = (part(system, *path) for system in systems for path in _LINKING)
        naming = (text for text in linking if isinstance(text, str) and ": " in text)
        names = {name for text in naming for name in _EFFECT_LINK.findall(text)}
        return {effect_slug(slug) for slug in map(sluggify, names) if slug not in self.slugs}


def _chooses_an_item(rule: SurveyedRule) -> bool:
    choices = rule.raw.get("choices") if rule.key == "ChoiceSet" else None
    if isinstance(choices, list):
        return all(is_link(part(choice, "value")) for choice in choices)
    return isinstance(choices, dict) and "filter" in choices


def _describe(piece: Piece, described: dict[str, set[str]]) -> None:
    described["slug"].add(piece.slug)
    if piece.type == "effect":
        described["slug"].add(effect_item_slug(piece.slug))
    elif piece.type in _ACTING:
        described["action"].add(piece.slug)
    system = system_of(piece)
    if isinstance(system, dict):
        traits = texts(part(system, "traits", "value"))
        described["trait"].update(traits)
        if piece.type in _CREATURES:
            described["creature_trait"].update(traits)
        if "group" in system or "baseItem" in system:
            described["base"].update(texts(system.get("baseItem")))
            described["group"].update(texts(system.get("group")))


def _describe_strike(strike: Any, name: str, described: dict[str, set[str]]) -> None:
    for kind, words in _strike_words(strike, name):
        described[kind].update(words)


def _strike_words(strike: Any, name: str) -> Iterator[tuple[str, list[str]]]:
    # A label may be a translation key, one of whose last parts is as a rule the name.
    label = str(part(strike, "label") or "").split(".")[-2:]
    yield "slug", [name, *map(sluggify, label), *texts(part(strike, "slug"))]
    yield "trait", texts(part(strike, "traits"))
    yield "base", texts(part(strike, "baseType"))
    yield "group", texts(part(strike, "group"))
