"""SpecialStatistic, a new check with its DC; and FixedProficiency, a set bonus in place of a rank's."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.creature import Creature
from ruleslawyer.games.pf2e.elements import modifiers
from ruleslawyer.games.pf2e.item import Item
from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.schemas.items import Attribute
from ruleslawyer.games.pf2e.statistics import checks, spellcasting
from ruleslawyer.games.pf2e.statistics.features import Feature
from ruleslawyer.games.pf2e.statistics.roll import Domain, domains_for
from ruleslawyer.games.pf2e.tables import SAVES, SKILLS, rank_name, table
from ruleslawyer.games.schema import Schema, Whole
from ruleslawyer.model.condition import Condition, Truthy, all_of
from ruleslawyer.model.expression import ZERO, Choose, Constant, Expression
from ruleslawyer.model.operators import EQUAL, GREATEST
from ruleslawyer.model.statistic import Statistic, Total
from ruleslawyer.model.store import Cell

_SECTION = "Special statistics"


class BaseModifier(Schema):
    mod: Whole | None = None
    check: Whole | None = None
    dc: Whole | None = None


class ItemCasting(Schema):
    predicate: Predicate = ()
    tradition: str = ""


class SpecialStatistic(Fields):
    type: Literal["simple", "check", "attack-roll"] = "check"
    extends: str = ""
    attribute: Attribute | None = None
    base_modifier: BaseModifier | None = None
    item_casting: ItemCasting | None = None


class _Parent(NamedTuple):
    """A statistic that can be extended, with the domains that only its check or its DC has."""

    basis: checks.Basis
    check_domains: Sequence[Domain] = ()
    dc_domains: Sequence[Domain] = ()
    listed_dc: int | None = None


class _Special(NamedTuple):
    rule: Rule[SpecialStatistic]
    applies: Condition
    parents: Sequence[_Parent]
    """It extends the highest of these."""


def define_statistic(rule: Rule[SpecialStatistic]) -> None:
    fields, creature = rule.fields, rule.creature
    if not fields.slug:
        raise BrokenRuleError("it needs a `slug`")
    if rule.slug in (*SKILLS, *SAVES, *table("creature")["traditions"], "perception", "initiative"):
        raise BrokenRuleError(f"the game has its own statistic called “{rule.slug}”")
    if fields.type == "simple":  # Foundry makes nothing of these.
        return
    parents, applies = _parents(creature, fields.extends) if fields.extends else [], rule.applies()
    if fields.extends and not parents:
        creature.fault(rule.source, f"{creature.name} has no statistic “{fields.extends}” to extend", applies)
        return
    creature.offers.add(_Special(rule, applies, parents), rule.slug)
    creature.offers.add(Feature(rule.slug, partial(_statistic, slug=rule.slug, is_dc=False)))
    creature.offers.add(Feature(f"{rule.slug}-dc", partial(_statistic, slug=rule.slug, is_dc=True)))


def _parents(creature: Creature, name: str) -> list[_Parent]:
    primary = creature.roles.get("class")
    own_class = primary.slug if primary and name in ("class", "class-dc") else ""
    every_kind = name in ("class-spell", "class-spell-dc")
    found = [b for b in checks.class_bases(creature) if every_kind or b.slug in (name, own_class)]
    found += [basis for basis in checks.bases(creature) if basis.slug == name]
    parents = [_with_own_domains(_Parent(basis), basis.slug) for basis in found]
    for casting in spellcasting.castings(creature):
        tradition = casting.entry.tradition
        if every_kind or name in (tradition, "spell", "spell-dc", "spell-attack"):
            uses = [domains_for("uses", use, tradition=tradition) for use in ("spell-attack", "spell-dc")]
            basis = spellcasting._basis(creature, casting, casting.entry.attack)
            parents.append(_Parent(basis, uses[0], uses[1], None if basis.rank else casting.entry.dc - 10))
    if parents or not (specials := creature.offers.of(_Special, name)):
        return parents
    return [_extended(specials[-1], parent) for parent in specials[-1].parents] or [_extended(specials[-1], None)]


def _with_own_domains(parent: _Parent, slug: str) -> _Parent:
    return parent._replace(
        check_domains=[*parent.check_domains, *domains_for("uses", "check", slug=slug)],
        dc_domains=[*parent.dc_domains, *domains_for("uses", "dc", slug=slug)],
    )


def _extended(special: _Special, parent: _Parent | None) -> _Parent:
    rule, fields = special.rule, special.rule.fields
    parent = _with_own_domains(parent or _Parent(checks.Basis("", "", "", (), "")), rule.slug)
    basis = parent.basis._replace(slug=rule.slug, label=rule.label, section=_SECTION, check_type=fields.type)
    basis = basis._replace(domains=[*basis.domains, Domain(rule.slug)])
    if fields.attribute and rule.creature.is_character:
        basis = basis._replace(attribute=fields.attribute, rank=basis.rank or Cell("its rank", ZERO, rank_name).read())
    if fields.type == "attack-roll":
        names = ("attack", "attack-roll", f"{rule.slug}-attack-roll")
        parent = parent._replace(check_domains=[*parent.check_domains, *[Domain(n, shared=False) for n in names]])
    if (stated := fields.base_modifier) and not rule.creature.is_character:
        shared = stated.mod or 0
        basis = basis._replace(listed=shared + (stated.check or 0))
        parent = parent._replace(listed_dc=shared + (0 if stated.dc is None else stated.dc - 10))
    return parent._replace(basis=basis)


def _statistic(creature: Creature, name: str, *, slug: str, is_dc: bool) -> Statistic:
    special, parent = _definition(creature, slug)
    extended = _extended(special, parent)
    statistic = _use(creature, extended, name, is_dc=is_dc)
    statistic.exists = all_of(special.applies, extended.basis.exists)
    if parent:
        statistic.details["extends"] = f"from {parent.basis.label}"
    if casting := special.rule.fields.item_casting:
        statistic.details["casting"] = f"casts {casting.tradition} spells from items".replace("  ", " ")
    return statistic


def special_check(
    creature: Creature, slug: str, name: str, domains: Sequence[Domain], options: Sequence[str], item: Item
) -> Statistic:
    """A special statistic's check, as one action rolls it."""
    basis, own_domains, *_ = _extended(*_definition(creature, slug))
    options = [*checks.check_options(slug, basis.check_type), *options]
    return checks.use(creature, basis, name, basis.label, [*own_domains, *domains], options, item=item)


def _definition(creature: Creature, slug: str) -> tuple[_Special, _Parent | None]:
    """Of the rules that define it, the last that applies counts."""
    specials = creature.offers.of(_Special, slug)
    last: Expression = Constant(len(specials) - 1)
    for place, special in enumerate(specials if len(specials) > 1 else ()):
        last = Choose(special.applies, Constant(place), last)
    special = specials[_decided(creature, ("special statistic", slug), last, len(specials) - 1)]
    return special, special.parents[_highest(creature, special)] if special.parents else None


def _decided(creature: Creature, key: tuple[object, ...], place: Expression, guess: int) -> int:
    found = guess if isinstance(place, Constant) else creature.assumptions.suppose(key, place, guess)
    return found if isinstance(found, int) else guess


def _highest(creature: Creature, special: _Special) -> int:
    """The place of the parent with the highest DC. The first wins a tie."""
    if len(special.parents) == 1:
        return 0
    totals = [
        Choose(parent.basis.exists, Total(_use(creature, parent, "", is_dc=True)), Constant(0))
        for parent in special.parents
    ]
    best = GREATEST(*totals)
    first: Expression = Constant(0)
    for place, total in reversed(list(enumerate(totals))):
        first = Choose(Truthy(EQUAL(total, best)), Constant(place), first)
    return _decided(creature, (*special.rule.key, "extends"), first, 0)


def _use(creature: Creature, parent: _Parent, name: str, *, is_dc: bool) -> Statistic:
    basis, domains = parent.basis, parent.dc_domains if is_dc else parent.check_domains
    if is_dc and parent.listed_dc is not None:
        basis = basis._replace(listed=parent.listed_dc)
    label = f"{basis.label} DC" if is_dc else basis.label
    options = [] if is_dc else checks.check_options(basis.slug, basis.check_type)
    return checks.use(creature, basis, name, label, domains, options, is_dc=is_dc)


class FixedProficiency(Fields):
    selector: str
    value: Any


def fix_proficiency(rule: Rule[FixedProficiency]) -> None:
    """It is a proficiency modifier that suppresses all others, so it acts as those two rules would."""
    fields = rule.fields
    shared = {"selector": fields.selector, "label": rule.label}
    bonus = {"slug": rule.slug, "type": "proficiency", "value": fields.value, "predicate": fields.predicate}
    modifiers.offer_modifier(_as(rule, modifiers.FlatModifier, shared | bonus))
    others = [*fields.predicate, "bonus:type:proficiency", {"not": f"bonus:slug:{rule.slug}"}]
    modifiers.offer_adjustment(_as(rule, modifiers.AdjustModifier, shared | {"suppress": True, "predicate": others}))


def _as(rule: Rule[Any], schema: type[Fields], data: dict[str, Any]) -> Rule[Any]:
    other: Rule[Any] = Rule(rule.creature, rule.item, rule.raw, rule.source, rule.key[1])
    other.fields = rule.validated(schema, data)
    return other


ELEMENTS = {
    "SpecialStatistic": Element(SpecialStatistic, define_statistic),
    "FixedProficiency": Element(FixedProficiency, fix_proficiency),
}
