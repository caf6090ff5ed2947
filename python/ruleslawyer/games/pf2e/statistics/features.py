"""The parts of a sheet that come from features: size, reach and senses, and whatever rules announce."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.statistics.modifier import RULES
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.expression import Shown
from ruleslawyer.model.statistic import Line, Statistic

REACH = "system.attributes.reach.base"


class Feature(NamedTuple):
    """A statistic that a rule announces, so that its element is imported only for creatures that have it."""

    name: str
    build: Callable[[Creature, str], Statistic]
    on_sheet: bool = True


def list_features(creature: Creature) -> None:
    sheet, off_sheet = creature.preparation.statistics, creature.preparation.off_sheet
    sheet["size"] = partial(_size, creature)
    if creature.type not in ("hazard", "vehicle"):
        sheet["reach"] = partial(_reach, creature)
        sheet["senses"] = partial(_senses, creature)
    for name, build, on_sheet in creature.offers.of(Feature):
        (sheet if on_sheet else off_sheet).setdefault(name, partial(build, creature, name))


def _size(creature: Creature) -> Statistic:
    size = creature.data.read("size")
    words = (Shown(size, size.cell.style),)
    line = Line("size", "Size", RULES, text=words, remarks=[(("it is ", *words), size)], credit=size)
    line.details = {"size_number": size}
    return Statistic("size", "Size", "Body", STACKING, [line], "list")


def _reach(creature: Creature) -> Statistic:
    reach = creature.data.read(REACH)
    reach.cell.label = "the reach"
    line = Line("reach", "Reach", RULES, reach, "base", credit=reach)
    statistic = Statistic("reach", "Reach", "Body", STACKING, [line], "number", unit="feet")
    if any(trait.startswith("reach-") for attack in creature.of_type("melee") for trait in attack.traits):
        statistic.details["attacks"] = "some attacks list their own"
    return statistic


def _senses(creature: Creature) -> Statistic:
    from ruleslawyer.games.pf2e.statistics.senses import senses  # Most questions never need its schemas.

    return senses(creature)
