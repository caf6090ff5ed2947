"""A seeded sample of the sweep, and a check that the sweep notices a rule which is not evaluated."""

import json

import pytest

from corpus.sweep import ABSENT_PACK, BROKEN, broken_rules, items_with_rules, sweep
from corpus.sweep_characters import Packs
from games.pf2e.builders import feat, flat, grant, rule
from ruleslawyer import KnowledgeBase


@pytest.fixture(scope="module")
def packs(corpus):
    return Packs(corpus / "pf2e")


@pytest.fixture(scope="module")
def compendium(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as knowledge:
        yield knowledge


def test_each_rule_of_a_sample_is_evaluated_or_has_a_cause(compendium, packs):
    shortfalls = sweep(compendium, packs, items_with_rules(packs, sample=80))
    assert [each for each in shortfalls if each.category not in (BROKEN, ABSENT_PACK)] == []


def test_the_sweep_sees_through_lazy_evaluation(compendium, packs, tmp_path):
    rules = [
        flat(1),
        flat(1, "no-such-statistic"),
        flat("@actor.nowhere", predicate=["never"]),
        rule("AdjustModifier", selector="will", mode="add", value="@actor.nowhere", predicate=["never"]),
        rule("DamageDice", selector="no-such-damage", diceNumber=1),
        grant("Unicorn", pack="no-such-pack", predicate=["never"]),
    ]
    document, file = feat(*rules, description={"value": ""}), tmp_path / "knack.json"
    file.write_text(json.dumps(document), encoding="utf-8")
    found = {each.rule: each.category for each in sweep(compendium, packs, [document | {"link": str(file)}])}
    assert found == {**dict.fromkeys((2, 3, 4, 5), "not evaluated"), 6: ABSENT_PACK}


def test_each_rule_that_is_listed_as_broken_exists(packs):
    counts = {(item["name"], len(item["system"]["rules"])) for item in items_with_rules(packs)}
    assert [
        (name, n) for name, n in broken_rules() if not any(name == other and n <= most for other, most in counts)
    ] == []
