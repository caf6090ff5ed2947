"""The universal actions that are not moves, and checks."""

from typing import Annotated, ClassVar

from pydantic import AfterValidator

from ruleslawyer.games.p2v.scenes.names import Condition, one_of
from ruleslawyer.games.p2v.tables import SKILLS
from ruleslawyer.games.scenes.acts import Act
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound

_ROLLED = [*SKILLS, "fight", "fortitude", "reflex", "will"]


class Maneuver(EventSchema):
    action: ClassVar[str]
    by: Who
    target: Who

    def happening(self) -> Compound:
        return ("maneuvers", self.by, self.target, self.action)


class Grapple(Maneuver):
    action = "grapple"


class Shove(Maneuver):
    action = "shove"


class Trip(Maneuver):
    action = "trip"


class Escape(EventSchema):
    by: Who
    condition: Condition

    def happening(self) -> Compound:
        return ("escapes", self.by, self.condition)


class Interact(Act):
    happens = "interacts"


class Check(EventSchema):
    by: Who
    statistic: Annotated[str, AfterValidator(lambda name: one_of(name, _ROLLED, "a skill, a saving throw or Fight"))]
    power: Count

    def happening(self) -> Compound:
        return ("makes_check", self.by, self.statistic, ("dc", self.power))


EVENTS: dict[str, type[EventSchema]] = {
    "grapple": Grapple,
    "shove": Shove,
    "trip": Trip,
    "escape": Escape,
    "interact": Interact,
    "check": Check,
}
