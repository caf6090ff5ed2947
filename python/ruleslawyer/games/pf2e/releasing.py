"""Cuts the cycles of a creature that is no longer needed.

Python's own search for them costs a sixth of a run over many creatures. A cycle that is missed here is still collected.
"""

from ruleslawyer.games.pf2e.creature import Creature


def release(creature: Creature) -> None:
    rolls = set(creature.rolls.values())
    items = {creature.game_rules, *creature.items, *creature.implied_weapons, *[r.item for r in rolls if r.item]}
    scopes = [creature.traits, *creature.options.domains.values(), *[roll.retested for roll in rolls]]
    scopes += [item.scope for item in items if item.has_scope]
    cells = [*creature.data.cells.values(), *[cell for item in items for cell in item.cells.values()]]
    # A write names its cell, and its guard sees the scopes that hold such cells.
    for scope in scopes:
        cells += scope.cells()
        scope.flags.clear()
    for cell in cells:
        cell.writes.clear()
    # Rules, rolls and builders name their creature, and an item and its granter name each other.
    for holder in (creature, *items, *rolls):
        vars(holder).clear()
