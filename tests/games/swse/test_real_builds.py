"""Builds, on the Saga system's own packs."""

import random

import pytest

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.swse.builds.syllabus import syllabus


@pytest.fixture(scope="module")
def kb(corpus):
    with KnowledgeBase([corpus / "swse"]) as knowledge:
        yield knowledge


def test_nearly_every_clause_is_checked(kb):
    kinds = [clause.kind for each in kb.prerequisites(game="swse") for clause in each.clauses]
    assert len(kinds) > 1000
    assert kinds.count("checked") >= 0.95 * len(kinds)


@pytest.mark.parametrize(("kind", "count"), [("feat", 8), ("talent", 8), ("class", 4)])
def test_plans_replay_as_legal(kb, kind, count):
    chance = random.Random(kind)
    picks = [pick for pick in syllabus(kb._library).feats() if pick.key.startswith(kind) and pick.demands]
    for pick in chance.sample(picks, count):
        first = chance.choice(["jedi", "noble", "scoundrel", "scout", "soldier"])
        plan = kb.plan([pick.key], class_name=first, game="swse")
        assert plan.reached_at, pick.name
        answer = kb.load(plan.character).validate()
        assert answer.legal, pick.name
        assert plan.conditions or all(each.verdict == "met" for each in answer.feats), pick.name
