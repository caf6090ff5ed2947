"""Strikes, powers and spells: the use of what is on a card."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from ruleslawyer.games.p2v.scenes.names import OwnFeature
from ruleslawyer.games.scenes.acts import Act
from ruleslawyer.games.scenes.events import EventSchema, Square, Who, Whom
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.model.scene import Compound


class Aimed(EventSchema):
    by: Who
    target: Whom = ()
    at: Square | None = None
    """The corner at the centre of a burst, or a square toward which a cone or a line goes."""
    cost: Annotated[int, Field(ge=0, le=3)] | None = None
    """It picks one of a feature's forms, or stands for a cost that the card does not give."""

    def form_of(self, slug: str, info: ValidationInfo) -> str:
        card = (info.context or {})["creatures"].cards[self.by]
        forms = next(each for each in card.usable if each.slug == slug).in_each_form()
        return str(next((form.slug for form in forms if form.cost == self.cost), slug))

    def facts(self) -> Iterable[Compound]:
        yield from (("aimed_at", place, who) for place, who in enumerate(dict.fromkeys(self.target)))
        yield from [("area_point", square_term(self.at))] if self.at else []
        yield from [] if self.cost is None else [("stated_cost", ("points", self.cost) if self.cost else ("free",))]


class Use(Aimed):
    feature: OwnFeature

    @model_validator(mode="after")
    def _in_its_form(self, info: ValidationInfo) -> Self:
        self.feature = self.form_of(self.feature, info)
        return self

    def happening(self) -> Compound:
        return ("uses_feature", self.by, self.feature)


class Cast(Aimed):
    spell: OwnFeature

    @model_validator(mode="after")
    def _in_its_form(self, info: ValidationInfo) -> Self:
        self.spell = self.form_of(self.spell, info)
        return self

    def happening(self) -> Compound:
        return ("uses_feature", self.by, self.spell)


class Sustain(Aimed):
    spell: OwnFeature

    def happening(self) -> Compound:
        return ("sustains", self.by, self.spell)


class Strike(EventSchema):
    by: Who
    target: Who
    weapon: OwnFeature = ""

    @model_validator(mode="after")
    def _has_a_weapon(self, info: ValidationInfo) -> Self:
        card = (info.context or {})["creatures"].cards[self.by]
        strikes = [each.slug for each in card.features if each.strike]
        if not self.weapon and len(strikes) != 1:
            raise ValueError(f"name its `weapon`; the strikes of {card.name} are {', '.join(strikes) or 'none'}")
        self.weapon = self.weapon or strikes[0]
        return self

    def happening(self) -> Compound:
        return ("makes_strike", self.by, self.target, self.weapon)

    def facts(self) -> Iterable[Compound]:
        return [("aimed_at", 0, self.target)]


class FollowUp(Act):
    happens = "follows_up"


EVENTS: dict[str, type[EventSchema]] = {
    "strike": Strike,
    "use": Use,
    "cast": Cast,
    "sustain": Sustain,
    "follow-up": FollowUp,
}
