"""`prerequisites`, `validate`, `eligible` and `plan`, as a user runs them."""

import json
import subprocess
import sys

import pytest
import yaml

from commands import CHECKOUT, run
from games.pf2e import builders
from ruleslawyer.present import terminal

TORVA = "examples/pf2e/torva.yaml"
ODD_NAME = "[red]Odd\x1b[2J Feat"


def class_feat(name, level, *needs):
    prerequisites = {"value": [{"value": need} for need in needs]}
    return builders.feat(
        name=name, traits=["fighter"], category="class", level={"value": level}, prerequisites=prerequisites
    )


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    feats = [
        class_feat("Footing", 1),
        class_feat("Lunge", 2, "Footing"),
        class_feat("Flurry", 4, "Lunge", "expert in Acrobatics"),
        class_feat(ODD_NAME, 1),
        class_feat("Oddity", 2, "frobnicated [bold]thrice"),
    ]
    (folder / "feats.json").write_text(json.dumps(feats))
    return "--packs", folder


@pytest.fixture
def illegal(tmp_path):
    file = tmp_path / "hasty.yaml"
    file.write_text((CHECKOUT / TORVA).read_text().replace("Double Slice", "Lunge"))
    return file


@pytest.mark.parametrize("command", ["prerequisites", "validate", "eligible", "plan"])
def test_help_has_an_example(command):
    assert f"  ruleslawyer {command} " in run(command, "--help").out


def test_why_does_not_import_builds():
    program = (
        "import sys, ruleslawyer\n"
        "ruleslawyer.KnowledgeBase().load('examples/pf2e/fighter.json').why('ac')\n"
        "print([name for name in sys.modules if '.builds' in name or '.career' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=CHECKOUT, text=True) == "[]\n"


def test_a_chain_is_a_tree(packs):
    lines = run("prerequisites", "flurry", *packs).out.splitlines()
    assert lines[:4] == [
        "Flurry, level 4",
        "├── Lunge, level 2",
        "│   └── Footing, level 1",
        "└── Expert in Acrobatics",
    ]


def test_an_unknown_feat_keeps_its_place(packs):
    result = run("prerequisites", "lunje", "lunge", "--json", *packs)
    failure, answer = result.objects
    assert result.status == 2 and "did you mean lunge?" in failure["error"].lower()
    assert (answer["clauses"][0]["predicate"], answer["unlocks"]) == (["feat:footing"], ["Flurry"])


def test_without_names_what_is_not_understood_is_listed(packs):
    assert "Oddity: frobnicated [bold]thrice" in run("prerequisites", *packs).out


def test_a_name_of_both_games_is_pathfinders_unless_the_game_is_given(packs, tmp_path):
    saga = {"name": "Lunge", "type": "feat", "_id": "saga", "system": {"benefit": "You reach further."}}
    (tmp_path / "feat.json").write_text(json.dumps(saga))
    both = ("prerequisites", "Lunge", "--json", *packs, "--packs", tmp_path)
    assert "`--game swse` gives the other" in run(*both).err and run(*both).objects[0]["level"] == 2
    chosen = run(*both, "--game", "swse")
    assert (chosen.err, chosen.objects[0]["clauses"]) == ("", [])
    assert run("prerequisites", "Lunge", "--json", "--packs", tmp_path).objects == chosen.objects


def test_validate_answers_for_each_file(packs, illegal):
    assert run("validate", TORVA, *packs).status == 0
    assert run("validate", TORVA, illegal, *packs).status == 1
    result = run("validate", illegal, "missing.json", "examples/pf2e/bog-lurker.json", TORVA, "--json", *packs)
    assert result.status == 2
    assert [each.get("legal", "error" in each and "error") for each in result.objects] == [
        False,
        "error",
        "error",
        True,
    ]


def test_an_unmet_feat_shows_its_proof(packs, illegal):
    out = run("validate", illegal, *packs).out
    assert "Not legal" in out and "2 ✗ Lunge" in out and "not at level 2" in out


def test_waivers_are_typed_or_recorded(packs, illegal, tmp_path):
    file = tmp_path / "waivers.yaml"
    file.write_text("waivers: [{feat: Lunge, reason: she had a tutor}]")
    assert run("validate", illegal, "--waive", "lunge=footing", *packs).status == 0
    recorded = run("validate", illegal, "--waivers", file, *packs)
    assert recorded.status == 0 and "she had a tutor" in recorded.out


def test_a_bad_file_of_waivers_is_reported_once(tmp_path):
    file = tmp_path / "waivers.yaml"
    file.write_text("waivers: [{fiat: Lunge}]")
    result = run("validate", TORVA, TORVA, "--waivers", file)
    assert (result.status, result.err) == (2, f"error: {file}: waivers[0].feat: it is missing\n")


def test_eligible_looks_at_the_next_level(packs):
    (answer,) = run("eligible", TORVA, "--slot", "class", "--json", *packs).objects
    verdicts = {feat["name"]: feat["verdict"] for feat in answer["feats"]}
    assert (answer["level"], answer["slots"]) == (6, ["class"])
    assert verdicts.items() >= {"Footing": "met", "Oddity": "ask", "Lunge": "unmet", "Flurry": "unmet"}.items()


def test_eligible_counts_what_is_far_away_unless_all_is_asked_for(packs):
    brief, whole = (run("eligible", TORVA, *flags, *packs).out for flags in ((), ("--all",)))
    assert brief.index("Open: class") < brief.index("Ask the GM") < brief.index("One step away")
    assert "Flurry" not in brief and "Flurry" in whole


def test_names_stay_text(packs):
    for arguments in (("eligible", TORVA), ("prerequisites", ODD_NAME), ("plan", ODD_NAME, "--class", "fighter")):
        assert "[red]Odd\\x1b[2J Feat" in run(*arguments, *packs).out


def test_a_narrow_terminal_loses_nothing(packs, illegal, monkeypatch):
    wide = [("validate", illegal, "--proof"), ("eligible", TORVA, "--all"), ("plan", "flurry", "--class", "fighter")]
    expected = [sorted(filter(str.isalnum, run(*each, *packs).out)) for each in wide]
    for module in ("builds", "plans"):
        monkeypatch.setattr(f"ruleslawyer.present.{module}.console", lambda: terminal.Console(width=40, markup=False))
    narrow = [run(*each, *packs).out for each in wide]
    assert [sorted(filter(str.isalnum, out)) for out in narrow] == expected
    assert max(len(line) for out in narrow for line in out.splitlines()) <= 40


def test_a_saved_plan_is_legal_and_is_never_overwritten(packs, tmp_path):
    file = tmp_path / "planned.yaml"
    command = ("plan", "flurry", "--class", "fighter", "--save", file, "--json", *packs)
    (answer,) = run(*command).objects
    assert (answer["reached_at"], answer["optimal"]) == (4, True)
    assert yaml.safe_load(file.read_text())["levels"][4]["feats"] == {"class": "Flurry"}
    assert run("validate", file, *packs).status == 0
    file.write_text("mine")
    again = run(*command)
    assert (again.status, file.read_text()) == (2, "mine") and "never overwrites" in again.err


def test_a_plan_goes_on_from_a_file(packs):
    (answer,) = run("plan", "lunge", "--from", TORVA, "--json", *packs).objects
    assert [(step["level"], step["take"]) for step in answer["steps"]] == [(6, "Footing"), (8, "Lunge")]


def test_no_plan_is_explained_and_saves_nothing(packs, tmp_path):
    file = tmp_path / "planned.yaml"
    result = run("plan", "lunge", "--class", "fighter", "--avoid", "footing", "--save", file, *packs)
    assert result.status == 1 and "Footing is to be avoided" in result.out and not file.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("plan", "swipe"), "either --class CLASS or --from FILE"),
        (("plan", "swipe", "--class", "fighter", "--from", TORVA), "either --class CLASS or --from FILE"),
        (("plan", "swipe", "--from", TORVA, "--ancestry", "dwarf"), "go with --class"),
        (("plan", "swipe", "--class", "figther"), "did you mean fighter?"),
        (("plan", "swipe", "--class", "fighter", "--game", "chess"), "--game: it should be one of pf2e, swse"),
        (("plan", "swipe", "--class", "fighter", "--save", "no/such/folder.yaml"), "cannot be written"),
        (("eligible", TORVA, "--level", "0"), "from 1 to 20"),
        (("eligible", TORVA, "--level", "21"), "from 1 to 20"),
        (("eligible", TORVA, "--at-level", "20"), "there is no level after 20"),
        (("plan", "swipe", "--class", "fighter", "--with", "toughness"), "--with"),
        (("eligible", TORVA, "--slot", "general"), "level 6 has no “general” slot"),
    ],
)
def test_bad_input_names_its_cause(arguments, message):
    result = run(*arguments)
    assert result.status == 2 and message.lower() in result.err.lower()
