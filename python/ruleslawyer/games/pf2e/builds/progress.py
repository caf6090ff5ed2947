"""A character's ranks, attributes and spellcasting through its levels, as far as its file tells."""

from collections.abc import Iterator, Sequence
from math import floor

from ruleslawyer.games.pf2e.builds.evaluation import Evaluation
from ruleslawyer.games.pf2e.builds.gains import field_gains, texts_at, with_implied
from ruleslawyer.games.pf2e.builds.holdings import Held
from ruleslawyer.games.pf2e.builds.profiling import term_of
from ruleslawyer.games.pf2e.builds.prose import ANY_LORE, ANY_SKILL
from ruleslawyer.games.pf2e.builds.slots import rank_ceiling
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.schemas.items import Origin, SpellcastingEntry
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, table
from ruleslawyer.model.career import Gain
from ruleslawyer.model.chronicle import Allowance, Ladder
from ruleslawyer.model.requirement import AtLeast


def ladders(evaluation: Evaluation, everything: Sequence[Held]) -> Iterator[Ladder]:
    creature = evaluation.creature
    document, last = creature.record.document, creature.stated_level
    increases, training = (dig(document, f"flags.ruleslawyer.{flag}") for flag in ("skillIncreases", "skillTraining"))
    by_prose = {skill for held in everything for skill in held.profile.raised_skills}
    for name, final in evaluation.ranks.items():
        kind, skill, *_ = name.split(":")
        if kind != "skill" or not final:
            continue
        is_lore = skill in creature.lores
        is_free = (
            skill in by_prose or (ANY_LORE if is_lore else ANY_SKILL) in by_prose or skill in creature.situation.train
        )
        if isinstance(increases, dict) and isinstance(training, dict):
            raised_at = [level for level in _levels_listing(skill, increases) if level <= last]
            is_stored = (
                is_lore or skill in creature.situation.train or dig(document, f"system.skills.{skill}.rank") == 1
            )
            yield Ladder(name, final, raised_at, min(_levels_listing(skill, training), default=int(is_stored)), is_free)
        elif last < creature.record.common.level:  # The stored rank is that of a later level.
            yield Ladder(name, min(final, rank_ceiling(last)), is_free=True)
        else:
            yield Ladder(name, final, is_free=is_free or (is_lore and final == 1))


def _levels_listing(skill: str, record: dict[str, object]) -> list[int]:
    return [int(level) for level in record if level.isdecimal() for each in texts_at(record, level) if each == skill]


def loose_gains(evaluation: Evaluation, everything: Sequence[Held]) -> Iterator[Gain]:
    creature = evaluation.creature
    last = creature.stated_level
    for name, rank in evaluation.ranks.items():
        if name.endswith("-lore:rank"):
            yield from (Gain("skill:lore:rank", step, 0, AtLeast(name, step)) for step in range(1, rank + 1))
        elif name == "self:size":
            yield Gain(name, rank)
        elif not name.startswith("skill:"):
            yield from with_implied(Gain(name, rank, last))
            if not all(held.is_known for held in everything if held.item.type == "class"):
                yield from with_implied(Gain(name, rank, is_sure=False))
    for attribute, by_level in evaluation.attributes.items():
        name, final = f"attribute:{attribute}:mod", floor(by_level[max(by_level)])
        if creature.record.common.attributes:  # They are entered by hand, so each later boost may have been in it.
            boosts = [level for level in table("creature")["boost_levels"] if level <= last]
            yield from (Gain(name, final - later, level) for later, level in enumerate(reversed(boosts)))
            yield Gain(name, final, is_sure=False)
        else:
            yield from (Gain(name, floor(modifier), level) for level, modifier in by_level.items())
    dated = {gain.name for held in everything for gain in held.profile.gains if gain.is_sure}
    yield from (gain for gain in dict.fromkeys(_undated(creature)) if gain.name not in dated)


def _undated(creature: Creature) -> Iterator[Gain]:
    """No file says when it came by its spells and languages, so they count from the start unless an item gives them."""
    for spell in creature.of_type("spell"):
        yield from field_gains(spell.record, term_of(spell.record))
        if "focus" in spell.traits:
            yield from with_implied(Gain("focus-pool"))
    for item in creature.of_type("spellcastingEntry"):
        entry = item.record.aspect(SpellcastingEntry)
        if entry.category not in ("ritual", "items"):
            names = ["", f":tradition:{entry.tradition}", f":category:{entry.category}"]
            names += [":slots"] * (entry.category in ("prepared", "spontaneous"))
            yield from (Gain(f"self:caster{name}") for name in names)
    languages = texts_at(creature.record.document, "system.details.languages.value")
    yield from (Gain(f"language:{language}") for language in languages)
    yield Gain("languages:count", len(languages))
    yield from (Gain(f"strike:{each.slug}") for each in creature.of_type("weapon") if each.common.category == "unarmed")


def boosts(creature: Creature) -> Iterator[Allowance]:
    if creature.record.common.attributes:
        return
    chosen, known = creature.record.aspect(Character).boosts, table("builds")
    for level in table("creature")["boost_levels"]:
        if level <= creature.stated_level:
            yield Allowance(f"the boosts of level {level}", level, known["boosts_at_once"], chosen.get(level, ()))
    for role in ("ancestry", "background"):
        if item := creature.roles.get(role):
            origin = item.record.aspect(Origin)
            offered = [slot for slot in origin.boosts.values() if slot.value]
            due, made = len(offered), [slot.chosen for slot in offered if slot.chosen in ATTRIBUTES]
            if origin.alternate_boosts is not None:
                due, made = known["free_ancestry_boosts"], list(origin.alternate_boosts)
            yield Allowance(f"the {role}’s boosts", 1, due, [str(each) for each in made])
