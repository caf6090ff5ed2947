"""The light of a scene, what gives cover or concealment on its map, and who starts with a light."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.records import ActorRecord, dig
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.terrain import Patch
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State, Term

Light = Literal["bright", "dim", "darkness", "magical-darkness", "greater-darkness"]
Radius = Annotated[int, Field(gt=0, le=1000, multiple_of=5)]


class Lighting(Patch):
    level: Light | None = None
    radius: Radius | None = None
    """Each square holds a source, with this much bright light."""

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if (self.level is None) == (self.radius is None):
            raise ValueError("give either the `level` of light in these squares, or the `radius` of a source in them")
        return self


class Obstacle(Patch):
    kind: Literal["lesser-cover", "cover", "greater-cover", "concealment"]


class SceneFields(OwnSchema):
    light: Light = "bright"
    lighting: tuple[Lighting, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()


class CreatureFields(OwnSchema):
    light: Radius | None = None
    """The radius of the bright light that it carries."""


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    state: dict[Compound, Term | None] = {} if fields.light == "bright" else {("scene_light",): fields.light}
    for patch in fields.lighting:
        state |= {("lit" if patch.level else "sheds", each): patch.level or patch.radius for each in patch.covered()}
    return state | {("screen", square, each.kind): None for each in fields.obstacles for square in each.covered()}


def creature_state(who: str, fields: CreatureFields, record: ActorRecord) -> State:
    state: dict[Compound, Term | None] = {("sheds", who): fields.light} if fields.light else {}
    if dig(record.document, "system.perception.vision") is False:
        state["sightless", who] = None
    return state


def standing(who: str, state: State) -> dict[str, Any]:
    """`detection` is what stealth or the GM has settled, by observer."""
    shown = {
        "detection": {each[1]: how for each, how in state.items() if each[0] == "detection" and each[2] == who},
        "taking_cover": ("taking_cover", who) in state or ("hunkered", who) in state,
        "light": state.get(("sheds", who)),
    }
    return {name: value for name, value in shown.items() if value}
