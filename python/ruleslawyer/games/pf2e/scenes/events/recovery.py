"""What is done for the dying, the unconscious and those who take persistent damage, and outright death."""

from typing import Literal, Self

from pydantic import model_validator

from ruleslawyer.games.pf2e.scenes.harm.fields import DamageType, Difficulty
from ruleslawyer.games.scenes.acts import Act, ActOnTarget, Befalling
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.model.scene import Compound

_USUAL = ("usual",)


class HeroicRecovery(Act):
    happens = "heroic_recovery"
    is_response = True


class AssistRecovery(EventSchema):
    by: Who
    target: Who | None = None
    type: DamageType
    dc: Difficulty | None = None

    def happening(self) -> Compound:
        return "assist_recovery", self.by, self.target or self.by, self.type, self.dc or _USUAL


class EndPersistent(EventSchema):
    target: Who
    type: DamageType

    def happening(self) -> Compound:
        return "end_persistent", self.target, self.type


class FirstAid(EventSchema):
    by: Who
    target: Who
    against: Literal["dying", "bleeding"] = "dying"
    dc: Difficulty | None = None

    @model_validator(mode="after")
    def _bleeding_has_a_dc(self) -> Self:
        if self.against == "bleeding" and self.dc is None:
            raise ValueError("against bleeding it needs the `dc` of whatever caused the wound")
        return self

    def happening(self) -> Compound:
        return "first_aid", self.by, self.target, self.against, self.dc or _USUAL


class Stabilize(Befalling):
    happens = "stabilize"


class Wake(ActOnTarget):
    happens = "wake"


class Slay(EventSchema):
    shorthand = "target"
    target: Who
    death: bool = False
    """It is a death effect, which an immunity stops."""

    def happening(self) -> Compound:
        return "slain", self.target, ("death" if self.death else "outright",)


EVENTS: dict[str, type[EventSchema]] = {
    "heroic-recovery": HeroicRecovery,
    "assist-recovery": AssistRecovery,
    "end-persistent": EndPersistent,
    "first-aid": FirstAid,
    "stabilize": Stabilize,
    "wake": Wake,
    "slay": Slay,
}
