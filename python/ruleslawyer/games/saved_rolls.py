"""Which game a saved roll belongs to."""

from collections.abc import Mapping
from typing import Any

from ruleslawyer.games.pf2e.rolls.recording import RULES as PATHFINDER
from ruleslawyer.model.saved_roll import RollRules

_GAMES = (PATHFINDER,)


def rules_of(message: Mapping[str, Any]) -> RollRules | None:
    """None for a message that is no roll of a game, such as talk or a bare `/roll`."""
    return next((rules for rules in _GAMES if rules.is_roll(message)), None)
