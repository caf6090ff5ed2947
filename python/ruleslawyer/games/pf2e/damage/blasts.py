"""A kineticist's Elemental Blast: no Strike, but an attack and damage that rules describe in the creature's flags."""

import json
from functools import partial
from typing import Any, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.elements.special_statistics import special_check
from ruleslawyer.games.pf2e.item import SELECTIONS, Item
from ruleslawyer.games.pf2e.paths import item_path
from ruleslawyer.games.pf2e.statistics.modifier import attribute_modifier
from ruleslawyer.games.pf2e.statistics.roll import Domain
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.tables import damage_category, table
from ruleslawyer.games.slugs import title
from ruleslawyer.model.condition import Truthy, all_of
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression, Named, Shown
from ruleslawyer.model.operators import DIVIDE, FLOOR, GREATER, GREATEST, MINIMUM, NUMBER_OR, OTHERWISE
from ruleslawyer.model.statistic import Line, Statistic
from ruleslawyer.model.values import Structured, signed

_KNOWN: dict[str, Any] = table("damage")["blast"]


class _Blast(NamedTuple):
    action: Item
    element: str
    damage_type: str
    reach: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.action.name} ({title(self.element)})"


def list_blasts(creature: Creature, action: Item) -> None:
    """A sheet shows each element in melee, with its first type of damage. `:ranged` and `:TYPE` pick the others."""
    preparation = creature.preparation
    if _KNOWN["statistic"] not in preparation.statistics:
        return
    for element in creature.data.names_under(_KNOWN["path"]):
        types = _words(creature, f"{element}.damageTypes") if element != "infusion" else []
        infused = _words(creature, "infusion.damageTypes") if types else []
        for kind in ["", *dict.fromkeys(types + infused)] if types else ():
            for reach in ("melee", "ranged"):
                name = ":".join(filter(None, (action.slug, element, reach * (reach == "ranged"), kind)))
                blast = _Blast(action, element, kind or min(types), reach, name)
                home = preparation.off_sheet if kind or reach == "ranged" else preparation.statistics
                home[f"attack:{name}"] = partial(_attack, creature, blast)
                home[f"damage:{name}"] = partial(_damage, creature, blast)
    if not any(name.startswith(f"attack:{action.slug}:") for name in preparation.statistics):
        preparation.statistics[action.slug] = idle = partial(_without_elements, action)
        preparation.off_sheet |= {f"{kind}:{action.slug}": idle for kind in ("attack", "damage")}


def _without_elements(action: Item) -> Statistic:
    words = f"no element yet: it needs a chosen gate and `--with {_KNOWN['needs']}`"
    line = Line(action.slug, action.name, action.source, text=words)
    return Statistic(action.slug, action.name, "Strikes", STACKING, [line], "list")


def _words(creature: Creature, path: str) -> list[str]:
    listed = creature.assumptions.value(("blast", path), creature.data.read(f"{_KNOWN['path']}.{path}"))
    words = json.loads(listed.text) if isinstance(listed, Structured) else []
    return [str(word) for word in words] if isinstance(words, list) else []


def _as_used(creature: Creature, blast: _Blast) -> tuple[Item, list[str]]:
    """The action with the traits of this blast, and the options of its rolls."""
    action, kind = blast.action, blast.damage_type
    item = action.afresh(blast.name)
    is_trait = damage_category(kind) != "physical"
    item.traits = [
        *action.traits,
        blast.element,
        *[kind] * is_trait,
        *_words(creature, f"infusion.traits.{blast.reach}"),
    ]
    item.extra_options += [blast.reach, f"damage:type:{kind}", f"damage:category:{damage_category(kind)}"]
    cost = creature.assumptions.value(("blast", "cost"), action.read(f"{SELECTIONS}.actionCost"))
    uses = (f"action:cost:{2 if cost == 2 else 1}", f"action:slug:{action.slug}", f"action:{blast.reach}")
    return item, [*item.traits, blast.reach, f"action:{action.slug}", uses[0], *(f"self:{use}" for use in uses)]


def _attack(creature: Creature, blast: _Blast) -> Statistic:
    item, options = _as_used(creature, blast)
    domains = [Domain(name, shared=False) for name in _KNOWN["attack_domains"]]
    statistic = special_check(creature, _KNOWN["statistic"], f"attack:{blast.name}", domains, options, item)
    _check_range(creature, blast, item)
    statistic.label, statistic.section = blast.label, "Strikes"
    return statistic


def _check_range(creature: Creature, blast: _Blast, item: Item) -> None:
    feet, path = creature.situation.distance, _KNOWN["path"]
    if feet is not None and blast.reach == "ranged":
        limits = [creature.data.read(f"{path}.{each}") for each in ("infusion.range.max", f"{blast.element}.range")]
        limit, increment = (
            NUMBER_OR(OTHERWISE(*limits, ZERO), ZERO),
            creature.data.read(f"{path}.infusion.range.increment"),
        )
        words = (f"At {feet} feet the target is out of range of {blast.label}, which reaches ", Shown(limit), " feet.")
        creature.rule_out(item, words, Truthy(GREATER(feet, limit)))
        creature.note("The range penalty of an infused blast is left out.", Truthy(increment))


def _damage(creature: Creature, blast: _Blast) -> Statistic:
    item, options = _as_used(creature, blast)
    roll = DamageRoll(creature, map(Domain, _KNOWN["damage_domains"]), options, item)
    faces = NUMBER_OR(OTHERWISE(creature.data.read(f"{_KNOWN['path']}.{blast.element}.dieFaces"), ZERO), ZERO)
    roll.bases = [Part("base", blast.label, item.source, Constant(blast.damage_type), Constant(1), faces)]

    def blast_path(path: str) -> Expression:
        return _item_bonus(creature, blast) if path.endswith(".attackItemBonus") else item_path(creature, item, path)

    roll.roots = {**roll.roots, "blast": blast_path}
    roll.retest_options()
    strength = attribute_modifier(creature, "str")
    if "thrown" not in item.traits:
        halved = MINIMUM(strength.amount, FLOOR(DIVIDE(strength.amount, 2)))
        strength.amount = Named("half of it, or all of a penalty,", halved, signed)
    own = [strength] if {"thrown", "propulsive"}.intersection(item.traits) else []
    return assemble(roll, Statistic(f"damage:{blast.name}", blast.label, "Strikes", STACKING, []), own)


def _item_bonus(creature: Creature, blast: _Blast) -> Expression:
    lines = [line for line in _attack(creature, blast).lines if line.type in ("item", "potency")]
    bonuses = [Choose(all_of(*[g.condition for g in line.gates]), line.amount or ZERO, ZERO) for line in lines]
    return Named("the item bonus to the blast’s attack", GREATEST(ZERO, ZERO, *bonuses), signed)
