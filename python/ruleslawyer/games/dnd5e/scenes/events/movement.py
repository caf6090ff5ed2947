"""Moving, standing up, and the GM's putting a thing somewhere."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.dnd5e.scenes.setup.field import Elevation
from ruleslawyer.games.scenes.acts import Act
from ruleslawyer.games.scenes.events import EventSchema, Square, Who
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.model.scene import Compound


class Move(EventSchema):
    by: Who
    to: Square | None = None
    path: Annotated[tuple[Square, ...], Field(max_length=200)] = ()
    toward: Who | None = None
    feet: Annotated[int, Field(ge=1, le=1000)] | None = None
    """How far it goes `toward` something at most, or how far it goes when it has no position."""
    mode: Literal["walk", "fly", "swim"] = "walk"
    elevation: Elevation | None = None

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        ways = [self.to is not None, bool(self.path), bool(self.toward or self.feet)]
        if sum(ways) > 1 or not (any(ways) or self.elevation is not None):
            raise ValueError("a move has one of `to`, `path`, and `toward` or `feet`")
        if self.elevation is not None and (self.mode != "fly" or any(ways[1:])):
            raise ValueError("`elevation` belongs to a move with `mode: fly`, alone or with `to`")
        if self.toward == self.by:
            raise ValueError(f"{self.by} cannot move toward itself")
        return self

    def happening(self) -> Compound:
        return ("walks_toward", self.by, self.mode, self.toward) if self.toward else ("walks", self.by, self.mode)

    def facts(self) -> Iterable[Compound]:
        yield from [("heads_for", square_term(self.to))] if self.to else []
        yield from (("waypoint", index, square_term(square)) for index, square in enumerate(self.path, 1))
        yield from [("heads_to_height", self.elevation)] * (self.elevation is not None)
        yield from [("stated_feet", self.feet)] * bool(self.feet)


class Stand(Act):
    happens = "stands_up"


class DropProne(Act):
    happens = "drops_prone"


class Place(EventSchema):
    who: Who
    at: Square
    elevation: Elevation = 0

    def happening(self) -> Compound:
        return ("is_placed", self.who, square_term(self.at), self.elevation)


EVENTS: dict[str, type[EventSchema]] = {"move": Move, "stand": Stand, "drop-prone": DropProne, "place": Place}
