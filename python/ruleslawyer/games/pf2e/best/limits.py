"""What each item uses up of the limits in `kb/pf2e/tables/best.yaml`."""

from collections import Counter
from collections.abc import Sequence

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.best.stock import Giver
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.choices import goes_by
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.tables import table


def capacity(limit: str) -> int:
    most: int = table("best")["limits"].get(limit, table("best")["per_slot"])
    return most


def uses(item: Item, givers: Sequence[Giver]) -> Counter[str]:
    known, used = table("best"), Counter[str]()
    if item.type == "effect":
        traits = {*item.traits, *(trait for giver in givers for trait in giver.traits)}
        traits |= {trait for prefix, trait in known["trait_by_prefix"].items() if item.slug.startswith(prefix)}
        used.update(limit for limit, bearers in known["limits_on_effects"].items() if traits.intersection(bearers))
        if is_affixed := traits.intersection(known["affixed"]["traits"]):
            used.update(f"affixed to {host}" for host in _hosts(item, givers))
        families = {giver.name.partition(" (")[0] for giver in givers}
        if len(families) == 1 and (is_affixed or all(giver.kind in known["one_effect_of"] for giver in givers)):
            used[f"effects of {families.pop()}"] = 1
    elif item.physical and not item.host:
        is_invested = equipment.can_be_invested(item) and equipment.is_invested(item)
        used["invested"], used["apex"] = int(is_invested), int(is_invested and "apex" in item.traits)
        used["hands"] = 0 if "free-hand" in item.traits else equipment.hands_held(item)
        if (slot := equipment.slot(item)) and equipment.is_equipped(item):
            used[slot] = 1
    return +used


def _hosts(effect: Item, givers: Sequence[Giver]) -> list[str]:
    hosts: list[str] = table("best")["affixed"]["hosts"]
    for words in (effect.slug, "-".join(giver.usage for giver in givers)):
        if named := [host for host in hosts if host in words.split("-")]:
            return named
    return hosts


def uses_of_giver(giver: Giver) -> Counter[str]:
    """Lasting gear has to be worn or wielded to give its effect. What is only held for a moment takes no hand."""
    used = Counter[str]()
    if giver.kind == "activation":
        used["invested"] = int("invested" in giver.traits)
        used["hands"] = equipment.hands_for(giver.usage) if giver.type in table("best")["wielded_types"] else 0
        if slot := equipment.slot_for(giver.usage):
            used[slot] = 1
    return +used


def weapon_of(creature: Creature, statistic: str) -> Item | None:
    _, name, *_ = [*statistic.split(":"), ""]
    return next((item for item in creature.of_type("weapon") if name and goes_by(item, name)), None)


def hands_to_draw(creature: Creature, statistic: str) -> int:
    """The weapon of an attack needs its hands, even if the file has it sheathed."""
    weapon = weapon_of(creature, statistic)
    if not weapon or weapon.host or weapon.common.category == "unarmed" or "free-hand" in weapon.traits:
        return 0
    needed = capacity("hands") if statistic.split(":")[2:3] == ["two-hand"] else equipment.hands_needed(weapon)
    return max(0, needed - equipment.hands_held(weapon))
