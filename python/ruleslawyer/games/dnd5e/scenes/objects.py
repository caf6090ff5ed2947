"""Objects, structures and points. Each is read as a creature that takes no turns, so features can treat all alike."""

from typing import Any, Literal

from ruleslawyer.games.dnd5e.catalogue import GAME
from ruleslawyer.games.dnd5e.schemas.creature import Size
from ruleslawyer.games.scenes.events import Count, Square, Who
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.resources import table

_OBJECTS = table("dnd5e/scenes/objects")


class Thing(OwnSchema):
    kind: Literal["object", "structure", "point"] = "object"
    type: Literal["item", "weapon", "armor", "shield"] = "item"
    size: Size = "medium"
    at: Square | None = None
    ac: Count = 10
    hp: Count | None = None
    """Without it, damage is told but not counted."""
    metal: bool = False
    carried_by: Who | None = None

    @property
    def noun(self) -> str:
        return "point in space" if self.kind == "point" else self.kind

    def entry(self, name: str) -> dict[str, Any]:
        attributes = {"OBJECT_TYPE": _OBJECTS["types"][self.type], "OBJECT_AC": self.ac, "METAL": int(self.metal)}
        numbers = {"size": self.size, "ac": self.ac, "hp": self.hp, "speed": 0, "attributes": attributes}
        return {"file": {"game": GAME, "name": name, "immunities": _OBJECTS["immunities"], **numbers}, "at": self.at}
