"""Describes a spell, in one variant and at one rank, in the terms of `casting.lp` and `impact.lp`."""

import re
from collections.abc import Iterator
from typing import Any

from ruleslawyer.games.pf2e.compendium import Compendium, links_in
from ruleslawyer.games.pf2e.records import ItemRecord, dig, merged
from ruleslawyer.games.pf2e.scenes.magic import notation
from ruleslawyer.games.pf2e.schemas.spells import Spell
from ruleslawyer.model.scene import Compound

_ACTIONS = re.compile(r"([12]) (?:to|or) ([23])")
_FEET = re.compile(r"(\d[\d,]{0,6}) (feet|miles?)", re.ASCII)
_TARGETS = re.compile(r"(?:up to |1 or |1 to )?(\d{1,2}) (?!.*\b(?:and|plus|per|or more|or up to)\b)(.*)", re.ASCII)
_NO_CREATURE = re.compile(r"object|item|weapon|corpse|effect|door|container|space|square")
_CREATURE = re.compile(r"creature|ally|allies|enemy|undead")
_MORE_TARGETS = re.compile(r"Heightened.*\btargets?\b", re.DOTALL)
_FEET_IN_A_MILE = 5280


def description_of(item: ItemRecord) -> str:
    text = dig(item.document, "system.description.value")
    return text if isinstance(text, str) else ""


def as_cast(stored: ItemRecord, overlay: dict[str, Any], variant: str, rank: int) -> ItemRecord:
    document = merged(stored.document, overlay) | {"name": stored.common.name}
    levels = stored.part(document, f"form {variant}").aspect(Spell).heightening.levels
    changes = {key: value for level in sorted(levels) if level <= rank for key, value in levels[level].items()}
    return stored.part(document | {"system": document["system"] | changes}, f"form {variant} at rank {rank}")


def spell_facts(item: ItemRecord, name: str, who: str, rank: int, compendium: Compendium) -> Iterator[Compound]:
    """`name` is what follows `damage:` in the names of its statistics."""
    spell, text = item.aspect(Spell), description_of(item)
    yield from (("trait", trait) for trait in (*item.common.traits, "magical"))
    yield from _time(spell.time.strip().lower())
    yield from _reach(item, rank)
    yield from _check(item, name, who)
    yield from [("counteract", f"counteract:for:{name}")] if _counteracts(item, rank) else []
    for damage in spell.damage.values():
        yield from (
            ("damage", f"damage:{name}"),
            ("damage_type", damage.type),
            *[("kind", kind) for kind in damage.kinds],
        )
    yield from _duration(spell.duration.strip().lower(), who, dig(item.document, "system.duration.sustained") is True)
    yield from [(fact,) for fact, word in (("dismissible", "Dismiss"), ("rewards_sustain", "Sustain")) if word in text]
    yield from _text(item, rank, compendium)


def _time(time: str) -> Iterator[Compound]:
    if time in ("1", "2", "3"):
        yield "cost", ("actions", int(time))
    elif time in ("reaction", "free"):
        yield "cost", (time,)
    elif span := notation.span(time):
        yield "takes", span[1] * span[3]
    else:
        match = _ACTIONS.fullmatch(time)
        yield ("actions_between", int(match[1]), int(match[2])) if match else ("actions_between", 1, 3)


def _reach(item: ItemRecord, rank: int) -> Iterator[Compound]:
    spell, lowest = item.aspect(Spell), max(item.common.level or 1, 1)
    if match := _FEET.fullmatch(spell.range.strip().lower()):
        yield "range", min(int(match[1].replace(",", "")) * (1 if match[2] == "feet" else _FEET_IN_A_MILE), 10**9)
    elif spell.range.strip().lower() == "touch":
        yield ("touch",)
    if spell.area_type and spell.area_size.isdecimal():
        steps = (rank - lowest) // spell.heightening.interval if spell.heightening.interval else 0
        growth = dig(item.document, "system.heightening.area")
        yield "area", spell.area_type, int(spell.area_size) + steps * (growth if isinstance(growth, int) else 0)
    elif match := _TARGETS.fullmatch(str(dig(item.document, "system.target.value")).lower()):
        # Where only the text adds targets at a higher rank, their number is not judged.
        if rank == lowest or spell.heightening.levels or not _MORE_TARGETS.search(description_of(item)):
            yield "most_targets", int(match[1])
        if _CREATURE.search(match[2]) and not _NO_CREATURE.search(match[2]):
            yield ("needs_target",)


def _check(item: ItemRecord, name: str, who: str) -> Iterator[Compound]:
    spell = item.aspect(Spell)
    yield "against", ("dc_of", who, f"spell-dc:for:{name}")
    if "attack" in item.common.traits and not spell.save:
        yield from (("attack", f"spell-attack:for:{name}"), ("defense", spell.passive_defense or "ac"))
    elif spell.save:
        yield from [("save", spell.save), *[("basic",)] * spell.is_basic]


def _counteracts(item: ItemRecord, rank: int) -> bool:
    """Some spells do so only when heightened."""
    plain, _, heightened = description_of(item).partition("Heightened")
    if "counteract" in heightened and "counteract" not in plain:
        return rank > max(item.common.level or 1, 1)
    return "counteract" in plain or dig(item.document, "system.counteraction") is True


def _duration(words: str, who: str, is_sustained: bool) -> Iterator[Compound]:
    yield from [("sustained",)] if is_sustained else []
    if span := notation.span(words.rpartition("up to ")[2]):
        seconds = span[1] * span[3]
        yield "duration", ("rounds", span[1]) if span[3] == notation.SECONDS["round"] else ("seconds", seconds)
    elif words == "until the start of your next turn":
        yield "duration", ("until", ("turn_starts", who), 1)
    elif words == "until the end of your next turn":
        yield "duration", ("next_turns", who, 1)
    elif words == "until the end of your turn":
        yield "duration", ("until", ("turn_ends", who), 1)
    elif "daily preparations" in words:
        yield from (("duration", ("forever",)), ("daily",))


def _text(item: ItemRecord, rank: int, compendium: Compendium) -> Iterator[Compound]:
    """Its one linked effect, and whether the text holds more than the fields do."""
    spell, text = item.aspect(Spell), description_of(item)
    links = set(links_in(text))
    linked = [
        compendium.linked(link) for link in sorted(links) if "-effects." in link and "immunity" not in link.lower()
    ]
    effect = linked[0] if len(linked) == 1 else None
    if effect:
        yield "effect", effect.slug
        yield from [("radiates",)] * any(dig(rule, "key") == "Aura" for rule in effect.common.rules)
    yield ("described",)
    has_check = spell.save or "attack" in item.common.traits
    gives_conditions = any(".conditionitems." in link for link in links)
    has_more = gives_conditions or "persistent" in text or "@Damage[" in text or (linked and (has_check or not effect))
    is_variable = bool(_ACTIONS.fullmatch(spell.time)) and bool(spell.damage)
    if (spell.is_basic or not spell.save) and (has_more or is_variable or not (effect or spell.damage)):
        yield ("says_more",)
