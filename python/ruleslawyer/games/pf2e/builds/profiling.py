"""Reads an item's profile from its document."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from ruleslawyer.games.pf2e.builds.conditions import HALF_LEVEL, as_requirement
from ruleslawyer.games.pf2e.builds.gains import field_gains, rule_gains, texts_at, with_implied
from ruleslawyer.games.pf2e.builds.profiles import HALF_LEVEL_FLAG, PRESELECTED, Answer, Choice, Profile, choice_kind
from ruleslawyer.games.pf2e.builds.prose import Prose
from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.inventory.choices import flag_of, rules_of
from ruleslawyer.games.pf2e.inventory.menus import foundry_choices, listed_choices
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.career import RARITIES, Gain, Grant
from ruleslawyer.model.requirement import IMPOSSIBLE, NOTHING, Requirement
from ruleslawyer.model.source import Carrier
from ruleslawyer.model.values import ABSENT

_SELECTION = re.compile(r"\{item\|flags\.(?:pf2e|system)\.rulesSelections\.([\w.-]+)\}")
_MOST_ANSWERS = 100


class Catalogue(Protocol):
    def linked(self, link: str) -> tuple[str, Term] | None:
        """The key and the term of the item that a UUID points to."""

    def terms(self) -> Iterable[Term]: ...


def term_of(record: ItemRecord) -> Term:
    common = record.common
    traits, tags = list(common.traits), list(common.tags)
    return Term(common.name, record.slug, common.type, common.category, common.level or 0, traits, tags)


def profile_of(
    record: ItemRecord, key: str, catalogue: Catalogue, selections: Mapping[str, Any] | None = None
) -> Profile:
    """With `selections`, the item's choices are made, so that what they give counts as its own."""
    term, system = term_of(record), record.document.get("system")
    most, rarity = dig(system, "maxTakable"), record.common.rarity
    profile = Profile(
        key,
        term,
        record.common.id,
        record.source_id,
        rarity=RARITIES.index(rarity) if rarity in RARITIES else 0,
        most=table("builds")["last_level"] if most is None else most if isinstance(most, int) else 1,
        ancestry="".join(texts_at(system, "ancestry.slug") or map(sluggify, texts_at(system, "ancestry.name"))),
        is_first_level_only=dig(system, "onlyLevel1") is True or "lineage" in term.traits,
        gains=list(field_gains(record, term)),
    )
    if term.type not in ("spell", "deity"):
        _Rules(record, catalogue).add_to(profile, selections)
    if term.type in ("ancestry", "background", "class"):
        for feature in record.aspect(Origin).features.values():
            if found := catalogue.linked(feature.uuid):
                profile.grants.append(Grant(found[0], feature.level))
    if term.type in ("feat", "heritage", "background"):
        _add_prose(profile, "".join(texts_at(system, "description.value")), catalogue)
    if any(gain.name == "self:size" for c in profile.choices for each in c.answers for gain in each.gains):
        profile.gains = [gain for gain in profile.gains if gain.name != "self:size"]
    profile.gains = _completed(profile.gains)
    return profile


def _completed(gains: Iterable[Gain]) -> list[Gain]:
    return list(dict.fromkeys(each for gain in gains for each in with_implied(gain)))


def _add_prose(profile: Profile, html: str, catalogue: Catalogue) -> None:
    prose = Prose(html, lambda link: (catalogue.linked(link) or ("", None))[1])
    starts_casting = Gain("spellcasting:rank") in profile.gains
    is_casting_feature = not profile.is_feat and "spellcasting" in profile.term.slug
    profile.gains += [Gain("self:caster")] * starts_casting
    for gain in prose.gains(brings_casting=starts_casting or is_casting_feature):
        profile.gains.append(gain._replace(name=gain.name.replace("KIND", profile.term.subclass_kind)))
    every_gain = [
        *profile.gains,
        *(gain for choice in profile.choices for each in choice.answers for gain in each.gains),
    ]
    if not any(gain.name.startswith("skill:") and gain.amount > 1 and gain.is_sure for gain in every_gain):
        profile.raised_skills = prose.raised_skills()
    if profile.most == 1 and prose.allows_repeats():
        profile.most = table("builds")["last_level"]
    profile.bends_dedication_rule = prose.bends_dedication_rule()
    if (trait := prose.class_at_half_level()) and not any(choice.item_type for choice in profile.choices):
        allowed = ["item:category:class", f"item:trait:{trait}", {"lte": ["item:level", HALF_LEVEL]}]
        profile.choices.append(Choice(HALF_LEVEL_FLAG, NOTHING, [], "feat", allowed))


def _filled(data: Any, text_for: Callable[[str], Any]) -> Any:
    def text(match: re.Match[str]) -> str:
        value = text_for(match[1])
        return match[0] if value is ABSENT else json.dumps(str(value))[1:-1]

    return json.loads(_SELECTION.sub(text, json.dumps(data)))


class _Rules:
    def __init__(self, record: ItemRecord, catalogue: Catalogue) -> None:
        self._item, self._catalogue = Item(record, "", Carrier("")), catalogue
        self._rules = [rule for rule in record.common.rules if isinstance(rule, dict)]
        self._texts = [json.dumps(rule) for rule in self._rules]

    def add_to(self, profile: Profile, selections: Mapping[str, Any] | None) -> None:
        gains, grants = self._effects(self._rules, selections or {})
        profile.gains += gains
        profile.grants += grants
        for _, raw in rules_of(self._item, "ChoiceSet"):
            flag = flag_of(self._item, raw)
            if selections is None:
                profile.choices.append(self._choice(flag, raw))
            elif flag in selections:
                profile.gains += self._chosen(raw, selections[flag])

    def _effects(
        self, rules: Sequence[dict[str, Any]], selections: Mapping[str, Any]
    ) -> tuple[list[Gain], list[Grant]]:
        gains: list[Gain] = []
        grants: list[Grant] = []
        for raw in rules:
            rule = _filled(raw, lambda path: dig(selections, path)) if selections else raw
            if isinstance(value := rule.get("value"), str) and "rulesSelections." in value and value.startswith("@"):
                rule = rule | {"value": dig(selections, value.partition("rulesSelections.")[2])}
            gains += rule_gains(rule)
            found = self._catalogue.linked(str(rule.get("uuid"))) if rule.get("key") == "GrantItem" else None
            if found:
                grants.append(Grant(found[0], 0, as_requirement(rule.get("predicate"))))
                gains += self._preselected(grants[-1], found[1], rule.get("preselectChoices"))
        return gains, grants

    def _preselected(self, grant: Grant, term: Term, answers: Any) -> Iterator[Gain]:
        for flag, value in answers.items() if isinstance(answers, dict) else ():
            yield Gain(PRESELECTED + choice_kind(grant.key, flag), condition=grant.condition)
            if "{" not in str(value):
                yield Gain(f"choice:{term.slug}:{self._slug(value)}", condition=grant.condition)

    def _slug(self, value: Any) -> str:
        if isinstance(value, dict):
            return self._slug(value.get("slug") or next((each for each in value.values() if isinstance(each, str)), ""))
        found = self._catalogue.linked(str(value))
        return found[1].slug if found else sluggify(re.sub(r"^system\.(?:\w+\.)*(\w+)\.rank$", r"\1", str(value)))

    def _chosen(self, raw: Mapping[str, Any], value: Any) -> list[Gain]:
        slug = self._slug(value)
        names = [f"choice:{self._item.slug}:{slug}", *(f"{option}:{slug}" for option in texts_at(raw, "rollOption"))]
        if self._item.common.category == "classfeature":
            starts = ("self:caster:tradition", f"subclass-tradition:{term_of(self._item.record).subclass_kind}")
            names += [f"{start}:{each}" for each in texts_at(value, "tradition") for start in starts]
        return list(map(Gain, names))

    def _choice(self, flag: str, raw: Mapping[str, Any]) -> Choice:
        mention = re.compile(rf"rulesSelections\.{re.escape(flag)}\b")
        readers = [rule for rule, text in zip(self._rules, self._texts, strict=True) if mention.search(text)]
        condition, source = as_requirement(raw.get("predicate")), raw.get("choices")
        allowed = source.get("filter") if isinstance(source, dict) else None
        item_type = "".join(texts_at(source, "itemType")) or "feat"
        if allowed and any(rule.get("key") == "GrantItem" for rule in readers):
            return Choice(flag, condition, [], item_type, allowed)
        answers = []
        for value, name, needed in self._offers(raw, allowed, item_type):
            gains, grants = self._effects(readers, {flag: value})
            typed = value if isinstance(value, str) else json.dumps(value)
            answers.append(Answer(typed, name, needed, _completed([*gains, *self._chosen(raw, value)]), grants))
        return Choice(flag, condition, answers if len(answers) <= _MOST_ANSWERS else [])

    def _offers(self, raw: Mapping[str, Any], allowed: Any, item_type: str) -> Iterator[tuple[Any, str, Requirement]]:
        for term in self._catalogue.terms() if allowed and item_type in ("feat", "ancestry", "heritage") else ():
            if term.type == item_type and (needed := as_requirement(allowed, term)) != IMPOSSIBLE:
                yield term.slug, term.name, needed
        for offer in listed_choices(raw) or foundry_choices(raw):
            value, shared = offer["value"], json.dumps(dig(raw, "choices.predicate"), default=lambda _: None)
            predicate = offer.get("predicate") or json.loads(shared.replace("{choice|value}", self._slug(value)))
            found = self._catalogue.linked(str(value))
            yield value, found[1].name if found else title(self._slug(value)), as_requirement(predicate)
