"""The selectors that some roll has: the game's own, and those that are built from the names in the content."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Any

from ruleslawyer.games.pf2e.audit.documents import audit_table, stored
from ruleslawyer.games.pf2e.audit.fields import all_texts, texts
from ruleslawyer.games.pf2e.audit.form.content import marked_descriptions, meant
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, RANKS, SAVES, SKILLS, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.survey import Piece

CORE_STATISTICS = (*SKILLS, *SAVES, "perception")
INLINE_CHECK = re.compile(r"@Check\[(?:type:)?([\w, -]+)[|\]]")
_INLINE_DOMAINS = re.compile(r"\|domains:([\w,-]+)")
_PART = re.compile(r"\{(\w+)\}")
_LORE = re.compile(r"(.+-lore|lore-.+)")


def _templates() -> list[str]:
    known = table("domains")
    lists = [*known["statistics"].values(), *known["uses"].values(), *known["strike"].values()]
    return [template for templates in lists for template in templates]


def _filled(template: str, parts: dict[str, Iterable[str]]) -> Iterator[str]:
    names = _PART.findall(template)
    for values in product(*(parts.get(name, ()) for name in names)):
        yield template.format(**dict(zip(names, values, strict=True)))


def _of_statistic(slug: str) -> list[str]:
    return [slug, f"{slug}-check", f"{slug}-dc"]


@cache
def fixed_selectors() -> frozenset[str]:
    """Those that exist whatever content is loaded."""
    own, creature = audit_table("selectors"), table("creature")
    groups = table("damage")["specializations"]
    parts = own["parts"] | {
        "attribute": ATTRIBUTES,
        "rank": RANKS,
        "tradition": creature["traditions"],
        "group": groups,
    }
    found = {selector for template in _templates() for selector in _filled(template, parts)}
    for slug in (*CORE_STATISTICS, *own["statistics"], *table("domains")["flat_checks"], "class"):
        found.update(_of_statistic(slug))
    blast = table("damage")["blast"]
    found.update(own["others"], blast["attack_domains"], blast["damage_domains"])
    return frozenset(found | {f"{speed}-speed" for speed in creature["speeds"]})


@cache
def endings() -> list[str]:
    """What may follow a name from the content, longest first."""
    fixed = {"attribute", "rank", "tradition", "kind", "reach"}
    found: set[str] = set()
    for template in _templates():
        if (start := _PART.match(template)) and start[1] not in fixed:
            found.update(_filled(template[start.end() :], {"kind": ("damage", "healing")}))
    return sorted(found, key=lambda ending: (-len(ending), ending))


@lru_cache(maxsize=4096)
def readings(selector: str) -> list[tuple[str, str]]:
    """Each way to read a selector as a name and an ending, which may be empty."""
    return [(selector.removesuffix(end), end) for end in endings() if selector.endswith(end)]


def names_of(piece: Piece) -> Iterator[str]:
    """The names under which an item, or what its rules make, attacks and deals damage."""
    yield from (piece.id, piece.slug)
    if piece.type in ("weapon", "melee"):
        yield from texts([sluggify(piece.name), stored(piece, "baseItem"), stored(piece, "group")])
        yield from texts(stored(piece, "traits.otherTags"))
    for rule in piece.rules:
        if rule.key == "Strike":
            yield from _of_strike(rule.raw)
        elif rule.key == "BattleForm":
            for field, text in all_texts(rule.raw):
                if strike := re.search(r"strikes\.([^.]+)\.(baseType$)?", field):
                    yield sluggify(text if strike[2] else strike[1])
        elif rule.key == "ItemAlteration" and rule.raw.get("property") in ("other-tags", "group"):
            yield from texts(rule.raw.get("value"))


def _of_strike(raw: dict[str, Any]) -> Iterator[str]:
    # Without a slug it goes by its label, which may be a key of a language file that is not loaded.
    labels = [part for label in texts(raw.get("label")) for part in label.split(".")]
    names = [raw.get("slug"), raw.get("baseType"), raw.get("group"), *texts(raw.get("otherTags")), *labels]
    yield from map(sluggify, texts(names))
    if raw.get("fist"):
        yield table("weapons")["fist"]["slug"]


def _usual_names() -> set[str]:
    weapons = table("weapons")
    basic = weapons["basic_unarmed"]
    return {basic["_id"], basic["system"]["slug"], sluggify(basic["name"]), *weapons["natural_bases"]}


class ContentSelectors:
    """Each list is made when a selector first needs it."""

    def __init__(self, survey: PathfinderSurvey) -> None:
        self._survey = survey

    @cached_property
    def names(self) -> set[str]:
        labels = {label for rule in self._survey.with_key("Strike") for label in texts(rule.raw.get("label"))}
        translated = {sluggify(self._survey.compendium.translate(label) or label) for label in labels}
        return _usual_names() | translated | {name for piece in self._survey.pieces for name in names_of(piece)}

    @cached_property
    def statistics(self) -> set[str]:
        slugs = [piece.slug for piece in self._survey.pieces if piece.type in ("class", "lore")]
        slugs += [slug for rule in self._survey.with_key("SpecialStatistic") for slug in texts(rule.raw.get("slug"))]
        for rule in self._survey.with_key("ActiveEffectLike"):
            slugs += re.findall(r"classDCs\.([\w-]+)", str(rule.raw.get("path")))
        endings = ("-attack-roll", "-damage", "-healing")
        return {name for slug in slugs for name in (*_of_statistic(slug), *(slug + end for end in endings))}

    @cached_property
    def inline(self) -> set[str]:
        """The domains that inline rolls make up."""
        found: set[str] = set()
        notes = [rule.raw.get("text") for rule in self._survey.with_key("Note")]
        for text in texts([*notes, *self._survey.shared(marked_descriptions).values()]):
            if "@Check" in text:
                found.update(name for names in INLINE_CHECK.findall(text) for name in names.split(","))
            if "|domains:" in text:
                found.update(name for names in _INLINE_DOMAINS.findall(text) for name in names.split(","))
        made_up = [name for name in found - fixed_selectors() if not meant(name, CORE_STATISTICS)]
        return {selector for name in made_up for selector in _of_statistic(name)}

    def is_statistic(self, selector: str) -> bool:
        return bool(_LORE.fullmatch(re.sub(r"-(check|dc)$", "", selector))) or selector in self.statistics

    def has(self, selector: str) -> bool:
        return (
            self.is_statistic(selector)
            or any(name in self.names for name, end in readings(selector) if end not in ("", "-check", "-dc"))
            or selector in self.inline
        )
