"""A class's slots, the feats that fit each, and the rules that hold for every feat."""

from collections.abc import Collection, Iterator

from ruleslawyer.games.pf2e.builds.conditions import all_of, any_of
from ruleslawyer.games.pf2e.builds.profiles import Profile
from ruleslawyer.games.pf2e.builds.syllabus import ARCHETYPE_FEATS, Syllabus
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import LEVEL, Demand, Gain, Slot
from ruleslawyer.model.requirement import IMPOSSIBLE, NOTHING, AtLeast, Lacks, Owns, Requirement, Story, leaves

FREE_ARCHETYPE = "free-archetype"
CLASS_ARCHETYPE = "class-archetype"


def levels_of(own_class: ItemRecord, field: str) -> list[int]:
    listed = dig(own_class.document, f"system.{field}.value")
    return [level for level in listed if isinstance(level, int)] if isinstance(listed, list) else []


def feat_slots(own_class: ItemRecord, variants: Collection[str]) -> list[Slot]:
    known = table("builds")
    levels = {kind: levels_of(own_class, field) for kind, field in known["slot_levels"].items()}
    levels["archetype"] = known["free_archetype_levels"] if FREE_ARCHETYPE in variants else []
    return [Slot(kind, level) for kind in levels for level in levels[kind]]


def trainings_of(own_class: ItemRecord) -> int:
    count = dig(own_class.document, "system.trainedSkills.additional")
    return count if isinstance(count, int) else 0


def rank_ceiling(level: int) -> int:
    return int(max(rank for since, rank in table("builds")["rank_ceilings"].items() if since <= max(level, 1)))


def fits(profile: Profile, syllabus: Syllabus) -> dict[str, Requirement]:
    """The kinds of feat slot that can hold a feat, each with what that takes."""
    category, traits = profile.term.category, profile.term.traits
    if not profile.is_feat or any(trait in traits for trait in table("builds")["traits_outside_slots"]):
        return {}
    additional = any_of(all_of([Owns(key), AtLeast(LEVEL, level)]) for key, level in profile.archetypes.items())
    by_archetype = NOTHING if "archetype" in traits else additional
    found = {"archetype": by_archetype}
    if category == "skill" or "skill" in traits:
        found["skill"] = NOTHING
    if category in ("general", "skill"):
        found["general"] = NOTHING
    if category == "class":
        found["class"] = any_of(
            [*(Owns(f"class:{each}") for each in traits if f"class:{each}" in syllabus), by_archetype]
        )
    if category == "ancestry":
        found["ancestry"] = (
            any_of(map(Owns, _ancestry_access(profile, syllabus))) if _ancestry_access(profile, syllabus) else NOTHING
        )
    return {kind: requirement for kind, requirement in found.items() if requirement != IMPOSSIBLE}


def _ancestry_access(profile: Profile, syllabus: Syllabus) -> list[str]:
    return [option for trait in profile.term.traits if syllabus.givers(option := f"ancestry-feats:{trait}")]


def standing_rules(profile: Profile, syllabus: Syllabus) -> Iterator[Demand]:
    term = profile.term
    is_way_in = profile.is_dedication and "class" not in term.traits  # A class archetype starts at level 1.
    if profile.is_dedication and "multiclass" in term.traits:
        own_class = Owns(f"class:{term.slug.removesuffix('-dedication')}")
        yield Demand("own-class", "a class cannot take its own multiclass dedication", Lacks(own_class))
    if profile.is_feat and "archetype" in term.traits and not (is_way_in or profile.archetypes or profile.clauses):
        yield Demand(
            "access", "the packs do not say what gives access to it", Story(f"access to the archetype of {term.name}")
        )
    if profile.is_feat and profile.is_first_level_only:
        yield Demand("first-level", "it can be taken only at level 1", Lacks(AtLeast(LEVEL, 2)))
    if profile.is_feat and term.category == "ancestry" and not _ancestry_access(profile, syllabus):
        yield Demand(
            "access", "no loaded ancestry or heritage has its traits", Story(f"{term.name} suits the ancestry")
        )


def archetype_gains(profile: Profile) -> list[Gain]:
    return [Gain(ARCHETYPE_FEATS + key, adds=True) for key in profile.archetypes]


def paid_up(dedication: str) -> Requirement:
    """What the dedication rule asks before another dedication."""
    return AtLeast(ARCHETYPE_FEATS + dedication, table("builds")["feats_between_dedications"])


def dedication_rule(requirement: Requirement) -> Demand:
    count = table("builds")["feats_between_dedications"]
    return Demand(
        "dedication-rule", f"a new dedication needs {count} other feats of each earlier archetype", requirement
    )


def rests_on(requirement: Requirement, options: Collection[str]) -> bool:
    """Whether it names one of these options, or none at all."""
    named = [leaf.option for leaf, _ in leaves(requirement) if isinstance(leaf, Owns)]
    return not named or any(option in options for option in named)
