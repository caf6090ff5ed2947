"""Proficiency without Level, Automatic Bonus Progression and the level bump."""

import pytest

from games.pf2e.builders import (
    INVESTED,
    adventurer,
    ancestry,
    armor,
    change,
    character,
    cloak,
    feat,
    flat,
    item,
    npc,
    weapon,
)
from ruleslawyer import RulesLawyerError, Situation

FLAT = {"variants": ["proficiency-without-level"]}
AUTOMATIC = {"variants": ["automatic-bonus-progression"]}


def hero(*items, level=5, **system):
    return character(adventurer(), *items, level=level, **system)


def sword(**runes):
    return weapon("Sword", runes=runes, damage={"dice": 1, "die": "d8", "damageType": "slashing"})


def test_without_level_a_rank_gives_twice_its_number_and_untrained_is_a_penalty(total):
    names = ("will", "fortitude", "arcana", "ac", "class-dc", "attack:sword", "hp")
    assert [total(hero(sword()), name, **FLAT) for name in names] == [2, 4, -2, 12, 12, 2, 50]


def test_without_level_a_stat_block_is_kept_and_the_answer_says_so(kb):
    answer = kb.load(npc()).why("ac", Situation(**FLAT))
    assert answer.total == 18
    assert any("as it is stored" in note for note in answer.notes)


@pytest.mark.parametrize(
    ("name", "levels"),
    [("attack:sword", (2, 10, 16)), ("ac", (5, 11, 18)), ("perception", (7, 13, 19)), ("reflex", (8, 14, 20))],
)
def test_potency_rises_at_its_levels(total, name, levels):
    def potency(level):
        return total(hero(sword(), level=level), name, **AUTOMATIC) - total(hero(sword(), level=level), name)

    assert [(potency(level - 1), potency(level)) for level in levels] == [(0, 1), (1, 2), (2, 3)]


@pytest.mark.parametrize(("level", "dice"), [(3, 1), (4, 2), (11, 2), (12, 3), (18, 3), (19, 4)])
def test_devastating_attacks_replace_the_striking_rune(kb, level, dice):
    statistics = kb.load(hero(sword(potency=1, striking=2), level=level)).sheet(Situation(**AUTOMATIC)).statistics
    assert statistics["damage:sword"].average == 4.5 * dice
    assert statistics["damage:unarmed-attack"].average == 2.5 * dice


def test_fundamental_runes_do_nothing_and_the_armor_still_protects(kb, total, verdicts):
    document = hero(sword(potency=3), armor(INVESTED, runes={"potency": 3, "resilient": 3}))
    assert [total(document, name, **AUTOMATIC) for name in ("attack:sword", "ac", "will")] == [7 + 1, 17 + 4 + 1, 7]
    assert verdicts(document, **AUTOMATIC)["resilient"] == "suppressed"
    assert any("runes of Sword, Mail" in note for note in kb.load(document).why("ac", Situation(**AUTOMATIC)).notes)


@pytest.mark.parametrize("selector", ["will", "land-speed"])
def test_item_bonuses_from_equipment_are_suppressed(verdicts, selector):
    document = hero(
        ancestry(),
        cloak(flat(2, selector, type="item"), flat(-1, selector, type="item", slug="heavy")),
        feat(flat(1, selector, type="item", fromEquipment=False)),
    )
    found = verdicts(document, selector, **AUTOMATIC)
    assert (found["cloak"], found["heavy"], found["knack"]) == ("suppressed", "applies", "applies")


def test_an_effects_item_bonus_counts_as_from_equipment(verdicts):
    assert verdicts(hero(item("effect", "Elixir", flat(2, type="item"))), **AUTOMATIC)["elixir"] == "suppressed"


def test_an_actor_can_opt_out(total):
    document = hero(sword(potency=3), feat(change("override", True, "flags.pf2e.disableABP")))
    assert total(document, "attack:sword", **AUTOMATIC) == 7 + 3


def test_skill_potency_goes_to_the_chosen_skills_highest_first(kb):
    situation = Situation(**AUTOMATIC, choices={"skillPotency": "Stealth, arcana"})
    sheet = kb.load(hero(level=13)).sheet(situation)
    assert [sheet.statistics[name].total for name in ("stealth", "arcana", "nature")] == [2, 2, 0]
    assert any("+1 is unspent" in note for note in sheet.notes)


def test_the_apex_is_chosen_at_level_17_and_an_apex_item_does_nothing(total):
    belt = cloak(equipped=INVESTED, traits=["invested"], apex={"attribute": "con", "selected": True})
    document = hero(belt, level=17, boosts={})
    assert (total(document, "constitution"), total(document, "constitution", **AUTOMATIC)) == (4, 0)
    assert total(document, "wisdom", **AUTOMATIC, choices={"apex": "Wisdom"}) == 4
    document["system"]["build"]["attributes"]["apex"] = "dex"
    assert (total(document, "dexterity", **AUTOMATIC), total(document, "dexterity", **AUTOMATIC, at_level=16)) == (4, 0)


@pytest.mark.parametrize(
    ("level", "choices", "cause"),
    [
        (5, {"skillPotency": "stealth,arcana"}, "1 of the skills at level 5"),
        (9, {"skillPotency": "stealth,stealth"}, "each skill once"),
        (5, {"skillPotency": "stelth"}, "Did you mean"),
        (5, {"apex": "str"}, "level 17"),
        (17, {"apex": "luck"}, "not an attribute"),
    ],
)
def test_a_choice_that_the_variant_does_not_offer_is_refused(total, level, choices, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        total(hero(level=level, boosts={}), **AUTOMATIC, choices=choices)


@pytest.mark.parametrize(("level", "hit_points"), [(5, 58 + 10), (15, 158 + 15)])
def test_a_level_bump_adds_a_tenth_of_the_hit_points_and_at_least_ten(total, level, hit_points):
    document = hero(ancestry(), level=level, pfs={"levelBump": True})
    assert (total(document, "hp"), total(document)) == (hit_points, level + 2 + 1)


def test_a_strike_that_a_rule_makes_has_potency_and_devastating_attacks(kb):
    bite = feat({"key": "Strike", "label": "Bite", "damage": {"base": {"damageType": "piercing", "die": "d6"}}})
    statistics = kb.load(hero(bite)).sheet(Situation(**AUTOMATIC)).statistics
    assert (statistics["attack:bite"].total, statistics["damage:bite"].average) == (7 + 1, 7)
