"""Effects that a creature could come under, found from its own items and by name. Nothing here surveys the packs."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ruleslawyer.games.pf2e.catalogue import GAME
from ruleslawyer.games.pf2e.compendium import links_in
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.slugs import effect_slug, reduced_name
from ruleslawyer.games.slugs import sluggify

_GRANTED_BY = re.compile(r"Granted by\s*@UUID\[([^\]]*)\]", re.IGNORECASE)


class Usable(NamedTuple):
    effect: ItemRecord
    giver: Item


def options_given(record: ItemRecord) -> Iterator[str]:
    if record.common.type == "effect":
        yield f"self:effect:{effect_slug(record.slug)}"
    for rule in record.common.rules:
        if isinstance(rule, dict) and rule.get("key") == "RollOption":
            yield str(rule.get("option"))
        elif isinstance(rule, dict) and rule.get("key") == "TokenMark":
            yield from (f"{role}:mark:{rule.get('slug')}" for role in ("target", "origin"))


def gives(record: ItemRecord, option: str) -> bool:
    """A suboption counts as its toggle's."""
    return any(option == each or option.rpartition(":")[0] == each for each in options_given(record))


class Shelf:
    def __init__(self, creature: Creature) -> None:
        self._creature = creature

    def called(self, slug: str, *types: str) -> list[ItemRecord]:
        """A miss is usual here, so it does not make the library look for files that have changed."""
        compendium = self._creature.compendium
        entries = compendium.library.find(GAME, slug, thorough=False)
        return [compendium.record(entry) for entry in entries if entry.listing.type in types]

    def name_for_with(self, record: ItemRecord) -> str:
        """The shortest name by which `--with` means this item and no other."""
        rivals = {"condition", "effect", record.common.type}
        for slug in (effect_slug(record.slug), record.slug):
            if [each.source_id for each in self.called(slug, *rivals)] == [record.source_id]:
                return slug
        return record.source_id

    @cached_property
    def usable(self) -> list[Usable]:
        """The effects that the creature's own feats, actions, spells and gear link to."""
        found: dict[str, Usable] = {}
        givers = [item for item in self._creature.items if item.type not in ("effect", "condition")]
        for item in sorted(givers, key=lambda each: each.type != "action"):
            document = item.record.document
            links = [str(dig(document, "system.selfEffect.uuid"))]
            links += links_in(str(dig(document, "system.description.value")))
            for link in links:
                effect = self._creature.compendium.linked(link) if "effect" in link.lower() else None
                if effect and effect.common.type == "effect":
                    found.setdefault(effect.slug, Usable(effect, item))
        return list(found.values())

    def unused(self, slug: str) -> list[Usable]:
        """Those that are not in effect, and go by a name: their own, their giver's, or that of one of their rules."""
        active = {item.slug for item in self._creature.of_type("effect")}
        return [each for each in self.usable if each.effect.slug not in active and slug in _names(each)]

    def giver(self, effect: ItemRecord) -> ItemRecord | None:
        """The item that an effect's own text says it is granted by."""
        credit = _GRANTED_BY.search(str(dig(effect.document, "system.description.value")))
        return self._creature.compendium.linked(credit[1]) if credit else None

    def giver_type(self, effect: ItemRecord) -> str | None:
        giver = self.giver(effect)
        return giver.common.type if giver else None


def _names(usable: Usable) -> set[str]:
    effect, giver = usable
    rules = [rule.get("slug") for rule in effect.common.rules if isinstance(rule, dict)]
    names = [effect.slug, effect_slug(effect.slug), reduced_name(effect.common.name), giver.slug, *rules]
    return {sluggify(name) for name in names if isinstance(name, str)}
