"""The battlefield, its terrain, and where each creature starts on it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.p2v.scenes.terrain import Slugs, Terrain
from ruleslawyer.games.scenes.events import Square, Who
from ruleslawyer.games.scenes.file import SceneFile
from ruleslawyer.games.scenes.spots import Spot, nearest_square, nudge_of, spot_at
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound, State, Term

Side = Annotated[int, Field(ge=1, le=1000)]


class Load(OwnSchema):
    weight: Literal["light", "heavy"] = "light"
    at: Square | None = None
    carried_by: Who | None = None

    @model_validator(mode="after")
    def _is_in_one_place(self) -> Self:
        if self.at and self.carried_by:
            raise ValueError("a load lies `at` a square or is `carried-by` a creature, but not both")
        return self


class SceneFields(OwnSchema):
    grid: tuple[Side, Side] | None = None
    """Its columns and rows, which count from 0."""
    gridless: bool = False
    terrain: tuple[Terrain, ...] = ()
    loads: dict[str, Load] = Field(default_factory=dict)
    cover_from: Literal["larger", "smaller"] = "larger"
    """Which creatures give cover, besides those of equal size."""


class CreatureFields(OwnSchema):
    at: Spot | None = None
    riding: Who | None = None
    items: tuple[str, ...] = ()
    """What can be looted from its body."""
    ignores: Slugs = ()
    """The types of terrain that do not affect it."""


def scene_state(fields: SceneFields, file: SceneFile) -> State:
    # The neutral grid counts in feet. Here its unit is the square; without a grid, a diagonal has no extra cost.
    state: dict[Compound, Term | None] = {("square_feet", 1): None, ("cover_from",): fields.cover_from}
    state["length_unit",] = ("squares",)
    state["diagonal_feet", 1, 1 if fields.gridless else 2] = None
    if fields.grid:
        state["grid_size", *fields.grid] = None
    if fields.gridless:
        state["gridless",] = None
    for piece, patch in enumerate(fields.terrain, 1):
        state.update(patch.fluents(piece))
    for name, load in fields.loads.items():
        state["load_weight", name] = load.weight
        if load.at:
            state["load_at", name] = square_term(load.at)
        if load.carried_by:
            state["carrier", name] = load.carried_by
    return state


def creature_state(who: str, fields: CreatureFields, record: object) -> State:
    state: dict[Compound, Term | None] = {("holds_item", who, item): None for item in fields.items}
    state |= {("ignores_terrain", who, kind): None for kind in fields.ignores}
    if fields.at:
        state["at", who] = nearest_square(fields.at)
        if nudge := nudge_of(fields.at):
            state["nudge", who] = nudge
    if fields.riding:
        state["starts_on", who] = fields.riding
    return state


def standing(who: str, state: State) -> dict[str, Any]:
    square = state.get(("at", who))
    carried = [fluent[1] for fluent, holder in state.items() if fluent[0] == "carrier" and holder == who]
    shown = {
        "at": isinstance(square, tuple) and spot_at(square, state.get(("nudge", who))),
        "elevation": state.get(("elevation", who)),
        "riding": state.get(("rides", who)),
        "carrying": sorted(each if isinstance(each, str) else each[1] for each in carried),
        "items": sorted(fluent[2] for fluent in state if fluent[:2] == ("holds_item", who)),
    }
    return {name: value for name, value in shown.items() if value}
