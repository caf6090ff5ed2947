"""A creature's attributes before any feature: what its file gives, over the defaults of `attributes.yaml`."""

from collections.abc import Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ruleslawyer.errors import RulesLawyerError, did_you_mean
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import (
    Attribute,
    Formula,
    FormulaError,
    Noun,
    Number,
    Relation,
    Variable,
    Word,
)
from ruleslawyer.games.dnd5e.schemas.creature import Creature
from ruleslawyer.games.dnd5e.schemas.features import Scalar
from ruleslawyer.games.dnd5e.tables import ATTRIBUTES, SIZES, SKILLS, kebab

BY_STATISTIC = {kebab(name.replace(".", "-")): name for name in ATTRIBUTES}
"""Each attribute, by the name that it has on a sheet."""
_LONGEST_CHAIN = 20
_LARGEST, _FINEST = 1_000_000, 1000


class Start(NamedTuple):
    formula: Formula
    """It reads only other attributes of the same creature, and never itself through them."""
    is_given: bool
    """By the file. Otherwise it is the default."""


@cache
def default(name: str) -> Formula:
    return parse(str(ATTRIBUTES[name]["default"]))


def starting_attributes(creature: Creature, file: str = "") -> dict[str, Start]:
    """Every attribute, each after those that its formula reads."""
    given = {name: _formula(name, value, file, place) for name, value, place in _given(creature, file)}
    formulas = {name: given.get(name) or default(name) for name in ATTRIBUTES}
    return {name: Start(formulas[name], name in given) for name in _in_order(formulas, file)}


def reads(formula: Formula) -> list[str]:
    return [node.name for node in formula.nodes if isinstance(node, Attribute)]


def _given(creature: Creature, file: str) -> Iterator[tuple[str, Scalar, str]]:
    """Each attribute with its value and its field. A later one replaces an earlier."""
    walk = creature.speed.get("walk", 0) if creature.speed else None
    fields: list[tuple[str, Scalar | None, str]] = [
        ("SIZE", SIZES[creature.size], "size"),
        ("PROF", creature.proficiency, "proficiency"),
        ("MAXHP", creature.hp, "hp"),
        ("AC", creature.ac, "ac"),
        ("CR", creature.cr, "cr"),
        ("MOVESPEED", walk, "speed"),
        ("BLINDSIGHT", creature.senses.get("blindsight"), "senses"),
        ("LANGUAGECOUNT", len(creature.languages) or None, "languages"),
    ]
    yield from ((name, value, place) for name, value, place in fields if value is not None)
    for ability, score in creature.abilities.items():
        yield f"{ability.upper()}_SCORE", score, f"abilities.{ability}"
    listed: list[tuple[str, Mapping[str, Scalar], list[str]]] = [
        ("skill", creature.skills, SKILLS),
        ("attribute", creature.attributes, list(BY_STATISTIC)),
    ]
    for kind, values, known in listed:
        for written, value in values.items():
            if (name := kebab(written.replace(".", "-"))) not in known:
                cause = f"there is no such {kind}.{did_you_mean(name, known)}"
                raise RulesLawyerError(cause, file=file, place=f"{kind}s.{written}")
            yield BY_STATISTIC[name], value, f"{kind}s.{written}"


def _formula(name: str, value: Scalar, file: str, place: str) -> Formula:
    is_bare_word = ATTRIBUTES[name]["kind"] == "word" and not str(value).startswith("(")
    try:
        formula = parse(f"'{value}'" if is_bare_word else str(value))
    except FormulaError as error:
        raise RulesLawyerError(str(error), file=file, place=place) from None
    root = formula.root
    if isinstance(root, Word) and ATTRIBUTES[name]["kind"] != "word":
        raise RulesLawyerError(f"it should be a number, not “{root.text}”", file=file, place=place)
    if isinstance(root, Number) and (abs(root.value.numerator) > _LARGEST or root.value.denominator > _FINEST):
        raise RulesLawyerError(f"{value} is too large, or too fine a fraction, to work with", file=file, place=place)
    foreign = [
        node.token
        for node in formula.nodes
        if isinstance(node, Variable | Noun | Relation) or (isinstance(node, Attribute) and node.holder != "self")
    ]
    for token in (*foreign, *(store.token for store in formula.stores)):
        cause = formula.at(token, "here a formula can only read the creature’s own attributes; use a passive feature")
        raise RulesLawyerError(cause, file=file, place=place)
    return formula


def _in_order(formulas: Mapping[str, Formula], file: str) -> list[str]:
    needs = {name: reads(formula) for name, formula in formulas.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        cause = f"these are worked out from each other: {' → '.join(error.args[1])}"
        raise RulesLawyerError(cause, file=file, place="attributes") from None
    lengths: dict[str, int] = {}
    for name in order:
        lengths[name] = 1 + max((lengths[each] for each in needs[name]), default=0)
        if lengths[name] > _LONGEST_CHAIN:
            cause = f"{name} is worked out through more than {_LONGEST_CHAIN} other attributes"
            raise RulesLawyerError(cause, file=file, place="attributes")
    return order
