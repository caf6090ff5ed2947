"""All that a character's feat has to meet: its prerequisites, and the rules of the game."""

from collections.abc import Iterator, Sequence

from ruleslawyer.games.pf2e.builds import slots
from ruleslawyer.games.pf2e.builds.conditions import all_of, any_of, as_requirement
from ruleslawyer.games.pf2e.builds.holdings import Held
from ruleslawyer.games.pf2e.builds.profiles import Profile
from ruleslawyer.games.pf2e.builds.syllabus import ARCHETYPE_FEATS, Syllabus
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import LEVEL, Demand, Gain
from ruleslawyer.model.requirement import IMPOSSIBLE, NOTHING, AtLeast, Lacks, Requirement, Story

_TIMES = "times-taken:"


def demands_on(held: Held, everything: Sequence[Held], syllabus: Syllabus) -> Iterator[Demand]:
    profile, slot = held.profile, held.holding.slot
    if not held.is_chosen:
        return
    if not held.is_known:
        yield Demand("unknown-feat", "it is in none of the loaded packs", Story("whether the character may have it"))
        return
    yield from profile.clauses
    yield from slots.standing_rules(profile, syllabus)
    earlier = [each for each in everything[: everything.index(held)] if each.is_dated]
    if held.granter:
        allowed = any_of(as_requirement(c.filter, profile.term) for c in held.granter.profile.choices if c.item_type)
        yield Demand("slot", f"{held.granter.profile.term.name} has to offer it", allowed)
    if not held.granter or held.granter.profile.is_feat:  # A heritage or a subclass may offer a dedication early.
        yield Demand("level", f"it is a feat of level {profile.term.level}", AtLeast(LEVEL, profile.term.level))
    if slot:
        text = f"it has to fit the {table('builds')['slot_names'][slot.kind]} slot"
        yield Demand("slot", text, fit(profile, slot.kind, earlier, syllabus))
    if slot and profile.is_dedication:
        yield dedication_rule(profile, earlier)
    copies = [each for each in earlier if each.profile.key == profile.key]
    if copies and (slot or held.granter):
        often = "once" if profile.most == 1 else f"{profile.most} times"
        ways: list[Requirement] = [Lacks(AtLeast(_TIMES + profile.key, profile.most))]
        if not any(each.is_chosen for each in copies):
            ways.append(Story("whether it may be taken again, after another item gave it"))
        yield Demand("repeat", f"it can be taken only {often}", any_of(ways))


def tallies(held: Held, everything: Sequence[Held], syllabus: Syllabus) -> Iterator[Gain]:
    """What a feat counts towards, besides its own archetypes."""
    profile, slot = held.profile, held.holding.slot
    if slot or held.granter:  # An export may list a feat again, without a slot.
        yield Gain(_TIMES + profile.key, adds=True)
    is_stray = not held.is_known or ("archetype" in profile.term.traits and not profile.archetypes)
    for each in everything if held.is_chosen and not profile.is_dedication else ():
        may_list_it = slot and slot.kind in ("class", "archetype", "skill") and _may_list_more(each, syllabus)
        is_later = each.holding.level <= held.holding.level and "archetype" not in profile.term.traits
        if each.profile.is_dedication and (is_stray or (may_list_it and is_later)):
            yield Gain(ARCHETYPE_FEATS + each.profile.key, adds=True, is_sure=False)


def _may_list_more(held: Held, syllabus: Syllabus) -> bool:
    """Only the journal says which feats from elsewhere an archetype offers. A multiclass one offers none."""
    is_unread = not syllabus.has_journal and "multiclass" not in held.profile.term.traits
    return (held.profile.is_dedication and is_unread) or (not held.is_known and "dedication" in held.item.slug)


def fit(profile: Profile, kind: str, earlier: Sequence[Held], syllabus: Syllabus) -> Requirement:
    requirement = slots.fits(profile, syllabus).get(kind, IMPOSSIBLE)
    may_be_listed = kind in ("class", "archetype") and profile.term.category in ("class", "skill", "general")
    doubts = [
        Story(f"whether the archetype of {each.profile.term.name} lists it as an additional feat")
        for each in earlier
        if may_be_listed and _may_list_more(each, syllabus)
    ]
    origins = ("class",) if kind == "class" else ("ancestry", "heritage") if kind == "ancestry" else ()
    doubts += [
        Story(f"whether {each.item.name} gives access to it")
        for each in earlier
        if each.item.type in origins and not each.is_known
    ]
    return any_of([requirement, *doubts])


def dedication_rule(profile: Profile, earlier: Sequence[Held]) -> Demand:
    owed = all_of(slots.paid_up(each.profile.key) for each in earlier if each.profile.is_dedication)
    bending = [each for each in (profile, *(held.profile for held in earlier)) if each.bends_dedication_rule]
    exceptions = [Story(f"whether the exception in {each.term.name} applies") for each in bending]
    return slots.dedication_rule(NOTHING if owed == NOTHING else any_of([owed, *exceptions]))
