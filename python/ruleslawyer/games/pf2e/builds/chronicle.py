"""A character's file as the story of its choices, for `validate` and `eligible`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import floor

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.builds import demands, progress, slots
from ruleslawyer.games.pf2e.builds.conditions import any_of
from ruleslawyer.games.pf2e.builds.evaluation import Evaluation, evaluate
from ruleslawyer.games.pf2e.builds.holdings import Held, held_items, place_guessed
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus, as_pick, syllabus
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import flag_of, goes_by, rules_of
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Feat, Origin
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SKILLS, table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.career import Chronicle, Demand, Gain, Pick, Problem, Slot
from ruleslawyer.model.situation import Situation


class Reading:
    """What both a chronicle and a plan start from."""

    def __init__(self, actor: Actor, situation: Situation) -> None:
        self.evaluation: Evaluation = evaluate(actor, situation)
        self.creature: Creature = self.evaluation.creature
        if "class" not in self.creature.roles:
            raise RulesLawyerError(f"{self.creature.name} has no class, so it has no slots", file=actor.record.file)
        self.syllabus: Syllabus = syllabus(actor.compendium.library, thorough=False)
        self.held: list[Held] = held_items(self.creature, self.syllabus)
        self.own_class = self.creature.roles["class"].record
        self.variants = list(self.creature.situation.variants)
        # An actor's file does not hold its world's settings, but only this variant has such slots.
        if any(each.holding.slot and each.holding.slot.kind == "archetype" for each in self.held):
            self.variants.append(slots.FREE_ARCHETYPE)
        self.slots: list[Slot] = slots.feat_slots(self.own_class, self.variants)
        is_guessed = dig(actor.record.document, "flags.ruleslawyer.slotsAreGuessed") is True
        self.unplaced: list[Held] = place_guessed(self.held, self.slots) if is_guessed and self.slots else []


def chronicle(actor: Actor, situation: Situation, looking_at: int | None) -> Chronicle:
    last_level = table("builds")["last_level"]
    if looking_at is not None and not 1 <= looking_at <= last_level:
        raise RulesLawyerError(f"a level is from 1 to {last_level}, not {looking_at}", place="--level")
    if looking_at and situation.at_level is None and looking_at > actor.record.common.level:
        situation = replace(situation, at_level=looking_at)  # That level's class features count.
    reading = Reading(actor, situation)
    creature, everything, content = reading.creature, reading.held, reading.syllabus.for_files()
    level = max(creature.stated_level, 1)
    has_slots = any(slot.kind != "archetype" for slot in reading.slots)
    for held in everything:
        _complete(held, everything, content, level, has_slots)
    intelligence = reading.evaluation.attributes["int"]
    found = Chronicle(
        creature.name,
        creature.preparation.summary,
        level,
        content,
        holdings=[held.holding for held in everything],
        gains=[
            *progress.loose_gains(reading.evaluation, everything),
            *_missing_grants(creature, everything),
            *_possible_answers(everything, content),
        ],
        slots=[slot for slot in reading.slots if slot.level <= level],
        ladders=list(progress.ladders(reading.evaluation, everything)),
        increases=slots.levels_of(reading.own_class, "skillIncreaseLevels"),
        ceilings={each: slots.rank_ceiling(each) for each in range(level + 1)},
        trainings=slots.trainings_of(reading.own_class) + floor(intelligence[max(intelligence)]) if has_slots else None,
        allowances=list(progress.boosts(creature)),
        doubts=tuple(_doubts(creature, everything)),
        problems=list(_problems(reading)),
    )
    # A class that the packs lack, or an open choice, may have raised a skill.
    gains = [*found.gains, *(gain for held in everything for gain in held.profile.gains)]
    doubted = {gain.name for gain in gains if not gain.is_sure and gain.amount > 1}
    found.ladders = [
        each._replace(is_free=each.is_free or each.name in doubted or not has_slots) for each in found.ladders
    ]
    if next(_unanswered(everything), None) or any(each.is_free and "lore" not in each.name for each in found.ladders):
        found.trainings = None  # There is no telling how many were due.
    if looking_at:
        found.candidates = list(_candidates(reading, looking_at))
        found.raisable = dict(_raisable(found, looking_at))
    return found


def _complete(held: Held, everything: Sequence[Held], content: Syllabus, last: int, has_slots: bool) -> None:
    holding, pick = held.holding, held.holding.pick
    if not held.profile.is_feat:
        return
    pick.demands = list(demands.demands_on(held, everything, content))
    pick.gains = [*pick.gains, *demands.tallies(held, everything, content)]
    holding.judged_at = holding.level if held.is_dated else last
    if held.granter and not held.is_chosen:
        holding.remark = f"by {_title(held.granter)}, so it need meet no prerequisite"
    elif held.granter:
        holding.remark = f"chosen for {held.granter.item.name}"
    elif not held.is_dated:
        holding.remark = "the file does not say when it was taken, so it is judged at the last level"
    if not has_slots:
        holding.slot = None


def _title(held: Held) -> str:
    return "the feature " * held.profile.key.startswith("feature:") + held.item.name


def _missing_grants(creature: Creature, everything: Sequence[Held]) -> Iterator[Gain]:
    """An item may have gained a rule since the file was made, or be waiting for an answer."""
    removed = {sluggify(name) for name in creature.situation.without_items}
    for held in everything:
        for key, level, _ in held.profile.grants:
            if key.partition(":")[2] not in removed:
                yield Gain(key, level=max(level, held.holding.level), is_sure=False)


def _unanswered(everything: Sequence[Held]) -> Iterator[tuple[Held, str]]:
    for held in everything:
        for _, raw in rules_of(held.item, "ChoiceSet"):
            if not raw.get("predicate") and (flag := flag_of(held.item, raw)) not in held.item.selections:
                yield held, flag


def _possible_answers(everything: Sequence[Held], content: Syllabus) -> Iterator[Gain]:
    """Whatever an open choice of a subclass or from a list could give."""
    for held, flag in _unanswered(everything):
        for choice in (each for each in held.profile.choices if each.flag == flag):
            tags = [each for each in choice.filter or () if isinstance(each, str) and each.startswith("item:tag:")]
            keys = [key for tag in tags for key in content.givers(f"has-tag:{tag.removeprefix('item:tag:')}")]
            keys += [grant.key for answer in choice.answers for grant in answer.grants]
            profiles = [content.profile(key) for key in keys if key in content]
            gains = [gain for answer in choice.answers for gain in answer.gains]
            gains += [gain for profile in profiles for gain in profile.gains]
            gains += [Gain(grant.key) for profile in profiles for grant in profile.grants]
            yield from (gain._replace(level=max(gain.level, held.holding.level), is_sure=False) for gain in gains)


def _doubts(creature: Creature, everything: Sequence[Held]) -> Iterator[str]:
    known = table("builds")
    if not creature.of_type("spell") and (creature.record.is_named or creature.of_type("spellcastingEntry")):
        yield from known["open_without_spells"]
    if not creature.of_type("deity"):
        yield from known["open_without_deity"]
    if not any(gain.name.startswith("subclass-tradition:") for held in everything for gain in held.profile.gains):
        yield "subclass-tradition:"
    if next(_unanswered(everything), None):
        yield from known["open_without_choices"]
    if any(not held.is_known and held.item.type == "class" for held in everything):
        yield ""


def _problems(reading: Reading) -> Iterator[Problem]:
    creature = reading.creature
    for held, flag in _unanswered(reading.held):
        message = f"{held.item.name} has no answer to its choice `{flag}`"
        yield Problem("unspent-choice", "warning", message, held.holding.level, held.item.name)
    for held in reading.unplaced:
        message = f"{held.item.name} has no slot; the export does not say whether a variant rule or a feature gave it"
        yield Problem("unplaced-feat", "warning", message, held.holding.level, held.item.name)
    for held in reading.held:
        if held.profile.is_feat and not held.granter and not held.item.record.aspect(Feat).location:
            message = f"{held.item.name} takes no slot, and nothing in the file gives it"
            yield Problem("unplaced-feat", "warning", message, held.holding.level, held.item.name)
    key = reading.own_class.aspect(Origin).key_attribute
    allowed = {
        gain.name for held in reading.held for gain in held.profile.gains if gain.name.startswith("key-attribute:")
    }
    if key and key.chosen and allowed and f"key-attribute:{key.chosen}" not in allowed:
        severity = "warning" if any(held.item.type == "feat" for held, _ in _unanswered(reading.held)) else "error"
        yield Problem(
            "key-attribute", severity, f"nothing makes {ATTRIBUTES[key.chosen]} a key attribute of the class", 1
        )
    ancestry = creature.roles.get("ancestry")
    for held in reading.held:
        if held.item.type == "heritage" and ancestry and held.profile.ancestry and not held.granter:
            if not goes_by(ancestry, held.profile.ancestry) and f"self:ancestry:{ancestry.slug}" in reading.syllabus:
                yield Problem("heritage", "error", f"{held.item.name} is no heritage of {ancestry.name}", 1)
        elif held.item.type in ("ancestry", "class") and not held.is_known:
            advice = creature.compendium.library.advice
            yield Problem(
                "unknown-item", "warning", f"{held.item.name} is in none of the loaded packs.{advice}".rstrip(".")
            )
    if slots.FREE_ARCHETYPE in reading.variants and slots.FREE_ARCHETYPE not in creature.situation.variants:
        yield Problem("variant", "note", "the file has free archetype feats, so that variant is taken to be on")
    yield from (Problem("unreadable-item", "note", f"left out: {each}") for each in reading.syllabus.problems)


def _candidates(reading: Reading, level: int) -> Iterator[Pick]:
    content, kinds = reading.syllabus, [slot.kind for slot in reading.slots if slot.level == level]
    earlier = [held for held in reading.held if held.holding.level < level or not held.holding.slot]
    had = [held.profile.key for held in earlier if held.holding.level <= level]
    # Only a feat that names one of these can fit, so the others need not go to the solver.
    access = {gain.name for held in reading.held for gain in held.profile.gains}
    for profile in content.profiles("feat:"):
        if profile.term.level > level or had.count(profile.key) >= profile.most:
            continue
        ways = {
            kind: way
            for kind, way in slots.fits(profile, content).items()
            if kind in kinds and slots.rests_on(way, access)
        }
        if ways:
            rules = [Demand("slot", "it has to fit a slot of this level", any_of(ways.values()))]
            rules += [demands.dedication_rule(profile, earlier)] if profile.is_dedication else []
            wanted = [*profile.clauses, *slots.standing_rules(profile, content), *rules]
            yield replace(as_pick(profile), demands=wanted, fits=dict(reversed(ways.items())))


def _raisable(found: Chronicle, level: int) -> Iterator[tuple[str, int]]:
    for name in {*(f"skill:{skill}:rank" for skill in SKILLS), *(ladder.name for ladder in found.ladders)}:
        yield name, slots.rank_ceiling(level)
    yield from ((f"attribute:{attribute}:mod", table("builds")["partial_boosts_from"]) for attribute in ATTRIBUTES)
