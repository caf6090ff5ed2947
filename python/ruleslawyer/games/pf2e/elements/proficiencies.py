"""MartialProficiency: a rank with the weapons or armor that a definition picks out."""

from typing import Any, Literal, NamedTuple

from ruleslawyer.games.pf2e.predicates import Predicate
from ruleslawyer.games.pf2e.rule import BrokenRuleError, Element, Fields, Rule
from ruleslawyer.games.pf2e.tables import RANKS, rank_name, table
from ruleslawyer.model.condition import Condition
from ruleslawyer.model.operators import MAXIMUM, MINIMUM
from ruleslawyer.model.store import Cell


class MartialProficiency(Fields):
    kind: Literal["attack", "defense"] = "attack"
    definition: Predicate = ()
    same_as: str = ""
    max_rank: Literal["trained", "expert", "master", "legendary"] = "legendary"
    value: Any = 1


class Proficiency(NamedTuple):
    rule: Rule[MartialProficiency]
    applies: Condition
    rank: Cell


def add_proficiency(rule: Rule[MartialProficiency]) -> None:
    fields = rule.fields
    if fields.same_as and fields.same_as not in table("creature")[f"{fields.kind}_categories"]:
        raise BrokenRuleError(f"`sameAs` should be a category of {fields.kind}, not “{fields.same_as}”")
    rank = rule.creature.data.cell(f"system.proficiencies.{fields.kind}s.{rule.slug}.rank")
    rank.label, rank.style = f"the rank with {rule.label}", rank_name
    applies = rule.applies()
    rule.write(rank, MINIMUM(MAXIMUM(rule.value(fields.value), 1), len(RANKS) - 1), None, applies)
    rule.creature.offers.add(Proficiency(rule, applies, rank), fields.kind)


def link_proficiency(rule: Rule[MartialProficiency]) -> None:
    """A linked proficiency takes its category's final rank."""
    fields, data = rule.fields, rule.creature.data
    for offer in rule.creature.offers.of(Proficiency, fields.kind):
        if offer.rule is rule:
            category = data.read(f"system.proficiencies.{fields.kind}s.{fields.same_as}.rank")
            rule.write(offer.rank, MINIMUM(category, RANKS.index(fields.max_rank)), None, offer.applies)


ELEMENTS = {
    "MartialProficiency": Element(
        MartialProficiency,
        add_proficiency,
        stages=lambda rule: {"statistics": link_proficiency} if rule.raw.get("sameAs") else {},
    )
}
