"""Actions that have no event of their own, commanding a minion, and Reactive Strike."""

from collections.abc import Iterator
from typing import Literal

from ruleslawyer.games.pf2e.scenes.events.strikes import Strike
from ruleslawyer.games.scenes.events import EventSchema, Who
from ruleslawyer.games.schema import Several
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound


class Action(EventSchema):
    by: Who
    name: str
    cost: Literal[1, 2, 3, "reaction", "free"] | None = None
    traits: Several = ()

    def happening(self) -> Compound:
        return "action", self.by, self.name

    def facts(self) -> Iterator[Compound]:
        if self.cost:
            yield "described_cost", ("actions", self.cost) if isinstance(self.cost, int) else (self.cost,)
        yield from (("described_trait", sluggify(trait)) for trait in self.traits)


class CommandMinion(EventSchema):
    by: Who
    minion: Who

    def happening(self) -> Compound:
        return "command_minion", self.by, self.minion


class ReactiveStrike(Strike):
    is_response = True

    def happening(self) -> Compound:
        return "reactive_strike", *super().happening()[1:]


EVENTS: dict[str, type[EventSchema]] = {
    "action": Action,
    "command-minion": CommandMinion,
    "reactive-strike": ReactiveStrike,
}
