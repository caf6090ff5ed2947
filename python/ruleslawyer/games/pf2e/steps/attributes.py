"""A character's attribute modifiers, from its boosts and flaws."""

from collections.abc import Iterator

from ruleslawyer.games.pf2e import equipment
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.schemas.actors import Character
from ruleslawyer.games.pf2e.schemas.items import Origin
from ruleslawyer.games.pf2e.steps import progression
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, table
from ruleslawyer.model.condition import ALWAYS, Condition, all_of, negation
from ruleslawyer.model.expression import Constant, Operator
from ruleslawyer.model.operators import MAXIMUM, MINIMUM, SUBTRACT
from ruleslawyer.model.source import Carrier, Source

_BOOST = Operator("boost", "a boost from {0}", "pf2e/character")
_APEX = Operator("apex", "an apex, from {0}", "pf2e/character")
_ONE = Constant(1)


def apply_boosts(creature: Creature) -> None:
    if not creature.is_character or creature.record.common.attributes:  # Stored modifiers mean manual entry.
        return
    for attribute, operator, source in _changes(creature):
        if attribute:
            creature.data.cell(f"system.abilities.{attribute}.mod").write(_ONE, operator, source=source)
    for attribute, source, guard in _apexes(creature):
        if attribute:
            creature.data.cell(f"system.abilities.{attribute}.mod").write(_ONE, _APEX, guard=guard, source=source)
    lowest, highest = table("creature")["attribute_range"]
    for attribute in ATTRIBUTES:
        cell = creature.data.cell(f"system.abilities.{attribute}.mod")
        cell.write(Constant(lowest), MAXIMUM)
        cell.write(Constant(highest), MINIMUM)


def _changes(creature: Creature) -> Iterator[tuple[str | None, Operator, Source]]:
    if ancestry := creature.roles.get("ancestry"):
        origin = ancestry.record.aspect(Origin)
        alternate = origin.alternate_boosts
        boosts = [slot.chosen for slot in origin.boosts.values()] if alternate is None else alternate
        flaws = [slot.chosen for slot in origin.flaws.values()] if alternate is None else []
        yield from ((attribute, _BOOST, ancestry.source) for attribute in (*boosts, origin.voluntary_boost))
        yield from ((attribute, SUBTRACT, ancestry.source) for attribute in (*flaws, *origin.voluntary_flaws))
    if background := creature.roles.get("background"):
        yield from (
            (slot.chosen, _BOOST, background.source) for slot in background.record.aspect(Origin).boosts.values()
        )
    if (own_class := creature.roles.get("class")) and (key := own_class.record.aspect(Origin).key_attribute):
        yield key.chosen, _BOOST, own_class.source
    chosen = creature.record.aspect(Character).boosts
    for level in table("creature")["boost_levels"]:
        if level <= creature.stated_level:
            source = Source(Carrier(f"level {level}"))
            yield from ((attribute, _BOOST, source) for attribute in chosen.get(level, ()))


def _apexes(creature: Creature) -> Iterator[tuple[str | None, Source, Condition]]:
    """Only the first that is there counts."""
    if progression.VARIANT in creature.situation.variants:
        yield progression.apex_attribute(creature), progression.SOURCE, ALWAYS
        return
    none_yet: Condition = ALWAYS
    for item in creature.items:
        state = item.physical
        if state and state.apex and (state.apex_selected or item.is_new) and equipment.is_invested(item):
            yield state.apex, item.source, all_of(none_yet, item.presence)
            if item.presence is ALWAYS:
                return
            none_yet = all_of(none_yet, negation(item.presence))
