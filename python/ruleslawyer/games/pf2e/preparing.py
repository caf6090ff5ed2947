"""One pass over a creature: Foundry's own steps and the steps of its rules, in one order."""

from collections.abc import Callable
from functools import partial

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.inventory.changes import assemble
from ruleslawyer.games.pf2e.rule_steps import rule_steps
from ruleslawyer.games.pf2e.statistics import iwr, sheet, weapons
from ruleslawyer.games.pf2e.steps import attributes, base, conditions, gear, magic, origins, progression, publishing
from ruleslawyer.games.pf2e.steps.adjustment import adjustment_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.preparation import Step
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.solver.schedule import in_order

_FIRST, _LAST = -1e12, 1e12
_OwnStep = tuple[str, float, str, Callable[[Creature], None]]
_OWN_STEPS: list[_OwnStep] = [
    ("base", _FIRST, "level, stored ranks and defaults", base.read_base_data),
    ("base", _FIRST, "unarmed attacks and shield bashes", weapons.add_implied_weapons),
    ("base", _FIRST, "the traditions of spells", magic.give_traditions),
    ("items", _FIRST, "ancestry, background, class and feats", origins.add_origins),
    ("items", _FIRST, "armor and shield", gear.add_gear),
    ("items", _FIRST, "effects and conditions", conditions.add_effects),
    ("load", _LAST, "attribute boosts", attributes.apply_boosts),
    ("ranks", _FIRST, "options for attributes and ranks", publishing.publish_ranks),
    ("ranks", _FIRST, "options for traits", publishing.publish_traits),
    ("ranks", _FIRST, "options for gear", gear.publish_gear),
    ("ranks", _FIRST, "the dice that effects roll", conditions.reread_badges),
    ("statistics", _FIRST, "sanctified spells and abilities", magic.sanctify),
    ("statistics", _FIRST, "options for size", publishing.publish_size),
    ("statistics", _LAST, "Hit Points, Speeds and class DCs", sheet.derive_totals),
    ("statistics", _LAST, "the option for a familiar", publishing.publish_familiar),
]
_PROGRESSION_STEPS: list[_OwnStep] = [
    ("ranks", _FIRST, "the option for Automatic Bonus Progression", progression.publish_option),
    ("statistics", _FIRST, "Automatic Bonus Progression in place of runes", progression.replace_runes),
]


def run_steps(creature: Creature) -> None:
    has_progression = progression.VARIANT in creature.situation.variants
    if has_progression and creature.is_character:
        _assemble_with_progression(creature)
    else:
        assemble(creature)
    iwr.turn_away_immune(creature)
    if creature.situation.master is not None:
        _join_master(creature)
    own = [
        Step(phase, priority, (-1, place), Source(Carrier(name)), partial(run, creature))
        for place, (phase, priority, name, run) in enumerate(_OWN_STEPS + _PROGRESSION_STEPS * has_progression)
    ]
    preparation = creature.preparation
    preparation.steps = in_order(list(table("elements")["phases"]), [*own, *rule_steps(creature)])
    for step in preparation.steps:
        step.run()
    if creature.record.is_named:
        from ruleslawyer.games.pf2e.named.choices import ask_solver  # Foundry's actors do not pay for the import.

        ask_solver(creature)
    preparation.summary = _summary(creature)


def _assemble_with_progression(creature: Creature) -> None:
    asked = creature.situation
    creature.situation = progression.without_its_choices(asked)
    assemble(creature)
    creature.situation = asked
    creature.game_rules.core_rules += progression.skill_rules(creature)


def _join_master(creature: Creature) -> None:
    from ruleslawyer.games.pf2e.steps.master import join_master  # Few questions are about familiars.

    if creature.type != "familiar":
        raise RulesLawyerError(f"only a familiar has a master, and {creature.name} is not one", place="--master")

    def prepare(master: Creature) -> None:
        run_steps(master)
        sheet.list_statistics(master)

    join_master(creature, prepare)


def _summary(creature: Creature) -> str:
    if creature.type == "familiar" and creature.situation.master is None:
        return "familiar without a master"
    kinds = [creature.roles[role].name for role in ("ancestry", "class") if role in creature.roles]
    noun = " ".join(kinds) or ("creature" if creature.type == "npc" else creature.type)
    return " ".join(filter(None, (f"level {creature.stated_level}", adjustment_of(creature), noun)))
