"""Ability checks, saving throws, and the contests of a fight."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from ruleslawyer.games.dnd5e.scenes.names import Ability, AbilityOrSkill, OwnAttack, RollClass, Sense
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound

Cover = Literal["half", "three-quarters"]


class Rolled(EventSchema):
    """An event with a d20, on which the GM may grant advantage or impose disadvantage."""

    by: Who
    advantage: bool = False
    disadvantage: bool = False

    def facts(self) -> Iterable[Compound]:
        return [("stated_edge", self.by, (edge,)) for edge in ("advantage", "disadvantage") if getattr(self, edge)]


class Check(Rolled):
    skill: AbilityOrSkill
    dc: Count | None = None
    against: Who | None = None
    sense: Sense | None = None

    def happening(self) -> Compound:
        difficulty = ("none",) if self.dc is None else self.dc
        return ("ability_check", self.by, self.skill, self.against or "", self.sense or "none", difficulty)


class Save(Rolled):
    ability: Ability
    dc: Count
    source: Who | None = Field(None, alias="from")
    against: RollClass | None = None
    magical: bool = False
    cover: Cover | None = None

    @model_validator(mode="after")
    def _can_be_rolled(self, info: ValidationInfo) -> Self:
        if (info.context or {})["creatures"].nouns[self.by] != "creature":
            raise ValueError(f"{self.by} is not a creature, and rolls no saves")
        if self.cover and self.ability != "dex":
            raise ValueError("`cover` adds only to a dex save")
        return self

    def facts(self) -> Iterable[Compound]:
        return [*super().facts(), *[("stated_cover", self.by, self.cover)] * bool(self.cover)]

    def happening(self) -> Compound:
        threat = ("threat", self.against or "none", int(self.magical))
        return ("saving_throw", self.by, self.source or "", self.ability, self.dc, threat)


class Grapple(Rolled):
    target: Who

    def happening(self) -> Compound:
        return ("grapples", self.by, self.target)


class Shove(Grapple):
    to: Literal["prone", "away"] = "prone"

    def happening(self) -> Compound:
        return ("shoves", self.by, self.target, self.to)


class Escape(Rolled):
    dc: Count | None = None
    """In place of a contest, as a monster's grip prints it."""

    def happening(self) -> Compound:
        return ("escapes", self.by, ("none",) if self.dc is None else self.dc)


class Strike(Rolled):
    target: Who
    weapon: OwnAttack | None = None
    """The first that can reach, unless given."""
    cover: Cover | None = None
    knock_out: bool = False
    cost: Literal["bonus", "reaction", "free"] | None = None
    """In place of one attack of the Attack action, as with a second weapon."""

    def happening(self) -> Compound:
        return ("strike", self.by, self.target, self.weapon or ("any",))

    def facts(self) -> Iterable[Compound]:
        yield from super().facts()
        yield from [("stated_cover", self.target, self.cover)] * bool(self.cover)
        yield from [("spares", self.target)] * self.knock_out
        yield from [("stated_cost", (self.cost,))] if self.cost else []


class OpportunityAttack(Rolled):
    is_response = True
    weapon: OwnAttack | None = None

    def happening(self) -> Compound:
        return ("opportunity_attack", self.by, self.weapon or ("any",))


EVENTS: dict[str, type[EventSchema]] = {
    "check": Check,
    "save": Save,
    "grapple": Grapple,
    "shove": Shove,
    "escape": Escape,
    "strike": Strike,
    "attack": Strike,
    "opportunity-attack": OpportunityAttack,
}
