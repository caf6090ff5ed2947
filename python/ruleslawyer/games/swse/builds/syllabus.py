"""Saga's feats, talents and class levels as picks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.swse.builds import names, slots, wording
from ruleslawyer.games.swse.builds.grammar import Grammar
from ruleslawyer.games.swse.builds.lexicon import KINDS, Lexicon, Term, own_entry
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain
from ruleslawyer.games.swse.builds.records import ClassRecord, Item, records
from ruleslawyer.games.swse.tables import SKILLS, TERMS
from ruleslawyer.model.career import Demand, Gain, Grant, Pick
from ruleslawyer.model.requirement import NOTHING, AtLeast, Owns, Requirement, Story, either, every, leaves
from ruleslawyer.sources.library import Library

_ANY_NUMBER = 99
_MAY_COUNT = re.compile(r"(?i)\b(talent|feat)")


def syllabus(library: Library) -> "SagaSyllabus":
    return SagaSyllabus(library)


def unknown(name: str) -> Demand:
    return Demand("unknown", "the packs do not say what it needs", Story(f"what {name} needs"))


def needs_of(demands: Iterable[Demand]) -> Requirement:
    return every(*(demand.requirement for demand in demands))


class SagaSyllabus:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.records = records(library)
        self.classes = self.records.classes
        self.lexicon = Lexicon(self.records)
        self.trees = slots.Trees(self.records)
        self._picks: dict[str, Pick] = {}

    def feats(self) -> list[Pick]:
        """With the talents and the prestige classes."""
        prestige = [f"class:{slug}" for slug, record in self.classes.items() if not record.is_base]
        keys = [*(term.key for term in self.lexicon.items), *prestige]
        return sorted(map(self.pick, keys), key=lambda pick: pick.name)

    def named(self, name: str) -> Pick:
        kind, _, rest = name.partition(":")
        kinds, wanted = ([kind], rest.strip()) if kind in (*KINDS, "class") else ([*KINDS, "class"], name)
        terms = [term for kind in kinds if kind in KINDS and (term := self.lexicon.find(kind, wanted))]
        keys = [term.key for term in terms if self.lexicon.versions(term)]
        keys += [f"class:{plain(wanted)}"] * ("class" in kinds and plain(wanted) in self.classes)
        keys = keys or [term.key for term, items in self.lexicon.items.items() if name in (each.id for each in items)]
        if len(keys) > 1:
            raise RulesLawyerError(f"“{name}” could be {names.in_words(keys)}; name one of those")
        if not keys:
            known = [*(item.name for item in self.records.items), *(each.name for each in self.classes.values())]
            advice = " Add the Saga system's packs with --packs." * (not self.records.items)
            raise RulesLawyerError(f"no feat, talent or class is called “{name}”.{did_you_mean(name, known)}{advice}")
        return self.pick(keys[0])

    def pick(self, key: str) -> Pick:
        if key not in self._picks:
            if key.startswith("class:"):
                _, slug, *level = key.split(":")
                self._picks[key] = self._class_level(slug, int(level[0]) if level else 1)
            else:
                self._picks[key] = self._feat(self.lexicon.terms[key])
        return self._picks[key]

    def givers(self, name: str) -> Mapping[str, int]:
        kind, _, slug = name.partition(":")
        if name in self.lexicon.terms or kind == "class":
            return {name: 1}
        if name.startswith((names.TALENTS_FROM, names.FEATS_TAGGED)):
            items = self.lexicon.items.items()
            return {term.key: 1 for term, each in items if all(self._is_counted(item, name) for item in each)}
        found = {}
        for feat, gifts in ADVANCEMENT["gives"].items():
            for gift in gifts:
                match = re.fullmatch(re.escape(gift).replace(re.escape("{choice}"), "(.+)"), name)
                term = match and self.lexicon.find("feat", feat + "".join(f" ({each})" for each in match.groups()))
                if term and self.lexicon.versions(term):
                    found[term.key] = 1
        if kind in ("class-skill", "force") or name == names.BASE_ATTACK:
            for slug, record in self.classes.items():
                for level in range(1, len(record.attack) + 1):
                    gains = class_gains(slug, record, level)
                    found |= {names.class_level(slug, level): gain.amount for gain in gains if gain.name == name}
        return found

    def needing(self, pick: Pick) -> Iterator[Pick]:
        given = {gain.name for gain in pick.gains if gain.name.startswith((*KINDS, "class:"))}
        for other in self.feats():
            asked = (leaf for leaf, wanted in leaves(needs_of(other.demands)) if wanted and not isinstance(leaf, Story))
            if other is not pick and any(
                (each.option if isinstance(each, Owns) else each.quantity) in given for each in asked
            ):
                yield other

    def describe(self, leaf: Owns | AtLeast) -> str:
        return wording.describe(leaf, self.lexicon)

    def predicate(self, requirement: Requirement) -> list[Any]:
        return wording.predicate(requirement)

    def is_open_ended(self, name: str) -> bool:
        return name.startswith("power:")

    def _demands(self, text: str, kind: str, choice: str = "") -> list[Demand]:
        clauses = Grammar(self.lexicon, kind, choice).clauses(text)
        return [Demand(clause.kind, clause.text, clause.requirement) for clause in clauses]

    def _class_level(self, slug: str, level: int) -> Pick:
        record = self.classes[slug]
        if level > 1:
            before = Owns(names.class_level(slug, level - 1))
            demands = [Demand("class-level", "it follows the level before it", before)]
        else:
            demands = [unknown(record.name)] if record.text is None else self._demands(record.text, "class")
        return Pick(
            names.class_level(slug, level),
            record.name + f" {level}" * (level > 1),
            record.id,
            demands=demands,
            gains=class_gains(slug, record, level),
            opens=[Grant(kind) for kind in slots.opened_by(record, level, is_first_class=False)],
            fits={slots.CLASS: NOTHING},
            cost=int(level == 1),
            looks_back=True,
        )

    def _feat(self, term: Term) -> Pick:
        versions, name = self.lexicon.versions(term), wording.name_of(term, self.lexicon)
        extra = self._demands(ADVANCEMENT["also_needs"].get(term.base, ""), term.kind, term.choice)
        readings = [self._demands(item.text, term.kind, term.choice) for item in versions]
        demands = _any_of(readings) if readings else [unknown(name)]
        is_repeatable = any(item.is_repeatable for item in versions) or own_entry(term).get("repeatable")
        has_choice = term.choice and own_entry(term).get("choice")
        grants = [each for item in versions for each in item.grants]
        granted = [(self.lexicon.find(kind, other), is_sure) for kind, other, is_sure in grants]
        return Pick(
            term.key,
            name,
            versions[0].id if versions else "",
            demands=[*demands, *extra],
            gains=[
                *self._gains(term, versions),
                *(Gain(other.key, is_sure=False) for other, is_sure in granted if other and not is_sure),
            ],
            grants=[Grant(other.key) for other, is_sure in granted if other and is_sure],
            fits=self._talent_fits(versions, readings) if term.kind == "talent" else self._feat_fits(term, versions),
            most=_ANY_NUMBER if is_repeatable and not has_choice else 1,
        )

    def _gains(self, term: Term, versions: Sequence[Item]) -> Iterator[Gain]:
        yield from map(Gain, dict.fromkeys([term.key, term._replace(choice="").key]))
        if term.choice and term.choice not in (*TERMS["weapon_groups"], *SKILLS):
            yield Gain(term._replace(choice=names.EXOTIC).key, is_sure=False)
        yield from (Gain(gift.format(choice=term.choice)) for gift in ADVANCEMENT["gives"].get(term.base, ()))
        if any(item.may_teach_powers for item in versions):
            yield Gain(names.POWERS, is_sure=False)
        for count in self._counts:
            if any(marks := [self._is_counted(item, count) for item in versions]):
                yield Gain(count, adds=True, is_sure=all(marks))

    @cached_property
    def _counts(self) -> list[str]:
        """The quantities that some prerequisite counts, such as the talents from two trees."""
        texts = {item.text for item in self.records.items} | {record.text or "" for record in self.classes.values()}
        needs = [needs_of(self._demands(text, "class")) for text in texts if _MAY_COUNT.search(text)]
        found = {leaf.quantity for each in needs for leaf, _ in leaves(each) if isinstance(leaf, AtLeast)}
        return sorted(name for name in found if name.startswith((names.TALENTS_FROM, names.FEATS_TAGGED)))

    def _is_counted(self, item: Item, count: str) -> bool:
        kind, _, listed = count.partition("s:")
        groups = listed.split("|")
        return item.kind == kind and any(
            each in groups or (kind == "talent" and "force" in groups and self.trees.is_of_the_force(each))
            for each in item.groups
        )

    def _talent_fits(self, versions: Sequence[Item], readings: Sequence[Sequence[Demand]]) -> dict[str, Requirement]:
        ways: dict[str, dict[Requirement, None]] = defaultdict(dict)
        for item, demands in zip(versions, readings, strict=True):
            own = needs_of(demands) if len(versions) > 1 else NOTHING  # Namesakes differ in what they need.
            for slug, requirement in self.trees.access(item.groups):
                ways[slots.talent_slot(self.classes[slug])][every(requirement, own)] = None
        return {kind: NOTHING if NOTHING in each else either(*each) for kind, each in ways.items()}

    def _feat_fits(self, term: Term, versions: Sequence[Item]) -> dict[str, Requirement]:
        listing = [self.classes[slug] for item in versions for slug in item.bonus_for if slug in self.classes]
        kinds = [slots.FEAT, slots.SPECIES_FEAT, *map(slots.bonus_slot, listing), *self._starting.get(term.key, ())]
        return dict.fromkeys(kinds, NOTHING)

    @cached_property
    def _starting(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for record in self.classes.values():
            for term, _ in self.starting_feats(record):
                found[term.key].append(slots.starting_slot(record))
        return found

    def starting_feats(self, record: ClassRecord) -> list[tuple[Term, bool]]:
        """Each, and whether it comes only to one who meets its prerequisites, which the packs mark with a star."""
        terms = [(self.lexicon.find("feat", name.rstrip("*")), name.endswith("*")) for name in record.starting]
        return [(term, is_starred) for term, is_starred in terms if term]


def class_gains(slug: str, record: ClassRecord, level: int) -> list[Gain]:
    attack = record.attack[level - 1] - (record.attack[level - 2] if level > 1 else 0)
    counted = ADVANCEMENT["counted_features"]
    # A base class that lists no skills could have any.
    skills = record.skills or (SKILLS if record.is_base else ())
    return [
        Gain(names.class_level(slug, level)),
        *[Gain(names.BASE_ATTACK, attack, adds=True)] * (attack > 0),
        *(Gain(f"force:{counted[each]}", adds=True) for each in record.features[level - 1] if each in counted),
        *(Gain(f"class-skill:{skill}", is_sure=bool(record.skills)) for skill in skills if level == 1),
    ]


def _any_of(readings: Sequence[list[Demand]]) -> list[Demand]:
    """The demands of a name that several records share."""
    different = list({needs_of(demands): demands for demands in readings}.values())
    if len(different) == 1 or not all(different):
        return min(different, key=len)
    text = "; or ".join(", ".join(demand.text for demand in demands) for demands in different)
    is_unparsed = any(demand.kind == "unparsed" for demands in different for demand in demands)
    return [Demand("unparsed" if is_unparsed else "checked", text, either(*map(needs_of, different)))]
