"""The actions that any creature can take, besides attacking."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from ruleslawyer.games.dnd5e.scenes.events.rolls import Rolled
from ruleslawyer.games.dnd5e.scenes.names import Sense
from ruleslawyer.games.scenes.acts import ActOnTarget
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.model.scene import Compound


class Dash(EventSchema):
    action: ClassVar[str] = "dash"
    by: Who
    cost: Literal["action", "bonus"] | None = None
    """A bonus action if the creature can take it as one, unless given."""

    def happening(self) -> Compound:
        return ("takes_action", self.by, self.action)

    def facts(self) -> Iterable[Compound]:
        yield from super().facts()
        yield from [("stated_cost", (self.cost,))] * bool(self.cost)


class Disengage(Dash):
    action: ClassVar[str] = "disengage"


class Dodge(Dash):
    action: ClassVar[str] = "dodge"


class Ready(Dash):
    action: ClassVar[str] = "ready"


class Hide(Dash, Rolled):
    action: ClassVar[str] = "hide"
    cover: bool = False
    """It has something to hide behind that the map does not show."""

    def facts(self) -> Iterable[Compound]:
        return [*super().facts(), *[("has_hiding_place",)] * self.cover]


class Search(Rolled):
    target: Who
    sense: Sense = "sight"

    def happening(self) -> Compound:
        return ("searches", self.by, self.target, self.sense)


class Help(EventSchema):
    by: Who
    ally: Who
    target: Who

    def happening(self) -> Compound:
        return ("helps", self.by, self.ally, self.target)


class Touch(ActOnTarget):
    happens = "touch"


EVENTS: dict[str, type[EventSchema]] = {
    "dash": Dash,
    "disengage": Disengage,
    "dodge": Dodge,
    "ready": Ready,
    "hide": Hide,
    "search": Search,
    "help": Help,
    "touch": Touch,
}
