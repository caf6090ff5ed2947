"""States a caster's slots, and drafts the spells whose data say what they do."""

import re

from ruleslawyer.games.p2v.conversion import prose
from ruleslawyer.games.p2v.conversion.drafts import Draft
from ruleslawyer.games.p2v.conversion.features import NOT_CONVERTED, ONLY_PROSE
from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.powers import ONLY_IN_PART
from ruleslawyer.games.p2v.spellbook import written_out
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.games.pf2e.spells import HIGHEST_RANK
from ruleslawyer.games.pf2e.statistics.links import description
from ruleslawyer.games.pf2e.statistics.spellcasting import castings
from ruleslawyer.games.pf2e.tables import SAVES
from ruleslawyer.games.slugs import sluggify

_FEET = re.compile(r"(\d{1,4}) feet", re.ASCII)
# A stat block says these in the name of a spell.
_AT_WILL = re.compile(r"\(.*\bat.will\b", re.IGNORECASE)
_CONSTANT = re.compile(r"\(.*\bconstant\b", re.IGNORECASE)
_TRADITIONS = ("arcane", "divine", "occult", "primal")


def tradition(original: Original) -> str | None:
    return next(
        (each.entry.tradition for each in castings(original.creature) if each.entry.tradition in _TRADITIONS), None
    )


def _spells(original: Original) -> list[Item]:
    entries = {casting.item.id for casting in castings(original.creature)}
    return [item for item in original.creature.of_type("spell") if item.record.aspect(Spell).entry in entries]


def _rank(item: Item) -> int:
    return min(max(item.common.level or 1, 1), HIGHEST_RANK)


def state_slots(original: Original) -> None:
    def state(key: str, name: str, rank: int, number: object) -> None:
        if isinstance(number, int) and number > 0:
            source = original.source(f"slots:{key}:{rank}", f"{name}: {number} of rank {rank}")
            original.facts.add("slots", source, rank, number)

    entries = castings(original.creature)
    slotted = {each.item.id: each.item for each in entries if each.entry.category in ("prepared", "spontaneous")}
    for entry in slotted.values():
        for rank in range(1, HIGHEST_RANK + 1):
            state(entry.key, entry.name, rank, dig(entry.record.document, f"system.slots.slot{rank}.max"))
    for item in _spells(original):
        spell = item.record.aspect(Spell)
        if "cantrip" in item.traits or "focus" in item.traits:
            rank = min(max(-(-original.creature.stated_level // 2), 1), HIGHEST_RANK)
            source = original.source("cantrips", f"its cantrips and focus spells are of rank {rank}")
            original.facts.add("cantrip_rank", source, rank)
        elif spell.entry not in slotted and not _CONSTANT.search(item.name):
            uses = dig(item.record.document, "system.location.uses.max")
            rank = min(max(spell.heightened_rank or 0, _rank(item)), HIGHEST_RANK)
            if _AT_WILL.search(item.name):
                original.facts.add("at_will_rank", original.source(item.key, f"{item.name} is of rank {rank}"), rank)
            else:
                state(item.key, item.name, rank, uses if isinstance(uses, int) else 1)


def draft_spells(original: Original, taken: set[str]) -> list[Draft]:
    """`taken` holds the keys of the other features."""
    drafts, in_prose = [], []
    for item in {each.slug: each for each in reversed(_spells(original))}.values():
        plain = item.name.removesuffix(" (At Will)")
        name = f"{item.name} (spell)" if sluggify(plain) in taken else plain
        draft = Draft(original, name, rank=_rank(item))
        if "cantrip" in item.traits or _AT_WILL.search(item.name):
            draft.fields["cantrip"] = True
        elif "focus" in item.traits:
            draft.fields["uses"] = 1
        if written_out(name) != name and not _CONSTANT.search(item.name):
            draft.is_in_spellbook = True
            del draft.fields["rank"]
        elif not _CONSTANT.search(item.name) and _fill(draft, item):
            original.skip(item.name, ONLY_IN_PART)
        else:
            draft.fields["text"] = NOT_CONVERTED
            in_prose.append(item.name)
        drafts.append(draft)
        taken.add(draft.key)
    if in_prose:
        original.skip(f"Spells: {', '.join(sorted(in_prose))}", ONLY_PROSE)
    return sorted(drafts, key=lambda draft: draft.name)


def _fill(draft: Draft, item: Item) -> bool:
    original, spell = draft.original, item.record.aspect(Spell)
    statistic = f"damage:{item.slug}:spell" if f"attack:{item.slug}" in original.statistics else f"damage:{item.slug}"
    harms = statistic in original.statistics and any("damage" in each.kinds for each in spell.damage.values())
    failure = prose.on_a_failure(description(item), None) if "Failure</strong>" in description(item) else ""
    if failure and not spell.is_basic and "attack" not in item.traits and "damage" not in failure.lower():
        harms = False  # Its damage belongs to another outcome.
    is_strike, has_save = "attack" in item.traits and harms, spell.save in SAVES
    if spell.time not in ("1", "2", "3") or not (
        is_strike or (has_save and (harms or prose.names_a_condition(failure)))
    ):
        return False
    if is_strike:
        draft.fields["strike"] = True
    else:
        is_halved = spell.is_basic or (harms and prose.hurts_on_a_success(description(item)))
        draft.fields |= {"save": spell.save, "on-save": "half" if is_halved else "negates"}
        draft.inflicts(failure)
    draft.state("actions", f"it takes {spell.time} action{'s' * (spell.time != '1')}", int(spell.time))
    if harms:
        draft.deals(statistic)
    if spell.area_type and spell.area_size.isdecimal():
        draft.area(spell.area_type, int(spell.area_size[:4]))
    if (feet := _FEET.match(spell.range)) and draft.shape in ("", "burst"):
        draft.distance("ranged", int(feet[1]), "a range of")
    elif not draft.shape:
        draft.distance("melee", 5, "a touch of")
    return True
