"""The facts about one entry of a party."""

import re
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.cards import find_card
from ruleslawyer.games.p2v.schemas.card import Card
from ruleslawyer.games.p2v.schemas.party import CardName, Member
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.solver.search import Facts
from ruleslawyer.sources.library import Library

STATS = ("hp", "fight", "armor", "power", "fortitude", "reflex", "will", "speed", "level")
_STARTS_WITH = re.compile(r"\bstarts? with (?:an? |([1-9]) )?([^.;]{1,80}?) minions?\b", re.IGNORECASE)


class Entry(NamedTuple):
    member: Member
    card: Card
    commander: int | None = None
    """The place of its entry."""

    @property
    def name(self) -> str:
        return self.member.name or self.card.name


def card_at(wanted: CardName, library: Library, folder: Path, file: str, place: str) -> Card:
    try:
        return find_card(wanted, library, folder)
    except RulesLawyerError as error:
        raise RulesLawyerError(str(error), file=file, place=place) from None


def _commander_entry(card: Card) -> str:
    return " ".join(feature.text for feature in card.features if feature.slug == "commander")


def starting_minions(card: Card) -> dict[str, int]:
    """By the slug of their card."""
    return {sluggify(name): int(number or 1) for number, name in _STARTS_WITH.findall(_commander_entry(card))}


def state_entries(facts: Facts, entries: list[Entry]) -> None:
    for place, entry in enumerate(entries):
        _state_entry(facts, place, entry)
        if entry.commander is not None:
            facts.add("serves", place, entry.commander)
            named = f"-{sluggify(_commander_entry(entries[entry.commander].card))}-"
            if f"-{entry.card.slug}-" in named or f"-{entry.card.slug}s-" in named:
                facts.add("commands", entry.commander, entry.card.slug)


def _state_entry(facts: Facts, place: int, entry: Entry) -> None:
    member, card, _ = entry
    facts.add("member", place, card.slug, card.level, card.points)
    facts.add("called", place, entry.name)
    facts.add("aligned", place, card.alignment)
    facts.add("items", place, len(member.items))
    facts.add("hero_points", place, member.hero_points)
    for stat in STATS:
        facts.add("stat", place, stat, getattr(card, stat))
    for upgrade in card.upgrades:
        facts.add("offers", place, upgrade.slug)
    for slug in member.upgrades:
        facts.add("takes", place, slug)
    bought = [each for each in card.upgrades if each.slug in member.upgrades]
    for feature in (*card.features, *bought, *[spell for spell in card.spells if spell.cantrip]):
        if feature.uses is None and isinstance(feature.cost, int):
            facts.add("deals", place, feature.damage)
            if (rise := feature.heighten) and card.caster:
                ranks_above = card.caster.rank - (feature.rank or 1)
                facts.add("heightens", place, feature.damage, rise.damage, rise.every, ranks_above)
    if any(feature.slug == "minion" for feature in card.features):
        facts.add("is_minion", place)
    for slug, number in starting_minions(card).items():
        facts.add("starts_with", place, slug, number)
