import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
import yaml

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase

FIGHTER = CHECKOUT / "examples/pf2e/fighter.json"
MODULE = CHECKOUT / "examples/module"
BUFFED = "situation: {with: [bless, heroism=6]}"


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as loaded:
        yield loaded


@pytest.fixture
def write(tmp_path):
    def scenario(*cases, top="", name="a.scenario.yaml"):
        """The first case is on line 3."""
        lines = [f"  - {{name: case {number}, {case}}}" for number, case in enumerate(cases, 1)]
        (tmp_path / name).write_text("\n".join([f"creature: {FIGHTER}", "cases:", *lines, top]), encoding="utf-8")
        return tmp_path / name

    return scenario


def cases_of(base, file):
    (result,) = base.test([file]).files
    assert result.error is None
    return result.cases


@pytest.mark.parametrize("game", ["pf2e", "swse"])
def test_the_examples_pass(game):
    result = run("test", f"examples/{game}")
    assert (result.status, result.err) == (0, ""), result.out


@pytest.mark.skipif(not shutil.which("sh"), reason="the recipe is a shell script")
def test_the_modules_recipe_lints_and_tests(tmp_path):
    command = tmp_path / "venv/bin/ruleslawyer"
    command.parent.mkdir(parents=True)
    command.write_text(
        f'#!/bin/sh\nexec "{sys.executable}" -c "from ruleslawyer.cli.main import launch; launch()" "$@"'
    )
    command.chmod(0o755)
    settings = os.environ | {"CHECK_FOLDER": str(tmp_path)}
    done = subprocess.run(["sh", MODULE / "check.sh", "lint", "test"], env=settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    pinned = json.loads((MODULE / "module.json").read_bytes())["relationships"]["systems"][0]["compatibility"]
    # The scenarios and their character are in the module's folder, and are not among its items.
    assert f"No findings in 3 items with 6 rules, for system version {pinned['verified']}" in done.stdout
    report = ElementTree.parse(tmp_path / "scenarios.xml").getroot()
    assert (report.get("tests"), report.get("failures"), report.get("errors")) == ("6", "0", "0")
    steps = yaml.safe_load((MODULE / ".github/workflows/rules.yml").read_bytes())["jobs"]["rules"]["steps"]
    assert [step["run"] for step in steps if "run" in step] == ["sh check.sh install download", "sh check.sh lint test"]


def test_every_kind_of_expectation_can_fail(base, write):
    attack = "{total: 1, change: 1, modifiers: {bless: {value: 3, type: item, beaten-by: str}, heroism: absent, x: 1}}"
    damage = "{formula: 1d8, average: 1, critical-formula: 1d8, critical-average: 1, modifiers: {base: 1d4}}"
    others = "senses: {entries: [], has: scent}, ac: absent, athletcs: 1, will: {modifiers: {heroism: outstacked}}"
    (case,) = cases_of(
        base, write(f"{BUFFED}, expect: {{attack:longsword: {attack}, damage:longsword: {damage}, {others}}}")
    )
    assert [(each.modifier, each.field, each.actual) for each in case.mismatches] == [
        ("", "total", 18),
        ("", "change", 2),
        ("bless", "value", 1),
        ("bless", "type", "status"),
        ("bless", "beaten-by", "heroism"),
        ("heroism", "verdict", "applies"),
        ("x", "verdict", "absent"),
        ("", "formula", "2d8+4 slashing"),
        ("", "average", 13),
        ("", "critical-formula", "2×(2d8+4) slashing"),
        ("", "critical-average", 26),
        ("base", "dice", "2d8"),
        ("", "entries", ["darkvision"]),
        ("", "has", ["darkvision"]),
        ("", "exists", "23"),
        ("", "exists", "absent"),
        ("heroism", "verdict", "applies"),
    ]
    assert case.mismatches[-2].hint.startswith("Did you mean athletics")


def test_words_may_be_typed_loosely(base, write):
    expected = "{Attack:Longsword: {total: '+18', modifiers: {Bless: ' Outstacked'}}, damage:shortbow: 1D6  Piercing}"
    assert base.test([write(f"{BUFFED}, expect: {expected}", top="format: '1'")]).passes


def test_a_value_alone_expects_that_the_modifier_counts(base, write):
    (case,) = cases_of(base, write(f"{BUFFED}, expect: {{attack:longsword: {{modifiers: {{bless: +1}}}}}}"))
    assert [(each.expected, each.actual) for each in case.mismatches] == [("applies", "outstacked")]


def test_a_rule_that_is_left_out_fails_all_evaluated(base, write):
    broken = """situation: {with: '{"key": "Nonsense"}'}, expect: {ac: 23}"""
    strict, lenient = cases_of(base, write(broken, f"{broken}, all-evaluated: false", top="all-evaluated: true"))
    assert ([each.key for each in strict.mismatches[0].unevaluated], lenient.outcome) == (["Nonsense"], "passed")


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("expcet: {ac: 23}", "expcet: there is no such field. Did you mean expect?"),
        ("expect: {ac: {total: 23, chnage: 1}}", "Did you mean change?"),
        ("situation: {wiht: prone}, expect: {ac: 23}", "Did you mean with"),
        ("with: prone, expect: {ac: 23}", "It belongs under `situation`"),
        ("situation: {with: [{frightened: 2}]}, expect: {ac: 23}", "write NAME=N"),
        ("situation: {with: pronee}, expect: {ac: 23}", "situation.with: no item is called “pronee”"),
        ("situation: {}", "this case expects nothing"),
        ("all-evaluated: false", "this case expects nothing"),
        ("expect: {}", "it is empty"),
        ("expect: {ac: {}}", "it expects nothing"),
        ("expect: {ac: {modifiers: {dex: {}}}}", "it expects nothing"),
        ("expect: {senses: {has: []}}", "it is empty"),
        ("expect: {ac: {total: 23, change: }}", "expect.ac.change: it is blank"),
        ("expect: {ac: {change: 0}}", "the change is always 0"),
        ("expect: {ac: yes}", "it should be a number"),
        ("expect: {ac: absnet}", "or `absent`"),
        ("expect: {ac: {average: 23}}", "ac is not damage"),
        ("expect: {senses: 1}", "senses is a list"),
        ("expect: {ac: {modifiers: {dex: aplies}}}", "Did you mean applies?"),
        ("expect: {attack:longswrod: absent}", "Did you mean attack:longsword"),
        ("expect: {ac: {modifiers: {raised-sheild: absent}}}", "Did you mean raised-shield"),
        ("creature: gone.json, expect: {ac: 23}", "gone.json: no such file or folder"),
    ],
)
def test_a_mistake_is_an_error_with_its_line(base, write, case, message):
    file = write(case)
    (result,) = cases_of(base, file)
    assert result.error.startswith(f"{file}:3: ")
    assert message in result.error


def test_a_slug_means_the_modifier_that_counts(base, write):
    rule = '{"key": "FlatModifier", "selector": "will", "slug": "twin", "value": 1, "predicate": [%s]}'
    expectation = "expect: {will: {modifiers: {'%s': predicate-failed}}}"
    idle, counting, other = rule % '"never"', rule % "", rule % '"nor-this"'
    results = cases_of(
        base,
        write(
            *(
                f"situation: {{with: {[idle, second]}}}, {expectation % name}"
                for second, name in ((counting, "twin"), (counting, "twin#1"), (other, "twin"))
            )
        ),
    )
    assert [each.outcome for each in results] == ["failed", "passed", "error"]
    assert "twin#1 or twin#2" in results[2].error


def test_a_pass_that_may_rest_on_a_typo_says_so(write):
    unchanged = "expect: {will: {change: 0}}"
    result = run(
        "test",
        write(
            f"situation: {{with: keeper-of-the-flame, option: lantern-rasied}}, {unchanged}",
            f"""situation: {{with: '{{"key": "FlatModifer", "selector": "will"}}'}}, {unchanged}""",
            f"situation: {{with: keeper-of-the-flame, option: underwater}}, {unchanged}",
            top=f"packs: {MODULE}",
        ),
    )
    assert result.status == 0
    assert "Did you mean lantern-raised?" in " ".join(result.out.split())
    assert "It passes without a rule" in result.out
    assert "underwater" not in result.out


def test_absence_counts_for_a_name_that_another_case_meets(base, write):
    absent = "expect: {will: {modifiers: {heroism: absent}}}"
    assert cases_of(base, write(absent))[0].outcome == "error"
    assert base.test([write(absent, f"{BUFFED}, expect: {{ac: 23}}")], names="case 1").passes


def test_a_case_has_the_last_word_over_the_shared_situation(base, write):
    file = write(
        "expect: {ac: {change: -3}}",
        "situation: {with: frightened=2}, expect: {ac: {change: -4}}",
        "situation: {without: prone}, expect: {ac: {change: -1}}",
        top="situation: {with: [prone, frightened=1]}",
    )
    assert [case.outcome for case in cases_of(base, file)] == ["passed"] * 3


def test_a_case_switches_off_a_shared_toggle(base, write):
    file = write(
        "expect: {attack:longsword: {change: -2}}",
        "situation: {no-option: double-slice-second}, expect: {attack:longsword: {change: 0}}",
        top="situation: {toggle: double-slice-second}",
    )
    assert [case.outcome for case in cases_of(base, file)] == ["passed"] * 2


def test_json_with_a_written_creature_and_a_file_beside_it(base, tmp_path):
    creature = yaml.safe_load((CHECKOUT / "examples/pf2e/torva.yaml").read_bytes())
    (tmp_path / "items").mkdir()
    (tmp_path / "items/ward.json").write_text('{"key": "FlatModifier", "selector": "ac", "value": 2}')
    case = {"name": "warded", "situation": {"with": "items\\ward.json"}, "expect": {"AC": {"change": "+2"}}}
    text = json.dumps({"creature": creature, "cases": [case]})
    (tmp_path / "named-freely.json").write_text(text)
    assert [case.outcome for case in cases_of(base, tmp_path)] == ["passed"]
    (tmp_path / "named-freely.json").write_text(text.replace('"AC":', '"AC": 1, "AC":'))
    assert "“AC” is given twice" in base.test([tmp_path]).files[0].error


def test_a_files_packs_are_its_own(base, write, tmp_path):
    case = "situation: {with: burning-oil}, expect: {stealth: {change: -2}}"
    write(case, top=f"packs: {MODULE}")
    write(case, name="b.scenario.yaml")
    assert [file.cases[0].outcome for file in base.test([tmp_path]).files] == ["passed", "error"]


def test_a_failure_shows_its_proof_and_exits_with_1(write):
    file = write(f"{BUFFED}, expect: {{attack:longsword: 19}}")
    result = run("test", file)
    assert result.status == 1
    for expected in ("expected 19, found 18", "Bless does not count", "rule 1 (FlatModifier) of Spell Effect: Heroism"):
        assert expected in result.out


def test_broken_files_do_not_stop_the_rest(write, tmp_path):
    write("expect: {ac: 23}", top="format: 2")
    write("expect: {ac: 23}", top="pakcs: x", name="b.scenario.yaml")
    file = write("oops: 1", "expect: {ac: 23}", "expect: {ac: 1}", name="c.scenario.yaml")
    file.write_text(file.read_text().replace("case 3", '"<b>\\x01\\uFFFF"'))
    result = run("test", tmp_path, "--json", "--junit", tmp_path / "out/report.xml")
    newer, misspelt, mixed = result.objects
    assert result.status == 2
    assert "reads format 1, not 2" in newer["error"]
    assert "b.scenario.yaml:4: pakcs: there is no such field. Did you mean packs?" in misspelt["error"]
    assert [case["outcome"] for case in mixed["cases"]] == ["error", "passed", "failed"]
    report = ElementTree.parse(tmp_path / "out/report.xml").getroot()
    assert (report.get("tests"), report.get("failures"), report.get("errors")) == ("5", "1", "3")
    assert report.find(".//failure").get("message") == "ac: expected 1, found 23"
    assert report.find(".//failure/..").get("name") == "<b>\\x01\\uffff"


def test_finding_nothing_to_run_is_an_error(write, tmp_path):
    assert run("test", tmp_path).status == run("test", FIGHTER).status == run("test", tmp_path / "gone").status == 2
    file = write("expect: {ac: 23}", "expect: {ac: 1}")
    assert run("test", file, "-k", "CASE 1").out.endswith("1 passed, 1 left out by name (1 check in 1 file)\n")
    assert run("test", file, "-k", "case 3").status == 2


def test_a_file_that_cannot_be_run_is_reported_once_among_the_errors(write, tmp_path):
    gone = tmp_path / "gone.yaml"
    assert run("test", gone) == (2, "", f"error: {gone}: no such file or folder\n")
    both = run("test", gone, write("expect: {ac: 23}"))
    assert (both.out + both.err).count("gone.yaml") == both.err.count("gone.yaml") == 1
    assert "1 passed, 1 could not be run" in both.out


def test_junit_never_replaces_a_scenario(write):
    file = write("expect: {ac: 23}")
    assert run("test", file, "--junit", file).status == 2
    assert "cases:" in file.read_text()


def test_the_situation_takes_every_flag():
    from ruleslawyer.cli.sheet import sheet

    flags = {name[2:] for each in sheet.params for name in each.opts if name.startswith("--")}
    (schema,) = run("schema", "scenario", "--json").objects
    assert set(schema["$defs"]["Suppositions"]["properties"]) == flags - {"order", "diff", "packs", "json", "html"}
