"""`roll`: the files that it reads, its filters, and what it keeps private."""

import json

import pytest

from chat import check, modifier, write_lines
from commands import CHECKOUT, run
from sources.databases import write_database

EXAMPLE = "examples/pf2e/chat.json"
MESSAGES = json.loads((CHECKOUT / EXAMPLE).read_text(encoding="utf-8"))
SECRET = "the duke is the vampire"


def numbers(*arguments):
    return [each["number"] for each in run("roll", *arguments, "--json").objects]


def as_foundry_stores_it(message, time):
    rolls = [json.dumps(each) for each in message["rolls"]]
    return message | {"rolls": rolls, "timestamp": time * 1000, "content": SECRET, "flavor": SECRET}


@pytest.fixture
def world(tmp_path):
    folder = tmp_path / "Data/worlds/deep-mire"
    stored = [as_foundry_stores_it(each, 10 - place) for place, each in enumerate(MESSAGES)]
    stored[0]["whisper"], stored[1]["blind"] = ["TheGameMaster000"], True
    stored.append({"_id": "Talk", "content": SECRET, "flags": {}})
    write_database(folder / "data/messages", {f"!messages!{each['_id']}": each for each in stored})
    rogue = json.loads((CHECKOUT / "examples/pf2e/rogue.json").read_text(encoding="utf-8"))
    write_lines(folder / "data/actors.db", [rogue])
    write_lines(folder / "world.json", [{"id": "deep-mire", "system": "pf2e"}])
    return folder


def test_a_world_by_its_folder_its_data_folder_or_its_name(world):
    data = world.parents[2]
    answers = [run("roll", *given, "--json") for given in ([world], [data], ["Deep Mire", "--packs", data])]
    assert answers[0] == answers[1] == answers[2]
    assert [each["id"][-1] for each in answers[0].objects] == ["5", "4", "3"]
    assert answers[0].objects[0]["actor"] == "deep-mire/Pip Nettlewhistle"
    assert "left out (2 of 5)" in answers[0].err


def test_private_rolls_are_shown_when_asked_for_and_private_text_never(world):
    assert [each["visibility"] for each in run("roll", world, "--private", "--json").objects[3:]] == [
        "blind",
        "whispered",
    ]
    for flag in ("--proof", "--json"):
        result = run("roll", world, "--private", flag)
        assert SECRET not in result.out + result.err
    refused = run("roll", world, "ExampleMessage01")
    assert (refused.status, refused.out, "--private" in refused.err) == (2, "", True)


def test_nedb_replaces_and_deletes(tmp_path):
    lines = [
        *MESSAGES[:3],
        MESSAGES[0] | {"speaker": {"alias": "Later"}},
        {"$$deleted": True, "_id": MESSAGES[1]["_id"]},
    ]
    answers = run("roll", write_lines(tmp_path / "messages.db", lines), "--json").objects
    assert [each["speaker"] for each in answers] == ["Later", "Pip"]


def test_one_exported_message(tmp_path):
    file = tmp_path / "message.json"
    file.write_text(json.dumps(MESSAGES[0], indent=2), encoding="utf-16")
    (answer,) = run("roll", file, "--json").objects
    assert (answer["format"], answer["total"], answer["degree"], answer["differences"]) == (1, 17, "success", [])


def test_a_bad_message_keeps_its_place(tmp_path):
    result = run("roll", write_lines(tmp_path / "chat.jsonl", ['{"flags": ', MESSAGES[0], "7", MESSAGES[1]]), "--json")
    assert [each.get("total") for each in result.objects] == [None, 17, None, 12]
    assert (result.status, "line 3" in result.objects[2]["error"]) == (2, True)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--last", 2], [4, 5]),
        (["--speaker", "torv"], [1, 2]),
        (["--differences"], [4, 5]),
        (["--kind", "attack", "--differences", "--last", 1], [4]),
        (["ExampleMessage03"], [3]),
    ],
)
def test_filters(flags, expected):
    assert numbers(EXAMPLE, *flags) == expected


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([EXAMPLE, "--speaker", "Tovra"], "Did you mean Torva?"),
        ([EXAMPLE, "9"], "no roll has the number"),
        (["examples/pf2e/rogue.json"], "expected a chat message"),
        (["examples"], "no chat log"),
        (["missing.jsonl"], "no such file or folder"),
    ],
)
def test_what_cannot_be_answered(arguments, said):
    result = run("roll", *arguments)
    assert (result.status, said in result.err) == (2, True)


@pytest.mark.parametrize("copies", [1, 5])
def test_names_stay_text(tmp_path, copies):
    message = check(modifier("x", 1, label="[red]\x1b[2J", domains=[]), speaker="\x1b[31m", title="<b>Leap</b>", dc=11)
    result = run("roll", write_lines(tmp_path / "chat.jsonl", [message] * copies))
    assert "\x1b" not in result.out
    assert "[red]" in result.out
    assert "<b>" not in result.out


def test_a_roll_that_the_solver_refuses_spares_the_others(tmp_path):
    huge = check(*[modifier(f"part-{number}", 999.01) for number in range(20)])
    huge["rolls"] = []
    answers = run("roll", write_lines(tmp_path / "chat.jsonl", [MESSAGES[0], huge, MESSAGES[1]]), "--json").objects
    assert [each.get("total") for each in answers] == [17, None, 12]
    assert "line 2" in answers[1]["error"]


def test_talk_is_passed_over_and_bare_dice_are_counted(tmp_path):
    others = [{"content": SECRET}, {"content": "7", "rolls": [{"class": "Roll", "total": 7}]}]
    result = run("roll", write_lines(tmp_path / "chat.jsonl", [*others, MESSAGES[0]]), "--json")
    assert (result.status, len(result.objects), "left out (1)" in result.err) == (0, 1, True)
    assert "holds no check or damage roll" in run("roll", write_lines(tmp_path / "chat.jsonl", others)).err


def test_an_outcome_is_not_credited_to_a_modifier_on_a_roll_that_nobody_made(tmp_path):
    switched_on = modifier("aid", 2, "circumstance", ["aided"])
    message = check(modifier("base", 7), modifier("bless", 1, "status"), switched_on, dc=18)
    file = write_lines(tmp_path / "chat.jsonl", [message] * 4)
    listing, full = run("roll", file).out, run("roll", file, "1").out
    assert "from the rules’ +8: without Bless +1, a failure" in listing
    assert "A modifier changed the outcome" not in listing
    assert "Changed the outcome, from the rules’ +8 and not Foundry’s" in full
