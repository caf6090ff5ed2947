"""The checks of order and cycles on the compendium."""

import os
import random

import pytest

from order_replay import replays
from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.audit.order.checks import CHECKS
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey


@pytest.fixture(scope="module")
def audited(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as kb:
        # Gear, spells and creatures are most of the files, and have little to do with order.
        kinds = ("feat", "effect", "action", "class")
        entries = [each for each in kb._library.entries("pf2e") if each.source and each.listing.type in kinds]
        survey = PathfinderSurvey(kb._library, lambda _: True, entries)
        yield kb, survey, [fault for check in CHECKS for fault in check.run(survey)]


def test_a_sample_of_the_witnesses_replays(audited):
    kb, survey, faults = audited
    sample = faults if os.environ.get("RULESLAWYER_ALL_WITNESSES") else random.Random(7).sample(faults, 10)
    assert [fault.message for fault in sample if not replays(kb, survey, fault.witness)] == []


def test_a_count_that_is_read_before_it_is_made_is_found_among_few_findings(audited):
    faults = audited[2]
    (fault,) = [each for each in faults if each.piece.name == "Bounty Hunter Dedication"]
    assert (fault.witness["option"], fault.witness["change"]) == ("grants-hunt-prey", {"priority": 100})
    assert len(faults) < 50
