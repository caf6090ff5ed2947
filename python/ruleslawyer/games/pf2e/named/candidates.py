"""Which words of a file could answer a ChoiceSet, going by names alone. Predicates are left to the solver."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.compendium import is_link
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import goes_by
from ruleslawyer.games.pf2e.inventory.menus import choice_name, gathered_choices, label_slug, listed_choices
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.named.lookup import Lookup, renamed
from ruleslawyer.games.pf2e.named.record import Mention, NamedRecord
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SKILLS
from ruleslawyer.games.slugs import sluggify


class Candidate(NamedTuple):
    mention: int | None
    """The place of the word among the file's mentions."""
    value: Any
    record: ItemRecord | None = None
    """The item that has yet to pass the choice's filter."""


def candidates(creature: Creature, item: Item, raw: Mapping[str, Any], mentions: list[Mention]) -> list[Candidate]:
    """In the file's order, with what it says of this very item first."""
    owners = [each.id for each in item.lineage() if each is item or each.type != "class"]
    relevant = [(place, each) for place, each in enumerate(mentions) if not each.owner or each.owner in owners]
    relevant.sort(key=lambda pair: owners.index(pair[1].owner) if pair[1].owner else len(owners))
    offered = _offered(creature, raw)
    found = [
        Candidate(place, value, record)
        for place, mention in relevant
        for value, record in _meanings(creature, raw, offered, mention)
    ]
    return found or _only_trained(creature, raw)


def _source(raw: Mapping[str, Any]) -> str:
    choices = raw.get("choices")
    return str(choices.get("config", "") if isinstance(choices, dict) else choices if isinstance(choices, str) else "")


def _offered(creature: Creature, raw: Mapping[str, Any]) -> dict[str, Any]:
    """The values that a choice lists, under every slug that a file might use for them."""
    offered: dict[str, Any] = {}
    for choice in listed_choices(raw) or gathered_choices(creature, raw):
        value, words = choice["value"], [choice_name(creature, choice), label_slug(creature, choice)]
        if isinstance(value, str) and not is_link(value):
            words += [ATTRIBUTES.get(value, "")]
        offered = {sluggify(word): value for word in words if word} | offered
    return offered


def _meanings(
    creature: Creature, raw: Mapping[str, Any], offered: dict[str, Any], mention: Mention
) -> Iterator[tuple[Any, ItemRecord | None]]:
    choices, last = raw.get("choices"), sluggify(mention.spellings[-1])
    if offered:
        spellings = [*mention.spellings, *filter(None, (renamed(each, "feat") for each in mention.spellings))]
        if slug := next((slug for slug in map(sluggify, spellings) if slug in offered), None):
            yield offered[slug], None
        elif mention.owner and _source(raw) == "skills" and last.endswith("-lore"):
            yield last, None
    elif mention.topic:
        if mention.topic == _source(raw):
            yield last, None
    elif mention.is_owned or not isinstance(choices, dict):
        return
    elif choices.get("ownedItems"):
        named = (each for each in creature.items if mention.owner and goes_by(each, mention.spellings[0]))
        yield from ((each.id, None) for each in named)
    elif "filter" in choices and (record := _item_meant(creature, mention, str(choices.get("itemType") or "feat"))):
        yield record.slug if choices.get("slugsAsValues") else record.source_id, record


def _item_meant(creature: Creature, mention: Mention, kind: str) -> ItemRecord | None:
    """It is kept, since each pass of each replay asks the same of every choice."""
    assert isinstance(creature.record, NamedRecord)
    meant, key = creature.record.remarks.items_meant, (kind, *mention.spellings)
    if key not in meant:
        lookup = Lookup(creature.compendium)
        meant[key] = next(filter(None, (lookup.find(each, kind).record for each in mention.spellings)), None)
    return meant[key]


def _only_trained(creature: Creature, raw: Mapping[str, Any]) -> list[Candidate]:
    """A chosen skill ends up trained. So if the final ranks have just one of those on offer, it was that one."""
    skills = [str(choice["value"]) for choice in listed_choices(raw)]
    if not (creature.record.has_final_ranks and skills and set(skills) <= SKILLS.keys()):
        return []
    ranks = creature.record.aspect(Character).skills
    trained = [skill for skill in skills if skill in ranks and ranks[skill].rank]
    return [Candidate(None, trained[0])] if len(trained) == 1 else []
