"""Strikes, and the shields that meet them."""

from collections.abc import Iterator

from ruleslawyer.games.scenes.acts import Act
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.games.schema import Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound


class Strike(EventSchema):
    by: Who
    target: Who
    weapon: str
    """As after `attack:` in the name of a statistic, such as `dagger:thrown`."""
    nonlethal: bool | None = None
    option: Several = ()

    def happening(self) -> Compound:
        return "strike", self.by, self.target, ":".join(map(sluggify, self.weapon.split(":")))

    def facts(self) -> Iterator[Compound]:
        if self.nonlethal is not None:
            yield "strike_is", ("nonlethal" if self.nonlethal else "lethal",)
        yield from (("strike_option", option) for option in self.option)


class RaiseAShield(Act):
    happens = "raise_a_shield"


class ShieldBlock(Act):
    happens = "shield_block"
    is_response = True


EVENTS: dict[str, type[EventSchema]] = {"strike": Strike, "raise-a-shield": RaiseAShield, "shield-block": ShieldBlock}
