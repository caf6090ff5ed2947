"""Checks that the GM calls for, Aid, and Hero Points."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ruleslawyer.games.scenes.acts import Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who, Whom
from ruleslawyer.games.schema import Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

Dc = Annotated[int, Field(ge=-100, le=1000)]
StatisticName = Annotated[str, AfterValidator(lambda name: ":".join(map(sluggify, name.split(":"))))]


class Luck(EventSchema):
    fortune: bool = False
    """Roll twice, and keep the higher."""
    misfortune: bool = False
    option: Several = ()

    def circumstances(self) -> Iterator[Compound]:
        yield from (("option", option) for option in self.option)
        yield from [("rolls_twice", ("higher",))] * self.fortune + [("rolls_twice", ("lower",))] * self.misfortune

    def facts(self) -> Iterator[Compound]:
        return (("stated_circumstance", each) for each in self.circumstances())


class Rolled(Luck):
    """The fields of any event whose check has modifiers."""

    modifiers: dict[Literal["circumstance", "status", "item", "untyped"], Annotated[int, Field(ge=-100, le=100)]] = (
        Field(default_factory=dict)
    )

    def circumstances(self) -> Iterator[Compound]:
        yield from super().circumstances()
        yield from (("modifier", "The GM’s ruling", kind, value) for kind, value in self.modifiers.items())


class Check(Rolled):
    by: Whom
    statistic: StatisticName
    dc: Dc | None = None
    target: Who | None = None
    against: StatisticName | None = None
    """The target's DC."""
    secret: bool = False
    rank: Annotated[int, Field(ge=1, le=10)] | None = None
    actions: Annotated[int, Field(ge=0, le=3)] = 0
    traits: Several = ()

    @model_validator(mode="after")
    def _has_one_dc(self) -> Self:
        if self.against and (self.dc is not None or not self.target):
            raise ValueError("`against` names a DC of the `target`, so it needs a `target` and no `dc`")
        if self.target and self.dc is None and not self.against:
            raise ValueError("say what of the target opposes it, as in `against: will`, or give a `dc`")
        return self

    def happening(self) -> Compound:
        against: Compound = ("none",) if self.dc is None else ("dc", self.dc)
        if self.target:
            against = ("dc_of", self.target, self.against) if self.against else ("opposed", self.target, self.dc)
        return ("calls_for_check", ("", *self.by), self.statistic, against)

    def circumstances(self) -> Iterator[Compound]:
        yield from super().circumstances()
        for trait in (*map(sluggify, self.traits), *["secret"] * self.secret):
            yield from (("option", trait), ("option", f"item:trait:{trait}"))
        if self.rank:
            yield "rank", self.rank

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from (("called_on", place, who) for place, who in enumerate(self.by))
        yield from (("stated_trait", sluggify(trait)) for trait in self.traits)
        yield "stated_actions", self.actions


class FlatCheck(Luck):
    by: Who
    dc: Dc

    def happening(self) -> Compound:
        return ("calls_for_flat_check", self.by, self.dc)


class PrepareAid(EventSchema):
    by: Who
    ally: Who

    def happening(self) -> Compound:
        return ("prepares_aid", self.by, self.ally)


class Aid(Rolled):
    is_response = True
    by: Who
    ally: Who
    statistic: StatisticName
    dc: Dc | None = None

    def happening(self) -> Compound:
        return ("aids", self.by, self.ally, self.statistic)

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from [("stated_dc", self.dc)] * (self.dc is not None)


class Reroll(EventSchema):
    is_response = True
    by: Who
    companion: Who | None = None
    """The familiar or animal companion whose check it is."""
    statistic: StatisticName | None = None
    """Which check, where an event has several."""

    def happening(self) -> Compound:
        return ("spends_on_reroll", self.by, self.companion or self.by)

    def facts(self) -> Iterator[Compound]:
        yield from [("reroll_of", self.statistic)] * bool(self.statistic)


class AwardHeroPoints(EventSchema):
    shorthand = "to"
    to: Whom
    points: Annotated[int, Field(ge=1, le=3)] = 1

    def happening(self) -> Compound:
        return ("awards_hero_points", ("", *self.to), self.points)

    def facts(self) -> Iterator[Compound]:
        return (("awarded_to", who) for who in self.to)


class EndSession(Announcement):
    happens = "session_ends"


EVENTS: dict[str, type[EventSchema]] = {
    "check": Check,
    "flat-check": FlatCheck,
    "prepare-aid": PrepareAid,
    "aid": Aid,
    "reroll": Reroll,
    "award-hero-points": AwardHeroPoints,
    "end-session": EndSession,
}
