"""Items that a search may take or leave."""

from collections.abc import Callable
from dataclasses import dataclass

from ruleslawyer.games.pf2e.inventory.growth import Growth
from ruleslawyer.model.situation import Situation


@dataclass(frozen=True, kw_only=True)
class OpenSituation(Situation):
    add_optional: Callable[[Growth], None]
    """Adds the items, each with the condition of its presence, once the creature's own are in place."""
