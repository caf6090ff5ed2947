"""The events that handle what lies on the field: loads, bodies and doors."""

from ruleslawyer.games.scenes.events import EventSchema, Square, Who
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.model.scene import Compound


class PickUp(EventSchema):
    by: Who
    load: str
    """One of the scene's `loads`, or an eliminated creature."""

    def happening(self) -> Compound:
        return "pick_up", self.by, self.load


class Drop(PickUp):
    def happening(self) -> Compound:
        return "drop_load", self.by, self.load


class Loot(EventSchema):
    by: Who
    target: Who
    item: str

    def happening(self) -> Compound:
        return "loot", self.by, self.target, self.item


class Door(EventSchema):
    by: Who
    at: Square

    def happening(self) -> Compound:
        return "uses_door", self.by, square_term(self.at)


EVENTS: dict[str, type[EventSchema]] = {"pick-up": PickUp, "drop": Drop, "loot": Loot, "door": Door}
