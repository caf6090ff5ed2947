"""Exposure to a poison, a disease or a curse, and its cure."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ruleslawyer.games.pf2e.scenes.events.magic import NOBODY, Dc
from ruleslawyer.games.pf2e.scenes.magic.notation import Slug
from ruleslawyer.games.scenes.events import EventSchema, Who, Whom, if_given
from ruleslawyer.model.scene import Compound


class Expose(EventSchema):
    target: Annotated[Whom, Field(min_length=1)]
    affliction: Slug
    by: Who | None = None
    dc: Dc | None = None

    def happening(self) -> Compound:
        return "expose", self.affliction, ("", *self.target)

    def facts(self) -> Iterator[Compound]:
        yield from (("exposed", place, who) for place, who in enumerate(self.target, 1))
        yield from if_given(("exposure_from", self.by or NOBODY), ("exposure_dc", self.dc))


class Cure(EventSchema):
    target: Who
    affliction: Slug

    def happening(self) -> Compound:
        return "cure", self.target, self.affliction


EVENTS: dict[str, type[EventSchema]] = {"expose": Expose, "cure": Cure}
