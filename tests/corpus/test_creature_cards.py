"""The published cards of Path 2 Victory."""

import json

from ruleslawyer import KnowledgeBase, RulesLawyerError
from ruleslawyer.games.p2v.cards import read_card


def test_every_card_with_all_its_numbers_loads(corpus):
    documents = json.loads((corpus / "p2v" / "cards.json").read_text(encoding="utf-8"))
    cards = [read_card(each, "") for each in documents if each["name"] != "Ballista"]
    features = [feature for card in cards for feature in (*card.features, *card.upgrades)]
    assert len(cards) == 146
    assert sum(not (each.text or each.is_only_prose) for each in features) >= 283
    assert [card.name for card in cards if any(spell.name == "Spells" for spell in card.spells)] == []
    with KnowledgeBase() as base:
        failed = [each.place for each in base.sheets(documents) if isinstance(each, RulesLawyerError)]
    assert failed == ["will"]


def test_lint_finds_the_misprints(corpus):
    with KnowledgeBase() as base:
        answer = base.lint([corpus / "p2v" / "cards.json"])
    assert answer.is_complete
    assert {(each.item, each.code, each.at) for each in answer.findings if each.code != "unknown-term"} == {
        ("Twigjack", "level-not-subtracted", "tagline"),
        ("Crag Linnorm", "value-out-of-range", "stats.Speed"),
        ("Ballista", "missing-number", "stats.Will"),
        ("Ballista", "missing-number", "stats.Speed"),
    }
