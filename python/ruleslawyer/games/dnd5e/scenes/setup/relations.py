"""The relations that the GM states before the first event."""

from ruleslawyer.games.dnd5e.scenes.events.rulings import Suppose
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import State


class SceneFields(OwnSchema):
    suppose: tuple[Suppose, ...] = ()


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    stated = [each.happening() for each in fields.suppose if each.value != "unknown"]
    return {("supposed", *relation): value for _, *relation, value in stated}
