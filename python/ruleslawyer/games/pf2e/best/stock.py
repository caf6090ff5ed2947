"""All the effects and gear in the packs that could change a total, and what gives each effect."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.best.reach import hooks_of, texts_at
from ruleslawyer.games.pf2e.catalogue import GAME, ITEM_TYPES, PHYSICAL_TYPES
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.pf2e.upgrades import upgraded
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.resources import KB
from ruleslawyer.sources.entries import Document, Entry
from ruleslawyer.sources.library import Library

_LINK = re.compile(r'Compendium\.[^.\s]+\.[^.\s]+\.(?:Item\.)?[^\]"]+')
_GRANTED_BY = re.compile(r"Granted by(.*?)(?:</p>|$)", re.DOTALL | re.IGNORECASE)
_VERSION = re.compile(r"\((.+)\)")
_ORDINAL = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)\b")


class Giver(NamedTuple):
    """An item itself, or what gives an effect."""

    name: str
    slug: str
    kind: str
    level: int
    """Of a spell, its rank."""
    rarity: str
    traits: list[str]
    is_personal: bool
    """Nobody else can give it."""
    type: str
    usage: str
    link: str
    least_level: int = 0
    """What the effect needs where it is a stronger version, such as a spell's heightened one."""


class Ware(NamedTuple):
    name: str
    slug: str
    link: str
    pack: str
    type: str
    hooks: list[str]
    givers: list[Giver]


def stock(library: Library) -> list[Ware]:
    inputs = [KB / "pf2e/tables/best.yaml", Path(__file__), Path(__file__).with_name("reach.py")]
    rows = library.digest("stock", inputs, lambda: _Stocktaking(library).wares())
    return [(ware := Ware(*row))._replace(givers=[Giver(*each) for each in ware.givers]) for row in rows]


class _Stocktaking:
    def __init__(self, library: Library) -> None:
        self._documents: dict[Entry, Document] = {}
        self._by_key: dict[str, list[Entry]] = defaultdict(list)
        for entry in library.entries(GAME):
            if entry.listing.type in ITEM_TYPES and library.in_place_of(entry) == entry:
                with suppress(RulesLawyerError):  # The library warns of what cannot be read.
                    self._documents[entry] = upgraded(library.document(entry))
                    for key in (entry.listing.id, entry.listing.name_slug):
                        self._by_key[key].append(entry)
        self._mentions: dict[Entry, list[Entry]] = defaultdict(list)
        for entry, document in self._documents.items():
            if entry.listing.type not in ("effect", "condition"):
                parts = [dig(document, f"system.{path}") for path in ("description.value", "selfEffect", "rules")]
                for effect in self._linked(json.dumps(parts, default=str, ensure_ascii=False)):
                    self._mentions[effect].append(entry)

    def wares(self) -> list[Ware]:
        wares: dict[tuple[str, str], Ware] = {}
        for entry, document in self._documents.items():
            listing = entry.listing
            if (listing.type == "effect" or _is_worn(document)) and (hooks := hooks_of(document, self._follow)):
                givers = self._givers(entry) if listing.type == "effect" else [self._giver(entry, "gear")]
                ware = Ware(
                    listing.name, listing.slug, _link_to(entry), entry.pack, listing.type, sorted(hooks), givers
                )
                wares[listing.type, listing.slug] = ware  # Later sources take precedence.
        return sorted(wares.values(), key=lambda ware: ware.name)

    def _entry(self, link: str) -> Entry | None:
        _, _, pack, key = [*link.split(".", 3), "", "", ""][:4]
        key, packs = key.removeprefix("Item."), (pack, table("items")["pack_folders"].get(pack))
        found = self._by_key.get(key) or self._by_key.get(sluggify(key), []) if key else []
        return max(found, key=lambda entry: (entry.pack in packs, entry.source), default=None)

    def _follow(self, link: str) -> Document | None:
        entry = self._entry(link)
        return self._documents[entry] if entry else None

    def _linked(self, text: str) -> list[Entry]:
        return list(dict.fromkeys(filter(None, map(self._entry, _LINK.findall(text)))))

    def _givers(self, effect: Entry) -> list[Giver]:
        known, slug = table("best"), effect.listing.slug
        if slug in known["open_to_all"]:
            return [self._giver(effect, "ability")._replace(level=0, is_personal=False)]
        # An effect's own word is surer than a mention, which may be of a stronger version.
        credit = _GRANTED_BY.search("".join(texts_at(self._documents[effect], "system.description.value")))
        named = [each for each in self._linked(credit[1] if credit else "") if each.listing.type != "effect"]
        mentions = [each for each in self._mentions[effect] if not named or self._kind(each) == "ability"]
        if sources := dict.fromkeys([*named, *mentions]):
            givers = [
                self._giver(each, self._kind(each)) for each in sources if not _is_for_others(self._documents[each])
            ]
            least = self._least_level(effect, givers)
            return [each._replace(least_level=least) for each in givers] or [self._giver(effect, "other")]
        if slug.startswith(known["spell_effect_prefix"]) and not effect.source:  # The starter content has no spells.
            return [self._giver(effect, "spell")._replace(name=effect.listing.name.rpartition(": ")[2])]
        return [self._giver(effect, "other")]

    def _least_level(self, effect: Entry, givers: list[Giver]) -> int:
        """If no giver names the effect's version, it is credited to a weaker one, so its own level holds."""
        version = _VERSION.search(effect.listing.name)
        if not version or any(version[1] in each.name or each.kind == "ability" for each in givers):
            return 0
        rank = _ORDINAL.search(version[1])
        return int(rank[1]) if rank else self._giver(effect, "other").level

    def _kind(self, entry: Entry) -> str:
        if entry.listing.type not in PHYSICAL_TYPES:
            return "spell" if entry.listing.type == "spell" else "ability"
        traits = texts_at(self._documents[entry], "system.traits.value")
        return "consumable" if entry.listing.type == "consumable" or "consumable" in traits else "activation"

    def _giver(self, entry: Entry, kind: str) -> Giver:
        document = self._documents[entry]
        traits, level = texts_at(document, "system.traits.value"), dig(document, "system.level.value")
        rarity = "".join(texts_at(document, "system.traits.rarity")) or "common"
        is_personal = kind == "ability" or (entry.listing.type == "spell" and _is_for_its_caster(document))
        level = level if isinstance(level, int) else 0
        listing = entry.listing
        usage = equipment.usage_of(listing.type, "".join(texts_at(document, "system.usage.value")))
        return Giver(
            listing.name, listing.slug, kind, level, rarity, traits, is_personal, listing.type, usage, _link_to(entry)
        )


def _link_to(entry: Entry) -> str:
    package = entry.package.partition(":")[2] or GAME
    return f"Compendium.{package}.{entry.pack}.Item.{entry.listing.id or entry.listing.name}"


def _aim(spell: Document) -> str:
    return "".join(texts_at(spell, "system.target.value")).strip().lower()


def _is_for_others(document: Document) -> bool:
    return bool(re.search(table("best")["spell_targets"]["never_the_creature"], _aim(document)))


def _is_for_its_caster(spell: Document) -> bool:
    known, aim = table("best"), _aim(spell)
    if re.search(known["caster_strikes"], "".join(texts_at(spell, "system.description.value"))):
        return True
    if not aim:
        return not isinstance(dig(spell, "system.area"), dict)
    is_hostile = isinstance(dig(spell, "system.defense"), dict) and not re.search(r"\b(willing|all(y|ies))\b", aim)
    return is_hostile or not re.search(known["spell_targets"]["from_an_ally"], aim)


def _is_worn(document: Document) -> bool:
    known = table("best")
    return (
        document.get("type") in known["gear_types"]
        and set(texts_at(document, "system.traits.value")).isdisjoint(known["not_worn_traits"])
        and set(texts_at(document, "system.category")).isdisjoint(known["not_worn_categories"])
        and not "".join(texts_at(document, "system.usage.value")).startswith(tuple(known["not_worn_usages"]))
    )
