"""Conditions and effects that the GM gives or takes away, and retching."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, model_validator

from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.games.scenes.turns import SECONDS_IN, seconds_in
from ruleslawyer.games.schema import OwnSchema, Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound

Positive = Annotated[int, Field(ge=1, le=1000)]


def _duration(text: Any) -> Compound:
    if text in ("encounter", "forever"):
        return (text,)
    seconds = seconds_in(text)
    return ("rounds", seconds // SECONDS_IN["round"]) if "round" in text.lower() else ("seconds", seconds)


class Until(OwnSchema):
    start_of: Who | None = None
    end_of: Who | None = None
    turns: Count = 1
    """Which of that creature's coming turns. With `end-of`, 0 is the one in progress."""

    @model_validator(mode="after")
    def _one_moment(self) -> Self:
        if bool(self.start_of) == bool(self.end_of):
            raise ValueError("it needs either `start-of` or `end-of`")
        if self.start_of and not self.turns:
            raise ValueError("with `start-of`, `turns` is at least 1")
        return self

    @property
    def duration(self) -> Compound:
        if self.start_of:
            return "until", ("turn_starts", self.start_of), self.turns
        return "next_turns", self.end_of, self.turns


class _Lasting(EventSchema):
    to: Who
    name: str
    source: Who | None = Field(None, alias="from")
    span: Annotated[Compound, PlainValidator(_duration)] | None = Field(None, alias="for")
    until: Until | None = None

    @model_validator(mode="after")
    def _one_duration(self) -> Self:
        if self.span and self.until:
            raise ValueError("it lasts either `for` a time or `until` a turn, not both")
        return self

    def _lasting(self, otherwise: str) -> Iterator[Compound]:
        yield "gain_source", self.source or ("nobody",)
        yield "gain_duration", self.until.duration if self.until else self.span or (otherwise,)


class Gain(_Lasting):
    value: Positive | None = None
    ability: str = ""
    only: Several = ()

    def happening(self) -> Compound:
        return "gain", self.to, self.name

    def facts(self) -> Iterator[Compound]:
        yield from self._lasting("usual")
        yield from [("gain_value", self.value)] * bool(self.value)
        yield from [("through_ability", sluggify(self.ability))] * bool(self.ability)
        yield from (("extra_action_only", sluggify(action)) for action in self.only)


class Immunity(_Lasting):
    def happening(self) -> Compound:
        return "immunity", self.to, sluggify(self.name)

    def facts(self) -> Iterator[Compound]:
        return self._lasting("forever")


class Lose(EventSchema):
    by: Who
    name: str
    value: Positive | None = None
    source: Who | None = Field(None, alias="from")

    @model_validator(mode="after")
    def _whole_or_part(self) -> Self:
        if self.value and self.source:
            raise ValueError("a `value` is taken from the condition whatever its source, so it takes no `from`")
        return self

    def happening(self) -> Compound:
        return "lose", self.by, self.name

    def facts(self) -> Iterator[Compound]:
        yield from [("lose_amount", self.value)] * bool(self.value)
        yield from [("lose_source", self.source)] * bool(self.source)


class Retch(EventSchema):
    by: Who
    dc: Count

    def happening(self) -> Compound:
        return "retch", self.by, self.dc


EVENTS: dict[str, type[EventSchema]] = {"gain": Gain, "lose": Lose, "immunity": Immunity, "retch": Retch}
