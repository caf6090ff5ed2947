"""Whose minion a creature is, and where it stands in an encounter."""

from typing import Any

from ruleslawyer.games.pf2e.records import ActorRecord
from ruleslawyer.games.pf2e.scenes.schema import Entry
from ruleslawyer.model.scene import State


def creature_state(who: str, fields: Entry, _record: ActorRecord) -> State:
    return {("master", who): fields.master} if fields.master else {}


def standing(who: str, state: State) -> dict[str, Any]:
    if ("in_encounter",) not in state:
        return {}
    may_act = state.get(("turn_of",)) == who or ("commanded", who) in state or ("delaying", who) in state
    return {
        "initiative": state.get(("initiative_result", who)),
        "actions": state.get(("uses", who, ("action",)), 0) if may_act else 0,
        "reactions": state.get(("uses", who, ("reaction",)), 0),
    }
