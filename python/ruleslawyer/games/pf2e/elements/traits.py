"""ActorTraits: traits gained and lost."""

from ruleslawyer.games.pf2e.rule import Element, Fields, Rule
from ruleslawyer.games.schema import Several
from ruleslawyer.model.expression import FALSE, TRUE


class ActorTraits(Fields):
    add: Several = ()
    remove: Several = ()


def change_traits(rule: Rule[ActorTraits]) -> None:
    guard, creature = rule.applies(), rule.creature
    for traits, truth in ((rule.fields.add, TRUE), (rule.fields.remove, FALSE)):
        for trait in traits:
            creature.traits.cell(trait).write(truth, guard=guard, source=rule.source)
            creature.options.everywhere.cell(f"self:trait:{trait}").write(truth, guard=guard, source=rule.source)


ELEMENTS = {"ActorTraits": Element(ActorTraits, change_traits)}
