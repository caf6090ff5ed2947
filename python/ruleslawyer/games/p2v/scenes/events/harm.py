"""What the scene itself does to a creature: damage, healing and conditions."""

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from ruleslawyer.games.p2v.scenes.names import Condition, DamageType, damage_type
from ruleslawyer.games.scenes.events import Count, EventSchema, Who
from ruleslawyer.model.scene import Compound

_BETWEEN_TYPES = re.compile(r"\s*(?:,|\band\b)\s*")
MixedType = Annotated[str, AfterValidator(lambda text: " ".join(map(damage_type, _BETWEEN_TYPES.split(text))))]


class Damage(EventSchema):
    to: Who
    amounts: dict[MixedType, Count] = Field(default_factory=dict)
    """Each is taken apart from the others. `fire and cold` is one amount of both types."""
    persistent: dict[DamageType, Count] = Field(default_factory=dict)
    critical: bool = False
    """The amounts are already doubled, and nothing else follows from it."""
    strike: bool = False

    def happening(self) -> Compound:
        return ("takes_damage", self.to)

    def facts(self) -> Iterable[Compound]:
        for place, (types, amount) in enumerate(self.amounts.items()):
            blow = ("stated", place)
            yield "stated_damage", blow, amount
            yield from (("blow_type", blow, each) for each in types.split())
            yield from [("blow_is", blow, ("strike",))] * (self.strike and not place)
        yield from (("stated_persistent", kind, amount) for kind, amount in self.persistent.items() if amount)


class Heal(EventSchema):
    to: Who
    amount: Count
    temporary: bool = False

    def happening(self) -> Compound:
        return ("gains_temp_hp" if self.temporary else "mends", self.to, self.amount)


class Gain(EventSchema):
    to: Who
    condition: Condition

    def happening(self) -> Compound:
        return ("gives_condition", self.to, self.condition)


class Lose(Gain):
    def happening(self) -> Compound:
        return ("removes_condition", self.to, self.condition)


class Eliminate(EventSchema):
    shorthand: ClassVar[str] = "to"
    to: Who

    def happening(self) -> Compound:
        return ("eliminated", self.to)


EVENTS: dict[str, type[EventSchema]] = {
    "damage": Damage,
    "heal": Heal,
    "gain": Gain,
    "lose": Lose,
    "eliminate": Eliminate,
}
