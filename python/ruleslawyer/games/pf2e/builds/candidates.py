"""What the slots of one level could hold, for `eligible`."""

from collections.abc import Iterator
from dataclasses import replace

from ruleslawyer.games.pf2e.builds import demands, slots
from ruleslawyer.games.pf2e.builds.conditions import any_of
from ruleslawyer.games.pf2e.builds.reading import Reading
from ruleslawyer.games.pf2e.builds.syllabus import as_pick
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SKILLS, table
from ruleslawyer.model.career import Demand, Pick
from ruleslawyer.model.chronicle import Chronicle


def candidates_at(reading: Reading, level: int) -> Iterator[Pick]:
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


def raisable_at(found: Chronicle, level: int) -> Iterator[tuple[str, int]]:
    for name in {*(f"skill:{skill}:rank" for skill in SKILLS), *(ladder.name for ladder in found.ladders)}:
        yield name, slots.rank_ceiling(level)
    yield from ((f"attribute:{attribute}:mod", table("builds")["partial_boosts_from"]) for attribute in ATTRIBUTES)
