"""The events that move an encounter on."""

from ruleslawyer.games.scenes.events import EventSchema
from ruleslawyer.games.scenes.turns import TURN_EVENTS

EVENTS: dict[str, type[EventSchema]] = {**TURN_EVENTS}
