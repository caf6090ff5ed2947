"""A character's file as the story of its choices, for `validate` and `eligible`."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor

from ruleslawyer.arguments import check_level
from ruleslawyer.games.pf2e.builds import demands, progress, slots
from ruleslawyer.games.pf2e.builds.candidates import candidates_at, raisable_at
from ruleslawyer.games.pf2e.builds.doubts import missing_grants, possible_answers, unanswered, unsettled_names
from ruleslawyer.games.pf2e.builds.holdings import Held
from ruleslawyer.games.pf2e.builds.problems import file_problems
from ruleslawyer.games.pf2e.builds.reading import Reading
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus
from ruleslawyer.games.pf2e.subject import Actor
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.chronicle import Chronicle, Problem
from ruleslawyer.model.situation import Situation


def chronicle(actor: Actor, situation: Situation, looking_at: int | None) -> Chronicle:
    check_level("--level", looking_at, table("builds")["last_level"])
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
            *missing_grants(creature, everything),
            *possible_answers(everything, content),
        ],
        slots=[slot for slot in reading.slots if slot.level <= level],
        ladders=list(progress.ladders(reading.evaluation, everything)),
        increases=slots.levels_of(reading.own_class, "skillIncreaseLevels"),
        ceilings={each: slots.rank_ceiling(each) for each in range(level + 1)},
        trainings=slots.trainings_of(reading.own_class) + floor(intelligence[max(intelligence)]) if has_slots else None,
        allowances=list(progress.boosts(creature)),
        doubts=tuple(unsettled_names(creature, everything)),
        problems=list(file_problems(reading)),
    )
    # A class that the packs lack, or an open choice, may have raised a skill.
    gains = [*found.gains, *(gain for held in everything for gain in held.profile.gains)]
    doubted = {gain.name for gain in gains if not gain.is_sure and gain.amount > 1}
    found.ladders = [
        each._replace(is_free=each.is_free or each.name in doubted or not has_slots) for each in found.ladders
    ]
    if next(unanswered(everything), None) or any(each.is_free and "lore" not in each.name for each in found.ladders):
        found.trainings = None  # There is no telling how many were due.
    if looking_at:
        if advice := creature.compendium.library.advice.strip():
            found.problems.append(Problem("no-packs", "note", advice.rstrip(".")))
        found.candidates = list(candidates_at(reading, looking_at))
        found.raisable = dict(raisable_at(found, looking_at))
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
