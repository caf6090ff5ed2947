"""What one level offers a Saga character."""

from dataclasses import replace

from ruleslawyer.arguments import check_level
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.swse.build import Build
from ruleslawyer.games.swse.builds import names, slots
from ruleslawyer.games.swse.builds.names import ADVANCEMENT
from ruleslawyer.games.swse.builds.syllabus import SagaSyllabus
from ruleslawyer.games.swse.tables import ABILITIES
from ruleslawyer.model.career import Demand, Slot
from ruleslawyer.model.chronicle import Chronicle, Problem
from ruleslawyer.model.requirement import NOTHING, Lacks, Owns, either

_NO_CEILING = 1000


def looking_ahead(build: Build, level: int) -> tuple[Build, list[Problem]]:
    """The character at a level, before that level's choices, and what had to be assumed."""
    check_level("--level", level, ADVANCEMENT["last_level"])
    if level < len(build.levels) and len(build.classes) > 1 and not build.character.levels:
        cause = "with several classes, the file's `levels` must say which class each level is in"
        raise RulesLawyerError(cause, place="--level")
    levels, notes = build.levels[:level], []
    while len(levels) < level:
        unfinished = [each for each in levels if sum(other.name == each.name for other in levels) < len(each.levels)]
        if not unfinished:
            raise RulesLawyerError(f"none of the character’s classes goes on to level {level}", place="--level")
        levels.append(unfinished[-1])
    if level > len(build.levels):
        notes.append(f"level {level} is taken to be in {levels[-1].name}; another class would offer its own talents")
    elif any(not taken.level for taken in build.picks):
        notes.append("what the file does not date under `levels` counts as taken already")
    picks = [taken for taken in build.picks if (taken.level or 0) < level]
    return replace(build, levels=levels, picks=picks), [Problem("assumed", "note", note) for note in notes]


def offer(story: Chronicle, syllabus: SagaSyllabus, level: int) -> None:
    story.slots += [Slot(slots.CLASS, level)] * (level > 1)
    kinds = [slot.kind for slot in story.slots if slot.level == level]
    held = {each.pick.key for each in story.holdings}
    owned = {each.pick.key for each in story.holdings if all(gain.condition == NOTHING for gain in each.pick.gains)}
    for pick in syllabus.feats():
        ways = list(dict.fromkeys(pick.fits[kind] for kind in kinds if kind in pick.fits))
        if ways and (pick.key not in owned or pick.most > 1):
            access = [Demand("talent-tree", "its tree has to be open to the character", either(*ways))]
            again = [Demand("repeat", "the character has it already", Lacks(Owns(pick.key)))]
            more = access * (NOTHING not in ways) + again * (pick.key in held - owned and pick.most == 1)
            story.candidates.append(replace(pick, demands=[*pick.demands, *more]))
    if level in ADVANCEMENT["ability_increases"]["levels"]:
        story.raisable = dict.fromkeys(map(names.score, ABILITIES), _NO_CEILING)
