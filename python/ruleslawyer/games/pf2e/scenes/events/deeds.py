"""Escape, and skill actions against a creature. `kb/pf2e/scenes/skill_actions.lp` says what each does."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from ruleslawyer.games.pf2e.scenes.events.checks import Dc, Rolled, StatisticName
from ruleslawyer.games.pf2e.scenes.events.movement import Route
from ruleslawyer.games.scenes.events import EventSchema, Who, if_given
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

Slug = Annotated[str, AfterValidator(sluggify)]


class Escape(Rolled, Route):
    """The route is that of the Stride on a critical success."""

    by: Who
    holder: Who | None = Field(None, alias="from")
    statistic: StatisticName | None = None
    dc: Dc | None = None
    against: StatisticName | None = None

    def happening(self) -> Compound:
        return ("escapes", self.by)

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from self.route_facts()
        yield from if_given(
            ("stated_holder", self.holder),
            ("stated_statistic", self.statistic),
            ("stated_dc", self.dc),
            ("stated_defense", self.against),
        )


class SkillAction(Rolled):
    action: ClassVar[str]
    by: Who
    target: Who
    statistic: StatisticName | None = None
    dc: Dc | None = None

    def happening(self) -> Compound:
        return ("skill_action", self.by, self.action, self.target)

    def circumstances(self) -> Iterator[Compound]:
        yield from super().circumstances()
        yield from (("option", f"{prefix}:{self.action}") for prefix in ("action", "self:action:slug"))

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from if_given(("stated_statistic", self.statistic), ("stated_dc", self.dc))


class Maneuver(SkillAction):
    weapon: Slug | None = None
    """One with the action's trait, in place of a free hand."""

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from if_given(("stated_weapon", self.weapon))


class Grapple(Maneuver):
    action = "grapple"
    backlash: Literal["prone", "grabbed"] = "prone"
    """The target's choice, on a critical failure."""

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from if_given(("stated_choice", self.backlash))


class Trip(Maneuver):
    action = "trip"


class Shove(Maneuver):
    action = "shove"


class Reposition(Maneuver, Route):
    action = "reposition"

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from self.route_facts()


class TumbleThrough(SkillAction, Route):
    action = "tumble-through"

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from self.route_facts()


class Disarm(Maneuver):
    action = "disarm"
    item: Slug

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield "stated_item", self.item, f"attack:{self.item}"


class Demoralize(SkillAction):
    action = "demoralize"
    understood: bool = True

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from [("not_understood",)] * (not self.understood)


class Feint(SkillAction):
    action = "feint"


class SenseMotive(SkillAction):
    action = "sense-motive"

    def happening(self) -> Compound:
        return ("senses_motive", self.by, self.target)


EVENTS: dict[str, type[EventSchema]] = {
    "escape": Escape,
    **{
        each.action: each
        for each in (Grapple, Trip, Shove, Reposition, TumbleThrough, Disarm, Demoralize, Feint, SenseMotive)
    },
}
