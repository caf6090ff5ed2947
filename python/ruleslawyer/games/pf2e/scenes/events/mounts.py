"""Getting on and off a mount, and commanding an animal."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from ruleslawyer.games.scenes.acts import Act, ActOnTarget
from ruleslawyer.games.scenes.events import EventSchema, Square, Who
from ruleslawyer.games.scenes.terrain import square_term
from ruleslawyer.model.scene import Compound


class Mount(ActOnTarget):
    happens = "mount"
    willing: bool = False
    """It will carry a creature of another side."""
    cover: bool = False
    """The GM rules that it is in the way of attacks on its rider."""

    def facts(self) -> Iterator[Compound]:
        if self.willing:
            yield ("mount_is_willing",)
        if self.cover:
            yield ("mount_gives_cover",)


class Dismount(Act):
    happens = "dismount"
    to: Square | None = None

    def facts(self) -> Iterator[Compound]:
        if self.to is not None:
            yield "heads_for", square_term(self.to)


class Command(EventSchema):
    by: Who
    target: Who
    actions: Annotated[int, Field(ge=1, le=3)] = 1

    def happening(self) -> Compound:
        return "command_animal", self.by, self.target, self.actions


EVENTS: dict[str, type[EventSchema]] = {"mount": Mount, "dismount": Dismount, "command": Command}
