"""Saved rolls, each beside the domains and roll options that we derive for the same statistic of the same actor."""

import json
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from ruleslawyer import Situation
from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.preparing import run_steps
from ruleslawyer.games.pf2e.statistics.sheet import list_statistics
from ruleslawyer.model.options import Has, Layer
from ruleslawyer.model.preparation import Assumptions
from ruleslawyer.model.values import ABSENT, plain
from ruleslawyer.solver.settling import Inquiry, settle


class Setting(NamedTuple):
    domains: frozenset
    options: frozenset


class Pair(NamedTuple):
    actor: dict
    kind: str
    statistic: str
    recorded: Setting
    derived: Setting


def pairs(knowledge, world):
    """One for each roll whose actor is at hand and still has the statistic."""
    actors = {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in (world / "actors").glob("*.json")}
    rolls = defaultdict(list)
    for line in (world / "messages.jsonl").read_text(encoding="utf-8").splitlines():
        context = json.loads(line)["flags"]["pf2e"].get("context", {})
        if context.get("actor") in actors and context.get("domains"):
            rolls[context["actor"]].append(context)
    for key, contexts in rolls.items():
        actor = actors[key]
        master = actors.get(actor["system"].get("master", {}).get("id"))
        settings = _settings(knowledge, actor, Situation(master=master))
        for context in contexts:
            recorded = Setting(frozenset(context["domains"]), frozenset(context["options"]))
            names = [
                name for name, setting in settings.items() if _is_same_roll(context["type"], name, recorded, setting)
            ]
            if names:
                name = min(names, key=lambda name: len(settings[name].domains ^ recorded.domains))
                yield Pair(actor, context["type"], name, recorded, settings[name])


def _is_same_roll(kind, name, recorded, derived):
    if kind in ("attack-roll", "damage-roll"):
        if "spell-attack" in recorded.domains:
            traditions = {domain for domain in recorded.domains if domain.endswith("-spell-attack")}
            return name.startswith("spell-attack") and traditions <= derived.domains
        # An item keeps its id, and a weapon's usages differ in these.
        marks = {option for option in recorded.options if option.startswith("item:id:")}
        marks |= (
            recorded.options & {"item:melee", "item:ranged"}
            if "strike-damage" in recorded.domains or kind == "attack-roll"
            else set()
        )
        return name.startswith(f"{kind.removesuffix('-roll')}:") and bool(marks) and marks <= derived.options
    if kind == "initiative":
        return name.startswith("initiative:") and name.partition(":")[2] in recorded.domains
    return f"check:statistic:{name}" in recorded.options


class _Watched:
    """A subject that keeps the creature of its last pass, where the setting of each roll is."""

    def __init__(self, subject):
        self.subject = subject

    def prepare(self, situation, settled):
        self.creature = Creature(self.subject.record, self.subject.compendium, situation, Assumptions(settled))
        run_steps(self.creature)
        list_statistics(self.creature)
        return self.creature.preparation


def _settings(knowledge, actor, situation):
    watched = _Watched(knowledge.load(actor)._subject)
    outcome = settle(Inquiry(watched, situation, partial(_ask, watched)))
    solution, settings = outcome.solution, {}
    for name, (domains, flags, measures) in outcome.asked.items():
        values = [(prefix, solution.value(read)) for prefix, read in measures]
        settings[name] = Setting(
            frozenset(domain.name for domain in domains if solution.holds(domain.reach)),
            frozenset(flag.option for flag in flags if solution.holds(flag))
            | {f"{prefix}:{plain(value)}" for prefix, value in values if value not in (ABSENT, None, "")},
        )
    return settings


def _ask(watched, preparation, program):
    asked = {}
    for name, build in (preparation.statistics | preparation.off_sheet).items():
        roll = None if name.endswith("-dc") else watched.creature.rolls.get(build())
        if roll:
            view = roll.view()
            flags = [Has(option, view) for option in _names(view, "flags")]
            measures = [(prefix, read) for prefix in _names(view, "measures") for read in view.measures(prefix)]
            domains = list(roll.domains.values())
            for part in (*flags, *(read for _, read in measures), *(domain.reach for domain in domains)):
                program.ask(part)
            asked[name] = domains, flags, measures
    return asked


def _names(view, sort):
    layers = (*view.layers, *map(Layer, view.overrides))
    return {
        seen + name[len(own) :] for scope, seen, own in layers for name in getattr(scope, sort) if name.startswith(own)
    }
