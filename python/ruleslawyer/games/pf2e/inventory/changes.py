"""A creature's items, once the question's suppositions are applied."""

import re
from collections.abc import Sequence

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.catalogue import ITEM_TYPES
from ruleslawyer.games.pf2e.creature import GAME, Creature
from ruleslawyer.games.pf2e.inventory.added import item_meant, note_if_inert, set_badges, set_number
from ruleslawyer.games.pf2e.inventory.ammunition import load_ammunition
from ruleslawyer.games.pf2e.inventory.brought import add_brought_items
from ruleslawyer.games.pf2e.inventory.built_in import attach_built_in_rules
from ruleslawyer.games.pf2e.inventory.choices import flag_of, goes_by, rules_of
from ruleslawyer.games.pf2e.inventory.growth import Growth
from ruleslawyer.games.pf2e.inventory.stored import stored_items
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import Feat
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.sources.documents import is_file

_WITH_NUMBER = re.compile(r"([^{]+?)\s*=\s*(.*)", re.DOTALL)  # A pasted rule may have an = of its own.


def assemble(creature: Creature) -> None:
    situation, growth = creature.situation, _growth(creature)
    creature.items = stored_items(creature)
    wanted_items, unwanted = _after_taking_back(creature)
    if not creature.record.is_named:
        for item in [item for name in unwanted for item in _owned(creature, name, "--without")]:
            growth.remove(item)
    stored = list(creature.items)
    _change_level(growth)
    # A choice may name an item that the question adds, so all are there before any is completed.
    added = [_add(growth, wanted, place) for place, wanted in enumerate(wanted_items)]
    growth.complete_all(stored + added)
    if creature.record.is_named:
        _remove_once_granted(growth, added, unwanted)
    add_brought_items(growth)
    equipped = _all_gear(creature, situation.equip, "--equip")
    for item in equipped:
        _equip(creature, item)
    for item in _all_gear(creature, situation.invest, "--invest"):
        equipment.invest(item)
    _handle_gear(creature)
    load_ammunition(creature, [*added, *equipped])
    if add_optional := getattr(situation, "add_optional", None):  # Only a search pays for importing its class.
        add_optional(growth)
    _sort(creature.items)
    attach_built_in_rules(creature)
    for item in creature.items:  # The list grows, since a granted condition may grant more.
        growth.grant_in_memory(item)
    set_badges(creature, growth.answers.unused)
    _report_unknown_types(creature)
    flags = [flag_of(item, raw) for item in creature.items for _, raw in rules_of(item, "ChoiceSet")]
    creature.preparation.objections += [
        f"no item has a choice called “{key}”.{did_you_mean(key.rpartition(':')[2], flags)}"
        for key in growth.answers.unused
    ]


def _after_taking_back(creature: Creature) -> tuple[list[str], list[str]]:
    """The names to add and to remove. A `--without` that names nothing in the file takes back a `--with`."""
    wanted, unwanted = list(creature.situation.with_items), []
    for name in creature.situation.without_items:
        is_stored = any(goes_by(item, name) for item in creature.items)
        taken_back = [] if is_stored else [each for each in wanted if _would_go_by(creature, each, name)]
        wanted = [each for each in wanted if each not in taken_back]
        unwanted += [] if taken_back else [name]
    return wanted, unwanted


def _would_go_by(creature: Creature, wanted: str, name: str) -> bool:
    return goes_by(Item(item_meant(creature, split_number(wanted)[0]), "", GAME), name)


def _handle_gear(creature: Creature) -> None:
    situation = creature.situation
    for name, hands in situation.grip.items():
        if str(hands) not in ("1", "2"):
            raise RulesLawyerError(f"an item is held in 1 or 2 hands, not “{hands}”", place="--grip")
        for item in _all_gear(creature, [name], "--grip"):
            equipment.put_on(item, int(hands))
    for item in _all_gear(creature, situation.stow, "--stow"):
        equipment.stow(item.host or item)
    for item in _all_gear(creature, situation.divest, "--divest"):
        equipment.divest(item)


def _report_unknown_types(creature: Creature) -> None:
    for item in creature.items:
        if item.type not in ITEM_TYPES and item.type != "rules":
            hint = did_you_mean(item.type.lower(), ITEM_TYPES)
            creature.fault(item.source, f"Foundry has no type of item “{item.type}”, so only its rules count.{hint}")


def _growth(creature: Creature) -> Growth:
    if not creature.record.is_named:
        return Growth(creature)
    from ruleslawyer.games.pf2e.named.growth import NamedGrowth  # Foundry's actors do not pay for the import.

    return NamedGrowth(creature)


def _remove_once_granted(growth: Growth, added: list[Item], names: list[str]) -> None:
    """A file of names does not hold what is granted, and some of that arrives only in a later pass."""
    creature, unwanted = growth.creature, []
    for name in names:
        try:
            unwanted += _owned(creature, name, "--without")
        except RulesLawyerError as error:
            creature.preparation.objections.append(str(error))
    for item in unwanted:
        if not any(each in added for each in item.lineage()):
            growth.remove(item)
    if creature.record.has_final_ranks and (unwanted or creature.stated_level < creature.record.common.level):
        creature.note("The export has only final ranks, so none of them is lowered.")


def _sort(items: list[Item]) -> None:
    order = table("items")["order"]
    items.sort(key=lambda item: order.index(item.type if item.type in order else "other"))


def _owned(creature: Creature, name: str, flag: str) -> list[Item]:
    found = [item for item in creature.items if goes_by(item, name)]
    if not found:
        hint = did_you_mean(name, [item.name for item in creature.items])
        raise RulesLawyerError(f"{creature.name} has no item called “{name}”.{hint}", place=flag)
    return found


def _all_gear(creature: Creature, names: Sequence[str], flag: str) -> list[Item]:
    """Gear that a rule grants may arrive only in a later pass, so a name that is missing is only objected to."""
    found = []
    for name in names:
        try:
            found.append(_gear(creature, name, flag))
        except RulesLawyerError as error:
            creature.preparation.objections.append(str(error))
    return found


def _gear(creature: Creature, name: str, flag: str) -> Item:
    found = _owned(creature, name, flag)
    gear = next((item for item in found if item.physical), None)
    if gear is None:
        raise RulesLawyerError(f"{found[0].name} is not a piece of gear", place=flag)
    return gear


def _equip(creature: Creature, item: Item) -> None:
    slot = equipment.slot(item)
    for other in creature.items:
        shares_slot = slot and equipment.slot(other) == slot
        if other is not item and (shares_slot or other.type == item.type == "shield"):
            equipment.take_off(other)
    equipment.put_on(item.host or item)


def split_number(wanted: str) -> tuple[str, str | None]:
    """The parts of `NAME=N`."""
    match = None if is_file(wanted) else _WITH_NUMBER.fullmatch(wanted)
    return (match[1], match[2]) if match else (wanted.strip(), None)


def _add(growth: Growth, wanted: str, place: int) -> Item:
    creature = growth.creature
    name, number = split_number(wanted)
    record = item_meant(creature, name)
    note_if_inert(creature, record)
    if record.common.type in table("items")["only_one"]:
        for other in creature.of_type(record.common.type):
            growth.remove(other)
    item = growth.create(record, f"with {place}", f"the question adds {record.common.name}, with `--with`")
    if number is not None:
        set_number(item, number)
    if item.physical:
        _equip(creature, item)
        equipment.invest(item)
    return item


def _change_level(growth: Growth) -> None:
    creature = growth.creature
    stored, level = creature.record.common.level, creature.stated_level
    if creature.record.is_named:  # Its class has yet to bring its features, and it may list feats of later levels.
        for feat in creature.of_type("feat"):
            if (feat.record.aspect(Feat).taken_at or 0) > level:
                growth.remove(feat)
    elif level < stored:
        for feat in creature.of_type("feat"):
            if (feat.record.aspect(Feat).taken_at or feat.common.level or 0) > level:
                growth.remove(feat)
    elif level > stored:
        for origin in creature.of_type("class"):
            growth.add_features(origin, above=stored)
    if level != stored and creature.record.is_named and not creature.record.has_final_ranks:
        creature.note(f"The file is of level {stored}. Its gear is kept, and only the choices that it lists are made.")
    elif level != stored and creature.is_character:
        creature.note(f"The file is of level {stored}. Its skill ranks and gear are kept, and no new choices are made.")
