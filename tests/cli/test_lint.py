"""What `lint` prints."""

import json

import pytest

from commands import run
from questions.audit.linting.content import MISSPELT, SOUND, item, lint, module, write
from ruleslawyer import KnowledgeBase
from ruleslawyer.present.sarif import sarif


def test_a_finding_has_its_place_and_users_text_stays_text(tmp_path):
    file = write(tmp_path / "item.json", item("[red]Bad\x1b[2J", MISSPELT))
    result = run("lint", file, "--select", "unknown-key")
    assert result.out.startswith(f"[red]Bad\\x1b[2J\n  error  unknown-key  rule 1 (FlatModifer)  {file}:8\n")
    assert "1 error in 1 item with 1 rule." in result.out


def test_many_findings_are_sampled_by_code_unless_all_are_asked_for(tmp_path):
    items = [item(f"Item {number}x", MISSPELT, {**SOUND, "type": "itme"}) for number in range(30)]
    arguments = "lint", write(tmp_path / "items.json", items), "--select", "unknown-key,invalid-rule"
    brief = run(*arguments).out
    assert (brief.count("items.json:"), brief.count("and 27 more")) == (6, 2)
    assert run(*arguments, "--all").out.count("items.json:") == 60


def test_progress_is_reported_for_reading_and_for_each_check(tmp_path):
    steps = []
    with KnowledgeBase() as base:
        base.lint(
            [module(tmp_path, item("Good", SOUND))], select=["unknown-key"], progress=lambda *step: steps.append(step)
        )
    assert {activity.split()[0] for activity, _, _ in steps} == {"Reading", "Checking"}
    assert all(done < total for _, done, total in steps)


def test_sarif_has_relative_files_rules_and_fingerprints(tmp_path):
    folder = module(tmp_path / "my module", item("Bad {0}", MISSPELT))
    with KnowledgeBase() as base:
        answer = base.lint([folder], select=["unknown-key"])
    (log,) = sarif(answer, tmp_path)["runs"]
    (result,) = log["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20module/packs/things/Bad%20%7B0%7D.json", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 8},
    }
    assert log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "unknown-key"
    assert result["message"]["text"].startswith("Bad {{0}}, rule 1: ")
    assert list(result["partialFingerprints"].values()) == [answer.findings[0].fingerprint]


def test_sarif_goes_to_a_file_beside_the_text_or_is_printed_alone(tmp_path):
    arguments = "lint", module(tmp_path / "demo", item("Bad", MISSPELT)), "--select", "unknown-key", "--sarif"
    result = run(*arguments, tmp_path / "lint.sarif")
    assert (result.status, result.out.split()[0]) == (1, "Bad")
    assert "not an ordinary file" in run(*arguments, tmp_path).err
    assert json.loads(run(*arguments, "-").out) == json.loads((tmp_path / "lint.sarif").read_bytes())


def test_codes_are_listed_and_explained():
    assert "never-true" in run("lint", "--codes").out
    assert "How to fix it" in run("lint", "--explain", "never-true").out
    assert run("lint", "--explain", "never-true", "--json").objects[0]["family"] == "satisfiability"
    assert "Did you mean never-true" in run("lint", "--explain", "never-ture").err


@pytest.mark.parametrize(
    "settings", ["ignore: unknown-key", "suppress: [{code: unknown-key, reason: Ours.}]", "baseline: known.json"]
)
def test_one_modules_settings_excuse_nothing_in_another(tmp_path, settings):
    lenient, other = (module(tmp_path / name, item("Bad", MISSPELT), id=name) for name in ("lenient", "other"))
    lint(lenient, "--write-baseline", lenient / "known.json")
    write(lenient / ".ruleslawyer.yaml", settings)
    # No --select, which would overrule `ignore`.
    families = "--ignore", "satisfiability,stacking,order", "--json"
    for paths in ((lenient, other), (other, lenient)):
        (finding,) = run("lint", *paths, *families).objects[0]["findings"]
        assert finding["file"].startswith(str(other))


def test_each_module_fails_at_its_own_severity(tmp_path):
    lenient = module(tmp_path / "lenient", item("Bad", MISSPELT), id="lenient")
    write(lenient / ".ruleslawyer.yaml", "fail-on: never")
    good, bad = module(tmp_path / "good", item("Good", SOUND)), module(tmp_path / "bad", item("Worse", MISSPELT))
    assert [lint(*paths).status for paths in ((good, lenient), (lenient, bad), (lenient, tmp_path / "x"))] == [0, 1, 2]


def test_a_malformed_statement_is_quoted_as_json_and_cut_between_words(tmp_path):
    short = {"nor": ["feature:blunt-shot", "weapon-innovation:thrown"], "not": "feature:blunt-shot"}
    rules = [{**SOUND, "predicate": [each]} for each in (short, {"any": ["twenty-letters-of-it"] * 20})]
    file = write(tmp_path / "item.json", item("Bad", *rules))
    whole, cut = lint(file, select="invalid-rule").objects[0]["findings"]
    assert f"{json.dumps(short)} is not a valid statement, since it has 2 operators" in whole["message"]
    assert json.loads(whole["witness"]["predicate"]) == [short]
    assert '"twenty-letters-of-it"… is not a valid statement' in cut["message"]


def test_evidence_for_people_has_no_records_or_codes(tmp_path):
    file = write(tmp_path / "item.json", item("Twice", SOUND, {**SOUND, "type": "status", "value": 2}))
    text = run("lint", file, "--select", "slug-collision").out
    assert "    flags for why: --with " in text
    assert not {"{", "same-slug", "either:"} & {*text, *text.split()}
    assert lint(file, select="slug-collision").objects[0]["findings"][0]["witness"]["verdict"] == "same-slug"
