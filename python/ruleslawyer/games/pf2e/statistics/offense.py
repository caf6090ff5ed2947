"""Lists a creature's attacks and damage rolls."""

from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.statistics import attacks, weapons


def list_offense(creature: Creature) -> None:
    sheet, off_sheet = creature.preparation.statistics, creature.preparation.off_sheet
    for strike in weapons.strikes(creature):
        (sheet if strike.on_sheet else off_sheet)[f"attack:{strike.name}"] = partial(attacks.attack, creature, strike)
