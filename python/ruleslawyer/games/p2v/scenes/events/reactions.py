"""Reactions and hero points. Each is listed right after the event that triggers it."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from pydantic import Field

from ruleslawyer.games.p2v.scenes.names import OwnFeature
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.model.scene import Compound


class Response(EventSchema):
    is_response = True
    by: Who


class Reaction(Response):
    feature: ClassVar[str]

    def happening(self) -> Compound:
        return ("reacts", self.by, self.feature)


class StrikingReaction(Reaction):
    weapon: OwnFeature = ""

    def facts(self) -> Iterable[Compound]:
        return [("chosen_weapon", self.weapon)] if self.weapon else []


class ReactiveStrike(StrikingReaction):
    feature = "reactive-strike"


class RetributiveStrike(StrikingReaction):
    feature = "retributive-strike"


class Ferocity(Reaction):
    feature = "ferocity"


class ShieldBlock(Reaction):
    feature = "shield-block"


class HeroPoint(Response):
    purpose: Literal["reroll", "recovery"] = Field("reroll", alias="for")

    def happening(self) -> Compound:
        return ("spends_hero_point", self.by, (self.purpose,))


EVENTS: dict[str, type[EventSchema]] = {
    "reactive-strike": ReactiveStrike,
    "retributive-strike": RetributiveStrike,
    "ferocity": Ferocity,
    "shield-block": ShieldBlock,
    "hero-point": HeroPoint,
}
