"""All who are in a scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ruleslawyer.games.dnd5e.creatures import Monster
from ruleslawyer.sources.library import Library


@dataclass(frozen=True, eq=False)
class Cast:
    monsters: Mapping[str, Monster]
    """The creatures and then the objects, in the order of their ids."""
    nouns: Mapping[str, str]
    """`creature`, `object`, `structure` or `point in space`."""
    library: Library
    forms: Mapping[str, Monster] = field(default_factory=dict)
    """What a feature may polymorph a creature into."""
