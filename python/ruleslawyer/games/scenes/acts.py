"""The commonest forms of an event. A kind of event that has one of them only names its happening."""

from typing import ClassVar

from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.model.scene import Compound


class Announcement(EventSchema):
    """It concerns the scene as a whole."""

    happens: ClassVar[str]

    def happening(self) -> Compound:
        return (self.happens,)


class Act(EventSchema):
    happens: ClassVar[str]
    by: Who

    def happening(self) -> Compound:
        return self.happens, self.by


class ActOnTarget(Act):
    target: Who

    def happening(self) -> Compound:
        return self.happens, self.by, self.target


class Befalling(EventSchema):
    """It happens to a creature, and is nobody's action."""

    happens: ClassVar[str]
    shorthand = "target"
    target: Who

    def happening(self) -> Compound:
        return self.happens, self.target
