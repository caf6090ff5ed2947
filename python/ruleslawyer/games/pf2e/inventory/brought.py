"""Items that rules other than GrantItem bring: the effect of a creature's own aura, and the stock of a resource."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.expression import FALSE, TRUE, Choose, Expression, Given
from ruleslawyer.model.operators import OTHERWISE
from ruleslawyer.model.values import is_number

if TYPE_CHECKING:
    from ruleslawyer.games.pf2e.inventory.growth import Growth
    from ruleslawyer.games.pf2e.rule import Rule


class _Wanted(NamedTuple):
    owner: str
    place: int
    entry: int
    link: str

    @property
    def item_key(self) -> str:
        return f"{self.owner}/{self.place}/{self.entry}"


def bring(rule: "Rule[Any]", link: str, due: Condition, level: Expression, entry: int = 0) -> None:
    """Have the creature prepared again with an item, once it is due. A null level leaves the item's own."""
    wanted, creature = _Wanted(*rule.key, entry, link), rule.creature
    record = creature.compendium.linked(link)
    if record and wanted not in creature.assumptions.settled and not copy_of(creature, record):
        creature.assumptions.watch(wanted, Choose(due, OTHERWISE(level, TRUE), FALSE), rule.source)


def copy_of(creature: Creature, record: ItemRecord) -> Item | None:
    return next((item for item in creature.items if item.is_copy_of(record)), None)


def brought_by(rule: "Rule[Any]", entry: int = 0) -> Item | None:
    key = _Wanted(*rule.key, entry, "").item_key
    return next((item for item in rule.creature.items if item.key == key), None)


def add_brought_items(growth: "Growth") -> None:
    creature = growth.creature
    for wanted, level in creature.assumptions.settled.items():
        if not isinstance(wanted, _Wanted):
            continue
        owner = next((item for item in creature.items if item.key == wanted.owner), None)
        record = creature.compendium.linked(wanted.link)
        if owner and record:
            item = growth.create(record, wanted.item_key, f"{record.common.name} comes with {owner.name}", owner)
            if is_number(level):
                item.start("level", Given(level, f"{owner.name} gives it at level {level}"))
            growth.complete(item)
