"""The events that move a creature: by its own action, by force, or by the GM's word."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.scenes.setup.grid import DifficultyClass, Elevation, Surroundings
from ruleslawyer.games.scenes.acts import Act, Befalling
from ruleslawyer.games.scenes.events import Coordinate, Count, EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.terrain import push_direction, square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound

_LONGEST_PATH = 400
Waypoint = Annotated[tuple[Coordinate, ...], Field(min_length=2, max_length=3)]


class Destination(OwnSchema):
    to: Square | None = None
    elevation: Elevation | None = None

    def destination_facts(self) -> Iterator[Compound]:
        if self.to is not None:
            yield "heads_for", square_term(self.to)
        if self.elevation is not None:
            yield "heads_to_height", self.elevation


class Route(Destination):
    """The fields of any event in which a creature moves. `moves_up_to` goes by their facts."""

    path: Annotated[tuple[Waypoint, ...], Field(max_length=_LONGEST_PATH)] = ()
    through: Whom = ()
    """Those who let it pass, though they are not on its side."""
    ignores: Literal["difficult", "greater-difficult"] | None = None
    passing: bool = False

    @model_validator(mode="after")
    def _one_route(self) -> Self:
        if self.path and (self.to is not None or self.elevation is not None):
            raise ValueError("give a `path`, or else `to` and `elevation`, but not both")
        if any(feet % 5 for waypoint in self.path for feet in waypoint[2:]):
            raise ValueError("the third number of a square in a `path` is an elevation, a multiple of 5 feet")
        return self

    def route_facts(self) -> Iterator[Compound]:
        yield from self.destination_facts()
        for index, (x, y, *height) in enumerate(self.path, 1):
            yield "waypoint", index, square_term((x, y))
            yield from (("waypoint_height", index, feet) for feet in height)
        yield from (("lets_through", other) for other in self.through)
        if self.ignores:
            yield "ignoring", self.ignores
        if self.passing:
            yield ("passing",)


class Stand(Act):
    happens = "stand"


class DropProne(Act):
    happens = "drop_prone"


class Stride(Act, Route):
    happens = "stride"

    def facts(self) -> Iterable[Compound]:
        return self.route_facts()


class Step(Stride):
    happens = "step"


class Crawl(Stride):
    happens = "crawl"


class Fly(Stride):
    happens = "fly"


class Burrow(Stride):
    happens = "burrow"


class Leap(Act):
    happens = "leap"
    to: Square | None = None
    through: Whom = ()
    up: Count | None = None

    def facts(self) -> Iterator[Compound]:
        yield from Route(to=self.to).route_facts()
        yield from (("lets_through", other) for other in self.through)
        if self.up:
            yield "leaps_up", self.up


class Climb(Stride):
    happens = "climb"
    dc: DifficultyClass | None = None

    def facts(self) -> Iterator[Compound]:
        yield from self.route_facts()
        if self.dc is not None:
            yield "effort_dc", self.dc


class Swim(Climb):
    happens = "swim"


class Push(EventSchema, Route):
    shorthand = "target"
    target: Who
    feet: Annotated[int, Field(ge=1, le=2000)]
    away_from: Who | Square | None = None
    toward: Who | Square | None = None

    @model_validator(mode="after")
    def _one_direction(self) -> Self:
        if sum(map(bool, (self.away_from, self.toward, self.path, self.to))) > 1:
            raise ValueError("give one of `away-from`, `toward`, `path` and `to`")
        return self

    def happening(self) -> Compound:
        return "push", self.target, self.feet

    def facts(self) -> Iterator[Compound]:
        yield from self.route_facts()
        yield from push_direction(self.away_from, self.toward)


class Place(Befalling, Destination):
    happens = "place"
    surroundings: Surroundings | None = None

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if self.to is None and self.elevation is None and self.surroundings is None:
            raise ValueError("say where, with `to`, `elevation` or `surroundings`")
        return self

    def facts(self) -> Iterator[Compound]:
        yield from self.destination_facts()
        if self.surroundings:
            yield "placed_in", self.surroundings


class Speak(Act):
    happens = "speak"


EVENTS: dict[str, type[EventSchema]] = {
    **{each.happens: each for each in (Stride, Step, Crawl, Leap, Stand, Fly, Burrow, Climb, Swim)},
    "drop-prone": DropProne,
    "push": Push,
    "place": Place,
    "speak": Speak,
}
