"""The witnesses of stacking and slugs in the compendium's effects replay through evaluation."""

import os
import random

import pytest

from ruleslawyer import KnowledgeBase
from witnesses import doubt

CODES = ["slug-collision", "always-outstacked"]


@pytest.fixture(scope="module")
def base(corpus):
    with KnowledgeBase([corpus / "pf2e/packs" / pack for pack in ("equipment-effects", "spell-effects")]) as knowledge:
        yield knowledge


def test_collisions_replay(base, corpus):
    findings = base.lint([corpus / "pf2e/packs/equipment-effects"], select=CODES).to_json()["findings"]
    assert "Effect: Cognitive Mutagen (Greater)" in [each["item"] for each in findings]
    witnesses = [each["witness"] for each in findings]
    assert {doubt(base, each, None if each["either"] else 0) for each in witnesses} == {None}


@pytest.mark.skipif(not os.environ.get("RULESLAWYER_ALL_WITNESSES"), reason="it lints the whole compendium")
def test_all_collisions_replay(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as kb:
        witnesses = [each["witness"] for each in kb.lint([corpus / "pf2e"], select=CODES).to_json()["findings"]]
        assert {doubt(kb, each, None if each["either"] else 0) for each in witnesses} == {None}


def test_a_sample_of_overlaps_replays(base):
    pairs = [pair for pair in base.overlaps(["heroism"]).pairs if not pair.meeting.replay.needs]
    for pair in random.Random(7).sample(pairs, 20):
        loser = 1 - pair.winning_side if pair.outcome == "wins" else None
        assert doubt(base, pair.to_json()["witness"], loser) is None, pair.items
