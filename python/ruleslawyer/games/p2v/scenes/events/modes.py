"""Setting a game up, its objectives, and the ends of its rounds and of the game."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from ruleslawyer.games.p2v.scenes.names import Side
from ruleslawyer.games.p2v.scenes.setup.objectives import Kind, Skill
from ruleslawyer.games.scenes.acts import Announcement
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.model.scene import Compound


class RollForObjectives(Announcement):
    happens = "rolls_for_objectives"


class PlaceObjective(EventSchema):
    side: Side
    kind: Kind
    at: Square

    def happening(self) -> Compound:
        return ("places_objective", self.side, self.kind, self.kind, square_term(self.at))


class RollForZones(Announcement):
    happens = "rolls_for_zones"


class ChooseZone(EventSchema):
    side: Side
    zone: str

    def happening(self) -> Compound:
        return ("chooses_zone", self.side, self.zone)


class Deploy(EventSchema):
    by: Who
    at: Square

    def happening(self) -> Compound:
        return ("deploys", self.by, square_term(self.at))


class Claim(EventSchema):
    by: Who
    objective: str
    skill: Skill

    def happening(self) -> Compound:
        return ("claims", self.by, self.objective, self.skill)


class Award(EventSchema):
    """Victory Points that a scenario's own conditions give."""

    side: Side
    points: Annotated[int, Field(ge=1, le=1000)]

    def happening(self) -> Compound:
        return ("awards", self.side, self.points)


class PlanRound(Announcement):
    happens = "plans_round"
    shorthand: ClassVar[str] = "early"
    early: Whom = ()

    def facts(self) -> Iterable[Compound]:
        return [("acts_early", who) for who in self.early]


class EndRound(Announcement):
    happens = "finishes_round"


class EndGame(Announcement):
    happens = "end_game"


EVENTS: dict[str, type[EventSchema]] = {
    "roll-for-objectives": RollForObjectives,
    "place-objective": PlaceObjective,
    "roll-for-zones": RollForZones,
    "choose-zone": ChooseZone,
    "deploy": Deploy,
    "claim": Claim,
    "award": Award,
    "plan-round": PlanRound,
    "end-round": EndRound,
    "end-game": EndGame,
}
