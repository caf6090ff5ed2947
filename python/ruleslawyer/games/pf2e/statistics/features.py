"""The parts of a sheet that are not rolled: senses, auras, resources and the token."""

from ruleslawyer.games.pf2e.creature import Creature


def list_features(creature: Creature) -> None:
    """Add them to the sheet."""
