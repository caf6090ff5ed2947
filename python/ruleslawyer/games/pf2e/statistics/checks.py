"""Saves, Perception, skills, initiative and class DCs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.schemas.actors import Listed, ObjectBlock, StatBlock
from ruleslawyer.games.pf2e.schemas.items import Lore
from ruleslawyer.games.pf2e.statistics.modifier import (
    Modifier,
    attribute_modifier,
    listed_modifier,
    offered_modifiers,
    proficiency_modifier,
)
from ruleslawyer.games.pf2e.statistics.riders import finish
from ruleslawyer.games.pf2e.statistics.roll import Domain, Roll, domains_for
from ruleslawyer.games.pf2e.statistics.totalling import STACKING, lines_of
from ruleslawyer.games.pf2e.steps.base import is_object, lore_slug
from ruleslawyer.games.pf2e.steps.origins import CLASS_DCS
from ruleslawyer.games.pf2e.tables import ATTRIBUTES, SAVES, SKILLS, rank_name, table
from ruleslawyer.games.slugs import sluggify, title
from ruleslawyer.model.condition import ALWAYS, Condition, Truthy
from ruleslawyer.model.expression import Shown
from ruleslawyer.model.operators import OTHERWISE
from ruleslawyer.model.statistic import Statistic
from ruleslawyer.model.store import Read


class Basis(NamedTuple):
    """What a check and its DC have in common."""

    slug: str
    label: str
    section: str
    domains: Sequence[Domain]
    check_type: str
    attribute: str = ""
    rank: Read | None = None
    """A character's. Other creatures have `listed`, or else use the bare attribute if they have one."""
    listed: int | None = None
    variants: Sequence[Listed] = ()
    exists: Condition = ALWAYS


def is_listed(creature: Creature, number: int | None) -> bool:
    """Foundry stores 0 for a number that a hazard or a vehicle lacks."""
    return bool(number) if is_object(creature) else number is not None


def bases(creature: Creature) -> Iterator[Basis]:
    is_familiar = creature.type == "familiar"
    if is_familiar and creature.situation.master is None:
        return
    block = None if creature.is_character or is_familiar else creature.record.aspect(StatBlock)
    own_domains = table("creature")["own_domains"].get(creature.type, {})

    def basis(slug: str, label: str, section: str, kind: str, check_type: str, attribute: str, path: str) -> Basis:
        domains = domains_for("statistics", kind, slug=slug, attribute=attribute)
        if kind in own_domains:
            domains = [Domain(name.format(slug=slug, attribute=attribute)) for name in own_domains[kind]]
        rank = creature.settled_read(f"{path}.rank") if creature.is_character else None
        return Basis(slug, label, section, domains, check_type, "" if is_familiar else attribute, rank)

    for slug, attribute in SAVES.items():
        save = basis(slug, title(slug), "Defenses", "save", "saving-throw", attribute, f"system.saves.{slug}")
        if not block:
            yield save
        elif slug in block.saves and is_listed(creature, block.saves[slug].value):
            yield save._replace(listed=block.saves[slug].value)
    if is_object(creature):
        if (stealth := creature.record.aspect(ObjectBlock).stealth) is not None:
            yield basis("stealth", "Stealth", "Skills", "skill", "skill", SKILLS["stealth"], "")._replace(
                listed=stealth
            )
        return
    kind = "perception" if creature.is_character else "npc-perception"
    perception = basis("perception", "Perception", "Perception", kind, "perception", "wis", "system.perception")
    yield perception._replace(listed=block.perception) if block else perception
    for slug, attribute in SKILLS.items():
        skill = basis(slug, title(slug), "Skills", "skill", "skill", attribute, f"system.skills.{slug}")
        listed = block.skills.get(slug) if block else None
        yield skill._replace(listed=listed.base, variants=listed.special) if listed else skill
    for slug, label in creature.lores.items():
        yield basis(slug, label, "Skills", "lore", "skill", "int", f"system.skills.{slug}")
    for item in creature.of_type("lore") if block else ():
        lore = basis(lore_slug(item.name), item.name, "Skills", "lore", "skill", "int", "")
        yield lore._replace(listed=item.record.aspect(Lore).modifier)


def class_bases(creature: Creature) -> Iterator[Basis]:
    for slug in creature.data.names_under(CLASS_DCS):
        rank = creature.settled_read(f"{CLASS_DCS}.{slug}.rank")
        if rank.version:
            named = OTHERWISE(
                *[creature.data.read(f"{CLASS_DCS}.{slug}.{field}") for field in ("attribute", "ability")]
            )
            stated = creature.data.read(f"{CLASS_DCS}.{slug}.attribute")
            chosen = creature.assumptions.value(("class attribute", slug), stated if stated.version else named)
            attribute = chosen if isinstance(chosen, str) and chosen in ATTRIBUTES else "str"
            domains = domains_for("statistics", "class-dc", slug=slug, attribute=attribute)
            yield Basis(slug, f"{title(slug)} class", "DCs", domains, "check", attribute, rank, exists=Truthy(rank))


def check(creature: Creature, basis: Basis) -> Statistic:
    domains = domains_for("uses", "check", slug=basis.slug)
    return use(creature, basis, basis.slug, basis.label, domains, check_options(basis.slug, basis.check_type))


def check_options(slug: str, check_type: str) -> list[str]:
    return [f"check:statistic:{slug}", f"check:type:{check_type}"]


def difficulty(creature: Creature, basis: Basis, name: str) -> Statistic:
    return use(creature, basis, name, f"{basis.label} DC", domains_for("uses", "dc", slug=basis.slug), is_dc=True)


def initiative(creature: Creature, basis: Basis) -> Statistic:
    options = [*check_options("initiative", "initiative"), f"check:statistic:base:{basis.slug}", basis.slug]
    domains = domains_for("uses", "initiative", slug=basis.slug)
    statistic = use(creature, basis._replace(section="Perception"), "initiative", "Initiative", domains, options)
    statistic.details = {"uses": basis.label}
    return statistic


def use(
    creature: Creature,
    basis: Basis,
    name: str,
    label: str,
    domains: Sequence[Domain],
    options: Sequence[str] = (),
    *,
    is_dc: bool = False,
    item: Item | None = None,
) -> Statistic:
    roll = Roll(creature, [*basis.domains, *domains], options, item)
    if basis.rank:
        roll.set_rank(basis.rank)
    if not is_dc:
        roll.retest_options()
    modifiers = [*_own_modifiers(roll, basis), *offered_modifiers(roll)]
    statistic = Statistic(name, label, basis.section, STACKING, lines_of(roll, modifiers, pretested=True))
    statistic.exists = basis.exists
    if is_dc:
        statistic.form, statistic.base = "number", 10
    if basis.rank:
        statistic.details["rank"] = (Shown(basis.rank, rank_name),)
    return finish(roll, statistic)


def _own_modifiers(roll: Roll, basis: Basis) -> Iterator[Modifier]:
    creature = roll.creature
    if basis.rank:
        yield attribute_modifier(creature, basis.attribute)
        yield proficiency_modifier(creature, basis.rank)
    elif basis.listed is not None:
        yield listed_modifier(basis.listed, basis.label)
        for variant in basis.variants:
            if variant.predicate and variant.base is not None:
                modifier = listed_modifier(variant.base - basis.listed, f"“{variant.label}”, a difference of")
                modifier.slug, modifier.label = sluggify(variant.label) or "variant", variant.label
                modifier.predicate = roll.test(variant.predicate)
                yield modifier
    elif basis.attribute:
        base = attribute_modifier(creature, basis.attribute)
        base.slug, base.type, base.attribute = "base", "untyped", ""
        yield base
