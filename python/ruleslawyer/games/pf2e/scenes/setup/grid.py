"""The map of a scene, and where each creature starts on it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.scenes.events import Square, Who
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.terrain import Patch, square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State, Term
from ruleslawyer.resources import table

Elevation = Annotated[int, Field(ge=-100_000, le=100_000, multiple_of=5)]
Depth = Annotated[int, Field(ge=0, le=100_000, multiple_of=5)]
DifficultyClass = Annotated[int, Field(ge=0, le=100)]
Surroundings = Literal["air", "water", "underwater", "airless"]
Heading = Annotated[int, Field(ge=-1, le=1)]
Kind = Literal[
    "wall",
    "ground",
    "rock",
    "difficult",
    "greater-difficult",
    "hazardous",
    "narrow",
    "uneven",
    "incline",
    "water",
    "soft",
]

_DAMAGE = re.compile(r"(?:(\d{1,3})d([1-9]\d{0,2})(?: ?\+ ?(\d{1,4}))?|(\d{1,4})) ([a-z]+)")
_KINDS_WITH = {
    "damage": ("hazardous",),
    "depth": ("water", "soft", "narrow"),
    "dc": ("narrow", "uneven", "incline", "water", "wall", "ground", "rock"),
}


class Terrain(Patch):
    kind: Kind
    elevation: Elevation | None = None
    depth: Depth | None = None
    dc: DifficultyClass | None = None
    damage: str | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for field, kinds in _KINDS_WITH.items():
            if getattr(self, field) is not None and self.kind not in kinds:
                raise ValueError(f"`{field}` belongs to terrain of the kind {' or '.join(kinds)}, not {self.kind}")
        if self.kind == "hazardous" and not _DAMAGE.fullmatch(self.damage or ""):
            raise ValueError("hazardous terrain needs its `damage`, such as “2d6 fire” or “3 piercing”")
        if self.kind in ("water", "soft") and self.depth is None:
            raise ValueError(f"{self.kind} terrain needs its `depth` in feet")
        return self

    def fluents(self, square: Compound) -> Iterator[tuple[Compound, Term | None]]:
        yield ("terrain", square, self.kind), None
        if self.kind == "wall":
            yield ("wall", square), None
        if self.elevation is not None:
            yield ("ground", square), self.elevation
        if self.depth is not None:
            yield ("terrain_depth", square, self.kind), self.depth
        if self.dc is not None:
            yield ("terrain_dc", square, self.kind), self.dc
        if damage := _DAMAGE.fullmatch(self.damage or ""):
            number, faces, added, flat, kind = damage.groups()
            yield ("terrain_damage", square, kind), ("", int(number or 0), int(faces or 0), int(added or flat or 0))


class SceneFields(OwnSchema):
    terrain: tuple[Terrain, ...] = ()
    wind: tuple[Heading, Heading] | None = None
    """The way that it blows."""


class CreatureFields(OwnSchema):
    at: Square | None = None
    elevation: Elevation | None = None
    surroundings: Surroundings | None = None
    """What it is in, whatever the map says."""
    riding: Who | None = None


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    state: dict[Compound, Term | None] = {(name, *values): None for name, values in table("pf2e/scenes/grid").items()}
    for patch in fields.terrain:
        for square in patch.covered():
            state.update(patch.fluents(square))
    if fields.wind:
        state["wind",] = ("", *fields.wind)
    return state


def creature_state(who: str, fields: CreatureFields, record: object) -> State:
    given = {
        "at": fields.at and square_term(fields.at),
        "elevation": fields.elevation,
        "put_in": fields.surroundings,
        "starts_on": fields.riding,
    }
    return {(name, who): value for name, value in given.items() if value is not None}


def standing(who: str, state: State) -> dict[str, Any]:
    shown: dict[str, Any] = {}
    if isinstance(square := state.get(("at", who)), tuple):
        shown["at"] = list(square[1:])
    for name, fluent in (("elevation", "elevation"), ("riding", "rides")):
        if value := state.get((fluent, who)):
            shown[name] = value
    if (surroundings := state.get(("surroundings", who), "air")) != "air":
        shown["surroundings"] = surroundings
    if ("air_left", who) in state:
        shown["air"] = state["air_left", who]
    return shown
