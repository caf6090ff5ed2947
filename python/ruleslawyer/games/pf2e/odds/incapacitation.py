"""The incapacitation trait, which shifts a result by one degree in favor of a defender of too high a level."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.condition import NEVER, Condition, Truthy, all_of, any_of
from ruleslawyer.model.expression import Constant, Expression
from ruleslawyer.model.operators import GREATER, MULTIPLY
from ruleslawyer.model.options import Has


def protects(roll: Roll, origin: Creature | None, defender: Creature | None) -> Condition:
    """The condition that the effect of a roll has the trait, and that the defender's level is above the effect's."""
    view = roll.view()
    has_trait = any_of(Has("incapacitation", view), Has("item:trait:incapacitation", view))
    level = _effect_level(roll, origin)
    if level is None or defender is None:
        needed = "`--target FILE`" + " or `--rank N`" * (defender is not None)
        roll.creature.note(f"Incapacitation depends on levels, and is left out. Give {needed}.", has_trait)
        return NEVER
    return all_of(has_trait, Truthy(GREATER(defender.level, level)))


def _effect_level(roll: Roll, origin: Creature | None) -> Expression | None:
    item, rank = roll.item, roll.creature.situation.rank
    if item and item.type == "spell":
        return MULTIPLY(item.read("level"), 2)
    if item and item.physical:
        return item.read("level")
    if rank is not None:
        return Constant(2 * rank)
    return origin.level if origin else None
