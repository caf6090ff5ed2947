"""Attributes and statistics, against totals worked from the rules."""

import pytest

from games.pf2e.builders import (
    INVESTED,
    WORN,
    adventurer,
    ancestry,
    armor,
    character,
    cloak,
    feat,
    flat,
    item,
    npc,
    slots,
    weapon,
)

# An untrained check is the bare attribute.
STRENGTH, WISDOM, CHARISMA = "athletics", "will", "diplomacy"


def test_boosts_and_flaws_come_from_ancestry_background_class_and_level(total):
    origins = [
        ancestry(boosts=slots("str", "wis"), flaws=slots("cha")),
        item("background", "Porter", boosts={"0": {"value": ["str", "wis"], "selected": "str"}}),
        item("class", "Brute", keyAbility={"value": ["str"]}),
    ]
    hero = character(*origins, level=1, boosts={1: ["str"], 5: ["wis"]})
    assert [total(hero, name) for name in (STRENGTH, WISDOM, CHARISMA)] == [4, 1, -1]


@pytest.mark.parametrize(("level", "strength"), [(1, 3), (5, 4), (10, 4), (15, 5), (20, 5)])
def test_a_boost_from_four_upward_is_partial(total, level, strength):
    boosts = {at: ["str"] for at in (1, 5, 10, 15, 20)}
    assert total(character(ancestry(boosts=slots("str", "str")), level=level, boosts=boosts), STRENGTH) == strength


def test_alternate_boosts_replace_the_ancestrys_boosts_and_flaws(total):
    hero = character(ancestry(boosts=slots("str"), flaws=slots("cha"), alternateAncestryBoosts=["wis"]), boosts={})
    assert [total(hero, name) for name in (STRENGTH, WISDOM, CHARISMA)] == [0, 1, 0]


def test_attributes_entered_by_hand_take_no_boosts(total):
    assert total(character(ancestry(boosts=slots("wis")), attributes={"wis": 2})) == 2


@pytest.mark.parametrize(("boosts", "equipped", "wisdom"), [(1, INVESTED, 4), (4, INVESTED, 5), (1, WORN, 1)])
def test_an_invested_apex_item_raises_its_attribute(total, boosts, equipped, wisdom):
    apex = cloak(equipped=equipped, traits=["apex", "invested"], apex={"attribute": "wis", "selected": True})
    assert total(character(ancestry(boosts=slots(*["wis"] * boosts)), apex, boosts={})) == wisdom


def test_a_characters_sheet(kb):
    hero = character(
        ancestry(),
        adventurer(),
        armor(INVESTED, runes={"potency": 1, "resilient": 1}),
        weapon("Axe", runes={"potency": 1}),
        weapon("Foil", traits=["finesse"]),
        weapon("Sling", category="simple", range=50),
        weapon("Oddity", category="advanced"),
        item("lore", "Sailing", proficient={"value": 2}),
        item("spellcastingEntry", "Prayers", ability={"value": "wis"}, tradition={"value": "divine"}),
        feat(flat(1, "hp-per-level"), flat(3, "hp", slug="hale"), flat(2, "initiative")),
        attributes={"str": 2, "dex": 4, "con": 3, "int": 1, "wis": 2, "cha": -1},
        skills={"stealth": {"rank": 3}},
    )
    trained, expert, master = 5 + 2, 5 + 4, 5 + 6
    expected = {
        "hp": 8 + 5 * (10 + 3 + 1) + 3,
        "ac": 10 + trained + 1 + 4 + 1,
        "fortitude": expert + 3 + 1,
        "reflex": trained + 4 + 1,
        "will": trained + 2 + 1,
        "perception": expert + 2,
        "initiative": expert + 2 + 2,
        "athletics": trained + 2 - 2,
        "stealth": master + 4 - 2,
        "diplomacy": -1,
        "sailing-lore": expert + 1,
        "land-speed": 25 - 5,
        "class-dc": 10 + trained + 2,
        "spell-attack": trained + 2,
        "spell-dc": 10 + trained + 2,
        "attack:axe": trained + 2 + 1,
        "attack:foil": trained + 4,
        "attack:sling": expert + 4,
        "attack:oddity": 2,
    }
    sheet = kb.load(hero).sheet()
    assert {name: sheet.statistics[name].total for name in expected} == expected
    assert sheet.unevaluated == ()


def test_enough_strength_lifts_armors_penalties_but_not_its_noise(total):
    hero = character(ancestry(), armor(traits=["noisy"]), attributes={"str": 3})
    assert [total(hero, name) for name in ("athletics", "stealth", "land-speed")] == [3, -2, 25]


def test_armors_runes_need_investment(total):
    hero = character(armor(WORN, runes={"potency": 2, "resilient": 1}))
    assert (total(hero, "ac"), total(hero, "will")) == (10 + 4, 0)


def test_initiative_uses_the_chosen_skill(total):
    hero = character(attributes={"dex": 3}, skills={"stealth": {"rank": 1}}, initiative={"statistic": "stealth"})
    assert total(hero, "initiative") == 5 + 2 + 3


def test_a_modifier_to_all_reaches_neither_hit_points_nor_speed(total):
    hero = character(ancestry(), feat(flat(1, "all")))
    assert [total(hero, name) for name in ("ac", "hp", "land-speed")] == [11, 8, 25]


def test_an_npcs_sheet_is_its_stat_block_whatever_it_wears(kb):
    expected = {"ac": 18, "fortitude": 11, "perception": 8, "athletics": 10, "arcana": 2, "attack:claw": 12}
    expected |= {"hp": 40, "land-speed": 30, "fly-speed": 50}
    statistics = kb.load(npc(armor())).sheet().statistics
    assert {name: statistics[name].total for name in expected} == expected
