"""The boosts, skill training and skill increases that lie ahead of a character."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import floor

from ruleslawyer.games.pf2e.builds import slots
from ruleslawyer.games.pf2e.builds.profiles import ANY_ATTRIBUTE
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, table
from ruleslawyer.model.prospect import Batch
from ruleslawyer.model.requirement import NOTHING, AtLeast, Group, Lacks, Owns, Requirement

MODIFIERS = {f"attribute:{attribute}:mod": attribute for attribute in ATTRIBUTES}
_NO_CEILING = 99


def boosts_for(modifier: int | Fraction) -> int:
    """A plan counts boosts, since high modifiers take two each."""
    return floor(modifier + max(modifier - table("builds")["partial_boosts_from"], 0))


def in_boosts(requirement: Requirement) -> Requirement:
    if isinstance(requirement, Group):
        return Group(tuple(map(in_boosts, requirement.parts)), requirement.needed)
    if isinstance(requirement, Lacks):
        return Lacks(in_boosts(requirement.part))
    if isinstance(requirement, AtLeast) and requirement.quantity in MODIFIERS:
        return AtLeast(requirement.quantity, boosts_for(requirement.amount))
    return requirement


def first_batches(own_class: ItemRecord, skills: Iterable[str]) -> Iterator[Batch]:
    """Any ancestry may take two free boosts in place of its own."""
    known, key = table("builds"), own_class.aspect(Origin).key_attribute
    free: dict[str, Requirement] = dict.fromkeys(MODIFIERS, NOTHING)
    yield Batch("ancestry-boost", 1, known["free_ancestry_boosts"], _NO_CEILING, free)
    for is_free in (False, True):
        needs = {
            name: Owns(f"background-boost:{ANY_ATTRIBUTE if is_free else each}") for name, each in MODIFIERS.items()
        }
        yield Batch("background-boost", 1, 1, _NO_CEILING, needs, group="background")
    keys = {name: NOTHING for name, each in MODIFIERS.items() if key and each in key.value}
    yield Batch("key-boost", 1, 1, _NO_CEILING, keys)
    yield Batch("boost", 1, known["boosts_at_once"], _NO_CEILING, free)
    yield Batch("training", 1, slots.trainings_of(own_class), 1, dict.fromkeys(skills, NOTHING))
    for modifier in range(1, known["partial_boosts_from"] + 1):
        yield Batch("training", 1, 1, 1, dict.fromkeys(skills, AtLeast("attribute:int:mod", modifier)))


def later_batches(own_class: ItemRecord, skills: Iterable[str], start: int) -> Iterator[Batch]:
    known, increases = table("builds"), slots.levels_of(own_class, "skillIncreaseLevels")
    for level in range(start + 1, known["last_level"] + 1):
        if level > 1 and level in table("creature")["boost_levels"]:
            yield Batch("boost", level, known["boosts_at_once"], _NO_CEILING, dict.fromkeys(MODIFIERS, NOTHING))
        if level in increases:
            yield Batch("increase", level, 1, slots.rank_ceiling(level), dict.fromkeys(skills, NOTHING), cost=1)
