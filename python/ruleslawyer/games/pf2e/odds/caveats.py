"""Notes on what the odds leave to the players."""

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements.modifiers import ModifierOffer
from ruleslawyer.games.pf2e.odds.recipient import bars_all_of
from ruleslawyer.games.pf2e.statistics.iwr import LISTS, defenses_of
from ruleslawyer.games.pf2e.statistics.roll import Roll
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import all_of, any_of, negation
from ruleslawyer.model.options import Has


def note_unrolled(asker: Creature, roll: Roll, target: Creature | None) -> None:
    """What could stop an attack or an effect before its check is rolled."""
    view, known = roll.view(), table("iwr")
    is_aimed = target is not None or "attack-roll" in roll.domains
    for role, conditions in known["flat_checks"].items() if is_aimed else ():
        who = "The target" if role == "target" else roll.creature.name
        for condition in conditions:
            words = f"{who} is {condition}. The flat check that this may call for is left out."
            asker.note(words, all_of(Has(f"{role}:condition:{condition}", view), negation(Has("area-effect", view))))
    for entry, _ in defenses_of(target, "immunity") if target else ():
        if target and (trait := known["whole_effects"].get(entry.against.name)):
            name = roll.item.name if roll.item else "This"
            words = f"{name} has the {trait} trait, and {target.name} is immune to that. "
            if bars_all_of(roll, entry.against.name):
                words += "It has no effect, whatever the die shows."
            elif entry.against.name in known["item_traits"]:
                words += f"Foundry takes all its damage away; by the book, only its {trait} effects fail."
            else:
                words += f"Its {trait} effects fail, whatever the die shows; the rest may still work."
            asker.note(words, all_of(entry.stands, any_of(Has(trait, view), Has(f"item:trait:{trait}", view))))


def note_unautomated(asker: Creature, target: Creature) -> None:
    """The defenses that no roll option tells. Those against whole effects have their own note."""
    for kind in LISTS:
        for entry, _ in defenses_of(target, kind):
            if kind != "immunity" and entry.against.definition is None:
                asker.note(f"{target.name}’s {kind} “{entry.against.label}” is for the players to apply.", entry.stands)
            for case in (*entry.exceptions, *entry.doubling):
                if case.definition is None:
                    words = f"“{case.label}” in {target.name}’s {kind} to {entry.against.label} is taken not to hold."
                    asker.note(words, entry.stands)


def note_healing_received(asker: Creature, target: Creature) -> None:
    for offer in target.offers.of(ModifierOffer, "healing-received"):
        asker.note(f"{offer.rule.label} may change the healing that {target.name} gets, and is left out.", offer.active)
