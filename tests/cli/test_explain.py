import json

import pytest

from commands import CHECKOUT, run

FIGHTER = "examples/pf2e/fighter.json"


def with_label(tmp_path, label):
    actor = json.loads((CHECKOUT / FIGHTER).read_text(encoding="utf-8"))
    rule = {"key": "FlatModifier", "selector": "ac", "value": 1, "slug": "odd", "label": label}
    actor["items"].append({"name": "Odd", "type": "effect", "system": {"rules": [rule]}})
    file = tmp_path / "odd.json"
    file.write_text(json.dumps(actor))
    return file


def test_why_names_the_rival_that_won():
    result = run("why", FIGHTER, "attack:longsword", "--with", "heroism=6", "--with", "bless")
    assert result.status == 0
    assert "Longsword attack  +18" in result.out
    assert "Heroism’s +2 is a higher status bonus" in result.out


def test_json_is_one_line_for_each_file_and_a_bad_one_keeps_its_place(tmp_path):
    broken = tmp_path / "broken.json"
    broken.write_text('{"name": ')
    result = run("sheet", FIGHTER, broken, FIGHTER, "--json")
    first, second, third = result.objects
    assert result.status == 2
    assert first["format"] == 1 and first["statistics"]["ac"]["total"] == third["statistics"]["ac"]["total"] == 23
    assert "broken.json: line 1" in second["error"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["why", FIGHTER, "athletic"], "Did you mean athletics?"),
        (["why", FIGHTER, "ac", "--with", "heroisn"], "Did you mean heroism?"),
        (["why", FIGHTER, "ac", "--with", "frightened=x"], "whole number"),
        (["why", FIGHTER, "ac", "nothing-like-it"], "no modifier called"),
        (["sheet", "missing.json"], "missing.json: no such file or folder"),
        (["sheet", FIGHTER, "--packs", "missing"], "missing: no such file or folder"),
        (["sheet", FIGHTER, "--train", "arcana"], "SKILL=RANK"),
    ],
)
def test_a_bad_question_is_status_2_with_its_cause(arguments, words):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert words in result.err


@pytest.mark.parametrize("label", ["[bold]x[/bold]", 'a "b" \\n). fails(1', "50% :smile: {0}"])
def test_text_from_a_file_stays_text(tmp_path, label):
    file = with_label(tmp_path, label)
    assert label in run("why", file, "ac", "odd").out
    (answer,) = run("why", file, "ac", "--json").objects
    assert answer["total"] == 24 and label in [modifier["label"] for modifier in answer["modifiers"]]


def test_control_characters_never_reach_the_terminal(tmp_path):
    out = run("why", with_label(tmp_path, "a\x1b[2J\x00\u202eb"), "ac", "--proof").out
    assert "a\\x1b[2J\\x00\\u202eb" in out and "\x1b" not in out


def test_order_lists_the_phases_in_turn():
    (answer,) = run("sheet", FIGHTER, "--order", "--json").objects
    phases = list(dict.fromkeys(step["phase"] for step in answer["order"]))
    assert phases.index("applyAEs") < phases.index("beforeDerived") < phases.index("statistics")


@pytest.mark.parametrize(
    ("question", "grounds"),
    [
        (["examples/dnd5e/wolf.yaml", "maxhp"], "It comes from the file"),
        (["examples/swse/scout.yaml", "reflex", "--packs", "examples/swse/packs"], "The file gives Scout 3"),
        (["examples/swse/scout.yaml", "climb", "--packs", "examples/swse/packs"], "trained in Climb"),
    ],
)
def test_the_plainest_modifier_has_a_proof(question, grounds):
    counted = [each for each in run("why", *question, "--json").objects[0]["modifiers"] if each["verdict"] == "applies"]
    assert all(each["because"]["because"] for each in counted)
    assert grounds in run("why", *question, "--proof").out
