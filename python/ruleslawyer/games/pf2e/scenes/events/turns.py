"""The events that move an encounter on: initiative, turns, Delay and Ready."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from ruleslawyer.games.scenes.acts import Act, Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who, Whom
from ruleslawyer.games.scenes.turns import TURN_EVENTS
from ruleslawyer.games.schema import Whole
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound


class Initiative(Announcement):
    happens = "initiative"
    shorthand: ClassVar[str] = "order"
    order: Whom = ()
    among: Whom = ()
    results: dict[Who, Whole] = Field(default_factory=dict)
    using: dict[Who, str] = Field(default_factory=dict)
    ties: Whom = ()
    surprised: Whom = ()
    _cast: tuple[str, ...] = PrivateAttr(())

    @model_validator(mode="after")
    def _consistent(self, info: ValidationInfo) -> Self:
        self._cast = tuple((info.context or {})["cast"])
        if self.order and (self.among or self.results or self.using or self.ties):
            raise ValueError("`order` settles the order, so it takes no `among`, `results`, `using` or `ties`")
        listed = self.order or self.among
        if twice := [who for who in listed if listed.count(who) > 1]:
            raise ValueError(f"{twice[0]} is listed twice")
        if absent := [who for who in (*self.results, *self.using) if listed and who not in listed]:
            raise ValueError(f"{absent[0]} is not `among` those who roll")
        return self

    def facts(self) -> Iterator[Compound]:
        entrants = self.order or self.among or self._cast
        yield from [("order_is_given",)] * bool(self.order)
        yield from [("named_entrants",)] * bool(self.order or self.among)
        yield from (("entrant", who, number) for number, who in enumerate(entrants))
        yield from (("tie_rank", who, number) for number, who in enumerate(dict.fromkeys((*self.ties, *entrants))))
        yield from (("initiative_given", who, result) for who, result in self.results.items())
        yield from (("initiative_skill", who, f"initiative:{sluggify(skill)}") for who, skill in self.using.items())
        yield from (("surprised", who) for who in self.surprised)


class Delay(Act):
    happens = "delay"


class Ready(EventSchema):
    by: Who
    action: str

    def happening(self) -> Compound:
        return "ready", self.by, sluggify(self.action)


EVENTS: dict[str, type[EventSchema]] = {**TURN_EVENTS, "initiative": Initiative, "delay": Delay, "ready": Ready}
