"""Loads ammunition. Its rules then act as its weapon's; until then they do nothing."""

from collections.abc import Sequence

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.items import Weapon
from ruleslawyer.model.condition import NEVER, Worded
from ruleslawyer.model.expression import Constant


def load_ammunition(creature: Creature, wanted: Sequence[Item]) -> None:
    """`wanted` are the items that the question adds or equips. Ammunition among them replaces what was loaded."""
    stock = [item for item in creature.items if _is_ammunition(item)]
    weapons = creature.of_type("weapon") if stock else []
    loaded: dict[Item, Item] = {}
    for weapon in weapons:
        chosen = weapon.record.aspect(Weapon).ammunition
        if held := [each for each in stock if each.host is weapon or each.id == chosen]:
            loaded[weapon] = held[0]
    for each in [item for item in wanted if item in stock]:
        if fitting := [weapon for weapon in weapons if _fits(each, weapon)]:
            weapon = max(fitting, key=equipment.is_equipped)
            loaded = {other: its for other, its in loaded.items() if its is not each} | {weapon: each}
            creature.note(f"{each.name} is taken to be loaded in {weapon.name}.")
    # One stack can supply several weapons, and its rules go to one that is in hand.
    for weapon in sorted(loaded, key=equipment.is_equipped):
        _load(weapon, loaded[weapon])
    for each in stock:
        if each not in loaded.values():
            each.standing.append(Worded(NEVER, "", f"{each.name} is not loaded in a weapon"))


def _is_ammunition(item: Item) -> bool:
    return item.type == "ammo" or (item.type == "consumable" and item.common.category == "ammo")


def _fits(ammunition: Item, weapon: Item) -> bool:
    details, base = weapon.record.aspect(Weapon), ammunition.physical.base if ammunition.physical else ""
    if not details.range or details.reload in (None, "-") or "thrown" in weapon.traits:
        return False
    forms = [base] if base else dig(ammunition.record.document, "system.craftableAs")
    if not (details.ammunition_base and isinstance(forms, list) and forms):
        return True
    return any(f"{details.ammunition_base}-".startswith(f"{form}-") for form in forms)  # Rounds come in many kinds.


def _load(weapon: Item, ammunition: Item) -> None:
    ammunition.host = weapon
    ammunition.start("_id", Constant(weapon.id))
    options = [f"id:{ammunition.id}", f"slug:{ammunition.slug}", f"level:{ammunition.common.level or 0}"]
    options += [f"trait:{trait}" for trait in ammunition.traits]
    if ammunition.physical and ammunition.physical.material:
        options.append(f"material:type:{ammunition.physical.material}")
    weapon.extra_options += [f"ammo:{option}" for option in options]
