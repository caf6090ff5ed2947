"""Which items a creature has, and which of them are active: conditions, gear and grants."""

import json

import pytest

from games.pf2e.builders import INVESTED, STOWED, WORN, character, cloak, feat, flat, grant, item, weapon
from ruleslawyer import KnowledgeBase, Situation


@pytest.mark.parametrize(
    ("conditions", "statistic", "expected"),
    [
        (["frightened"], "will", -1),
        (["frightened=1", "frightened=3", "frightened=2"], "will", -3),
        (["frightened=1", "sickened=2"], "will", -2),
        (["clumsy=2"], "will", 0),
        (["grabbed"], "ac", 10 - 2),  # It grants off-guard.
        (["grabbed", "prone", "off-guard"], "ac", 10 - 2),
        (["encumbered"], "reflex", -1),  # It grants clumsy 1.
        (["encumbered", "clumsy=3"], "reflex", -3),
        (["dying"], "ac", 10 - 4 - 2),  # It grants unconscious, which grants off-guard.
    ],
)
def test_conditions(total, conditions, statistic, expected):
    assert total(character(), statistic, with_items=conditions) == expected


def test_an_overridden_condition_loses_its_rules_and_keeps_its_option(total):
    mild, severe = item("condition", "Mild", flat(-1)), item("condition", "Severe", flat(-2), overrides=["mild"])
    witness = feat(flat(10, predicate=["self:condition:mild"]))
    assert total(character(mild, severe, witness)) == total(character(severe, mild, witness)) == 10 - 2


def test_an_expired_effect_is_inactive(verdicts):
    assert verdicts(character(item("effect", "Effect: Ward", flat(1), expired=True)))["ward"] == "item-inactive"


@pytest.mark.parametrize(
    ("equipped", "traits", "fields", "verdict"),
    [
        (WORN, [], {}, "applies"),
        ({"carryType": "worn", "inSlot": False}, [], {}, "item-inactive"),
        (STOWED, [], {}, "item-inactive"),
        (STOWED, [], {"requiresEquipped": False}, "applies"),
        ({"carryType": "dropped"}, [], {"requiresEquipped": False}, "item-inactive"),
        (WORN, ["invested"], {}, "item-inactive"),
        (WORN, ["invested"], {"requiresInvestment": False}, "applies"),
        (INVESTED, ["invested"], {}, "applies"),
        (STOWED | {"invested": True}, ["invested"], {}, "item-inactive"),
    ],
)
def test_gear_works_when_equipped_and_invested(verdicts, equipped, traits, fields, verdict):
    assert verdicts(character(cloak(flat(1, **fields), equipped=equipped, traits=traits)))["cloak"] == verdict


def test_a_weapons_rules_need_it_in_hand(total):
    assert total(character(weapon("Drawn", flat(1)), weapon("Sheathed", flat(10), equipped=WORN))) == 1


@pytest.fixture
def with_pack(tmp_path):
    """The sheet of a character who is given the first of these items, which form the pack `home`."""

    def sheet(*documents):
        folder = tmp_path / "packs" / "home"
        folder.mkdir(parents=True)
        for place, document in enumerate(documents):
            (folder / f"{place}.json").write_text(json.dumps(document | {"_id": f"{place:016}"}), encoding="utf-8")
        with KnowledgeBase([tmp_path]) as knowledge:
            return knowledge.load(character()).sheet(Situation(with_items=[documents[0]["name"]]))

    return sheet


def test_an_added_item_brings_the_grants_whose_predicates_hold(with_pack):
    grants = grant("Early", "home", predicate=["self:level:5"]), grant("Late", "home", predicate=["self:level:9"])
    sheet = with_pack(feat(*grants), feat(flat(1), name="Early"), feat(flat(10), name="Late"))
    assert (sheet.statistics["will"].total, sheet.unevaluated) == (1, ())


@pytest.mark.parametrize(("kind", "fields"), [("feat", {}), ("condition", {"inMemoryOnly": True})])
def test_a_grant_loop_ends_with_a_message(with_pack, kind, fields):
    hen = item(kind, "Hen", flat(1), grant("Egg", "home", **fields))
    sheet = with_pack(hen, item(kind, "Egg", flat(10), grant("Hen", "home", **fields)))
    assert sheet.statistics["will"].total == 11
    assert ["Hen → Egg → Hen" in entry.reason for entry in sheet.unevaluated] == [True]


def test_a_grant_of_a_missing_item_names_it(with_pack):
    sheet = with_pack(feat(grant("Unicorn", "home"), flat(1)))
    assert sheet.statistics["will"].total == 1
    assert ["Unicorn" in entry.reason for entry in sheet.unevaluated] == [True]
