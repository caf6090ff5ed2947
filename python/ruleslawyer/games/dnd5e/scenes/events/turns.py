"""Initiative, turns and rests."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from ruleslawyer.games.scenes.acts import Announcement
from ruleslawyer.games.scenes.events import EventSchema, Who, Whom
from ruleslawyer.games.scenes.turns import TURN_EVENTS
from ruleslawyer.games.schema import Whole
from ruleslawyer.model.scene import Compound


class Initiative(Announcement):
    happens = "initiative"
    shorthand: ClassVar[str] = "order"
    order: Whom = ()
    """In place of rolling."""
    results: dict[Who, Whole] = Field(default_factory=dict)
    """Those who are not listed roll."""

    @model_validator(mode="after")
    def _is_one_order(self) -> Self:
        if self.order and self.results:
            raise ValueError("give an `order` or `results`, not both")
        if len(set(self.order)) < len(self.order):
            raise ValueError("the `order` names a creature twice")
        return self

    def facts(self) -> Iterable[Compound]:
        yield from (("stated_place", who, place) for place, who in enumerate(self.order))
        yield from (("stated_initiative", who, result) for who, result in self.results.items())


class Rest(EventSchema):
    shorthand: ClassVar[str] = "length"
    length: Literal["short", "long"]
    who: Whom = ()
    """Everyone alive, unless given."""

    def happening(self) -> Compound:
        return ("takes_rest", f"{self.length}-rest")

    def facts(self) -> Iterable[Compound]:
        return [("named_sleeper", who) for who in self.who]


EVENTS: dict[str, type[EventSchema]] = {**TURN_EVENTS, "initiative": Initiative, "rest": Rest}
