"""What rules add to a roll besides numbers: notes, changes to the degree of success, and other ways to roll."""

from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.model.statistic import Statistic


def finish(roll: Roll, statistic: Statistic) -> Statistic:
    """The last step in making any statistic that is rolled, or rolled against."""
    statistic.selectors = frozenset(roll.domains)
    roll.creature.rolls[statistic] = roll
    return statistic
