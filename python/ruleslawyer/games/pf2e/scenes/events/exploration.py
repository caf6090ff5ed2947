"""Travel, exploration activities, rest and daily preparations."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.pf2e.scenes.magic.notation import SECONDS, Seconds, Slug, Slugs
from ruleslawyer.games.scenes.events import EventSchema, Who, Whom
from ruleslawyer.model.scene import Compound

Activity = Literal[
    "avoid-notice",
    "defend",
    "detect-magic",
    "follow-the-expert",
    "hustle",
    "investigate",
    "repeat-a-spell",
    "scout",
    "search",
    "none",
]


class _Together(EventSchema):
    by: Annotated[Whom, Field(min_length=1)]

    def facts(self) -> Iterator[Compound]:
        return (("in_company", place, who) for place, who in enumerate(dict.fromkeys(self.by), 1))

    @property
    def _company(self) -> Compound:
        return "", *self.by


class Travel(_Together):
    time: Seconds
    terrain: Literal["normal", "difficult", "greater-difficult"] = "normal"
    movement: Literal["land", "fly", "swim", "climb", "burrow"] = "land"

    @model_validator(mode="after")
    def _fits_in_a_day(self) -> Self:
        if not SECONDS["minute"] <= self.time <= SECONDS["day"]:
            raise ValueError("travel for 1 minute to 1 day at a time, with a `rest` between days")
        return self

    def happening(self) -> Compound:
        return "travel", self._company

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from (("travel_time", self.time), ("travel_terrain", self.terrain), ("travel_by", self.movement))


class Explore(EventSchema):
    by: Who
    activity: Activity
    ally: Who | None = None
    skill: Slug | None = None
    spell: Slug | None = None

    @model_validator(mode="after")
    def _has_its_own_fields(self) -> Self:
        for field, activity in (
            ("ally", "follow-the-expert"),
            ("skill", "follow-the-expert"),
            ("spell", "repeat-a-spell"),
        ):
            if (getattr(self, field) is None) == (self.activity == activity):
                raise ValueError(f"{activity} needs `{field}`, and no other activity takes it")
        return self

    def happening(self) -> Compound:
        return "explore", self.by, self.activity

    def facts(self) -> Iterator[Compound]:
        yield from [("expert_named", self.ally, self.skill)] if self.ally else []
        yield from [("spell_named", self.spell)] if self.spell else []


class Rest(_Together):
    in_armor: Whom = ()

    @model_validator(mode="after")
    def _sleepers_rest(self) -> Self:
        if others := [who for who in self.in_armor if who not in self.by]:
            raise ValueError(f"{others[0]} is under `in-armor`, but not under `by`")
        return self

    def happening(self) -> Compound:
        return "rest", self._company

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        yield from (("sleeps_in_armor", who) for who in self.in_armor)


class LongTermRest(_Together):
    days: Annotated[int, Field(ge=1, le=60)] = 1

    def happening(self) -> Compound:
        return "long_term_rest", self._company, self.days


class Prepare(_Together):
    spells: dict[Annotated[int, Field(ge=1, le=10)], Annotated[Slugs, Field(min_length=1)]] = Field(
        default_factory=dict
    )

    @model_validator(mode="after")
    def _spells_are_one_casters(self) -> Self:
        if self.spells and len(self.by) > 1:
            raise ValueError("`spells` are one creature’s, so `by` names only that one")
        return self

    def facts(self) -> Iterator[Compound]:
        yield from super().facts()
        for rank, spells in self.spells.items():
            yield from (("to_prepare", rank, spell, count) for spell, count in Counter(spells).items())

    def happening(self) -> Compound:
        return "prepare", self._company


class Refocus(_Together):
    def happening(self) -> Compound:
        return "refocus", self._company


EVENTS: dict[str, type[EventSchema]] = {
    "travel": Travel,
    "explore": Explore,
    "rest": Rest,
    "long-term-rest": LongTermRest,
    "prepare": Prepare,
    "refocus": Refocus,
}
