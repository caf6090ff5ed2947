"""Whose minion a creature is."""

from ruleslawyer.games.pf2e.records import ActorRecord
from ruleslawyer.games.pf2e.scenes.schema import Entry
from ruleslawyer.model.scene import State


def creature_state(who: str, fields: Entry, _record: ActorRecord) -> State:
    return {("master", who): fields.master} if fields.master else {}
