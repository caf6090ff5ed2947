"""Finds the rules of a Saga document, and what each sets and reads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse import grants
from ruleslawyer.games.swse.activation import options_in
from ruleslawyer.games.swse.compendium import feat_slug
from ruleslawyer.games.swse.effects import offers
from ruleslawyer.games.swse.hero import Offer
from ruleslawyer.games.swse.holders import Holder, Rule, read_rule, with_choice
from ruleslawyer.games.swse.schemas import rules as schema
from ruleslawyer.games.swse.tables import KNOWLEDGE
from ruleslawyer.model.fault import Fault, Severity
from ruleslawyer.model.options import decimal
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.survey import SurveyedRule, Use
from ruleslawyer.sources.entries import Document

TRAIT_LISTS = ("structuralTraits", "conditionalTraits", "bonusFeats", "activatedAbilities")
ANY_CHOICE = f"{KNOWLEDGE}of-your-choice"
"""Stands for the choice that is made for a feat. It is a skill, so that it is valid wherever a choice can be."""
_VARIABLE = re.compile(r"@([a-z][\w.]*(?:-[a-z][\w.]*)*)")
_AIMING_FIELDS = ("skillId", "defense", "statistic", "ability", "mode", "attackType", "type")


class Passage(NamedTuple):
    """A text with the rules that stand for it: one trait of a species, or a whole feat."""

    name: str
    text: str
    path: tuple[str | int, ...]
    """Where the document has its rules."""
    rules: list[Any]


@dataclass(frozen=True, eq=False)
class Reading:
    """A rule as evaluation would take it."""

    rule: SurveyedRule
    passage: Passage
    place: int
    """Within its passage."""
    fields: schema.Element | None
    problem: str
    offers: tuple[Offer, ...]
    options: tuple[str, ...]
    """Those that it sets, apart from what it grants."""


def passages(document: Document) -> Iterator[Passage]:
    yield from _passage(document, ())
    for field in TRAIT_LISTS:
        for place, trait in enumerate(document[field] if isinstance(document.get(field), list) else ()):
            if isinstance(trait, dict):
                yield from _passage(trait, (field, place))


def _passage(holder: Document, path: tuple[str | int, ...]) -> Iterator[Passage]:
    system = holder["system"] if isinstance(holder.get("system"), dict) else {}
    text = system.get("benefit") or holder.get("description")
    for way, rules in ((("rules",), holder.get("rules")), (("system", "rules"), system.get("rules"))):
        if isinstance(rules, list) and rules:
            yield Passage(str(holder.get("name", "")), text if isinstance(text, str) else "", (*path, *way), rules)
            return


def reading(rule: SurveyedRule, passage: Passage, place: int) -> Reading:
    try:
        fields = read_rule(with_choice(passage.rules[place], ANY_CHOICE))
    except ValueError as error:
        return Reading(rule, passage, place, None, str(error), (), ())
    carrier = Carrier(passage.name, "")
    held = Rule(Holder(carrier, sluggify(passage.name)), fields, Source(carrier, rule.key, place))
    return Reading(rule, passage, place, fields, "", tuple(offers(fields, held)), tuple(grants.sets(held)))


def fault(
    code: str,
    read: Reading,
    message: str,
    witness: dict[str, Any],
    fix: str = "",
    severity: Severity | None = None,
    at: str = "",
) -> Fault:
    """A fault of a rule, which names the trait that holds it."""
    trait = {"trait": read.passage.name} if read.passage.path[0] in TRAIT_LISTS else {}
    return Fault(code, read.rule.piece, read.rule.index, message, trait | witness, fix, severity, at)


def amount(offer: Offer) -> int | None:
    """Its value, if that is a whole number and no formula."""
    value = decimal(offer.value) if isinstance(offer.value, str) else offer.value
    return value if isinstance(value, int) else None


def granted(fields: schema.Element | None) -> tuple[str, str, str] | None:
    """The kind and the name of what a rule grants, and the field that names it."""
    if isinstance(fields, schema.FeatGrant):
        return "feat", fields.feat_id, "featId"
    return ("talent", fields.talent_id, "talentId") if isinstance(fields, schema.TalentGrant) else None


def uses(read: Reading) -> Iterator[Use]:
    if not read.fields:
        return
    for field, when in (("when", read.fields.when), ("onlyIf", getattr(read.fields, "only_if", None))):
        yield from (Use("reads", "option", _open(option), field) for option in options_in(when))
    if isinstance(read.fields, schema.Bonus) and read.fields.context:
        yield Use("reads", "option", f"context:{sluggify(read.fields.context.type)}", "context")
    yield from (Use("sets", "option", _open(option), "option", "all") for option in read.options)
    aim = next(field for field in _AIMING_FIELDS if field in read.rule.raw)
    for offer in read.offers:
        yield from (Use("sets", "selector", _open(selector), aim) for selector in offer.selectors)
        yield from (Use("reads", "path", name, "value") for name in _VARIABLE.findall(str(offer.value)))
    if read.offers and read.fields.id:
        yield Use("sets", "slug", read.fields.id, "id")
    if grant := granted(read.fields):
        yield Use("sets", "item", link(*grant[:2]), grant[2])


def link(kind: str, name: str) -> str:
    """How a survey names a feat or a talent, which is also the option that having it sets."""
    return f"{kind}:{feat_slug(name) if kind == 'feat' else sluggify(name)}"


def _open(name: str) -> str:
    return name.replace(ANY_CHOICE, "*")
