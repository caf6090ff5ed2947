"""On small pools of real spell effects and worn gear, `best` and brute force must agree."""

import json
import os
from random import Random

import pytest

from brute_stacks import brute_force
from ruleslawyer import KnowledgeBase

POOLS = int(os.environ.get("RULESLAWYER_BEST_POOLS", "1"))
SIZE = 5
SELECTORS = {
    "will": {"will", "saving-throw", "all"},
    "athletics": {"athletics", "skill-check", "all"},
    "ac": {"ac", "all"},
    "attack:longsword": {"attack", "attack-roll", "all"},
    "land-speed": {"land-speed", "all-speeds"},
}


def selectors_of(document):
    """Empty for an item that needs an answer or is tried singly, which brute force does not cover."""
    rules = document["system"].get("rules", ())
    if any(rule["key"] in ("ChoiceSet", "BattleForm", "Aura") for rule in rules):
        return set()
    aims = [rule.get("selector", []) for rule in rules if rule["key"] == "FlatModifier" and "predicate" not in rule]
    return {name for aim in aims for name in ([aim] if isinstance(aim, str) else aim)}


@pytest.fixture(scope="module")
def wares(corpus):
    files = sorted(file for pack in ("spell-effects", "equipment") for file in corpus.glob(f"pf2e/packs/{pack}/*.json"))
    documents = {str(file): json.loads(text) for file in files if b"FlatModifier" in (text := file.read_bytes())}
    return {
        file: each
        for file, each in documents.items()
        if isinstance(each, dict) and each["type"] in ("effect", "equipment") and selectors_of(each)
    }


@pytest.fixture(scope="module")
def fighter(corpus):
    with KnowledgeBase() as kb:
        yield kb.load(corpus / "pf2e/packs/iconics/valeros-level-5.json")


@pytest.mark.parametrize("seed", range(POOLS))
def test_best_agrees_with_brute_force(wares, fighter, seed):
    statistic = list(SELECTORS)[seed % len(SELECTORS)]
    fitting = [file for file, each in wares.items() if selectors_of(each) & SELECTORS[statistic]]
    worn = [file for file in fitting if "held" not in wares[file]["system"].get("usage", {}).get("value", "")]
    pool = {file: wares[file] for file in Random(seed).sample(worn, SIZE)}

    answer = fighter.best(statistic, pool=list(pool))

    assert answer.optimal
    assert (answer.total, len(answer.stack)) == brute_force(fighter, statistic, pool)
