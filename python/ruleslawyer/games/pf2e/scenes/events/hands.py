"""Drawing, stowing, gripping and letting go."""

from collections.abc import Iterator
from typing import Literal, Self

from pydantic import model_validator

from ruleslawyer.games.pf2e.scenes.events.deeds import Slug
from ruleslawyer.games.scenes.acts import Act
from ruleslawyer.games.scenes.events import EventSchema, Who, if_given
from ruleslawyer.model.scene import Compound


class Interact(Act):
    """With `stow` and `draw` together it is a swap. With none of these it handles something else, such as a door."""

    happens = "interacts"
    draw: Slug | None = None
    stow: Slug | None = None
    pick_up: Slug | None = None
    grip: Slug | None = None
    hands: Literal[1, 2] | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.draw or self.stow, self.pick_up, self.grip))) > 1:
            raise ValueError("one Interact does one thing; only `stow` and `draw` go together, as a swap")
        return self

    def facts(self) -> Iterator[Compound]:
        for way in ("draw", "stow", "pick_up", "grip"):
            yield from [("handles", (way,), getattr(self, way))] * bool(getattr(self, way))
        yield from if_given(("stated_hands", self.hands))


class Release(EventSchema):
    by: Who
    item: Slug | None = None
    hands: Literal[0, 1] = 0
    """How many still hold it."""
    creature: Who | None = None

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if bool(self.item) == bool(self.creature):
            raise ValueError("name either the `item` or the `creature` that is released")
        return self

    def happening(self) -> Compound:
        return ("releases_item", self.by, self.item, self.hands) if self.item else ("lets_go", self.by, self.creature)


EVENTS: dict[str, type[EventSchema]] = {"interact": Interact, "release": Release}
