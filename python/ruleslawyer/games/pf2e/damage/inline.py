"""Damage that an item's description gives in an `@Damage` link, such as that of a breath weapon."""

import re

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.damage.assembly import assemble
from ruleslawyer.games.pf2e.damage.notation import instances, parts_of, split
from ruleslawyer.games.pf2e.damage.parts import DamageRoll, Part
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.paths import actor_path, item_path
from ruleslawyer.games.pf2e.statistics.roll import domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.model.expression import TRUE, ZERO, Constant, Expression
from ruleslawyer.model.statistic import Statistic

_OPTIONS = re.compile(r"\|options:([\w:,-]+)")


def inline_damage(creature: Creature, item: Item, after_opening: str, name: str) -> Statistic:
    """`after_opening` is the description from just inside the link's bracket."""

    def lookup(path: str) -> Expression:
        root, _, rest = path.partition(".")
        return actor_path(creature, rest) if root == "actor" else item_path(creature, item, rest)

    link = next(split(f"[{after_opening}", "{ <.,;:")).removeprefix("[").rpartition("]")[0]
    typed = list(instances(link))
    kind = "healing" if "healing" in link.partition("|")[0] else "damage"
    roll = DamageRoll(
        creature, domains_for("statistics", "inline-damage", kind=kind, id=item.id, slug=item.slug), item=item
    )
    roll.shared.give([*item.traits, *(option for each in _OPTIONS.findall(link) for option in each.split(","))], TRUE)
    roll.bases = [part for instance in typed for part in parts_of(instance, item.name, item.source, lookup)]
    roll.bases = roll.bases or [Part("base", item.name, item.source, Constant(""), flat=ZERO)]
    roll.retest_options()
    statistic = Statistic(name, item.name, "Abilities", STACKING, [])
    statistic.details = {"kind": kind} if kind == "healing" else {}
    return assemble(roll, statistic)
