"""The events of cover, flanking, light and areas."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.scenes.setup.sight import Light, Radius
from ruleslawyer.games.scenes.events import EventSchema, Square, Who
from ruleslawyer.games.scenes.terrain import Patch, square_term
from ruleslawyer.model.scene import Compound, Term

Feet = Annotated[int, Field(gt=0, le=5000, multiple_of=5)]
_SHAPES = ("burst", "cone", "emanation", "line")


def _place(place: str | Square) -> Term:
    return place if isinstance(place, str) else square_term(place)


class TakeCover(EventSchema):
    by: Who
    feature: bool = False
    """There is something to get behind, whatever the map shows."""
    end: bool = False

    def happening(self) -> Compound:
        return "leaves_cover" if self.end else "takes_cover", self.by

    def facts(self) -> Iterable[Compound]:
        return [("near_feature",)] * self.feature


class CoverRuling(EventSchema):
    of: Who
    against: Who | None = None
    level: Literal["none", "lesser", "standard", "greater", "usual"]

    def happening(self) -> Compound:
        return "cover_is_ruled", self.of, self.against or ("anyone",), self.level


class FlankingRuling(EventSchema):
    by: Who
    target: Who
    flanks: bool = True

    def happening(self) -> Compound:
        return "flanking_is_ruled" if self.flanks else "flanking_is_denied", self.by, self.target


class LightChange(EventSchema):
    shorthand: ClassVar[str] = "level"

    level: Light | Literal["usual"] | None = None
    region: Patch | None = None
    by: Who | None = None
    at: Square | None = None
    radius: Radius | Literal[0] | None = None

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        given = {name for name, value in self if value is not None}
        if given not in ({"level"}, {"level", "region"}, {"by", "radius"}, {"at", "radius"}):
            raise ValueError("give a `level`, perhaps with a `region`; or a `radius`, with `by` or `at`")
        if self.level == "usual" and not self.region:
            raise ValueError("`usual` returns a `region` to the light of the scene, so it needs one")
        return self

    def happening(self) -> Compound:
        if source := self.by or self.at:
            return (
                ("light_is_kindled", _place(source), self.radius)
                if self.radius
                else ("light_is_doused", _place(source))
            )
        return "region_is_lit" if self.region else "light_is_set", self.level

    def facts(self) -> Iterable[Compound]:
        return [("relit", square) for square in self.region.covered()] if self.region else []


class Area(EventSchema):
    by: Who
    burst: Feet | None = None
    cone: Feet | None = None
    emanation: Feet | None = None
    line: Feet | None = None
    at: Square | None = None
    toward: Who | Square | None = None

    @model_validator(mode="after")
    def _is_one_shape(self) -> Self:
        given = {name for name, value in self if value is not None} - {"by"}
        if given not in ({"burst", "at"}, {"cone", "toward"}, {"line", "toward"}, {"emanation"}):
            raise ValueError(
                "give one shape, in feet: a `burst` with `at`, a `cone` or `line` with `toward`, or an `emanation`"
            )
        return self

    def happening(self) -> Compound:
        shape = next(name for name in _SHAPES if getattr(self, name))
        aim = [_place(each) for each in (self.at, self.toward) if each]
        return "surveys_area", self.by, (shape, *aim, getattr(self, shape))


EVENTS: dict[str, type[EventSchema]] = {
    "take-cover": TakeCover,
    "cover": CoverRuling,
    "flanking": FlankingRuling,
    "light": LightChange,
    "area": Area,
}
