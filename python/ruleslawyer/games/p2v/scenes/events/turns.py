"""Who goes first, turns, and the actions that only concern them."""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import ValidationInfo, field_validator

from ruleslawyer.errors import did_you_mean
from ruleslawyer.games.scenes.acts import Act, Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.games.scenes.turns import EndTurn
from ruleslawyer.model.scene import Compound


class Initiative(Announcement):
    happens = "initiative"
    shorthand: ClassVar[str] = "first"
    first: str = ""

    @field_validator("first")
    @classmethod
    def _is_a_side(cls, side: str, info: ValidationInfo) -> str:
        sides = sorted({entry.side for entry in (info.context or {})["fields"].creatures.values()} - {""})
        if side not in sides:
            raise ValueError(f"no creature is on a side called “{side}”.{did_you_mean(side, sides)}")
        return side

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
