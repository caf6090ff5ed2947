"""Turns a stat block into a creature file of our own."""

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.dnd5e.srd.actions import action_features, legendary_feature
from ruleslawyer.games.dnd5e.srd.attacks import Strike, attacks_per_action, is_a_set_routine, is_attack, strikes
from ruleslawyer.games.dnd5e.srd.body import body, prose
from ruleslawyer.games.dnd5e.srd.included import without_included
from ruleslawyer.games.dnd5e.srd.riders import with_riders
from ruleslawyer.games.dnd5e.srd.schema import Entry, Flaw, Spellcasting, StatBlock
from ruleslawyer.games.dnd5e.srd.traits import match
from ruleslawyer.games.schema import validated
from ruleslawyer.resources import table
from ruleslawyer.sources.entries import Document


def translated(document: Document, file: str) -> Document:
    """Its features start with one for each trait, in the stat block's order."""
    try:
        return _creature(validated(StatBlock, document, file))
    except Flaw as flaw:
        raise RulesLawyerError(str(flaw), file=file, place=flaw.place) from None


def _creature(block: StatBlock) -> Document:
    creature, features = body(block), []
    attacks = [
        strike
        for index, entry in enumerate(block.actions)
        if is_attack(entry)
        for strike in strikes(entry, f"actions[{index}]")
    ]
    for trait in block.special_abilities:
        feature, attacks = _trait(trait, block, attacks)
        features.append(feature)
    features += [each for trait in block.special_abilities for each in _printed_spell_dc(trait, block)]
    riders, attacks = with_riders(attacks)
    features += riders
    for index, entry in enumerate(block.actions):
        if entry.actions or entry.action_options:
            creature["attacks-per-action"], unread = attacks_per_action(entry)
            if unread:
                features.append(prose(entry.name, entry.desc))
            elif is_a_set_routine(entry, attacks):
                features.append(prose(f"What makes up its {entry.name}", entry.desc))
        elif not is_attack(entry):
            features += action_features(entry, block, f"actions[{index}]")
    names = [each.name for each in attacks]
    for index, entry in enumerate(block.legendary_actions):
        features.append(legendary_feature(entry, block, names, f"legendary_actions[{index}]"))
    features += [_trait(entry, block, attacks)[0] for entry in block.reactions]
    return creature | {
        "attacks": [each.document for each in attacks],
        "legendary-actions": table("dnd5e/srd/words")["legendary_actions"] if block.legendary_actions else 0,
        "features": features + creature["features"],
    }


def _trait(trait: Entry, block: StatBlock, attacks: list[Strike]) -> tuple[Document, list[Strike]]:
    if trait.spellcasting:
        return _spellcasting(trait.name, trait.spellcasting), attacks
    unmatched = prose(trait.name, trait.desc), attacks
    if not (found := match(trait, block, [each.name for each in attacks])):
        return unmatched
    return (without_included(found, attacks) or unmatched) if found.included else (found.use, attacks)


def _spellcasting(name: str, casting: Spellcasting) -> Document:
    return {
        "feature": table("dnd5e/srd/words")["spellcasting"],
        "name": name,
        "variables": [casting.ability, sum(casting.slots.values())],
        "omits": ", ".join(spell.name for spell in casting.spells),
    }


def _printed_spell_dc(trait: Entry, block: StatBlock) -> list[Document]:
    casting = trait.spellcasting
    if not casting or casting.dc in (None, block.usual_dc(casting.ability)):
        return []
    printed = {"trigger": ["passive"], "effects": [{"effect": ["Set N = N", "SPELLDC", casting.dc]}]}
    text = f"The stat block prints {casting.dc}, where the formula gives {block.usual_dc(casting.ability)}."
    return [{"feature": {"name": "Printed spell DC", "text": text, "subfeatures": [printed]}}]
