"""A character's items, each with the level at which it came and the slot that it took."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ruleslawyer.games.pf2e.builds.profiles import HALF_LEVEL_FLAG, Profile
from ruleslawyer.games.pf2e.builds.profiling import profile_of, term_of
from ruleslawyer.games.pf2e.builds.slots import archetype_gains
from ruleslawyer.games.pf2e.builds.syllabus import Syllabus, as_pick
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Feat
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.career import LEVEL, Slot
from ruleslawyer.model.chronicle import Holding
from ruleslawyer.model.requirement import AtLeast, leaves

_LOCATION = re.compile(r"([a-z_]+)-(\d{1,2})")
_TYPES = ("ancestry", "heritage", "background", "class", "deity", "feat", "action")


class Held:
    def __init__(self, item: Item, profile: Profile, is_known: bool) -> None:
        self.item, self.profile = item, profile
        self.is_known = is_known
        """The packs have it."""
        self.holding = Holding(replace(as_pick(profile), gains=[*profile.gains, *archetype_gains(profile)]), 1)
        self.granter: Held | None = None
        self.is_chosen = True
        """False if another item gives it outright, so that it need meet no prerequisite."""
        self.is_dated = True
        self.is_offered_in_prose = False


def held_items(creature: Creature, syllabus: Syllabus) -> list[Held]:
    found = {item: _held(item, syllabus) for item in creature.of_type(*_TYPES)}
    for item, held in found.items():
        held.granter = next((found[each] for each in item.lineage() if each is not item and each in found), None)
        match = _LOCATION.fullmatch(item.record.aspect(Feat).location) if item.type == "feat" else None
        if match and held.profile.is_feat and not held.granter:
            held.holding.slot = Slot(match[1], int(match[2]))
    everything = list(found.values())
    for held in everything:
        if not held.granter and not held.holding.slot:
            held.granter = next((each for each in _bringers(held, everything) if held not in _lineage(each)), None)
    _pair_with_prose_choices(everything)
    for held in sorted(everything, key=lambda each: len(list(_lineage(each)))):
        _date(held, creature.stated_level)
    return sorted((held for held in everything if held.holding.level <= max(creature.stated_level, 1)), key=_order)


def place_guessed(everything: list[Held], slots: list[Slot]) -> list[Held]:
    """Give each feat a free slot of its category and level, and return those that find none."""
    free, unplaced = set(slots), []
    for held in sorted(everything, key=lambda each: "archetype" in each.profile.term.traits):
        if guess := held.holding.slot:
            kinds = ["skill", "general"] if "skill" in held.profile.term.traits else [guess.kind]
            held.holding.slot = next((slot for kind in kinds if (slot := Slot(kind, guess.level)) in free), None)
            free -= {held.holding.slot}
            unplaced += [held] * (held.holding.slot is None)
    return unplaced


def _order(held: Held) -> tuple[int, int]:
    return held.holding.level, len(list(_lineage(held)))


def _held(item: Item, syllabus: Syllabus) -> Held:
    term = term_of(item.record)
    key = syllabus.key_of(item.record.source_id, term)
    own = profile_of(item.record, key or term.option, syllabus, item.selections)
    if key is None:
        return Held(item, own, is_known=False)
    # The file's copy has the choices. The pack's says what the item needs, and is right where the copy is old.
    packed = syllabus.profile(key)
    gains = [gain for gain in packed.gains if gain.is_sure or gain not in own.gains] + own.gains
    gains = [gain for gain in gains if gain.name != "self:size"]  # The evaluation has it, and it can go down.
    gains = [gain for gain in gains if gain in packed.gains or not gain.name.startswith("key-attribute:")]
    raised = [*packed.raised_skills, *own.raised_skills]
    grants = list(dict.fromkeys([*packed.grants, *own.grants]))
    return Held(
        item, replace(packed, gains=list(dict.fromkeys(gains)), grants=grants, raised_skills=raised), is_known=True
    )


def _lineage(held: Held | None) -> Iterator[Held]:
    while held:
        yield held
        held = held.granter


def _bringers(held: Held, everything: list[Held]) -> Iterator[Held]:
    """Files do not always link an item to what brought it: the rule may be newer, or there may be only prose."""
    key, location = held.profile.key, dig(held.item.record.document, "system.location")
    yield from (each for each in everything if any(grant.key == key for grant in each.profile.grants))
    yield from (each for each in everything if location and each.item.id == location and each.item.type != "class")
    if held.item.type in ("feat", "action"):
        yield from (each for each in everything if any(g.name == key and not g.is_sure for g in each.profile.gains))


def _pair_with_prose_choices(everything: list[Held]) -> None:
    """Foundry has no rule for a feat that gives another class's feat, so files list that one as a bonus."""
    for chooser in everything:
        choices = [choice for choice in chooser.profile.choices if choice.flag == HALF_LEVEL_FLAG]
        if not choices or not chooser.holding.slot:
            continue
        for held in everything:
            is_loose = held.profile.is_feat and not held.granter and not held.holding.slot
            has_trait = any(f"item:trait:{trait}" in choices[0].filter for trait in held.profile.term.traits)
            if is_loose and has_trait and held.item.record.aspect(Feat).taken_at == chooser.holding.slot.level:
                held.granter, held.is_offered_in_prose = chooser, True
                break


def _date(held: Held, last: int) -> None:
    holding, granter, profile = held.holding, held.granter, held.profile
    taken = held.item.record.aspect(Feat).taken_at if held.item.type == "feat" else None
    if holding.slot:
        holding.level = holding.slot.level
        if holding.slot.kind not in (*table("builds")["slot_levels"], "archetype"):  # From a module or the campaign.
            holding.slot = None
    elif granter:
        holding.granter = granter.holding
        grants = [grant for grant in granter.profile.grants if grant.key == profile.key]
        needs = [leaf for grant in grants[:1] for leaf, wanted in leaves(grant.condition) if wanted]
        waits = [leaf.amount for leaf in needs if isinstance(leaf, AtLeast) and leaf.quantity == LEVEL]
        holding.level = max([granter.holding.level, *(grant.level for grant in grants[:1]), *waits])
        answers = [*granter.item.selections.values(), *granter.item.answers.values()]
        ends = {held.item.record.source_id.rpartition(".")[2], held.item.name, profile.term.name, profile.id}
        is_answer = any(isinstance(each, str) and each.rpartition(".")[2] in ends for each in answers)
        is_answer = is_answer or held.is_offered_in_prose
        held.is_chosen = is_answer and any(choice.item_type for choice in granter.profile.choices)
        held.is_dated = granter.is_dated
    elif held.item.type == "feat":
        held.is_dated = bool(taken) or not profile.is_feat
        holding.level = min(max(taken or held.item.common.level or 1, 1), max(last, 1))
