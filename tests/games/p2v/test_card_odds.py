"""`odds` on creature cards, against figures that are worked out in each test."""

from fractions import Fraction

import pytest

from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

CARD = {"game": "p2v", "name": "Dummy", "level": 1, "hp": 20, "speed": 5, "fight": 5, "armor": 15, "power": 15}
CARD |= {"fortitude": 5, "reflex": 5, "will": 5, "skills": "lore"}
HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


@pytest.fixture(scope="module")
def odds():
    def ask(name, feature=None, target=None, dc=None, **supposed):
        creature = base.load(CARD | {"features": [{"name": "Blow"} | (feature or {})]})
        return creature.odds(name, Situation(target=None if target is None else CARD | target, **supposed), dc=dc)

    with KnowledgeBase() as base:
        yield ask


@pytest.mark.parametrize(
    ("name", "dc", "twentieths"),
    [
        ("fight", 15, [1, 10, 9, 0]),
        ("fight", 40, [1, 0, 19, 0]),
        ("fight", 6, [10, 10, 0, 0]),
        ("will", 6, [10, 9, 0, 1]),
        ("will", 17, [0, 9, 9, 2]),
        ("lore", 6, [10, 10, 0, 0]),
        ("lore", 26, [0, 0, 9, 11]),
    ],
)
def test_degrees(odds, name, dc, twentieths):
    assert [chance * 20 for chance in odds(name, dc=dc).degrees.values()] == twentieths


def test_hero_points_reroll_once_each(odds):
    def misses(**supposed):
        return odds("fight", dc=16, **supposed).degrees["failure"]

    assert misses(with_items="hero-point") == QUARTER
    assert misses(target_with="hero-point") == 3 * QUARTER
    assert misses(with_items="hero-point", target_with="hero-point") == HALF
    assert odds("lore", dc=16, target_with="hero-point").degrees == odds("lore", dc=16).degrees


@pytest.mark.parametrize(("damage", "halved"), [(5, 2), (15, 7), (19, 9), (20, 10), (25, 10), (35, 15)])
def test_half_damage_rounds_down(odds, damage, halved):
    answer = odds("damage:blow", {"damage": damage, "save": "reflex", "on-save": "half"}, {})
    assert list(answer.damage.by_degree.values()) == [0, halved, damage, 2 * damage]


@pytest.mark.parametrize(
    ("types", "target", "distribution"),
    [
        (["cold", "acid"], {"resist": {"cold": "2d6"}}, {5: QUARTER, 10: HALF, 15: QUARTER}),
        (["cold", "acid"], {"resist": {"cold": "1d6", "acid": "2d6"}}, {5: QUARTER, 10: HALF, 15: QUARTER}),
        (["cold", "acid"], {"immune": "acid", "weak": {"cold": 5}}, {0: 1}),
        (["cold", "acid"], {"weak": {"cold": 5, "acid": 10}}, {25: 1}),
        (["cold"], {"resist": {"all": "3d6"}, "weak": {"cold": 5}}, {0: 0.125, 10: 0.375, 15: 0.375, 20: 0.125}),
        (["force"], {"resist": {"all": "3d6"}, "resist-except": "force"}, {15: 1}),
        (["slashing"], {"resist": {"physical": "1d6"}}, {10: HALF, 15: HALF}),
        (["vitality"], {}, {0: 1}),
        (["vitality"], {"traits": "undead"}, {15: 1}),
        (["void"], {"traits": "construct"}, {0: 1}),
    ],
)
def test_defenses(odds, types, target, distribution):
    assert odds("damage:blow", {"damage": 15, "types": types}, target).damage.distribution == distribution


def test_a_rider_needs_a_hit_and_has_its_own_save(odds):
    feature = {"strike": True, "damage": 10, "rider": {"damage": 20, "save": "fortitude"}}
    # The save fails on 2 to 9, and critically on a 1.
    rider = Fraction(8 * 20 + 40, 20)
    assert list(odds("attack:blow", feature, {}).damage.by_degree.values()) == [20 + rider, 10 + rider, 0, 0]
    assert any("left out" in note for note in odds("attack:blow", feature, dc=15).notes)


def test_conditions_of_both_sides_count(odds):
    check = odds(
        "damage:blow", {"conditions": "prone", "save": "will"}, {}, with_items="rattled", target_with="sickened"
    ).check
    assert (check.modifier, check.dc) == (3, 13)
    assert odds("fight", dc=15, target_with="flanked").check.dc == 13


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("armor", "not rolled"),
        ("fight", "Fight needs something to meet: give --dc N or --target FILE"),
        ("power", "--against"),
        ("damage:blow", "no roll"),
        ("x", "no stat"),
    ],
)
def test_what_cannot_be_rolled_is_refused(odds, name, message):
    with pytest.raises(RulesLawyerError, match=message):
        odds(name)


def test_a_list_of_names_may_be_written_as_on_a_card(odds):
    answer = odds("damage:blow", {"damage": 5, "types": "fire and cold"}, {"weak": {"acid, cold": 5}})
    assert answer.damage.distribution == {10: 1}


def test_a_misspelled_damage_type_is_pointed_out(odds):
    (omission,) = odds("damage:blow", {"damage": 5, "types": "fier"}, {}).unevaluated
    assert "Did you mean fire" in omission.reason


def test_a_feature_needs_a_name_to_ask_by(odds):
    with pytest.raises(RulesLawyerError, match="a letter or a digit"):
        odds("fight", {"name": "!"}, dc=10)


@pytest.mark.parametrize(
    ("feature", "supposed", "is_barred"),
    [
        ({}, {"with_items": "stunned"}, True),
        ({}, {"target_with": "invisible"}, True),
        ({}, {"target_with": "stunned"}, False),
        ({"area": {"shape": "cone", "size": 3}}, {"target_with": "invisible"}, False),
    ],
)
def test_an_attack_that_cannot_be_made_is_noted(odds, feature, supposed, is_barred):
    answer = odds("damage:blow", {"damage": 5, "save": "will"} | feature, {}, **supposed)
    assert any("can be made" in note for note in answer.notes) == is_barred
