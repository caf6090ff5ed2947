"""Who goes first, turns, and the actions that only concern them."""

from collections.abc import Iterable
from typing import ClassVar

from ruleslawyer.games.p2v.scenes.names import Side
from ruleslawyer.games.scenes.acts import Act, Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.games.scenes.turns import EndTurn
from ruleslawyer.model.scene import Compound


class Initiative(Announcement):
    happens = "initiative"
    shorthand: ClassVar[str] = "first"
    first: Side = ""

    def facts(self) -> Iterable[Compound]:
        return [("named_first", self.first)] if self.first else []


class Turn(Act):
    happens = "turn"
    group: bool = False

    def facts(self) -> Iterable[Compound]:
        return [("as_group",)] * self.group


class Command(EventSchema):
    by: Who
    minion: Who

    def happening(self) -> Compound:
        return ("commands", self.by, self.minion)


class Ready(Act):
    happens = "readies"


EVENTS: dict[str, type[EventSchema]] = {
    "initiative": Initiative,
    "turn": Turn,
    "end-turn": EndTurn,
    "command": Command,
    "ready": Ready,
}
