"""The best rank that a character has with a weapon or a suit of armor."""

from collections.abc import Iterable

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.proficiencies import Proficiency
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.tables import rank_name
from ruleslawyer.model.condition import all_of
from ruleslawyer.model.expression import ZERO
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.store import Cell


def best_rank(creature: Creature, kind: str, names: Iterable[str], item: Item | None) -> Cell:
    """`kind` is attack or defense, and `names` are the proficiencies that cover the item by name."""
    rank = Cell(f"the rank with {item.name if item else 'no armor'}", ZERO, rank_name)
    for name in names:
        path = f"system.proficiencies.{kind}s.{name}.rank"
        if path in creature.data.cells:
            rank.write(creature.settled_read(path), GREATEST)
    for rule, applies, own_rank in creature.offers.of(Proficiency, kind) if item else ():
        if item and rule.fields.definition:
            covers = bind(rule.fields.definition, creature.options.item_view(item))
            rank.write(own_rank.read(), GREATEST, guard=all_of(applies, covers), source=rule.source)
    return rank


def named(creature: Creature, item: Item, path: str) -> str:
    """A property of an item that rules can alter and that names something, such as its group."""
    value = creature.assumptions.value((item.key, path), item.read(path), item.source)
    return value if isinstance(value, str) else ""
