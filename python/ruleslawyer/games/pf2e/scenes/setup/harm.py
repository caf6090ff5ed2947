"""A creature's Hit Points as a scene opens, and as users see them."""

from contextlib import suppress
from typing import Any

from ruleslawyer.games.pf2e.records import ActorRecord, dig
from ruleslawyer.games.pf2e.scenes.harm.shares import PERSISTENT, Share, lingering, parse_formula
from ruleslawyer.games.scenes.events import Count
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.resources import table


class CreatureFields(OwnSchema):
    hp: Count | None = None
    temp_hp: Count | None = None
    significant: bool | None = None
    """Whether it uses the dying rules."""


def creature_state(who: str, fields: CreatureFields, record: ActorRecord) -> State:
    left, most, temporary = (dig(record.document, f"system.attributes.hp.{each}") for each in ("value", "max", "temp"))
    state: dict[Compound, Term | None] = {}
    # A stat block that is unhurt stays so when an adjustment raises its maximum.
    if fields.hp is not None or (isinstance(left, int) and left != most):
        state["hp", who] = max(left, 0) if fields.hp is None else fields.hp
    if fields.temp_hp is not None or (isinstance(temporary, int) and temporary > 0):
        state["temp_hp", who] = temporary if fields.temp_hp is None else fields.temp_hp
    if fields.significant is not None:
        state["significant" if fields.significant else "insignificant", who] = None
    for item in record.items:
        stored = dig(item.document, "system.persistent")
        if item.common.type == "condition" and isinstance(stored, dict):
            dc = stored["dc"] if isinstance(stored.get("dc"), int) else table("pf2e/scenes/harm")["persistent_dc"]
            with suppress(ValueError):  # `persistent.lp` reports the condition that is left without dice.
                terms = parse_formula(str(stored.get("formula")).replace("(", "").replace(")", ""))
                shares = [Share(str(stored.get("damageType")), PERSISTENT, *each) for each in terms]
                state |= {("persistent", who, name): lasting for name, lasting in lingering(shares, dc)}
    return state


def standing(who: str, state: State) -> dict[str, Any]:
    own: list[tuple[Compound, Any]] = [(fluent, value) for fluent, value in state.items() if fluent[1:2] == (who,)]
    return {
        "temp_hp": state.get(("temp_hp", who), 0),
        "persistent_damage": {fluent[2]: value[1] for fluent, value in own if fluent[0] == "persistent"},
        "item_hp": {fluent[2]: value for fluent, value in own if fluent[0] == "item_hp"},
    }
