"""Damage and healing that the scene itself deals."""

from collections.abc import Iterable

from pydantic import Field

from ruleslawyer.games.dnd5e.scenes.events.rolls import Rolled
from ruleslawyer.games.dnd5e.scenes.names import DamageType
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound


class Damage(EventSchema):
    to: Who
    amounts: dict[DamageType, Count] = Field(min_length=1)
    critical: bool = False
    """The amounts are already doubled."""
    magical: bool = False

    def happening(self) -> Compound:
        return ("takes_damage", self.to, int(self.critical), int(self.magical))

    def facts(self) -> Iterable[Compound]:
        return [("stated_damage", place, *each) for place, each in enumerate(self.amounts.items())]


class Heal(EventSchema):
    to: Who
    amount: Count

    def happening(self) -> Compound:
        return ("regains_hp", self.to, self.amount)


class TemporaryHitPoints(Heal):
    def happening(self) -> Compound:
        return ("gains_temp_hp", self.to, self.amount)


class Stabilize(Rolled):
    target: Who
    kit: bool = False
    """A healer's kit, which needs no check."""

    def happening(self) -> Compound:
        return ("tends", self.by, self.target, ("with_kit",) if self.kit else ("by_hand",))


EVENTS: dict[str, type[EventSchema]] = {
    "damage": Damage,
    "heal": Heal,
    "temp-hp": TemporaryHitPoints,
    "stabilize": Stabilize,
}
