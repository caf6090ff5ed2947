"""The events that `encodings/scenes/turns.lp` and `clock.lp` read, and the way that a scene writes a span of time."""

import re
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from ruleslawyer.games.scenes.acts import Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.model.scene import Compound

SECONDS_IN = {"second": 1, "round": 6, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SPAN = re.compile(rf"(\d{{1,9}}) *({'|'.join(SECONDS_IN)})s?")
_LONGEST_DAYS = 1000


def seconds_in(text: Any) -> int:
    match = _SPAN.fullmatch(str(text).strip().lower())
    if not match:
        raise ValueError(
            f"“{text}” is not a time such as “3 rounds” or “10 minutes”; the units are {', '.join(SECONDS_IN)}"
        )
    seconds = int(match[1]) * SECONDS_IN[match[2]]
    if not 0 < seconds <= _LONGEST_DAYS * SECONDS_IN["day"]:
        raise ValueError(f"a time is from 1 second to {_LONGEST_DAYS} days, not “{text}”")
    return seconds


Seconds = Annotated[int, BeforeValidator(seconds_in)]


class Turn(EventSchema):
    by: Who | None = None

    def happening(self) -> Compound:
        return ("turn", self.by) if self.by else ("next_turn",)


class EndTurn(Announcement):
    happens = "end_turn"


class EndEncounter(Announcement):
    happens = "end_encounter"


class Wait(EventSchema):
    shorthand: ClassVar[str] = "for"
    seconds: Seconds = Field(alias="for")

    def happening(self) -> Compound:
        return ("wait", self.seconds)


TURN_EVENTS: dict[str, type[EventSchema]] = {
    "turn": Turn,
    "end-turn": EndTurn,
    "end-encounter": EndEncounter,
    "wait": Wait,
}
