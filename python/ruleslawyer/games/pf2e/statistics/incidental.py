"""Statistics that no sheet shows and that rules still aim at: flat checks, healing received, and an item's DCs."""

from functools import partial

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.statistics.checks import check_options
from ruleslawyer.games.pf2e.statistics.links import CheckLink, check_links
from ruleslawyer.games.pf2e.statistics.modifier import Modifier, offered_modifiers
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll, domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_of
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.condition import NEVER, Worded
from ruleslawyer.model.expression import Given
from ruleslawyer.model.statistic import Gate, Statistic
from ruleslawyer.model.values import ABSENT

_NO_SPELL = Given(ABSENT, "only the rank of the spell is known")


def list_incidental(creature: Creature) -> None:
    off_sheet = creature.preparation.off_sheet
    for slug in table("domains")["flat_checks"]:
        off_sheet[f"{slug}-check"] = partial(_flat_check, creature, slug)
    off_sheet["healing-received"] = partial(_healing_received, creature)
    for item in creature.items:
        for link in check_links(item):
            if link.dc is not None:
                off_sheet.setdefault(link.dc_name, partial(_inline_dc, creature, item, link, link.dc))


def _flat_check(creature: Creature, slug: str) -> Statistic:
    known = table("domains")["flat_checks"][slug]
    subject = next((item for item in creature.of_type("condition") if item.slug == known.get("condition")), None)
    roll = Roll(creature, domains_for("statistics", "flat", slug=slug), check_options(slug, "flat"), subject)
    roll.retest_options()
    lines = lines_of(roll, list(offered_modifiers(roll)), pretested=True)
    for line in lines:
        line.gates.append(Gate("suppressed", Worded(NEVER, "", "a flat check takes no modifiers")))
    return finish(roll, Statistic(f"{slug}-check", known["label"], "Flat checks", STACKING, lines))


def _healing_received(creature: Creature) -> Statistic:
    """What is added to healing. With `--rank`, it comes from a spell of that rank."""
    roll = Roll(creature, [Domain("healing-received")])
    if (rank := creature.situation.rank) is not None:
        cast = Given(rank, f"the question casts the spell at rank {rank}")
        roll.roots = {"spell": lambda path: cast if path in ("rank", "level") else _NO_SPELL}
    roll.retest_options()
    lines = lines_of(roll, list(offered_modifiers(roll)), pretested=True)
    return finish(roll, Statistic("healing-received", "Healing received", "Defenses", STACKING, lines))


def _inline_dc(creature: Creature, item: Item, link: CheckLink, dc: int) -> Statistic:
    """The DC in an `@Check` link of an item's description."""
    title, is_fixed = link.fields.get("name") or item.name, link.has("immutable")
    kind = "inline-flat-dc" if link.type == "flat" else "inline-dc"
    domains = [] if is_fixed else domains_for("statistics", kind, id=item.id, slug=sluggify(title))
    roll = Roll(creature, domains, [f"inline-dc:value:{dc}"], item)
    base = Modifier("base", "Listed", item.source, Given(dc - 10, f"{item.name} states DC {dc}"))
    lines = lines_of(roll, [base, *offered_modifiers(roll)], pretested=True)
    statistic = Statistic(link.dc_name, f"{title} DC", "Abilities", STACKING, lines, "number", base=10)
    statistic.details["against"] = link.type
    return finish(roll, statistic)
