"""Each supposition that a question can make."""

import pytest

from games.pf2e.builders import STOWED, adventurer, ancestry, character, cloak, feat, flat, npc, rule
from ruleslawyer import RulesLawyerError

SAVE = rule("ChoiceSet", flag="save", choices=[{"value": "reflex"}, {"value": "will"}], selection="reflex")
TO_CHOSEN_SAVE = flat(1, "{item|flags.pf2e.rulesSelections.save}")


@pytest.mark.parametrize(("name", "bonus"), [("heroism", 1), ("Spell Effect: HEROISM=6", 2), ("heroism=9", 3)])
def test_with_adds_an_effect_at_a_level(total, name, bonus):
    assert total(character(), with_items=[name]) == bonus


def test_without_removes_an_item_and_what_it_granted(total):
    granted = feat(flat(10), name="Gift") | {"flags": {"pf2e": {"grantedBy": {"id": "giver"}}}}
    hero = character(feat(flat(1)) | {"_id": "giver"}, granted, feat(flat(100), name="Other"))
    assert (total(hero), total(hero, without_items=["knack"])) == (111, 100)


@pytest.mark.parametrize(("choices", "expected"), [({}, 0), ({"save": "will"}, 2), ({"other:save": "will"}, 1)])
def test_choose_answers_every_item_or_the_one_named(total, choices, expected):
    hero = character(feat(SAVE, TO_CHOSEN_SAVE), feat(SAVE, TO_CHOSEN_SAVE, name="Other"))
    assert total(hero, choices=choices) == expected


def test_option_supplies_a_roll_option(total):
    hero = character(feat(flat(1, predicate=["fear"])))
    assert (total(hero), total(hero, options=["fear"])) == (0, 1)


@pytest.mark.parametrize("toggleable", [True, False])
def test_no_option_takes_one_away(total, toggleable):
    lit = rule("RollOption", option="lit", toggleable=toggleable, value=True)
    hero = character(feat(lit, flat(1, predicate=["lit"])))
    assert (total(hero), total(hero, no_options=["lit"])) == (1, 0)


def test_equip_displaces_what_was_in_the_slot(total):
    hero = character(cloak(flat(1)), cloak(flat(10), name="Cape", equipped=STOWED))
    assert (total(hero), total(hero, equip=["cape"])) == (1, 10)


def test_invest_activates_an_item(total):
    hero = character(cloak(flat(1), traits=["invested"]))
    assert (total(hero), total(hero, invest=["cloak"])) == (0, 1)


@pytest.mark.parametrize(
    ("skill", "rank", "expected"), [("arcana", "expert", 9), ("athletics", 0, 0), ("farming-lore", 1, 7)]
)
def test_train_sets_a_rank(total, skill, rank, expected):
    assert total(character(adventurer()), skill, train={skill: rank}) == expected


def test_at_level_moves_proficiency_and_hit_points_and_drops_later_feats(total):
    hero = character(ancestry(), adventurer(), feat(flat(100), level={"value": 1, "taken": 4}))
    assert (total(hero, at_level=3), total(hero, at_level=9), total(hero, "hp", at_level=9)) == (5, 111, 98)


def test_free_archetype_changes_no_total(total):
    assert total(character(adventurer()), variants=["free-archetype"]) == 5 + 2


def test_by_the_book_a_modifier_that_does_not_apply_evicts_nothing(total):
    hero = character(feat(flat(1), flat(2, predicate=["never"])))
    assert (total(hero), total(hero, by_the_book=True)) == (0, 1)


@pytest.mark.parametrize(
    ("situation", "message"),
    [
        ({"with_items": ["frigtened"]}, "(?i)frightened"),
        ({"with_items": ["frightened=lots"]}, "whole number"),
        ({"with_items": ["prone=2"]}, "has no value"),
        ({"without_items": ["knak"]}, "Knack"),
        ({"choices": {"save": "luck"}}, "reflex, will"),
        ({"choices": {"hue": "red"}}, "no item has a choice"),
        ({"equip": ["knack"]}, "not a piece of gear"),
        ({"train": {"arcana": "great"}}, "not a rank"),
        ({"train": {"arkana": 1}}, "not a skill"),
        ({"variants": ["gritty"]}, "not a variant"),
        ({"at_level": 0}, "a level is from"),
    ],
)
def test_a_bad_supposition_names_its_cause(total, situation, message):
    with pytest.raises(RulesLawyerError, match=message):
        total(character(feat(SAVE)), **situation)


def test_a_stat_block_cannot_change_level(total):
    with pytest.raises(RulesLawyerError, match="fixed numbers"):
        total(npc(), at_level=5)
