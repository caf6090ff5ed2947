"""Falls, and the reactions to them."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import model_validator

from ruleslawyer.games.pf2e.scenes.setup.grid import DifficultyClass
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound


class Fall(EventSchema):
    by: Who | None = None
    object: str | None = None
    feet: Count | None = None
    """Without it, the creature falls from its elevation to the ground."""
    onto: Who | None = None
    depth: Count | None = None
    """That of the water or snow that it lands in."""
    dives: bool = False

    @model_validator(mode="after")
    def _one_faller(self) -> Self:
        if (self.by is None) == (self.object is None):
            raise ValueError("name the creature that falls with `by`, or else the `object`")
        if self.object is not None and self.feet is None:
            raise ValueError("say how many `feet` the object falls")
        return self

    def happening(self) -> Compound:
        if self.object is not None:
            return "object_falls", self.object, self.feet
        return ("fall", self.by) if self.feet is None else ("falls", self.by, self.feet)

    def facts(self) -> Iterator[Compound]:
        if self.onto:
            yield "falls_onto", self.onto
        if self.depth:
            yield "soft_landing", self.depth
        if self.dives:
            yield ("dives",)


class ArrestAFall(EventSchema):
    is_response = True
    by: Who
    statistic: Literal["acrobatics", "reflex"] = "reflex"
    dc: DifficultyClass = 15

    def happening(self) -> Compound:
        return "arrest_a_fall", self.by, self.statistic, self.dc


class GrabAnEdge(ArrestAFall):
    dc: DifficultyClass
    after: Count = 0
    """The feet that it has fallen by then."""
    free_hand: bool | None = None
    """Without it, this follows from what the creature holds."""

    def happening(self) -> Compound:
        return "grab_an_edge", self.by, self.statistic, self.dc, self.after

    def facts(self) -> Iterator[Compound]:
        if self.free_hand is not None:
            yield "free_hand_stated", int(self.free_hand)


EVENTS: dict[str, type[EventSchema]] = {"fall": Fall, "arrest-a-fall": ArrestAFall, "grab-an-edge": GrabAnEdge}
