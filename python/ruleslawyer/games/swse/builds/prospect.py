"""The levels ahead of a Saga character. Each is a choice of class, and the class opens the other slots."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.suppositions import refuse_others
from ruleslawyer.games.swse.build import Build, blamed_on
from ruleslawyer.games.swse.builds import names, slots
from ruleslawyer.games.swse.builds.chronicle import Chronicler
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain
from ruleslawyer.games.swse.builds.origins import FIRST_CLASS, SPARE_SKILL, SPECIES, first_class_pick, species_pick
from ruleslawyer.games.swse.builds.stand_ins import StandIns
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus, syllabus
from ruleslawyer.games.swse.builds.writing import written
from ruleslawyer.games.swse.compendium import Compendium
from ruleslawyer.games.swse.tables import ABILITIES, SKILLS, skill_label
from ruleslawyer.model.career import LEVEL, Demand, Gain, Pick, Slot, Syllabus
from ruleslawyer.model.prospect import Batch, Move
from ruleslawyer.model.requirement import (
    NOTHING,
    AtLeast,
    Lacks,
    Owns,
    Requirement,
    either,
    every,
)
from ruleslawyer.model.situation import Situation
from ruleslawyer.solver.requirements import amount_of, name_of
from ruleslawyer.sources.library import Library

_SCORES = ADVANCEMENT["starting_scores"]
_TRAINING, _INCREASE, _SCORE = "trained skill", "ability increase", "starting "
_POINT = "point"
_NO_CEILING = 1000


def new_prospect(library: Library, class_name: str, ancestry: str | None, situation: Situation) -> "SagaProspect":
    refuse_others(situation, ("by_the_book",), "a Saga plan that starts from a class")
    compendium = Compendium(library)
    with blamed_on(None, "--class"):
        first = compendium.character_class(class_name)
    if not first.is_base:
        raise RulesLawyerError(f"{first.name} is a prestige class; plan for it from a base class", place="--class")
    with blamed_on(None, "--ancestry"):
        species = compendium.species(ancestry) if ancestry else None
    name = f"{species.name} {first.name}" if species else first.name
    prospect = SagaProspect(name, syllabus(library), [plain(first.name)], 0)
    prospect.begin(species_pick(prospect.saga, species) if species else None)
    return prospect


def prospect_of(build: Build, library: Library) -> "SagaProspect":
    chronicler = Chronicler(build, syllabus(library))
    story, saga = chronicler.story, chronicler.syllabus
    prospect = SagaProspect(story.name, saga, [step.slug for step in chronicler.steps], story.level)
    # The levels so far are picks, so that later ones add to them.
    levels = [saga.pick(names.class_level(*step)) for step in chronicler.steps]
    added = {gain.name for pick in levels for gain in pick.gains if gain.adds}
    gains = [*story.gains, *(gain for each in story.holdings for gain in each.pick.gains)]
    counts: dict[str, int] = defaultdict(int)
    for gain in gains:
        counts[gain.name] += gain.amount * (gain.adds and gain.is_sure and gain.name not in added)
    prospect.gains = [
        *(gain._replace(level=0) for gain in gains if not gain.adds and gain.is_sure and gain.name not in added),
        *(Gain(name, amount, adds=True) for name, amount in counts.items() if amount),
    ]
    held = [
        Pick(each.pick.key, each.pick.name)
        for each in story.holdings
        if all(gain.condition == NOTHING for gain in each.pick.gains)
    ]
    picks = [*held, *(replace(pick, fits={}, demands=(), opens=()) for pick in levels)]
    prospect.owned = list({pick.key: pick for pick in picks}.values())
    return prospect


class SagaProspect:
    def __init__(self, name: str, saga: SagaSyllabus, classes: Sequence[str], start: int) -> None:
        self.name, self.saga, self.start = name, saga, start
        self.syllabus: Syllabus = saga
        self.caveats: Sequence[str] = ()
        self.last_level: int = ADVANCEMENT["last_level"]
        self._classes = classes
        self.owned: Sequence[Pick] = []
        self.gains: Sequence[Gain] = []
        self.slots: Sequence[Slot] = [
            *(Slot(slots.CLASS, level, True) for level in range(max(start + 1, 2), self.last_level + 1)),
            *(Slot(slots.FEAT, level) for level in ADVANCEMENT["feat_levels"] if level > start),
        ]
        increases = ADVANCEMENT["ability_increases"]
        scores = {names.score(ability): NOTHING for ability in ABILITIES}
        self.batches: Sequence[Batch] = [
            Batch(_INCREASE, level, increases["abilities"], _NO_CEILING, scores, cost=1)
            for level in increases["levels"]
            if level > start
        ]
        self._species: Pick | None = None
        self._stand_ins = StandIns()

    def begin(self, species: Pick | None) -> None:
        """Adds the choices of a new character."""
        self._species = species
        self.gains = [Gain(names.score(ability), _SCORES["usual"]) for ability in ABILITIES]
        opening = [Slot(SPECIES, 1, True), Slot(FIRST_CLASS, 1, True)]
        opening += [Slot(point, 1) for ability in ABILITIES for point in _points(ability, _SCORES["highest"])]
        self.slots = [*opening, *(Slot(_SCORE + label, 1) for label in ABILITIES.values()), *self.slots]
        sizes: list[tuple[int, Requirement]] = [
            (self.saga.classes[self._classes[0]].trainings, NOTHING),
            (1, Owns(SPARE_SKILL)),
            *((1, AtLeast(names.score("int"), each)) for each in self._clever_scores()),
        ]
        trainings = [
            Batch(_TRAINING, 1, size, 1, {names.trained(s): every(Owns(f"class-skill:{s}"), needs) for s in SKILLS})
            for size, needs in sizes
        ]
        self.gains = [*self.gains, *(Gain(names.trained(skill), 0) for skill in SKILLS)]
        self.batches = [*trainings, *self.batches]

    @staticmethod
    def _clever_scores() -> range:
        """Each of these scores of Intelligence trains one more skill."""
        return range(_SCORES["usual"] + 2, _SCORES["highest"] + 1, 2)

    def prepared(self, key: str) -> Pick:
        if owned := next((pick for pick in self.owned if pick.key == key), None):
            return owned
        if key in self._stand_ins.picks:
            return self._stand_ins.picks[key]
        kind, _, rest = key.partition(":")
        if kind == "species":
            name = self.saga.records.species[rest][0]
            return self._species or species_pick(self.saga, Compendium(self.saga.library).species(name))
        if kind == _POINT:
            return Pick(key, "", gains=[Gain(key)], fits={key: NOTHING}, cost=0)
        if kind == "score":
            ability, amount = rest.split(":")
            needs = [Demand("droid", "a droid has no Constitution", Owns(names.LIVING))] * (ability == "con")
            needs += [Demand("point", "it takes points", Owns(each)) for each in _points(ability, int(amount))]
            gains, label = [Gain(names.score(ability), int(amount))], ABILITIES[ability]
            return Pick(key, f"{label} {amount}", demands=needs, gains=gains, fits={_SCORE + label: NOTHING}, cost=0)
        if key == f"class:{self._classes[0]}":
            return first_class_pick(self.saga, self._classes[0])
        pick = self.saga.pick(key)
        # A plan tests a lack on the level before, when a new character has no species yet.
        demands = [
            each._replace(requirement=Owns(names.LIVING)) if each.requirement == Lacks(Owns(names.DROID)) else each
            for each in pick.demands
        ]
        pick = replace(pick, demands=demands)
        pick = self._with_access(pick) if kind == "talent" and pick.fits else pick
        return replace(pick, level=self._earliest(pick))

    def _with_access(self, pick: Pick) -> Pick:
        """What its tree takes becomes a demand, so that a plan can rest on the GM's word for it."""
        by_slot = {slots.talent_slot(record): slug for slug, record in self.saga.classes.items()}
        if len(pick.fits) == len(by_slot):
            access = either(*dict.fromkeys(pick.fits.values()))
        else:
            classes = self._preferred([by_slot[kind] for kind in pick.fits])
            is_open = any(self.saga.classes[slug].is_base for slug in classes)
            access = NOTHING if is_open else either(*(Owns(f"class:{slug}") for slug in classes))
        demands = [Demand("talent-tree", "its tree has to be open to the character", access)] * (access != NOTHING)
        return replace(pick, demands=[*pick.demands, *demands])

    def _earliest(self, pick: Pick) -> int:
        """A bound that spares the solver from proving that base attack grows by one a level at most."""
        if pick.key.startswith("class:") and pick.key.count(":") == 2:
            _, slug, level = pick.key.split(":")
            if slug in self._classes:
                return max(self.start, 1) + int(level) - self._classes.count(slug)
            return self.prepared(f"class:{slug}").level + int(level) - 1
        so_far = sum(self.saga.classes[slug].attack[self._classes.count(slug) - 1] for slug in set(self._classes))
        lag = max(len(self._classes) - so_far, 0)
        needs = [each.requirement for each in pick.demands if isinstance(each.requirement, AtLeast)]
        bounds = [each.amount for each in needs if each.quantity == LEVEL]
        bounds += [each.amount + lag for each in needs if each.quantity == names.BASE_ATTACK and each.amount > so_far]
        return max([*bounds, max(self.start, 1) if pick.looks_back else 0]) + pick.looks_back

    def _preferred(self, classes: Iterable[str]) -> list[str]:
        """A prestige class is entered only for what no base class offers."""
        found = [slug for slug in dict.fromkeys(classes) if self.saga.classes[slug].is_heroic or slug in self._classes]
        plainest = [slug for slug in found if self.saga.classes[slug].is_base or slug in self._classes]
        return plainest or found

    def helpers(self, leaf: Owns | AtLeast) -> Iterable[str]:
        name = name_of(leaf)
        kind, slug = name.split(":")[:2]
        if kind == "attribute" and isinstance(leaf, AtLeast):
            return [f"score:{slug}:{min(leaf.amount, _SCORES['highest'])}"] * (not self.start)
        if kind == _POINT:
            return [name]
        if kind in ("species", "trait"):
            choices = self.saga.records.species.items() if not (self.start or self._species) else ()
            return [
                f"species:{each}" for each, (_, has) in choices if (slug in has if kind == "trait" else each == slug)
            ]
        givers = list(self.saga.givers(name))
        if name.startswith(names.TALENTS_FROM):
            owned = {pick.key for pick in self.owned}
            talents = [self.saga.pick(key) for key in givers if key not in owned]
            return self._stand_ins.shortlist(talents, amount_of(leaf))
        classes = self._preferred(key.split(":")[1] for key in givers if key.startswith("class:"))
        found = [key for key in givers if not key.startswith("class:") or key.split(":")[1] in classes]
        if kind == "skill" and not self.start:
            found += [*self.saga.givers(f"class-skill:{slug}").keys() & self.saga.lexicon.terms.keys()]
            found += [f"score:int:{amount}" for amount in self._clever_scores()]
        return found

    def bringers(self, pick: Pick) -> Iterator[str]:
        if pick.key.startswith(("class:", "score:", "species:", _POINT)):
            return
        opening = [
            (slug, level)
            for slug, record in self.saga.classes.items()
            if {slots.talent_slot(record), slots.bonus_slot(record), slots.starting_slot(record)} & pick.fits.keys()
            for level in range(1, len(record.attack) + 1)
            if not pick.fits.keys().isdisjoint(slots.opened_by(record, level, is_first_class=False))
        ]
        classes = self._preferred(slug for slug, _ in opening)
        yield from (names.class_level(slug, level) for slug, level in opening if slug in classes)
        for term, items in self.saga.lexicon.items.items():
            if any(item.grants for item in items) and any(g.key == pick.key for g in self.saga.pick(term.key).grants):
                yield term.key

    def among(self, picks: Sequence[Pick]) -> Sequence[Pick]:
        """With what can always fill a compulsory slot, and all that the picks grant."""
        found, first = {pick.key: pick for pick in picks}, self._classes[0]
        species = self._species.key if self._species else f"species:{plain(ADVANCEMENT['usual_species'])}"
        waiting = [names.class_level(first, level + 1) for level in range(len(self.saga.classes[first].attack))]
        waiting += [species] * (not self.start) + [grant.key for pick in picks for grant in pick.grants]
        for key in waiting:  # The list grows.
            if key not in found:
                found[key] = self.prepared(key)
                waiting += [grant.key for grant in found[key].grants]
        return list(found.values())

    def expand(self, stand_in: Pick) -> Iterable[str] | None:
        return self._stand_ins.expand(stand_in.key)

    def slot_name(self, kind: str) -> str:
        return slots.CLASS if kind == FIRST_CLASS else "starting score" if kind.startswith(_SCORE) else kind

    def raise_name(self, quantity: str, step: int) -> str:
        kind, slug = quantity.split(":")[:2]
        return skill_label(slug) if kind == "skill" else f"{ABILITIES[slug]} {step}"

    def written(self, steps: Sequence[Move]) -> dict[str, Any] | None:
        return None if self.start else written(self.name, steps, self.saga)


def _points(ability: str, score: int) -> list[str]:
    """Nameless picks, each with its own slot. A plan makes no needless pick, so it asks for no needless score."""
    return [f"{_POINT}:{ability}:{each}" for each in range(_SCORES["usual"] + 1, score + 1)]
