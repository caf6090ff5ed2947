"""What a name that a user types may mean in Pathfinder's content."""

from ruleslawyer.games.pf2e.audit.reach import selectors_of
from ruleslawyer.games.pf2e.tables import table, usual_path

__all__ = ["PREFERENCE", "selectors_of", "spellings"]
PREFERENCE: list[str] = table("items")["preference"]
"""Of items that share a name, the types that are meant first."""


def spellings(name: str) -> list[str]:
    return [name, usual_path(name.removeprefix("@").removeprefix("actor."), "actor_aliases")]
