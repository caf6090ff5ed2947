"""What an answer about a Saga character leaves out, or takes on trust."""

import re
from collections.abc import Iterator

from ruleslawyer.games.slugs import sluggify
from ruleslawyer.games.swse.hero import Hero
from ruleslawyer.games.swse.schemas.rules import AbilityScoreModifier, Bonus, Reroll, SetOption
from ruleslawyer.games.swse.tables import ABILITIES, SKILLS, TERMS
from ruleslawyer.model.preparation import Fault
from ruleslawyer.model.situation import Situation
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.values import signed


def report_omissions(hero: Hero, situation: Situation) -> None:
    hero.preparation.faults += _faults(hero)
    for rule in hero.rules_of(Bonus):
        if (kind := rule.fields.bonus_type.lower()) not in TERMS["bonus_types"]:
            hero.note(f"“{kind}”, in {rule.source.title}, is not a usual bonus type. Only the best of it counts.")
    for reroll in hero.rules_of(Reroll):
        if reroll.fields.times_per_encounter and re.search(r"reroll any\b", reroll.fields.description):
            hero.note(f"The text of {reroll.holder.carrier.name} sets no limit on its reroll, but its rule does.")
    if hero.build.condition_step == len(TERMS["condition_track"]) - 1:
        hero.note(f"{hero.name} is helpless, at the end of the condition track, and can take no actions.")
    _note_ability_changes(hero)
    _note_doubtful_input(hero, situation)


def _faults(hero: Hero) -> Iterator[Fault]:
    for holder in hero.holders:
        present = hero.presence(holder)
        for source, reason in holder.problems:
            aimed = TERMS["aims"].get(source.key)
            yield Fault(source, reason, present, None if aimed is None else frozenset(aimed))
        if holder.prose is not None:
            source = Source(holder.carrier, holder.pick.kind if holder.pick else "trait")
            yield Fault(source, "it has no rule elements, only text", present, _mentioned(holder.prose))
    species = hero.build.species
    if species.equipment_grants:
        yield Fault(Source(Carrier(species.name), "equipmentGrants"), "its equipment is not added; list it in the file")
    if (armor := hero.build.armor) and armor.weight.lower() != armor.category:
        reason = f"it is taken as {armor.category} armor, and what it does as “{armor.weight}” is left out"
        yield Fault(Source(Carrier(armor.name), "armor"), reason, selectors=frozenset({"damage-reduction"}))
    if species.speed is None:
        reason = f"it has no speed on record, so the usual {TERMS['usual_speed']} squares are used"
        yield Fault(Source(Carrier(species.name), "species"), reason, selectors=frozenset({"speed"}))
    known = {*hero.preparation.statistics, *hero.preparation.off_sheet, *TERMS["groups_of_statistics"], "hp"}
    for selector, offered in hero.offers.items():
        if selector not in known and not selector.endswith(("-attack", "-damage", "-skills")):
            yield from (Fault(offer.rule.source, f"there is no statistic called “{selector}”") for offer in offered)


def _mentioned(prose: str) -> frozenset[str] | None:
    """The statistics that a text could be about. With no text, it could be any."""
    if not prose:
        return None
    words = f"-{sluggify(prose)}-"
    phrases = {skill: [skill] for skill in SKILLS} | TERMS["mentions"]
    return frozenset(
        selector for phrase, selectors in phrases.items() if f"-{phrase}" in words for selector in selectors
    )


def _note_doubtful_input(hero: Hero, situation: Situation) -> None:
    build = hero.build
    own_options = {rule.fields.option for rule in hero.rules_of(SetOption)}
    if build.character.abilities.constitution is None and "species:droid" not in own_options:
        hero.note(f"The file gives no `con`, so {hero.name} is taken to be a droid.")
    if build.armor and build.armor.fortitude < 0:
        hero.note(f"{build.armor.name} has a negative Fortitude bonus on record. `armor` in the file can correct it.")
    for option in situation.options:
        if ":" not in option and option not in own_options:
            hero.note(f"A context needs its prefix: write `--option context:{option}`.")


def _note_ability_changes(hero: Hero) -> None:
    applied = {rule.fields.ability for rule in hero.rules_of(AbilityScoreModifier)}
    changes = [
        f"{signed(change)} {ABILITIES[key]}"
        for key, change in hero.build.species.ability_changes.items()
        if change and key in ABILITIES and ABILITIES[key].lower() not in applied
    ]
    if changes:
        hero.note(
            f"No rule applies {hero.build.species.name}’s {', '.join(changes)}, so `abilities` should include it."
        )
