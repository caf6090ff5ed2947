"""Damage that an item's description gives in an `@Damage` link, such as that of a breath weapon."""

import re
from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.notation import instances, parts_of, split
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import path_from
from ruleslawyer.games.pf2e.statistics.links import CheckLink, basic_save_near, description, saves_in
from ruleslawyer.games.pf2e.statistics.roll import domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.steps.adjustment import adjustment_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.expression import TRUE, ZERO, Constant
from ruleslawyer.model.statistic import Statistic

_OPTIONS = re.compile(r"\|options:([\w:,-]+)")


def inline_damage(creature: Creature, item: Item, number: int, name: str) -> Statistic:
    """The links of an item are numbered from 1."""
    after_opening = description(item).split("@Damage[", number)[-1]
    lookup = partial(path_from, creature, item)
    link = next(split(f"[{after_opening}", "{ <.,;:")).removeprefix("[").rpartition("]")[0]
    typed = list(instances(link))
    kind = "healing" if "healing" in link.partition("|")[0] else "damage"
    roll = DamageRoll(
        creature, domains_for("statistics", "inline-damage", kind=kind, id=item.id, slug=item.slug), item=item
    )
    roll.shared.give([*item.traits, *(option for each in _OPTIONS.findall(link) for option in each.split(","))], TRUE)
    save = basic_save_near(item, len(description(item)) - len(after_opening)) if kind == "damage" else None
    if save:
        roll.shared.give(["damaging-effect", *filter(None, save.fields.get("options", "").split(","))], TRUE)
    roll.bases = [part for instance in typed for part in parts_of(instance, item.name, item.source, lookup)]
    roll.bases = roll.bases or [Part("base", item.name, item.source, Constant(""), flat=ZERO)]
    roll.retest_options()
    statistic = Statistic(name, item.name, "Abilities", STACKING, [])
    if kind == "healing":
        statistic.details["kind"], statistic.doubled_on = kind, ""
    elif "attack" not in item.traits:
        statistic.doubled_on = "Doubled"
    if save:
        statistic.details |= {"defense": f"basic {save.type}", "dc": " or ".join(_dc_names(save))}
        statistic.doubled_on = "Critically failed save"
    elif kind == "damage" and (others := saves_in(item)):
        statistic.notes.append(
            f"{item.name} also calls for a {others[0].type.title()} save. Only its text says what that does to "
            "the damage, so it is left out."
        )
    if (adjustment := adjustment_of(creature)) and "frequency:limited" not in item.scope.flags:
        statistic.notes.append(
            f"{item.name} has no stored frequency, so {adjustment} changes it by 2, as in Foundry. By the book it is "
            "4 if its use is limited, as a breath’s is."
        )
    return assemble(roll, statistic)


def _dc_names(save: CheckLink) -> list[str]:
    """The statistics that may be its DC. The highest that the creature has counts."""
    against = save.fields.get("against")
    if save.dc_name or not against:
        return [save.dc_name]
    return list(table("domains")["linked_dcs"].get(against, (f"class-dc:{against}", f"{against}-dc")))
