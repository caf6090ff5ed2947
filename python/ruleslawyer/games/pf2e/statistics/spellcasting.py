"""Spell attack modifiers, spell DCs and counteract modifiers, one of each for every spellcasting entry."""

from collections.abc import Sequence
from typing import NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.items import SpellcastingEntry
from ruleslawyer.games.pf2e.statistics.checks import Basis, check_options, class_bases, use
from ruleslawyer.games.pf2e.statistics.roll import Domain, domains_for
from ruleslawyer.games.pf2e.tables import RANKS, rank_name
from ruleslawyer.games.slugs import sluggify
from ruleslawyer.model.expression import Given
from ruleslawyer.model.operators import GREATEST
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Cell


class Casting(NamedTuple):
    item: Item
    entry: SpellcastingEntry
    name: str
    """What picks it out after `spell-dc:`."""


def castings(creature: Creature) -> list[Casting]:
    """The creature's entries, the main one first."""
    entries = [(item, item.record.aspect(SpellcastingEntry)) for item in creature.of_type("spellcastingEntry")]
    entries = [(item, entry) for item, entry in entries if entry.category not in ("ritual", "items")]
    if creature.is_character:
        entries.sort(key=lambda pair: pair[1].category not in ("prepared", "spontaneous"))
    else:
        entries.sort(key=lambda pair: -pair[1].dc)
    found: dict[str, Casting] = {}
    for item, entry in entries:
        names = (entry.tradition, f"{entry.tradition}-{entry.category}", sluggify(item.name), item.key)
        name = next(name for name in names if name and name not in found and not name.startswith("-"))
        found[name] = Casting(item, entry, name)
    return list(found.values())


def _basis(creature: Creature, casting: Casting, listed: int) -> Basis:
    item, entry, _ = casting
    attribute: str = entry.attribute
    inherited: Sequence[Domain] = ()
    basis = Basis(sluggify(item.name), item.name, "Spellcasting", (), "attack-roll", attribute, listed=listed)
    if creature.is_character:
        rank = Cell(
            f"the rank with {item.name}", creature.data.read("system.proficiencies.spellcasting.rank"), rank_name
        )
        if entry.rank > 1:
            rank.write(Given(entry.rank, f"{item.name} is {RANKS[entry.rank]}"), GREATEST, source=item.source)
        # An entry can be tied to a class DC, and then shares its attribute and its modifiers.
        for base in class_bases(creature) if entry.base_statistic else ():
            if base.slug == entry.base_statistic and base.rank:
                attribute, inherited = base.attribute, base.domains
                rank.write(base.rank, GREATEST)
        basis = basis._replace(attribute=attribute, rank=rank.read(), listed=None)
    return basis._replace(domains=[*inherited, *domains_for("statistics", "spellcasting", attribute=attribute)])


def casting_attribute(creature: Creature, casting: Casting) -> str:
    return _basis(creature, casting, 0).attribute


def entry_options(entry: SpellcastingEntry, attribute: str) -> list[str]:
    facts = {"attribute": attribute, "category": entry.category, "tradition": entry.tradition}
    return [f"spellcasting:{each}" for name, fact in facts.items() if fact for each in (fact, f"{name}:{fact}")]


def spell_attack(creature: Creature, casting: Casting, name: str, spell: Item | None = None) -> Statistic:
    basis = _basis(creature, casting, casting.entry.attack)
    domains = domains_for("uses", "spell-attack", tradition=casting.entry.tradition)
    slug = casting.item.common.slug or sluggify(f"{casting.item.name}-spellcasting")
    domains.append(Domain(f"{slug}-attack-roll", shared=False))
    options = [*check_options(slug, "attack-roll"), *entry_options(casting.entry, basis.attribute)]
    options += ["action:cast-a-spell", "self:action:slug:cast-a-spell", "attack"]
    if creature.is_character:
        options.append(f"check:statistic:base:{casting.entry.base_statistic or 'base-spellcasting'}")
    statistic = use(creature, basis, name, "Spell attack", domains, options, item=spell)
    statistic.details = {"entry": casting.item.name, **statistic.details}
    return statistic


def spell_dc(creature: Creature, casting: Casting, name: str, spell: Item | None = None) -> Statistic:
    basis = _basis(creature, casting, casting.entry.dc - 10)
    domains = domains_for("uses", "spell-dc", tradition=casting.entry.tradition)
    statistic = use(
        creature,
        basis,
        name,
        "Spell DC",
        domains,
        entry_options(casting.entry, basis.attribute),
        is_dc=True,
        item=spell,
    )
    statistic.details = {"entry": casting.item.name, **statistic.details}
    return statistic


def counteract(creature: Creature, casting: Casting, name: str, spell: Item | None = None) -> Statistic:
    """Attribute and proficiency, which a stat block gives only within its DC. What is aimed at attacks is left out."""
    basis = _basis(creature, casting, casting.entry.dc - 10)
    basis = basis._replace(domains=[Domain("all"), Domain(f"{basis.attribute}-based")])
    options = [*check_options("counteract", "counteract"), *entry_options(casting.entry, basis.attribute)]
    domains = domains_for("uses", "check", slug="counteract")
    statistic = use(creature, basis, name, "Counteract check", domains, options, item=spell)
    statistic.details = {"entry": casting.item.name, **statistic.details}
    return statistic


FOR_A_SPELL = {"spell-attack": spell_attack, "spell-dc": spell_dc, "counteract": counteract}
"""The statistics that are named `KIND:for:SPELL`."""
