"""The numbers that only hazards and vehicles have."""

from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.schemas.actors import ObjectBlock
from ruleslawyer.games.pf2e.statistics.modifier import STAT_BLOCK
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.steps.base import HARDNESS
from ruleslawyer.model.condition import Truthy
from ruleslawyer.model.expression import Expression, Given
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Line, Statistic


def list_object_numbers(creature: Creature) -> None:
    sheet = creature.preparation.statistics
    sheet["hardness"] = partial(_listed, "hardness", "Hardness", "Defenses", creature.data.read(HARDNESS))
    if dc := creature.record.aspect(ObjectBlock).collision_dc:
        listed = Given(dc, f"the stat block lists collision DC {dc}")
        sheet["collision-dc"] = partial(_listed, "collision-dc", "Collision DC", "DCs", listed)


def _listed(name: str, label: str, section: str, amount: Expression) -> Statistic:
    line = Line("base", "Listed", Source(STAT_BLOCK), amount)
    return Statistic(name, label, section, STACKING, [line], "number", exists=Truthy(amount))
