"""Effects and conditions: the options that they set, and which of them are active."""

import re
from functools import partial

from ruleslawyer.games.formulas import formula
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import BADGE, Item
from ruleslawyer.games.pf2e.paths import path_from
from ruleslawyer.games.pf2e.schemas.items import Effect
from ruleslawyer.games.pf2e.slugs import effect_slug
from ruleslawyer.model.condition import NEVER, Condition, Truthy, Worded, all_of, negation
from ruleslawyer.model.expression import Constant, Expression, Shown, Wording
from ruleslawyer.model.operators import AT_LEAST, GREATER, GREATEST
from ruleslawyer.model.source import Source
from ruleslawyer.model.store import Cell, stated_value
from ruleslawyer.model.values import ABSENT

_DIE = re.compile(r"(?<=[\d)])d(\d{1,3})\b", re.ASCII)


def add_effects(creature: Creature) -> None:
    for item in creature.of_type("effect", "affliction"):
        effect, option = item.record.aspect(Effect), f"self:{item.type}:{effect_slug(item.slug)}"
        creature.options.set([option], item.source, item.presence)
        if (
            isinstance(effect.badge, str)
            and _DIE.search(effect.badge)
            and stated_value(item.read(BADGE))[0] == effect.badge
        ):
            _average_badge(creature, item, effect.badge)
        if effect.badge is not None:
            _raise_measure(creature, option, item.read(BADGE), item.source, item.presence)
        if effect.expired:
            item.standing.append(Worded(NEVER, "", f"{item.name} has expired"))
    for item in creature.of_type("condition"):
        if not item.in_memory:
            admit(creature, item, item.presence, item.source)


def _average_badge(creature: Creature, item: Item, dice: str) -> None:
    """Foundry rolls these dice when the effect arrives, and its rules read the result."""
    item.unrolled = dice
    stand_in = "its average, rounded down, stands in for that" + " except as the die of a check" * (dice == "1d20")
    creature.note(f"{item.name} rolls `{dice}`; {stand_in}. `--choose {item.slug}:badge=N` gives the roll.")
    item.start(BADGE, _average(creature, item, dice))


def reread_badges(creature: Creature) -> None:
    """Foundry rolls a badge on a prepared creature, so its formula sees what the first phase of rules wrote."""
    for item in creature.of_type("effect", "affliction"):
        if item.unrolled and "@actor" in item.unrolled:
            item.cell(BADGE).write(_average(creature, item, item.unrolled))


def _average(creature: Creature, item: Item, dice: str) -> Expression:

    average = _DIE.sub(lambda die: f" * ({die[1]} + 1) / 2", dice)
    return formula(f"floor({average})", partial(path_from, creature, item))


def admit(creature: Creature, item: Item, present: Condition, source: Source) -> None:
    """A condition arrives if `present` holds. It sets its options even where another makes it inactive."""
    effect, option = item.record.aspect(Effect), f"self:condition:{item.slug}"
    creature.options.set(
        [option, *[f"{option}:{effect.persistent_type}"] * bool(effect.persistent_type)], source, present
    )
    if effect.is_valued:
        _raise_measure(creature, option, item.read(BADGE), source, present)
    for other, other_present in creature.conditions:
        theirs = other.record.aspect(Effect)
        if item.slug in theirs.overrides:
            _yield_to(item, other_present, f"{other.name} overrides {item.name}")
        if other.slug in effect.overrides:
            _yield_to(other, present, f"{item.name} overrides {other.name}")
        if (other.slug, theirs.persistent_type) != (item.slug, effect.persistent_type):
            continue
        if effect.is_valued:
            new, old = item.read(BADGE), other.read(BADGE)
            _yield_to(item, all_of(other_present, Truthy(AT_LEAST(old, new))), _already(creature, other, old))
            _yield_to(other, all_of(present, Truthy(GREATER(new, old))), _already(creature, item, new))
        else:
            origin = f", from {other.granter.name}" if other.granter else ""
            _yield_to(item, other_present, f"{creature.name} is already {other.name}{origin}")
    creature.conditions.append((item, present))


def _already(creature: Creature, item: Item, value: Expression) -> Wording:
    return f"{creature.name} is already {item.name} ", Shown(value), ", and only the highest value counts"


def _yield_to(item: Item, rival_counts: Condition, reason: Wording) -> None:
    item.standing.append(Worded(negation(rival_counts), "", reason))


def _raise_measure(creature: Creature, prefix: str, value: Expression, source: Source, guard: Condition) -> None:
    scope = creature.options.everywhere
    if prefix not in scope.measures:
        scope.measure(prefix, Cell(f"`{prefix}`", Constant(ABSENT)))
    scope.measures[prefix][0].write(value, GREATEST, guard=guard, source=source)
