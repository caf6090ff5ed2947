"""The mistakes that people make at the command line, and whether the advice works when it is followed."""

import json
import re
import shlex

import pytest

from commands import run

FIGHTER, WOLF, SCOUT = "examples/pf2e/fighter.json", "examples/dnd5e/wolf.yaml", "examples/p2v/hedge-scout.yaml"
SOLDIER = ("examples/swse/soldier.yaml", "--packs", "examples/swse/packs")


@pytest.mark.parametrize(
    ("creature", "asked", "meant"),
    [
        ((FIGHTER,), "Armor Class", "ac"),
        ((FIGHTER,), "longsword attack", "attack:longsword"),
        ((FIGHTER,), "perc", "perception"),
        ((SCOUT,), "ac", "armor"),
        ((WOLF,), "strength", "str"),
        ((WOLF,), "dex save", "save:dex"),
        (SOLDIER, "ac", "reflex"),
    ],
)
def test_a_statistic_by_another_name_is_suggested(creature, asked, meant):
    assert run("why", *creature, asked).err.endswith(f"Did you mean {meant}?\n")


@pytest.mark.parametrize("asked", ["attack", "attack:greataxe"])
def test_a_weapon_that_is_not_there_lists_those_that_are(asked):
    assert re.search(r"There are .*attack:longsword", run("why", FIGHTER, asked).err)


def test_a_creature_with_few_statistics_lists_them():
    listed = re.search(r"There are (.*)\.", run("why", SCOUT, "zzz").err)[1].split(", ")
    assert set(listed) >= set(run("sheet", SCOUT, "--json").objects[0]["statistics"])


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("pf2e/scenes/skirmish.yaml", "play"),
        ("p2v/skirmish.yaml", "play"),
        ("dnd5e/fight.yaml", "play"),
        ("pf2e/scenarios/torva.scenario.yaml", "test"),
        ("p2v/parties/ferry-watch.yaml", "validate"),
        ("pf2e/chat.json", "roll"),
    ],
)
def test_a_file_that_is_no_creature_names_its_command(file, command):
    result = run("sheet", f"examples/{file}")
    assert (result.status, f"; `{command}` " in result.err) == (2, True)


def test_a_file_without_its_extension_is_suggested():
    assert f"Did you mean {FIGHTER}?" in run("sheet", FIGHTER.removesuffix(".json")).err


def test_a_statistic_before_the_file_is_put_in_order():
    assert f"why {FIGHTER} ac" in run("why", "ac", FIGHTER).err
    assert f"odds {FIGHTER} will" in run("odds", "will", FIGHTER, "--dc", "9").err


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("flat-footed", "off-guard?"),
        ("Inspire Courage", "courageous-anthem?"),
        ("frightened 2", "frightened=2?"),
        ("prone,sickened=1", "several items, each after a flag of its own?"),
    ],
)
def test_an_item_as_players_say_it_is_suggested(typed, meant):
    assert f"Did you mean {meant}" in run("why", FIGHTER, "ac", "--with", typed).err


@pytest.mark.parametrize(("option", "condition"), [("prone", "prone"), ("flanked", "off-guard")])
def test_a_condition_given_as_an_option_is_not_ignored_in_silence(option, condition):
    (answer,) = run("why", FIGHTER, "ac", "--option", option, "--json").objects
    assert answer["notes"] == [f"`--option {option}` adds no condition; `--with {condition}` does."]


@pytest.mark.parametrize(
    ("file", "statistic"), [(FIGHTER, "attack:longsword"), (WOLF, "attack:bite"), (SCOUT, "attack:thorn-dart")]
)
def test_odds_without_a_dc_are_refused_alike_in_every_game(file, statistic):
    assert run("odds", file, statistic).err.endswith(" needs something to meet: give --dc N or --target FILE\n")


def test_the_odds_of_an_armor_class_lead_straight_to_the_attacker():
    assert "odds ATTACKER" in run("odds", FIGHTER, "ac", "--dc", "9").err


def test_an_option_without_its_start_is_suggested():
    assert "Did you mean self:flanking?" in run("why", FIGHTER, "attack:longsword", "--option", "flanking").out


def test_an_action_that_works_through_an_effect_names_it(tmp_path):
    link = "@UUID[Compendium.pf2e.spell-effects.Item.Spell Effect: Bless]"
    action = tmp_path / "pray.json"
    action.write_text(json.dumps({"name": "Pray", "type": "action", "system": {"description": {"value": link}}}))
    (answer,) = run("why", FIGHTER, "attack:longsword", "--with", action, "--json").objects
    flags = shlex.split(re.search("`(.*)`", answer["notes"][0])[1])
    assert run("why", FIGHTER, "attack:longsword", *flags, "--json").objects[0]["total"] == answer["total"] + 1


def test_raising_a_shield_is_not_advised_to_one_who_has_none():
    out = run("why", "examples/pf2e/rogue.json", "ac", "--with", "raise-a-shield").out
    assert ("holds no shield" in out, "raise-a-shield" in out) == (True, False)


def test_the_statistic_of_a_target_is_suggested_too():
    result = run("odds", FIGHTER, "athletics", "--target", "examples/pf2e/bog-lurker.json", "--against", "fort")
    assert result.err.endswith("Did you mean fortitude?\n")


def test_5e_is_not_shown_degrees_that_it_lacks():
    save, attack = (run("odds", WOLF, name, "--dc", "12").out for name in ("save:dex", "attack:bite"))
    assert ("Critical" in save, "Critical success" in attack, "Critical failure" in attack) == (False, True, False)


def test_saga_s_packs_are_asked_for_though_another_game_s_are_loaded():
    assert "Add the Saga system's packs" in run("sheet", SOLDIER[0], "--packs", WOLF).err


def test_a_flag_of_another_command_names_the_one_for_this():
    assert "--at-level" in run("sheet", FIGHTER, "--level", "3").err
    assert "dnd5e/wolf" in run("sheet", "wolf", "--game", "5e").err
    assert "--at-level" not in run("play", FIGHTER, "--level", "3").err


def test_a_creature_may_follow_its_game_s_nickname():
    (answer,) = run("why", "5e/wolf", "ac", "--packs", WOLF, "--json").objects
    assert answer["total"] == 13


def test_a_feat_may_follow_its_game():
    assert run("prerequisites", "pathfinder/wall jump").out.startswith("Wall Jump, level 7")
    assert "Reached at level 7" in run("plan", "pf2e/wall jump", "--class", "fighter").out
    assert "one game only" in run("plan", "swse/toughness", "--from", FIGHTER).err
    assert "one game only" in run("prerequisites", "pf2e/toughness", "--game", "saga").err


def test_a_predicate_is_shown_only_on_request():
    assert "skill:athletics:rank" not in run("prerequisites", "Wall Jump").out
    assert "skill:athletics:rank" in run("prerequisites", "Wall Jump", "--proof").out


def test_problems_of_a_kind_share_their_fix():
    out = run("validate", FIGHTER, "--at-level", "8").out
    assert (out.count("is empty") > 1, out.count("Fix: Choose something for the slot")) == (True, 1)


def test_a_coded_number_of_5e_is_put_into_words():
    assert re.search(r"alignment +12 +neutral evil", run("sheet", WOLF, "--option", "alignment=12").out)


@pytest.mark.parametrize(
    ("command", "text", "meant"),
    [("sheet", "{game: saga, name: Odra, species: Human}", "swse"), ("play", "{game: 5e, events: []}", "dnd5e")],
)
def test_a_game_s_nickname_in_a_file_is_answered_with_its_name(tmp_path, command, text, meant):
    (tmp_path / "file.yaml").write_text(text)
    assert run(command, tmp_path / "file.yaml").err.endswith(f"; write `game: {meant}`\n")


def test_a_long_list_of_choices_breaks_between_them():
    rule = {"key": "ChoiceSet", "flag": "group", "choices": "weaponGroups"}
    words = set(run("sheet", FIGHTER, "--with", json.dumps(rule)).out.split())
    assert {"group=axe", "bomb", "bow", "hammer", "polearm", "shield", "sling"} <= words
