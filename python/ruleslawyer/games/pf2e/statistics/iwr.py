"""Immunities, weaknesses and resistances: a creature's lists of them, and the conditions that they keep off."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import bind
from ruleslawyer.games.pf2e.records import dig
from ruleslawyer.games.pf2e.statistics.modifier import RULES, STAT_BLOCK
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll
from ruleslawyer.games.pf2e.statistics.totalling import STACKING
from ruleslawyer.games.pf2e.steps.publishing import has_trait
from ruleslawyer.games.pf2e.tables import table
from ruleslawyer.model.condition import all_of, any_of, negation
from ruleslawyer.model.expression import Given, truth_of
from ruleslawyer.model.source import Source
from ruleslawyer.model.statistic import Gate, Line, Statistic

if TYPE_CHECKING:
    from ruleslawyer.games.pf2e.statistics.defense_entries import Entry
    from ruleslawyer.model.odds import Gamble, Wager

LISTS = {"immunity": "immunities", "weakness": "weaknesses", "resistance": "resistances"}


class DefenseOffer(NamedTuple):
    entry: "Entry"


class _Newcomer(NamedTuple):
    """A condition or effect that an immunity could keep off."""

    item: Item


def list_defenses(creature: Creature) -> None:
    """Add them to the sheet."""
    preparation = creature.preparation
    for kind, name in LISTS.items():
        home = preparation.statistics if _may_have(creature, kind) else preparation.off_sheet
        home[name] = partial(_statistic, creature, kind)
    preparation.off_sheet.setdefault("damage-received", partial(_damage_received, creature))
    preparation.gamble = partial(_gamble, creature)
    _check_newcomers(creature)


def _gamble(creature: Creature, wager: "Wager") -> "Gamble | None":
    from ruleslawyer.games.pf2e.odds.staging import stage  # Only `odds` pays for the import.

    return stage(creature, wager)


def _is_listed(creature: Creature, kind: str) -> bool:
    return isinstance(listed := dig(creature.record.document, f"system.attributes.{LISTS[kind]}"), list) and bool(
        listed
    )


def _may_have(creature: Creature, kind: str) -> bool:
    by_trait = kind == "immunity" and bool(_immunizing_traits(creature))
    return by_trait or _is_listed(creature, kind) or bool(creature.offers.of(DefenseOffer, kind))


def _immunizing_traits(creature: Creature) -> list[str]:
    if creature.type not in ("npc", "familiar"):
        return []
    return [trait for trait in table("iwr")["trait_immunities"] if trait in creature.traits.flags]


def defenses_of(creature: Creature, kind: str) -> "list[tuple[Entry, Line]]":
    """Those of the stat block, of its traits and of its rules, merged."""
    if not _may_have(creature, kind):
        return []
    from ruleslawyer.games.pf2e.statistics.defense_entries import merged

    offered = [offer.entry for offer in creature.offers.of(DefenseOffer, kind)]
    return merged([*_listed(creature, kind), *(_by_trait(creature) if kind == "immunity" else ()), *offered])


def _listed(creature: Creature, kind: str) -> "Iterator[Entry]":
    if not _is_listed(creature, kind):
        return
    from ruleslawyer.games.pf2e.statistics.defense_schemas import ListedDefenses

    def words(text: str) -> str:
        return creature.compendium.translate(text) or text

    for each in getattr(creature.record.aspect(ListedDefenses), kind):
        amount = None if kind == "immunity" else Given(each.value, f"the stat block lists {kind} {each.value}")
        if kind == "immunity" or each.value > 0:
            yield each.entry(kind, each.type, Source(STAT_BLOCK), amount, words, words(each.label))


def _by_trait(creature: Creature) -> "Iterator[Entry]":
    from ruleslawyer.games.pf2e.statistics.defense_entries import Entry, kind_named

    for trait in _immunizing_traits(creature):
        row = table("iwr")["trait_immunities"][trait]
        unless = [negation(has_trait(creature, other)) for other in row.get("unless", ())]
        gate = Gate("predicate-failed", all_of(has_trait(creature, trait), *unless))
        yield from (Entry("immunity", kind_named(name), RULES, gates=[gate]) for name in row["types"])


def _statistic(creature: Creature, kind: str) -> Statistic:
    name, lines = LISTS[kind], [line for _, line in defenses_of(creature, kind)]
    return Statistic(name, name.title(), "Against damage", STACKING, lines, "list", selectors=frozenset({kind}))


def _damage_received(creature: Creature) -> Statistic:
    statistic = Statistic("damage-received", "Notes on damage received", "Against damage", STACKING, [], "list")
    return finish(Roll(creature, [Domain("damage-received")]), statistic)


def turn_away_immune(creature: Creature) -> None:
    """Drop the new conditions and effects that an earlier pass found the creature immune to, with their grants."""
    newcomers = [item for item in creature.of_type("condition", "effect") if item.is_new or item.in_memory]
    for item in newcomers:
        creature.offers.add(_Newcomer(item))
        if creature.assumptions.settled.get(("immune", item.key)):
            creature.items[:] = [other for other in creature.items if item not in other.lineage()]
            if granter := item.granter:
                granter.grants = {place: grant for place, grant in granter.grants.items() if grant is not item}
            creature.note(f"{creature.name} is immune to {item.name}, so it is left out.")


def _check_newcomers(creature: Creature) -> None:
    newcomers = creature.offers.of(_Newcomer)
    immunities = [entry for entry, _ in defenses_of(creature, "immunity")] if newcomers else []
    for (item,) in newcomers if immunities else ():
        view = creature.options.item_view(item)
        is_immune = any_of(*[all_of(entry.stands, bind(entry.predicate, view)) for entry in immunities])
        creature.assumptions.suppose(("immune", item.key), truth_of(is_immune), False, item.source)
