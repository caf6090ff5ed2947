"""What builds need from the packs, read once and kept beside the index."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain, squashed
from ruleslawyer.games.swse.catalogue import ENTRY_TABLE, GAME
from ruleslawyer.games.swse.compendium import Compendium
from ruleslawyer.games.swse.schemas.content import Class, ClassLevel
from ruleslawyer.games.swse.tables import KNOWLEDGE, SKILLS, skill_named
from ruleslawyer.resources import KB
from ruleslawyer.sources.entries import Document, Entry
from ruleslawyer.sources.library import Library

_REPEATABLE = re.compile(r"multiple times|more than once(?! per)|this (talent|feat) (twice|a second|up to|again)", re.I)
_MOST_LEVELS = 40
_GRANTS = {"featGrant": ("feat", "featId"), "talentGrant": ("talent", "talentId")}
POWER_SUITE = re.compile(r"\b(add|gain|learn)[^.]{0,80}\bpower", re.I)


class Item(NamedTuple):
    """A feat or a talent."""

    kind: str
    name: str
    id: str
    text: str
    groups: list[str]
    """A talent's trees, or a feat's type."""
    bonus_for: list[str]
    is_repeatable: bool
    grants: list[tuple[str, str, bool]]
    may_teach_powers: bool


class ClassRecord(NamedTuple):
    name: str
    id: str
    is_base: bool
    is_heroic: bool
    text: str | None
    """Its prerequisites. None if the packs do not say."""
    attack: list[int]
    features: list[list[str]]
    """The types of choice that each level brings."""
    trees: list[str]
    starting: list[str]
    skills: list[str]
    trainings: int


class Tree(NamedTuple):
    name: str
    tags: list[str]


class Records(NamedTuple):
    items: list[Item]
    classes: dict[str, ClassRecord]
    trees: dict[str, Tree]
    species: dict[str, tuple[str, list[str]]]
    """The name of each, and the slugs of its traits."""


def records(library: Library) -> Records:
    inputs = [Path(__file__), KB / "swse" / "advancement.yaml", KB / "swse" / "terms.yaml"]
    items, classes, trees, species = library.digest("swse-builds", inputs, lambda: _Reader(library).read())
    return Records(
        [Item(*each) for each in items],
        {slug: ClassRecord(*each) for slug, each in classes.items()},
        {slug: Tree(*each) for slug, each in trees.items()},
        species,
    )


def grants_in(rules: Any) -> list[tuple[str, str, bool]]:
    """The kind and name of each feat or talent that some rules grant, and whether they always do."""
    found = []
    for rule in rules if isinstance(rules, list | tuple) else ():
        if isinstance(rule, dict) and str(rule.get("type")) in _GRANTS:
            kind, field = _GRANTS[rule["type"]]
            if isinstance(rule.get(field), str):
                found.append((kind, rule[field], is_unconditional(rule)))
    return found


def is_unconditional(rule: Document) -> bool:
    return rule.get("when") in (None, "always", {"type": "always"})


def _texts(raw: Any) -> list[str]:
    return [each for each in (raw if isinstance(raw, list) else [raw]) if isinstance(each, str) and each]


def _prerequisite(system: Document) -> str:
    fields = (system.get(field) for field in ("prerequisite", "prerequisites", "prerequisitesText"))
    return next((", ".join(texts) for texts in map(_texts, fields) if texts), "")


class _Reader:
    def __init__(self, library: Library) -> None:
        self._library, self._compendium = library, Compendium(library)
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        entries = library.entries(GAME)
        latest = {(each.listing.type, each.listing.slug): each.source for each in entries}
        for entry in entries:
            if entry.source == latest[entry.listing.type, entry.listing.slug]:
                self._entries[entry.listing.type].append(entry)
        self._names = {entry.listing.id: entry.listing.name for entry in entries}

    def _systems(self, kind: str) -> Iterator[tuple[Entry, Document]]:
        for entry in self._entries[kind]:
            system = self._library.document(entry).get("system")
            yield entry, system if isinstance(system, dict) else {}

    def _named(self, references: Any) -> list[str]:
        """The packs refer to things by id or by name."""
        return [self._names.get(each, each) for each in _texts(references)]

    def read(self) -> Records:
        trees, homes = {}, defaultdict(list)
        for entry, system in self._systems("talenttree"):
            slug = squashed(entry.listing.name)
            trees[slug] = Tree(entry.listing.name, _texts(system.get("tags")))
            for talent in _texts(system.get("talentIds")) or _texts(system.get("talentNames")):
                homes[talent].append(slug)
        items = [self._item(*each, homes) for kind in ("feat", "talent") for each in self._systems(kind)]
        return Records(items, dict(self._classes()), trees, dict(self._species()))

    def _item(self, entry: Entry, system: Document, homes: dict[str, list[str]]) -> Item:
        kind, identity, name = entry.listing.type, entry.listing.id, entry.listing.name
        prose = " ".join(str(system.get(field, "")) for field in ("benefit", "special", "description"))
        choice = system.get("choiceMeta")
        is_repeatable = system.get("repeatable") or (isinstance(choice, dict) and choice.get("repeatable"))
        trees = homes.get(identity) or homes.get(name) or [*map(squashed, self._named(system.get("treeId")))]
        trees = [*trees, *(squashed(tree) for tree, others in ADVANCEMENT["also_in_tree"].items() if name in others)]
        return Item(
            kind,
            name,
            identity,
            _prerequisite(system),
            trees if kind == "talent" else [*map(plain, _texts(system.get("featType")))],
            [*map(plain, self._named(system.get("bonus_feat_for")))],
            bool(is_repeatable or _REPEATABLE.search(prose)),
            grants_in(self._library.document(entry).get("rules") or system.get("rules")),
            bool(POWER_SUITE.search(prose)),
        )

    def _classes(self) -> Iterator[tuple[str, ClassRecord]]:
        listed = {
            plain(name): row["description"]
            for entry in self._entries[ENTRY_TABLE]
            for name, row in self._library.document(entry).items()
        }
        for entry, system in self._systems("class"):
            try:
                record = self._compendium.character_class(entry.listing.name)
            except RulesLawyerError:  # A character who has the class is told what is wrong with it.
                continue
            levels = _every_level(record)
            trainings = system.get("trainedSkills")
            yield (
                plain(record.name),
                ClassRecord(
                    record.name,
                    entry.listing.id,
                    record.is_base,
                    record.is_heroic,
                    _prerequisite(system) or listed.get(plain(record.name), "" if record.is_base else None),
                    [level.bab for level in levels],
                    _features(record, levels),
                    [*map(squashed, self._named(list(record.talent_trees)))],
                    [feature.name for feature in record.starting_features if feature.name],
                    [skill for name in self._named(system.get("class_skills")) for skill in _skills(name)],
                    trainings if type(trainings) is int else 0,
                ),
            )

    def _species(self) -> Iterator[tuple[str, tuple[str, list[str]]]]:
        for name in dict.fromkeys(entry.listing.name for entry in self._entries["species"]):
            try:
                species = self._compendium.species(name)
            except RulesLawyerError:
                continue
            yield plain(name), (name, [plain(trait.name) for trait in (*species.traits, *species.described_traits)])


def _every_level(record: Class) -> list[ClassLevel]:
    """From the first. One that the class leaves out adds nothing."""
    stated, levels = {level.level: level for level in record.levels}, list[ClassLevel]()
    for number in range(1, min(max([1, *stated]), _MOST_LEVELS) + 1):
        levels.append(stated.get(number) or ClassLevel(level=number, bab=levels[-1].bab if levels else 0))
    return levels


def _features(record: Class, levels: list[ClassLevel]) -> list[list[str]]:
    if record.is_base and record.is_heroic and not any(level.features for level in levels):
        return [[ADVANCEMENT["usual_features"]["odd" if level.level % 2 else "even"]] for level in levels]
    # The packs also give the type of a talent to class features that only act on talents.
    return [
        [each.type for each in level.features if each.type != "talent_choice" or each.name in ("", "Talent")]
        for level in levels
    ]


def _skills(name: str) -> list[str]:
    if re.fullmatch(r"knowledge(-all-.*)?", plain(name)):
        return [skill for skill in SKILLS if skill.startswith(KNOWLEDGE)]
    return [skill] if (skill := skill_named(name)) else []
