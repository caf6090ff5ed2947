"""Saga's own arithmetic: classes, size, armor, weapons, the condition track and stacking."""

import pytest

from commands import CHECKOUT, run
from games.swse.characters import character, rule, will

SCORES = {"str": 14, "dex": 16, "con": 12, "int": 8, "wis": 18, "cha": 20}
PLATE = {"name": "Plate", "type": "medium", "reflex": 8, "fortitude": 2, "perception": 1, "max-dex": 2}


def test_a_multiclassed_character(sheet):
    hero = character(classes={"scout": 3, "noble": 2}, trained=["climb"], hp=40, **SCORES)
    expected = {
        "reflex": 20,
        "flat-footed": 17,
        "fortitude": 17,
        "will": 21,
        "damage-threshold": 17,
        "hp": 40,
        "base-attack": 3,
        "grapple": 6,
        "attack:melee": 5,
        "attack:ranged": 6,
        "speed": 6,
        "climb": 9,
        "jump": 4,
        "pilot": 5,
        "endurance": 3,
        "mechanics": 1,
        "survival": 6,
        "deception": 7,
    }
    assert sheet(hero, expected) == expected


def test_nonheroic_levels_add_to_skills_and_attacks_alone(sheet):
    expected = {"reflex": 10, "will": 10, "base-attack": 4, "climb": 3, "damage:unarmed": "1d4 bludgeoning"}
    assert sheet(character(classes={"nonheroic": 6}), expected) == expected


def test_a_droid_uses_strength_for_fortitude(why):
    answer = why(character(species="Droid", con=None, str=16), "fortitude")
    assert (answer.total, answer.notes) == (19, ())


@pytest.mark.parametrize(
    ("size", "reflex", "threshold"),
    [
        ("tiny", 17, 16),
        ("small", 16, 16),
        ("large", 14, 21),
        ("huge", 13, 26),
        ("gargantuan", 10, 36),
        ("colossal", 5, 66),
    ],
)
def test_size(sheet, size, reflex, threshold):
    expected = {"reflex": reflex, "damage-threshold": threshold}
    assert sheet(character(size=size), expected) == expected


def test_armor_replaces_the_level_and_caps_dexterity(sheet):
    expected = {"reflex": 21, "fortitude": 18, "perception": 3, "stealth": 6, "attack:melee": 4, "speed": 4}
    assert sheet(character(armor=PLATE, dex=18), expected) == expected


def test_armor_without_proficiency(sheet):
    expected = {"reflex": 19, "fortitude": 16, "perception": 2, "stealth": -8, "pilot": 2, "attack:melee": -6}
    assert sheet(character(armor=PLATE | {"type": "Heavy"}), expected) == expected


def test_weak_armor_is_worse_than_none_unless_it_has_no_armor_bonus(value):
    assert value(character(armor={"reflex": 2}), "reflex") == 13
    assert value(character(armor={"reflex": 2}), "reflex", without_items=["armor"]) == 15
    assert value(character(armor={"fortitude": 1}), "reflex") == 15


def test_weapons(sheet):
    javelin = {"name": "Javelin", "group": "simple", "damage": "1d6", "thrown": True, "bonus": 1}
    expected = {
        "attack:blaster-rifle": 7,
        "damage:blaster-rifle": "3d8+2 energy",
        "attack:vibro-ax": 1,
        "damage:vibro-ax": "2d10+6 slashing",
        "attack:javelin": 8,
        "damage:javelin": "1d6+4",
    }
    assert sheet(character(weapons=["blaster rifle", "Vibro-Ax", javelin], **SCORES), expected) == expected


@pytest.mark.parametrize(("step", "penalty", "speed"), [(1, -1, 6), (2, -2, 6), (3, -5, 6), (4, -10, 3)])
def test_condition_track(sheet, step, penalty, speed):
    unhurt = {"reflex": 15, "fortitude": 16, "will": 14, "damage-threshold": 16, "attack:melee": 4, "climb": 2}
    expected = {name: total + penalty for name, total in unhurt.items()} | {"speed": speed, "base-attack": 4}
    assert sheet(character(condition_step=step), expected) == expected


def test_the_last_step_is_helpless(why):
    answer = why(character(dex=18, feats=["Martial Arts I"]), "reflex", with_items=["condition-step=5"])
    assert answer.total == 0
    assert "helpless" in answer.notes[0]


def circumstance(value, context):
    return will(value, "circumstance", context={"type": context})


@pytest.mark.parametrize(
    ("rules", "added"),
    [
        ([will(1, "insight"), will(3, "Insight"), will(2, "morale")], 5),
        ([will(1, "species"), will(1, "species")], 1),
        ([will(1), will(2), will(1, "dodge"), will(2, "dodge")], 6),
        ([will(-1, "morale"), will(-3, "morale"), will(2, "morale")], -2),
        ([circumstance(1, "rain"), circumstance(2, "rain"), circumstance(4, "dusk")], 6),
        ([circumstance(-1, "rain"), circumstance(-2, "rain")], -3),
        ([will(1, "insight"), will(3, "insight", context={"type": "noon"})], 1),
    ],
)
def test_stacking(value, rules, added):
    assert value(character(*rules), "will", "rain", "dusk") == 14 + added


def test_the_loser_names_the_winner(why):
    answer = why(character(will(1, "insight", id="small"), will(3, "insight", id="large")))
    loser = next(each for each in answer.modifiers if each.slug == "small")
    assert (loser.verdict, loser.beaten_by.slug) == ("outstacked", "large")


def test_being_flat_footed_loses_dodge_bonuses_and_keeps_penalties(value):
    dodges = [rule("defenseModifier", defense="reflex", value=amount, bonusType="dodge") for amount in (4, -1)]
    assert value(character(*dodges, dex=8), "flat-footed") == 13


def test_an_earlier_level_has_only_what_was_taken_by_then(value):
    levels = [{"class": "noble"}, {"class": "jedi"}, {"class": "jedi", "feats": "Improved Defenses"}]
    assert value(character(classes=None, levels=levels)) == 16
    assert value(character(classes=None, levels=levels), at_level=2) == 14


def test_the_examples_are_fully_evaluated():
    result = run("sheet", *sorted(CHECKOUT.glob("examples/swse/*.yaml")), "--packs", "examples/swse/packs", "--json")
    answers = [(each["statistics"]["reflex"]["total"], each["unevaluated"]) for each in result.objects]
    assert answers == [(20, []), (25, [])]
