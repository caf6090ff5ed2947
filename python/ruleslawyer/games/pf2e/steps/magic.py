"""The traits that spells and abilities take from whoever has them."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item_edits import Edit
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.steps.publishing import has_trait
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import all_of, negation
from ruleslawyer.model.source import Carrier, Source


def give_traditions(creature: Creature) -> None:
    """A spell is of the tradition of its entry, whatever other lists it is on."""
    entries = creature.of_type("spellcastingEntry")
    traditions = {entry.id: dig(entry.record.document, "system.tradition.value") for entry in entries}
    for spell in creature.of_type("spell") if entries else ():
        tradition = traditions.get(str(dig(spell.record.document, "system.location.value")))
        if tradition and isinstance(tradition, str):
            spell.extra_options.append(f"trait:{tradition}")


def sanctify(creature: Creature) -> None:
    known = table("items")["sanctification"]
    sides = [side for side in known["sides"] if side in creature.traits.flags]
    for item in creature.of_type(*known["types"]) if sides else ():
        for side in sides if known["trait"] in item.traits else ():
            alone = all_of(has_trait(creature, side), *[negation(has_trait(creature, s)) for s in sides if s != side])
            Edit(item, alone, Source(Carrier(f"the {known['trait']} trait"))).add_trait(side)
