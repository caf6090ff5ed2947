"""A Saga character's file as a history: what it has, and from which level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.build import Build, Taken
from ruleslawyer.games.swse.builds import names, slots
from ruleslawyer.games.swse.builds.lexicon import Term, own_entry
from ruleslawyer.games.swse.builds.names import ADVANCEMENT, plain
from ruleslawyer.games.swse.builds.offers import looking_ahead, offer
from ruleslawyer.games.swse.builds.origins import first_class_pick, species_pick
from ruleslawyer.games.swse.builds.placing import Placing
from ruleslawyer.games.swse.builds.records import is_unconditional
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus, class_gains, syllabus, unknown
from ruleslawyer.games.swse.tables import ABILITIES
from ruleslawyer.model.career import Demand, Gain, Pick, Slot
from ruleslawyer.model.chronicle import Chronicle, Holding, Problem
from ruleslawyer.model.requirement import IMPOSSIBLE, NOTHING, Requirement, Story, every
from ruleslawyer.sources.library import Library

_UNDATED = "undated"


class Step(NamedTuple):
    """One level of a character."""

    slug: str
    class_level: int


def chronicle(build: Build, library: Library, looking_at: int | None = None) -> Chronicle:
    if looking_at is None:
        return Chronicler(build, syllabus(library)).story
    ahead, notes = looking_ahead(build, looking_at)
    chronicler = Chronicler(ahead, syllabus(library))
    chronicler.story.summary = _summary(build)
    chronicler.story.problems = notes
    chronicler.story.slots = chronicler.slots
    offer(chronicler.story, chronicler.syllabus, looking_at)
    return chronicler.story


def _summary(build: Build) -> str:
    return f"{build.species.name} {', '.join(f'{each.name} {count}' for each, count in build.classes)}"


class Chronicler:
    def __init__(self, build: Build, syllabus: SagaSyllabus) -> None:
        self._build, self.syllabus = build, syllabus
        slugs = [plain(each.name) for each in build.levels]
        self.steps = [Step(slug, slugs[:number].count(slug)) for number, slug in enumerate(slugs, 1)]
        self._is_ordered = bool(build.character.levels) or len(set(slugs)) == 1
        self.story = Chronicle(build.character.name, _summary(build), len(slugs), syllabus)
        self._free: Counter[str] = Counter()
        """The feats that need no slot, should the file list them."""
        traits = [each for each in (*build.traits, *build.supposed_traits) if self._is_kept(each.name, each.id)]
        self._origin = species_pick(
            syllabus,
            build.species,
            traits,
            size=build.character.size or "",
            is_droid=build.character.abilities.constitution is None,
        )
        self._rules = [rule for trait in (*build.species.traits, *traits) for rule in trait.rules]
        self._add(Holding(self._origin, 1))
        self._add_classes()
        self.slots = list(self.story.slots)
        self._add_picks()
        self.story.gains += self._stated_gains()

    def _is_kept(self, *spellings: str) -> bool:
        return self._build.withheld.isdisjoint(map(sluggify, spellings))

    def _add(self, holding: Holding, condition: Requirement = NOTHING, seen: Sequence[str] = ()) -> None:
        """With what it grants."""
        self.story.holdings.append(holding)
        self._free.update(gain.name for gain in holding.pick.gains if not gain.is_sure)
        for key, _, needs in holding.pick.grants:
            pick, needed = self.syllabus.pick(key), every(condition, needs)
            if key not in seen and self._is_kept(pick.name, names.split_choice(pick.name)[0]):
                self._free[key] += 1
                granted = replace(pick, gains=[gain._replace(condition=needed) for gain in pick.gains])
                self._add(Holding(granted, holding.level, holding), needed, [*seen, key])

    def _add_classes(self) -> None:
        story, classes = self.story, self.syllabus.classes
        story.slots += [Slot(slots.FEAT, level) for level in ADVANCEMENT["feat_levels"] if level <= story.level]
        story.slots += [Slot(grant.key, 1) for grant in self._origin.opens]
        spare = ADVANCEMENT["nonheroic_starting_feats"] * (not classes[self.steps[0].slug].is_heroic)
        story.slots += [Slot(f"starting feat {number + 1}", 1) for number in range(spare)]
        totals: Counter[str] = Counter()
        for level, (slug, class_level) in enumerate(self.steps, 1):
            opened = slots.opened_by(classes[slug], class_level, is_first_class=level == 1)
            story.slots += [Slot(kind, level) for kind in opened]
            if self._is_ordered:
                added = {gain.name: gain.amount for gain in class_gains(slug, classes[slug], class_level) if gain.adds}
                totals.update(added)
                story.gains += [Gain(name, totals[name], level) for name in added]
            if class_level == 1:
                self._enter(slug, level)

    def _enter(self, slug: str, level: int) -> None:
        record, count = self.syllabus.classes[slug], sum(step.slug == slug for step in self.steps)
        pick = (
            first_class_pick(self.syllabus, slug, self._origin) if level == 1 else self.syllabus.pick(f"class:{slug}")
        )
        gains = [gain for gain in pick.gains if not gain.adds]
        holding = Holding(pick, level, label=slots.CLASS)
        if not self._is_ordered:
            # Every other class may have come first. A holding does not count toward its own prerequisites.
            totals: Counter[str] = Counter()
            for each in range(1, count + 1):
                totals.update({gain.name: gain.amount for gain in class_gains(slug, record, each) if gain.adds})
            gains += [Gain(name, amount, adds=True) for name, amount in totals.items()]
            holding.level, holding.remark, level = 1, _UNDATED, self.story.level - count + 1
        holding.pick, holding.judged_at = replace(pick, gains=gains), None if record.is_base else level
        self._add(holding)

    def _add_picks(self) -> None:
        placing, counts = Placing(self.story, self.syllabus, is_ordered=self._is_ordered), Counter[str]()
        for taken in self._build.picks:
            if not (taken.is_supposed or self._is_kept(taken.pick.slug, taken.pick.base)):
                continue
            term = self.syllabus.lexicon.find(taken.pick.kind, taken.pick.name)
            pick = self.syllabus.pick(term.key) if term else _unknown_pick(taken)
            self._note_doubts(term, taken)
            if self._free[pick.key] > 0 and not taken.is_supposed:
                self._free[pick.key] -= 1
                if not any(each.pick.key == pick.key for each in self.story.holdings):  # Prose or a `when` gives it.
                    self._add(Holding(pick, taken.level or 1))
                    continue
                granted = next(each for each in self.story.holdings if each.pick.key == pick.key)
                if all(gain.condition == NOTHING for gain in granted.pick.gains):
                    continue
                # It is free to one who meets a condition, and may have been bought by one who does not.
                self._hold(pick, taken, placing, is_optional=True)
                continue
            counts[pick.key] += 1
            if counts[pick.key] > pick.most:
                # The text of many talents is cut short, so its silence settles nothing.
                is_sure = taken.pick.kind == "feat" and pick.id
                again = IMPOSSIBLE if is_sure else Story("whether it can be taken again")
                pick = replace(pick, demands=[*pick.demands, Demand("repeat", "it is taken more than once", again)])
            self._hold(pick, taken, placing)
        placing.finish()
        if any(each.remark for each in self.story.holdings if each.judged_at):
            message = (
                "what the file does not date under `levels` is judged at the latest level possible, each by itself"
            )
            self.story.problems.append(Problem("no-history", "note", message))

    def _hold(self, pick: Pick, taken: Taken, placing: Placing, *, is_optional: bool = False) -> None:
        kind = taken.pick.kind
        holding = Holding(pick, taken.level or 1, judged_at=taken.level, label=kind)
        if not taken.level:
            # A proof should not name a level for it, so only what is counted stays with the holding.
            self.story.gains += [gain for gain in pick.gains if not gain.adds]
            holding.pick = replace(pick, gains=[gain for gain in pick.gains if gain.adds])
            holding.judged_at = self.story.level if taken.is_supposed else placing.latest(pick, kind)
            holding.remark = "" if taken.is_supposed else _UNDATED
        if not taken.is_supposed:
            placing.add(holding, kind, is_dated=bool(taken.level), is_optional=is_optional)
        self._add(holding)

    def _note_doubts(self, term: Term | None, taken: Taken) -> None:
        versions = self.syllabus.lexicon.versions(term) if term else []
        if term and not term.choice and (own_entry(term).get("choice") or any(each.is_repeatable for each in versions)):
            self.story.doubts += (f"{term.key}-",)  # Its choice could be any.
        if not versions:  # It could be in any tree.
            self.story.doubts += (f"{taken.pick.kind}s:",)

    def _stated_gains(self) -> Iterator[Gain]:
        character = self._build.character
        scores = character.abilities.model_dump(by_alias=True)
        for rule in self._rules:
            if isinstance(rule, dict) and rule.get("type") == "abilityScoreModifier" and is_unconditional(rule):
                ability, value = str(rule.get("ability")).lower()[:3], rule.get("value")
                if scores.get(ability) and type(value) is int:
                    scores[ability] += value
        yield from (Gain(names.score(ability), scores[ability]) for ability in ABILITIES if scores[ability])
        learnt = {gain.name for each in self.story.holdings for gain in each.pick.gains if gain.condition == NOTHING}
        yield from (Gain(name) for name in map(names.trained, self._build.trained) if name not in learnt)
        for power in character.force_powers:
            yield from (Gain(names.POWERS), Gain(f"power:{plain(names.split_choice(power)[0])}"))


def _unknown_pick(taken: Taken) -> Pick:
    key, name = names.key_of(taken.pick.kind, taken.pick.name), taken.pick.name
    return Pick(key, name, demands=[unknown(name)], gains=[Gain(key)])
