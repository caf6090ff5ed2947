"""The events of stealth and detection."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from ruleslawyer.games.pf2e.scenes.events.movement import Route
from ruleslawyer.games.scenes.acts import Act, ActOnTarget
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.terrain import Patch, square_term
from ruleslawyer.model.scene import Compound


class Hide(Act):
    happens = "hides"


class Sneak(Act, Route):
    happens = "sneaks"

    def facts(self) -> Iterable[Compound]:
        return self.route_facts()


class Seek(Act):
    happens = "seeks"
    region: Patch | None = None

    def facts(self) -> Iterable[Compound]:
        return [("searched", square) for square in self.region.covered()] if self.region else []


class PointOut(ActOnTarget):
    happens = "points_out"
    unheard: Whom = ()
    """The allies that cannot hear or understand."""

    def facts(self) -> Iterable[Compound]:
        return [("misheard", ally) for ally in self.unheard]


class AvertGaze(Act):
    happens = "averts_gaze"


class Guess(EventSchema):
    by: Who
    square: Square

    def happening(self) -> Compound:
        return "guesses", self.by, square_term(self.square)


class Detection(EventSchema):
    shorthand: ClassVar[str] = "of"

    of: Who
    by: Whom = ()
    state: Literal["observed", "concealed", "hidden", "undetected", "unnoticed", "usual"] | None = None
    """Without it, the event only asks."""
    lasting: bool = False

    @model_validator(mode="after")
    def _is_about_others(self) -> Self:
        if self.of in self.by:
            raise ValueError(f"{self.of} cannot be its own observer")
        return self

    def happening(self) -> Compound:
        return ("detection_is_ruled", self.of, self.state) if self.state else ("detection_is_asked", self.of)

    def facts(self) -> Iterable[Compound]:
        yield "ruling_basis", ("lasting" if self.lasting else "word",)
        yield from (("observer_named", who) for who in self.by)


EVENTS: dict[str, type[EventSchema]] = {
    "hide": Hide,
    "sneak": Sneak,
    "seek": Seek,
    "point-out": PointOut,
    "avert-gaze": AvertGaze,
    "guess": Guess,
    "detection": Detection,
}
