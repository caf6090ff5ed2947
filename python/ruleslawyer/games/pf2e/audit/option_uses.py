"""The options that a rule sets and reads, and those that an item sets by being there."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import audit_table, part, system_of
from ruleslawyer.games.pf2e.audit.fields import all_texts, pattern, texts
from ruleslawyer.games.pf2e.audit.inline_options import inline_options
from ruleslawyer.games.pf2e.audit.predicate_fields import mentions, predicates_in
from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece, SurveyedRule, Use

ON_A_ROLL = "its own rolls"
"""The domain of an option that no creature keeps: a link, a mark or a Strike gives it to a roll."""
ON_AN_ITEM = "the item's rolls"
"""The domain of an option that describes an item."""

_DROPPED = re.compile(r"[^-:\w*]")
_OPTION_PATH = re.compile(r"(?:flags\.(?:pf2e|system)\.)?rollOptions\.([^.]+)\.(.+)")
_OPTION_READ = re.compile(r"rollOptions\.[\w-]+\.([\w:-]+)")
_ALTERED = {"other-tags": "item:tag", "traits": "item:trait", "weapon-traits": "item:trait"}
_TEXT_FIELDS = {"Note": "text", "ItemAlteration": "value"}


def option_uses(rule: SurveyedRule) -> Iterator[Use]:
    if setter := _SETTERS.get(rule.key):
        yield from setter(rule)
    for field, predicate in predicates_in(rule.raw):
        for option, is_number in dict.fromkeys(mentions(predicate)):
            yield Use("reads", "option", pattern(option, rule), field, "", is_number)
    if worded := _TEXT_FIELDS.get(rule.key):
        for field, text in all_texts(rule.raw.get(worded), worded):
            yield from (_sets(rule, option, field, ON_A_ROLL) for option in inline_options(text))


def _sets(rule: SurveyedRule, option: str, field: str, domain: str = "all", *, is_number: bool = False) -> Use:
    return Use("sets", "option", pattern(option, rule), field, domain, is_number)


def offered(choices: Any) -> list[str]:
    """What may follow an option, given a list of choices. Any other source of choices could give anything."""
    if not isinstance(choices, list):
        return ["*"]
    values = [choice.get("value") for choice in choices if isinstance(choice, dict)]
    return list(dict.fromkeys("*" if is_link(str(v)) else str(v) for v in values if type(v) in (str, int, float)))


def _roll_option(rule: SurveyedRule) -> Iterator[Use]:
    raw = rule.raw
    domain = pattern(str(raw.get("domain", "all")), rule)
    for written in texts(raw.get("option")):
        option = _DROPPED.sub("", pattern(written, rule))
        yield Use("sets", "option", option, "option", domain, bool(raw.get("count")))
        for value in offered(raw["suboptions"]) if raw.get("suboptions") else ():
            yield _sets(rule, f"{option}:{value}", "suboptions", domain)


def _choice_set(rule: SurveyedRule) -> Iterator[Use]:
    field = "rollOption" if "rollOption" in rule.raw else "slug"
    for option in texts(rule.raw.get(field)):
        selection = rule.raw.get("selection")
        if isinstance(selection, str) and is_link(selection):  # The chosen item's slug has been appended already.
            yield _sets(rule, option, field)
        else:
            yield from (_sets(rule, f"{option}:{value}", field) for value in offered(rule.raw.get("choices")))


def _active_effect(rule: SurveyedRule) -> Iterator[Use]:
    if match := _OPTION_PATH.fullmatch(str(rule.raw.get("path"))):
        yield _sets(rule, match[2], "path", match[1])


def _actor_traits(rule: SurveyedRule) -> Iterator[Use]:
    return (_sets(rule, f"self:trait:{trait}", "add") for trait in texts(rule.raw.get("add")))


def _slugged(*prefixes: str) -> Callable[[SurveyedRule], Iterator[Use]]:
    def uses(rule: SurveyedRule) -> Iterator[Use]:
        for slug in texts(rule.raw.get("slug")) or [rule.piece.slug]:
            yield from (_sets(rule, f"{prefix}:{slug}", "slug", ON_A_ROLL) for prefix in prefixes)

    return uses


def _altered(rule: SurveyedRule, alteration: Any, field: str) -> Iterator[Use]:
    prefix = _ALTERED.get(str(part(alteration, "property")))
    if prefix and alteration.get("mode") in ("add", "override"):
        yield from (_sets(rule, f"{prefix}:{value}", field, ON_AN_ITEM) for value in texts(alteration.get("value")))


def _alteration(rule: SurveyedRule) -> Iterator[Use]:
    return _altered(rule, rule.raw, "value")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _giver(rule: SurveyedRule) -> Iterator[Use]:
    """A rule that hands out items may alter them, and one that tracks its item shows that item's options."""
    for alteration in _listed(rule.raw.get("alterations")):
        yield from _altered(rule, alteration, "alterations")
    for effect in _listed(rule.raw.get("effects")):
        for alteration in _listed(part(effect, "alterations")):
            yield from _altered(rule, alteration, "effects")
    for flag in texts(rule.raw.get("flag")) if rule.raw.get("track") else ():
        yield _sets(rule, f"{sluggify(flag)}:*", "track")


def _strike(rule: SurveyedRule) -> Iterator[Use]:
    yield from (_sets(rule, option, "options", ON_A_ROLL) for option in texts(rule.raw.get("options")))
    yield from (_sets(rule, f"item:tag:{tag}", "otherTags", ON_AN_ITEM) for tag in texts(rule.raw.get("otherTags")))


def _battle_form(rule: SurveyedRule) -> Iterator[Use]:
    return (_sets(rule, option, "key") for option in ("battle-form", "polymorph"))


_SETTERS: dict[str, Callable[[SurveyedRule], Iterator[Use]]] = {
    "ActiveEffectLike": _active_effect,
    "ActorTraits": _actor_traits,
    "AdjustStrike": _alteration,
    "Aura": _giver,
    "BattleForm": _battle_form,
    "ChoiceSet": _choice_set,
    "EphemeralEffect": _giver,
    "GrantItem": _giver,
    "ItemAlteration": _alteration,
    "RollOption": _roll_option,
    "Strike": _strike,
    "SubstituteRoll": _slugged("substitute", "check:substitution"),
    "TokenMark": _slugged("target:mark", "origin:mark"),
}
_BY_BEING_THERE = {
    "ancestry": ("self:ancestry",),
    "background": ("background",),
    "campaignFeature": ("feat", "feature"),
    "class": ("class",),
    "deity": ("self:deity:slug",),
    "heritage": ("heritage", "self:heritage"),
}


def own_options(piece: Piece) -> Iterator[Use]:
    system = system_of(piece)
    if not isinstance(system, dict):
        system = {}
    if piece.type == "feat":
        category = system.get("category") or part(system, "featType", "value")
        prefix = "feature" if category in audit_table("options")["features"] else "feat"
        yield Use("sets", "option", f"{prefix}:{piece.slug}", domain="all")
    elif piece.type in ("condition", "effect"):
        option = f"self:{piece.type}:{effect_slug(piece.slug) if piece.type == 'effect' else piece.slug}"
        yield Use("sets", "option", option, domain="all")
        if system.get("badge") or part(system, "value", "isValued"):
            yield Use("sets", "option", option, domain="all", is_number=True)
    elif prefixes := _BY_BEING_THERE.get(piece.type):
        yield from (Use("sets", "option", f"{prefix}:{piece.slug}", domain="all") for prefix in prefixes)
    if tags := part(system, "traits", "otherTags"):
        for tag in texts(tags):
            yield Use("sets", "option", f"item:tag:{tag}", "system.traits.otherTags", ON_AN_ITEM)
    if isinstance(description := part(system, "description", "value"), str):
        yield from _in_text(description, "system.description.value")
    elif "items" in piece.document:  # A hazard's checks are among its details.
        for field, text in all_texts(system.get("details"), "system.details"):
            yield from _in_text(text, field)


def _in_text(text: str, field: str) -> list[Use]:
    uses = [Use("sets", "option", option, field, ON_A_ROLL) for option in dict.fromkeys(inline_options(text))]
    if "rollOptions." in text:
        uses += [Use("reads", "option", option, field) for option in _OPTION_READ.findall(text)]
    return uses
