"""Drafts a creature's strikes and abilities."""

import re

from ruleslawyer.games.p2v.conversion import prose
from ruleslawyer.games.p2v.conversion.drafts import Draft
from ruleslawyer.games.p2v.conversion.original import Original
from ruleslawyer.games.p2v.conversion.powers import add_effect, damage_statistic
from ruleslawyer.games.p2v.conversion.tables import APPENDIX
from ruleslawyer.games.p2v.tables import TABLES
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.statistics import weapons
from ruleslawyer.games.pf2e.statistics.links import check_links, description, saves_in
from ruleslawyer.games.slugs import sluggify

ONLY_PROSE = "only prose says what it does"
NOT_CONVERTED = "Not converted: see the Pathfinder stat block."
_REACH = re.compile(r"reach-(\d{1,4})", re.ASCII)
_THROWN = re.compile(r"thrown-(\d{1,4})", re.ASCII)
_RELOAD = re.compile(r"reload-[1-9].*")


def draft_features(original: Original) -> list[Draft]:
    abilities = {item.slug: item for item in original.creature.of_type("action")}
    for item in abilities.values():
        _state_difficulties(original, item)
    drafts: dict[str, Draft] = {}
    used: set[str] = set()
    for strike in weapons.strikes(original.creature):
        if f"attack:{strike.name}" in original.statistics:
            draft = _strike(original, strike, _unused(strike.weapon.name, drafts))
            used |= _add_riders(draft, strike.weapon, abilities)
            drafts[draft.key] = draft
    senses = [line.slug for line in original.lines("senses")]
    for slug in (*abilities, *(item.slug for item in original.creature.of_type("feat")), *senses):
        if common := APPENDIX["common_features"].get(slug):
            drafts[sluggify(common)] = Draft(original, common)
        elif slug in abilities and slug not in used:
            item = abilities[slug]
            draft = _common_action(original, item) or _ability(original, item, _unused(item.name, drafts))
            drafts[draft.key] = draft
    for item in original.creature.of_type("feat"):
        if (
            item.slug not in APPENDIX["common_features"] and not item.common.rules
        ):  # The rules of the others are in the numbers.
            original.skip(item.name, ONLY_PROSE)
    return list(drafts.values())


def _unused(name: str, drafts: dict[str, Draft]) -> str:
    names = (name, *(f"{name} {number}" for number in range(2, len(drafts) + 3)))
    return next(each for each in names if sluggify(each) not in drafts)


def _state_difficulties(original: Original, item: Item) -> None:
    for link in check_links(item):
        if link.type != "flat" and link.dc_name in original.statistics:
            original.facts.add("difficulty", *original.total(link.dc_name))
    for dc in prose.action_dcs(description(item)):
        original.facts.add("difficulty", original.source(f"{item.slug}: DC {dc}", f"{item.name} states DC {dc}"), dc)


def _feet(pattern: re.Pattern[str], weapon: Item) -> int | None:
    return next((int(match[1]) for trait in weapon.traits if (match := pattern.fullmatch(trait))), None)


def _strike(original: Original, strike: weapons.Strike, name: str) -> Draft:
    draft, weapon = Draft(original, name, strike=True), strike.weapon
    if not strike.is_ranged:
        own = original.number(original.statistics.get("reach")) + 5 * ("reach" in weapon.traits)
        listed = _feet(_REACH, weapon)
        # A stat block's attack that lists no reach has 5 feet, whatever the creature's size.
        draft.distance("melee", (5 if weapon.type == "melee" else own) if listed is None else listed, "a reach of")
    else:
        stored = dig(weapon.record.document, "system.range")
        increment, longest = weapon.listed_range() if weapon.type == "melee" else (stored, None)
        if increment := increment if isinstance(increment, int) else _feet(_THROWN, weapon):
            draft.distance("increment", increment, "a range increment of")
        else:
            draft.distance("ranged", longest or 5, "a range of")
    reload = dig(weapon.record.document, "system.reload.value")
    if any(map(_RELOAD.fullmatch, weapon.traits)) or _RELOAD.fullmatch(f"reload-{reload}"):
        draft.fields["once-per-turn"] = True
    if isinstance(dig(weapon.record.document, "flags.pf2e.linkedWeapon"), str) or (
        weapon.type == "weapon" and "unarmed" not in weapon.traits
    ):
        draft.fields["weapon"] = True
    draft.deals(f"damage:{strike.name}")
    return draft


def _add_riders(draft: Draft, weapon: Item, abilities: dict[str, Item]) -> set[str]:
    """Give a strike what its listed effects do without a save. Returns the abilities that this converts."""
    listed, used = dig(weapon.record.document, "system.attackEffects.value"), set()
    for slug in map(sluggify, map(str, listed if isinstance(listed, list) else ())):
        text = description(abilities[slug]) if slug in abilities else ""
        if slug in APPENDIX["follow_ups"]:
            draft.fields.setdefault("follow-up", []).append(APPENDIX["follow_ups"][slug])
        elif prose.names_a_condition(effect := prose.on_a_failure(text, None)) and "@Check[" not in text:
            draft.inflicts(effect)
        elif slug in abilities and len(saves := saves_in(abilities[slug])) == 1 and not draft.rider:
            rider = Draft(draft.original, f"{draft.name} {abilities[slug].name}")
            if not add_effect(rider, abilities[slug], saves[0]):
                continue
            draft.rider = rider
        else:
            continue
        used.add(slug)
    return used


def _common_action(original: Original, item: Item) -> Draft | None:
    """A stat block lists these as a size, and then the damage or the strike whose damage it is."""
    if not (fields := APPENDIX["common_actions"].get(item.slug)):
        return None
    listed = prose.on_a_failure(description(item), None)
    size, parts = re.search(rf"\b({'|'.join(TABLES['sizes'])})\b", listed.lower()), map(sluggify, listed.split(","))
    draft = Draft(original, **fields, largest=size and size[1])
    statistics = [damage_statistic(draft, item, link) for link in prose.damage_links(listed)]
    statistics += [f"damage:{part}" for part in parts if f"attack:{part}" in original.statistics]
    if not statistics:
        return None
    draft.deals(statistics[0])
    return draft


def _ability(original: Original, item: Item, name: str) -> Draft:
    draft, text, saves = Draft(original, name), description(item), saves_in(item)
    actions, areas = dig(item.record.document, "system.actions.value"), prose.areas(text)
    is_action = dig(item.record.document, "system.actionType.value") == "action" and isinstance(actions, int)
    if (
        saves
        and saves[0].has("basic")
        and all(prose.paragraphs_apart(text, saves[0].start, each.start) for each in saves[1:])
    ):
        saves = saves[:1]  # Later paragraphs tell of what it leaves behind.
    feet = prose.range_in(text)
    is_plain = is_action and len(saves) == 1 and len(areas) <= 1 and not prose.has_precondition(text)
    if not (is_plain and (areas or feet or prose.in_own_space(text)) and add_effect(draft, item, saves[0])):
        original.skip(item.name, ONLY_PROSE)
        return Draft(original, name, text=NOT_CONVERTED)
    draft.state("actions", f"it takes {actions} action{'s' * (actions != 1)}", actions)
    for shape, size in areas:
        draft.area(shape, size)
    if feet and draft.shape in ("", "burst"):
        draft.distance("ranged", feet, "a range of")
    elif not areas:  # Figures do not share squares, so a swarm stings what is next to it.
        draft.distance("melee", 0, "a reach of")
    _limit(draft, item)
    return draft


def _limit(draft: Draft, item: Item) -> None:
    most, period = (dig(item.record.document, f"system.frequency.{field}") for field in ("max", "per"))
    if isinstance(most, int) and period in ("turn", "round"):
        draft.fields["once-per-turn"] = True
    elif isinstance(most, int) and most > 0:
        draft.fields["recovers"] = "daily" if period in ("day", "PT24H") else "encounter"
        draft.state("frequency", f"its frequency is {most}", most)
    if prose.recharges(description(item)):
        draft.state("recharges", "it recharges")
    elif "fear" in item.traits and not isinstance(most, int) and prose.spares_after_once(description(item)):
        draft.state("frightens_once", "it frightens a creature only once")
