"""One pass over a creature: Foundry's own steps and the steps of its rules, in one order."""

from collections.abc import Callable
from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.changes import assemble
from ruleslawyer.games.pf2e.rule_steps import rule_steps
from ruleslawyer.games.pf2e.statistics import sheet, weapons
from ruleslawyer.games.pf2e.steps import attributes, base, conditions, gear, origins, publishing
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.preparation import Step
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.solver.schedule import in_order

_FIRST, _LAST = -1e12, 1e12
_OWN_STEPS: list[tuple[str, float, str, Callable[[Creature], None]]] = [
    ("base", _FIRST, "level, stored ranks and defaults", base.read_base_data),
    ("base", _FIRST, "unarmed attacks and shield bashes", weapons.add_implied_weapons),
    ("items", _FIRST, "ancestry, background, class and feats", origins.add_origins),
    ("items", _FIRST, "armor and shield", gear.add_gear),
    ("items", _FIRST, "effects and conditions", conditions.add_effects),
    ("load", _LAST, "attribute boosts", attributes.apply_boosts),
    ("ranks", _FIRST, "options for attributes and ranks", publishing.publish_ranks),
    ("ranks", _FIRST, "options for traits", publishing.publish_traits),
    ("ranks", _FIRST, "options for gear", gear.publish_gear),
    ("statistics", _FIRST, "options for size", publishing.publish_size),
    ("statistics", _LAST, "Hit Points, Speeds and class DCs", sheet.derive_totals),
]


def run_steps(creature: Creature) -> None:
    assemble(creature)
    own = [
        Step(phase, priority, (-1, place), Source(Carrier(name)), partial(run, creature))
        for place, (phase, priority, name, run) in enumerate(_OWN_STEPS)
    ]
    preparation = creature.preparation
    preparation.steps = in_order(list(table("elements")["phases"]), [*own, *rule_steps(creature)])
    for step in preparation.steps:
        step.run()
    kinds = [creature.roles[role].name for role in ("ancestry", "class") if role in creature.roles]
    noun = " ".join(kinds) or ("creature" if creature.type == "npc" else creature.type)
    preparation.summary = f"level {creature.stated_level} {noun}"
