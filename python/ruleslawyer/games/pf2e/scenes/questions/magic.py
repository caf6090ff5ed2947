"""Questions about spells, abilities that call for a save, and afflictions."""

from collections.abc import Callable
from typing import Any

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.records import ItemRecord, dig
from ruleslawyer.games.pf2e.scenes.cast import Cast
from ruleslawyer.games.pf2e.scenes.magic.ability_facts import ability_facts
from ruleslawyer.games.pf2e.scenes.magic.affliction_text import read_affliction
from ruleslawyer.games.pf2e.scenes.magic.slots import focus_pool, sources, spell_list
from ruleslawyer.games.pf2e.scenes.magic.spell_facts import as_cast, description_of, spell_facts
from ruleslawyer.games.pf2e.spells import variants
from ruleslawyer.games.pf2e.statistics.iwr import defenses_of
from ruleslawyer.games.scenes.contract import Reply, Table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.scene import Compound, Term, rows
from ruleslawyer.model.statistic import Line
from ruleslawyer.solver.program import Program


def _creature(cast: Cast, who: str, table: Table) -> Creature:
    return cast.evaluate(who, table.state, "creature", lambda creature, _: creature, proofs=False).asked


def _copies(creature: Creature, name: str) -> list[Item]:
    return [each for each in creature.of_type("spell") if name in (each.slug, sluggify(each.name.partition(" (")[0]))]


def _spell_sources(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question
    creature = _creature(cast, who, table)
    copies = [each.record for each in _copies(creature, name)]
    return Reply(list(sources(cast.record(who), [each.record for each in creature.items], copies)))


def _spell_list(cast: Cast, question: Compound, table: Table) -> Reply:
    return Reply(list(spell_list([each.record for each in _creature(cast, question[1], table).items])))


def _focus_points(cast: Cast, question: Compound, table: Table) -> Reply:
    items = [each.record for each in _creature(cast, question[1], table).items]
    return Reply([("pool", *focus_pool(cast.record(question[1]), items))])


def _spell_forms(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question
    spell = _copies(_creature(cast, who, table), name)[0]
    forms = variants(spell)

    def actions(overlay: dict[str, Any]) -> int:
        time = dig(overlay, "system.time.value")
        time = str(time if isinstance(time, str | int) else dig(spell.record.document, "system.time.value"))
        return int(time) if time.isdecimal() else 0

    values: list[Term] = [("form", variant, actions(overlay)) for variant, overlay in forms.items()]
    values += [("unnamed", variant) for variant in forms if variant.isdecimal()]
    return Reply([*values, ("all", ("", *sorted(forms)) if forms else "none")])


def _spell(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name, variant, rank = question
    creature = _creature(cast, who, table)
    spell = _copies(creature, name)[0]
    called = f"{spell.slug}:spell" if f"attack:{spell.slug}" in creature.preparation.statistics else spell.slug
    record = as_cast(spell.record, variants(spell)[variant] if variant else {}, variant, rank)
    called = f"{called}:{variant}".removesuffix(":")
    return Reply(list(spell_facts(record, called, who, rank, cast.compendium)))


def _save_ability(cast: Cast, question: Compound, table: Table) -> Reply:
    _, who, name = question
    creature = _creature(cast, who, table)
    owned = (each for each in creature.items if each.type not in ("spell", "melee"))
    item = next((each for each in owned if name in (each.slug, sluggify(each.name))), None)
    return Reply(list(ability_facts(creature, item, who)) if item else [])


def _immunities(cast: Cast, question: Compound, table: Table) -> Reply:
    """Those that have no exceptions, by what they are against."""

    def ask(creature: Creature, program: Program) -> list[tuple[str, Line]]:
        found = [
            (entry.against.name, line) for entry, line in defenses_of(creature, "immunity") if not entry.exceptions
        ]
        for _, line in found:
            program.ask(line)
        return found

    outcome = cast.evaluate(question[1], table.state, "immunities", ask, proofs=False, only_reads=True)
    names = [name for name, line in outcome.asked if outcome.solution.verdict(line) == "applies"]
    return Reply([name.removesuffix("-effects") for name in names])


def _affliction_item(cast: Cast, name: str, source: Term, table: Table) -> ItemRecord:
    items = cast.items(source, table.state) if isinstance(source, str) else []
    staged = [each for each in items if "Stage 1" in description_of(each)]
    if own := next((each for each in staged if name in (each.slug, sluggify(each.common.name))), None):
        return own
    try:
        return cast.compendium.named(name)
    except RulesLawyerError:
        known = {*(each.slug for each in staged), *(each for each, _ in rows(table.state, "scene_affliction"))}
        hint = did_you_mean(name, known) or " Define it under `afflictions`, or name the creature that has it as `by`."
        raise RulesLawyerError(f"no affliction is called “{name}”.{hint}") from None


def _affliction(cast: Cast, question: Compound, table: Table) -> Reply:
    item = _affliction_item(cast, question[1], question[2], table)

    def is_condition(slug: str) -> bool:
        return cast.compendium.linked(f"Compendium.pf2e.conditionitems.Item.{slug}") is not None

    facts = read_affliction(item.common.name, description_of(item), is_condition)
    if item.physical and not any(fact[0] == "level" for fact in facts):
        facts.append(("level", item.common.level or 0))
    return Reply([*facts, *[("trait", trait) for trait in item.common.traits]])


ANSWERS: dict[str, Callable[[Cast, Compound, Table], Reply]] = {
    "spell_sources": _spell_sources,
    "spell_list": _spell_list,
    "focus_points": _focus_points,
    "spell_forms": _spell_forms,
    "spell": _spell,
    "save_ability": _save_ability,
    "whole_immunities": _immunities,
    "affliction": _affliction,
}
