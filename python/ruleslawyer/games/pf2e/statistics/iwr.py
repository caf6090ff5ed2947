"""Immunities, weaknesses and resistances."""

from ruleslawyer.games.pf2e.creature import Creature


def list_defenses(creature: Creature) -> None:
    """Add them to the sheet."""
