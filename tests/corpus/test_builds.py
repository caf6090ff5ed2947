"""Real characters through `validate`, and plans for published feats replayed through it."""

import json
import os
import random

import pytest

from ruleslawyer import KnowledgeBase

# Each was read against its file and the feat's text. The causes are model-labelled.
REAL_FAULTS = {
    ("korakai-level-5", "Steady Balance"),  # He is untrained in Acrobatics.
    ("ekundayo-level-6", "Mature Animal Companion (Ranger)"),  # A feat of level 6, in the slot of level 4.
    ("jubilost-level-8", "Unmistakable Lore"),  # All five of his Lores are only trained.
    ("nok-nok-level-5", "Snare Crafting"),  # He is untrained in Crafting.
    ("cleric-10", "Mask of Pain"),  # The export is only trained in Intimidation.
    ("sorcerer-20", "Slip Sideways"),  # It has no lineage feat, which the remastered feat asks for.
}
PLANS = 200 if os.environ.get("RULESLAWYER_ALL_PLANS") else 12


@pytest.fixture(scope="module")
def base(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as knowledge:
        yield knowledge


def test_only_the_characters_with_real_faults_are_illegal(base, corpus):
    packs = [
        folder for folder in (corpus / "pf2e/packs").iterdir() if "iconics" in folder.name or "kingmaker" in folder.name
    ]
    files = [file for folder in packs for file in folder.rglob("[!_]*.json") if b'"character"' in file.read_bytes()]
    files += [*(corpus / "foundry-actors").glob("*.json"), *(corpus / "pathbuilder").glob("*.json")]
    problems = [(file.stem, each) for file in files for each in base.load(file).validate().problems]
    assert len(files) == 100
    assert {(name, each.feat) for name, each in problems if each.severity == "error"} == REAL_FAULTS


def test_every_plan_for_a_sample_of_feats_replays_as_legal(base, corpus):
    chance, planned = random.Random(6), 0
    classes = sorted(file.stem for file in (corpus / "pf2e/packs/classes").glob("[!_]*.json"))
    for file in chance.sample(sorted((corpus / "pf2e/packs/feats").rglob("[!_]*.json")), PLANS):
        feat = json.loads(file.read_bytes())
        own_classes = [trait for trait in feat["system"]["traits"]["value"] if trait in classes]
        plan = base.plan([feat["_id"]], class_name=chance.choice(own_classes or classes))
        assert plan.complete, feat["name"]
        if plan.reached_at is None:
            assert plan.because.because, feat["name"]
            continue
        planned += 1
        validation = base.load(plan.character).validate()
        assert [each.message for each in validation.problems if each.severity == "error"] == [], feat["name"]
        assert any(each.name == feat["name"] and each.level <= plan.reached_at for each in validation.feats)
    print(f"{planned} of {PLANS} feats have a plan")
    assert planned >= PLANS * 0.8
