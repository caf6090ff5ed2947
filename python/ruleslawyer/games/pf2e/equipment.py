"""How a physical item is carried, read from the state that its document stores."""

from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import Physical
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.changeable import Changeable
from ruleslawyer.model.condition import Condition, Truthy
from ruleslawyer.model.expression import Given

_HANDS = {"held-in-one-hand": 1, "held-in-one-plus-hands": 1, "held-in-one-or-two-hands": 1, "held-in-two-hands": 2}
_USUAL_USAGE = {"armor": "wornarmor", "shield": "held-in-one-hand", "weapon": "held-in-one-hand"}


def usage(item: Item) -> str:
    return usage_of(item.type, item.physical.usage if item.physical else "")


def usage_of(item_type: str, stated: str) -> str:
    return stated or _USUAL_USAGE.get(item_type, "carried")


def slot(item: Item) -> str:
    return slot_for(usage(item))


def slot_for(how: str) -> str:
    """The place where an item of this usage is worn, if only one fits there."""
    return how if how.startswith("worn") and how != "worn" else ""


def hands_needed(item: Item) -> int:
    return hands_for(usage(item))


def hands_for(how: str) -> int:
    return _HANDS.get(how, 0)


def hands_held(item: Item) -> int:
    return item.physical.hands_held if item.physical and item.physical.carry_type == "held" else 0


def is_handwraps(item: Item) -> bool:
    name = table("weapons")["handwraps"]
    return item.type == "weapon" and (name in item.common.tags or item.slug == name)


def is_equipped(item: Item) -> bool:
    state = item.physical
    if item.host:
        return is_equipped(item.host)
    if state is None or (item.type == "weapon" and item.common.category == "unarmed" and not is_handwraps(item)):
        return True
    if state.carry_type in ("dropped", "attached", "installed"):
        return state.carry_type != "dropped"
    how = usage(item)
    if how in _HANDS:
        is_couched = any(trait.startswith("jousting-") for trait in item.traits)
        return hands_held(item) >= (1 if is_couched else _HANDS[how])
    if how == "carried":
        return True
    if how == "implanted":
        return state.carry_type in ("implanted", "worn")
    # Usages that Foundry does not know, such as affixed or tattooed, count as worn without a slot.
    return state.carry_type == "worn" and (state.in_slot or not slot(item))


def has_runes(state: Physical) -> bool:
    return bool(state.potency or state.striking or state.resilient or state.property_runes)


def can_be_invested(item: Item) -> bool:
    return "invested" in item.traits or bool(item.type == "armor" and item.physical and has_runes(item.physical))


def is_invested(item: Item) -> bool:
    state = item.physical
    if state is None or not state.invested or state.identification != "identified" or state.carry_type == "stowed":
        return False
    return is_equipped(item) or usage(item) in _HANDS


def is_in_use(item: Item) -> bool:
    return is_equipped(item) and (not can_be_invested(item) or not item.physical or is_invested(item))


def equipped(item: Item) -> Condition:
    if item.host:
        return equipped(item.host)
    if is_equipped(item):
        return Truthy(Changeable(True, f"{item.name} is equipped", kind="equipped", about=item))
    wanted = {1: "held", 2: "held in two hands"}.get(hands_needed(item), "worn")
    return Truthy(Changeable(False, f"{item.name} is not {wanted}", kind="equipped", about=item))


def invested(item: Item) -> Condition:
    state = is_invested(item)
    return Truthy(Changeable(state, f"{item.name} is {'' if state else 'not '}invested", kind="invested", about=item))


def at_hand(item: Item) -> Condition:
    kept = not item.physical or item.physical.carry_type != "dropped"
    return Truthy(Given(kept, "" if kept else f"{item.name} has been dropped"))


def put_on(item: Item, hands: int = 0) -> None:
    """Suppose that an item is held or worn as it is meant to be."""
    if item.physical:
        hands = hands or max(hands_needed(item), hands_held(item))
        state = {"carry_type": "held" if hands else "worn", "hands_held": hands, "in_slot": True, "container_id": ""}
        item.physical = item.physical.model_copy(update=state)


def take_off(item: Item) -> None:
    if item.physical:
        item.physical = item.physical.model_copy(update={"carry_type": "worn", "hands_held": 0, "in_slot": False})


def stow(item: Item) -> None:
    if item.physical:
        item.physical = item.physical.model_copy(update={"carry_type": "stowed", "hands_held": 0, "in_slot": False})


def divest(item: Item) -> None:
    if item.physical:
        item.physical = item.physical.model_copy(update={"invested": False})


def invest(item: Item) -> None:
    if not is_equipped(item):
        put_on(item)
    if item.physical:
        item.physical = item.physical.model_copy(update={"invested": True, "identification": "identified"})
