"""The map of a scene, its light, and where each creature starts."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from ruleslawyer.games.dnd5e.scenes.names import Lighting
from ruleslawyer.games.dnd5e.tables import kebab
from ruleslawyer.games.scenes.events import Square
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.terrain import Patch, square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State, Term

Elevation = Annotated[int, Field(ge=0, le=10_000, multiple_of=5)]
Word = Annotated[str, AfterValidator(kebab)]


class Terrain(Patch):
    kind: Literal["wall", "difficult", "water", "web"] | None = None
    name: Word = ""
    """What TERRAIN reads there, such as `snow`. It is the kind, unless given."""
    lighting: Lighting | None = None

    def fluents(self, square: Compound, number: int) -> Iterator[tuple[Compound, Term | None]]:
        if self.kind:
            yield ("terrain", square, self.kind), None
        if self.kind == "wall":
            yield ("wall", square), None
        if self.kind == "web":
            yield ("web", square), number
        if self.name or self.kind in ("water", "web"):
            yield ("terrain_name", square), self.name or self.kind
        if self.lighting:
            yield ("lit", square), self.lighting


class SceneFields(OwnSchema):
    terrain: tuple[Terrain, ...] = ()
    lighting: Lighting = "bright-light"
    environment: Word = "none"
    """What TERRAIN reads wherever no patch names another."""


class CreatureFields(OwnSchema):
    at: Square | None = None
    elevation: Elevation = 0


def scene_state(fields: Any, file: SceneFile) -> State:
    state: dict[Compound, Term | None] = {("ambient_light",): fields.lighting, ("environment",): fields.environment}
    for number, patch in enumerate(fields.terrain):
        for square in patch.covered():
            state.update(patch.fluents(square, number))
    return state | {("carried_by", who): each.carried_by for who, each in fields.objects.items() if each.carried_by}


def creature_state(who: str, fields: CreatureFields, monster: object) -> State:
    given = {"at": fields.at and square_term(fields.at), "elevation": fields.elevation}
    return {(name, who): value for name, value in given.items() if value}
