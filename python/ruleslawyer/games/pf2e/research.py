"""Pathfinder's content and creatures, as a query sees them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ruleslawyer.games.pf2e.audit.fields import pattern, texts
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.catalogue import GAME, ITEM_TYPES
from ruleslawyer.games.pf2e.predicates import bind, checked
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.research import NOWHERE, Bonus, Content, Description, Inventory, Possession
from ruleslawyer.model.condition import ALWAYS, NEVER, Condition, all_of
from ruleslawyer.model.preparation import Settled
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.survey import Piece, SurveyedRule
from ruleslawyer.sources.entries import Entry, Listing
from ruleslawyer.sources.library import Library


def inventory(subject: Actor, situation: Situation, settled: Settled) -> Inventory:
    creature = subject.prepared(situation, settled)
    possessions = [
        Possession(
            item.type,
            item.slug,
            item.name,
            [item.carrier],
            all_of(*item.standing) if item.type in ("condition", "effect") else ALWAYS,
            item.record.document,
        )
        for item in creature.items
    ]
    return Inventory(creature.preparation, possessions, creature.options.view())


def content(library: Library, copies: Sequence[Possession]) -> Content:
    entries = [entry for entry in library.entries_in_force(GAME) if entry.listing.type in ITEM_TYPES]
    own = [_entry(place, copy) for place, copy in enumerate(copies)]
    # The survey marks what is to be checked, which here tells the creature's copies from the rest.
    survey = PathfinderSurvey(library, frozenset(own).__contains__, [*own, *entries])
    return Content(survey, [piece for piece in survey.pieces if piece.is_checked and not piece.owner])


def _entry(place: int, copy: Possession) -> Entry:
    document = copy.document or {}
    listing = Listing(GAME, copy.type, str(document.get("_id") or ""), copy.name, copy.slug, copy.slug, copy.slug)
    return Entry(listing, "", f"item {place + 1}", json.dumps(document, default=str), 0)


def linked(survey: PathfinderSurvey, link: str) -> Piece | None:
    return survey.linked(link)


def description(piece: Piece) -> Description:
    system = piece.document.get("system", piece.document.get("data"))
    level, traits = dig(system, "level.value"), dig(system, "traits.value")
    return Description(
        level if type(level) is int else None,
        "".join(texts(dig(system, "traits.rarity"))[:1]),
        "".join(texts(dig(system, "category"))[:1]),
        texts(list(traits.values()) if isinstance(traits, dict) else traits),
    )


def bonuses(survey: PathfinderSurvey, rule: SurveyedRule) -> Iterator[Bonus]:
    raw = rule.raw
    # Something else has the last word on the size of an attribute modifier, and of one with bounds.
    is_stated = raw.get("type") != "ability" and raw.get("min") is None and raw.get("max") is None
    for selector in texts(raw.get("selector")) if rule.key == "FlatModifier" and rule.phase else ():
        yield Bonus(pattern(selector, rule), str(raw.get("type") or "untyped"), raw.get("value") if is_stated else None)


def predicate(survey: PathfinderSurvey, rule: SurveyedRule) -> Condition:
    try:
        return bind(_filled(checked(rule.raw.get("predicate") or ()), rule), NOWHERE)
    except ValueError:
        return NEVER


def _filled(statement: Any, rule: SurveyedRule) -> Any:
    """With the item's own id and slug in place. Other injections stay as written, so that two never become one."""
    if isinstance(statement, str):
        return statement if "*" in (filled := pattern(statement, rule)) else filled
    if isinstance(statement, dict):
        return {operator: _filled(operand, rule) for operator, operand in statement.items()}
    return [_filled(part, rule) for part in statement] if isinstance(statement, list | tuple) else statement
