"""The events that move a creature: by its own action, by force, or by the scene's word."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from ruleslawyer.games.scenes.acts import Act, ActOnTarget, Befalling
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.spots import Spot, in_tenths, nearest_square
from ruleslawyer.games.scenes.terrain import push_direction, square_term
from ruleslawyer.games.schema import OwnSchema
from ruleslawyer.model.scene import Compound

_LONGEST_PATH = 200
Squares = Annotated[int, Field(ge=1, le=200)]


def destination_facts(to: Spot | None) -> Iterator[Compound]:
    if to is not None:
        yield "heads_for", nearest_square(to)
        yield "course", 1, in_tenths(to)


class Route(OwnSchema):
    """The fields of any event in which a creature moves. `moves_up_to` goes by their facts."""

    to: Spot | None = None
    path: Annotated[tuple[Spot, ...], Field(max_length=_LONGEST_PATH)] = ()
    through: Whom = ()
    """Those whose spaces it may cross, though they are not on its side."""
    on_foot: bool = False
    squeezing: bool = False

    @model_validator(mode="after")
    def _one_route(self) -> Self:
        if self.path and self.to is not None:
            raise ValueError("give a `path` or else `to`, but not both")
        return self

    def route_facts(self) -> Iterator[Compound]:
        yield from destination_facts(self.to)
        for index, spot in enumerate(self.path, 1):
            yield "waypoint", index, nearest_square(spot)
            yield "course", index, in_tenths(spot)
        yield from (("lets_through", other) for other in self.through)
        yield from [("on_foot",)] * self.on_foot
        yield from [("squeezing",)] * self.squeezing


class Stride(EventSchema, Route):
    gait: ClassVar[str] = "stride"
    by: Who
    times: Annotated[int, Field(ge=1, le=4)] = 1

    def happening(self) -> Compound:
        return "move_action", self.by, self.gait, self.times

    def facts(self) -> Iterator[Compound]:
        return self.route_facts()


class Step(Stride):
    gait = "step"


class Crawl(Stride):
    gait = "crawl"


class Trample(Act, Route):
    happens = "tramples"

    def facts(self) -> Iterator[Compound]:
        yield ("trampling",)
        yield from self.route_facts()


class Stand(Act):
    happens = "stand"


class DropProne(Act):
    happens = "drop_prone"


class Leap(Act):
    happens = "leap"
    to: Square | None = None

    def facts(self) -> Iterator[Compound]:
        if self.to is not None:
            yield "jump_goal", square_term(self.to)


class LongJump(Leap):
    happens = "long_jump"
    run_to: Spot | None = None

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from destination_facts(self.run_to)


class Push(EventSchema, Route):
    """A push, a pull, or, with only a route, a shunt."""

    shorthand = "target"
    target: Who
    squares: Squares
    away_from: Who | Square | None = None
    toward: Who | Square | None = None

    @model_validator(mode="after")
    def _has_a_direction(self) -> Self:
        if self.away_from and self.toward:
            raise ValueError("give `away-from` or else `toward`, but not both")
        if not (self.away_from or self.toward or self.path or self.to):
            raise ValueError("say which way, with `away-from`, `toward`, `path` or `to`")
        return self

    def happening(self) -> Compound:
        return "push", self.target, self.squares

    def facts(self) -> Iterator[Compound]:
        yield from self.route_facts()
        yield from push_direction(self.away_from, self.toward)


class Place(Befalling):
    happens = "place"
    to: Spot

    def facts(self) -> Iterator[Compound]:
        return destination_facts(self.to)


class Fall(EventSchema):
    shorthand = "target"
    target: Who
    squares: Squares

    def happening(self) -> Compound:
        return "falls", self.target, self.squares


class Mount(ActOnTarget):
    happens = "mount"
    passenger: bool = False

    def facts(self) -> Iterator[Compound]:
        yield from [("as_passenger",)] * self.passenger


class Dismount(Act):
    happens = "dismount"
    to: Spot | None = None

    def facts(self) -> Iterator[Compound]:
        return destination_facts(self.to)


EVENTS: dict[str, type[EventSchema]] = {
    **{each.gait: each for each in (Stride, Step, Crawl)},
    "trample": Trample,
    "stand": Stand,
    "drop-prone": DropProne,
    "leap": Leap,
    "long-jump": LongJump,
    "push": Push,
    "place": Place,
    "fall": Fall,
    "mount": Mount,
    "dismount": Dismount,
}
