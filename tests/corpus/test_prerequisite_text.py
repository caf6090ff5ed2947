"""The prerequisites of every published feat, against an independent translation."""

import itertools
import json
import operator
import re

import pytest

from ruleslawyer.games.pf2e.builds.terms import Term
from ruleslawyer.games.pf2e.prerequisites.predicate import as_predicate
from ruleslawyer.games.pf2e.prerequisites.reader import Reader
from ruleslawyer.games.slugs import sluggify

PACKS = (
    "actions ancestries ancestry-features backgrounds class-features classes deities equipment feats heritages spells"
)
COMPARISONS = {"gte": operator.ge, "gt": operator.gt, "lte": operator.le, "lt": operator.lt, "eq": operator.eq}
# The translation's other options are private to the module that it comes from.
SHARED = re.compile(r"(feat|class|heritage):[\w-]+|(skill|save):[a-z]+:rank|perception:rank|attribute:\w+:mod")


@pytest.fixture(scope="module")
def clauses(corpus):
    """By feat id, for the feats that have any."""
    terms, feats = [], []
    for pack in PACKS.split():
        for file in sorted((corpus / "pf2e/packs" / pack).rglob("[!_]*.json")):
            item = json.loads(file.read_bytes())
            system, name = item["system"], item["name"]
            traits = system.get("traits", {})
            lists = traits.get("value", []), traits.get("otherTags", [])
            terms.append(Term(name, sluggify(name), item["type"], system.get("category") or "", 0, *lists))
            if pack == "feats":
                feats.append((item["_id"], [line["value"] for line in system["prerequisites"]["value"]], terms[-1]))
    reader = Reader(terms)
    return {id: found for id, lines, feat in feats if (found := reader.clauses(lines, feat))}


def plain(option):
    return option.replace("feature:", "feat:").replace("self:heritage:", "heritage:")


def variables(predicate):
    """Each option or quantity, with a value worth trying."""
    if isinstance(predicate, str):
        return {(plain(predicate), 0), (plain(predicate), 1)}
    if isinstance(predicate, list):
        return set().union(*map(variables, predicate))
    if predicate is None:
        return {("untranslated", 0)}
    ((name, operand),) = predicate.items()
    return {(operand[0], operand[1] + step) for step in (-1, 0, 1)} if name in COMPARISONS else variables(operand)


def holds(predicate, world):
    if isinstance(predicate, str):
        return bool(world[plain(predicate)])
    if isinstance(predicate, list):
        return all(holds(part, world) for part in predicate)
    ((name, operand),) = predicate.items()
    if name in COMPARISONS:
        return COMPARISONS[name](world[operand[0]], operand[1])
    if name == "not":
        return not holds(operand, world)
    truths = [holds(part, world) for part in operand]
    return {"and": all(truths), "or": any(truths), "nor": not any(truths), "nand": not all(truths)}[name]


def equivalent(one, other):
    domains = {}
    for name, value in variables([one, other]):
        domains.setdefault(name, []).append(value)
    worlds = (dict(zip(domains, values, strict=True)) for values in itertools.product(*domains.values()))
    return len(domains) <= 12 and all(holds(one, world) == holds(other, world) for world in worlds)


def share(outcomes, at_least):
    assert len(outcomes) >= at_least
    return sum(outcomes) / len(outcomes)


def test_feats_have_no_unparsed_clause(clauses):
    assert share([all(clause.kind != "unparsed" for clause in feat) for feat in clauses.values()], 3000) >= 0.99


def test_clauses_are_checked(clauses):
    assert share([clause.kind == "checked" for feat in clauses.values() for clause in feat], 4000) >= 0.965


def test_meanings_agree_with_an_independent_translation(clauses, corpus):
    agreed = [
        equivalent([as_predicate(clause.requirement) for clause in clauses[id]], theirs)
        for id, theirs in json.loads((corpus / "keys/prerequisites.json").read_bytes()).items()
        if len(theirs) == len(clauses.get(id, ())) > 0 and all(SHARED.fullmatch(name) for name, _ in variables(theirs))
    ]
    assert share(agreed, 700) >= 0.97
