"""Selecting codes, failing, suppressions and baselines."""

import json
import shutil

import pytest

from commands import run
from questions.audit.linting.content import MISSPELT, SOUND, found, item, lint, module, write
from ruleslawyer import KnowledgeBase
from ruleslawyer.games import audits
from ruleslawyer.model.fault import Check, Fault

BAD = item("Bad", SOUND, MISSPELT)


def suppressing(*entries):
    return {"ruleslawyer": {"suppress": entries}}


def test_codes_and_families_are_selected_and_ignored(tmp_path):
    folder = module(tmp_path, BAD)
    assert found(folder, select="form") == [("Bad", "unknown-key")]
    assert found(folder, "--ignore", "unknown-key", select="form") == []
    assert "Did you mean unknown-key" in lint(folder, select="unknwon-key").err
    assert lint(folder, "--ignore", "form", select="unknown-key").status == 2


@pytest.mark.parametrize(("least", "status"), [("error", 0), ("warning", 1), ("note", 1), ("never", 0)])
def test_a_warning_fails_only_when_asked(tmp_path, least, status):
    folder = module(tmp_path, item("Good", SOUND, flags=suppressing({"code": "unknown-key", "reason": "Old."})))
    assert lint(folder, "--fail-on", least).status == status


def _crashing(survey):
    yield Fault("unknown-key", survey.pieces[-1], None, "found before the crash")
    raise KeyError("lost")


CHECKS = (
    Check(("unknown-key",), _crashing),
    Check(("unknown-path",), lambda survey: [Fault("unknown-path", piece, None, "found") for piece in survey.pieces]),
    Check(("stale-copy",), _crashing, needs_compendium=True),
)


def test_checks_that_crash_are_missing_or_are_skipped_are_named_and_the_others_run(tmp_path, monkeypatch):
    families = audits.Family("absent", ("order",)), audits.Family(__name__, ("form",))
    monkeypatch.setitem(audits.FAMILIES, "pf2e", families)
    monkeypatch.delenv("RULESLAWYER_DEBUG", raising=False)
    with KnowledgeBase() as base:
        answer = base.lint([module(tmp_path, BAD)], select=["form", "value-cycle"])
    assert [each.code for each in answer.findings] == ["unknown-key", "unknown-path"]
    assert [each.codes for each in answer.crashed] == [("value-cycle",), ("unknown-key",)]
    assert [each.codes for each in answer.skipped] == [("stale-copy",)]
    assert "KeyError" in answer.crashed[1].reason
    assert not answer.is_complete
    assert run("lint", tmp_path, "--select", "value-cycle").status == 2
    assert "in whole or in part: stale-copy" in run("lint", tmp_path, "--select", "stale-copy").out


def test_an_item_suppresses_a_code_on_one_rule_or_on_all(tmp_path):
    excuse = {"code": "unknown-key", "reason": "Another module adds it."}
    one = item("One", MISSPELT, MISSPELT, flags=suppressing(excuse | {"rule": 1}))
    (answer,) = lint(module(tmp_path, one, item("All", MISSPELT, MISSPELT, flags=suppressing(excuse)))).objects
    assert [(each["item"], each["rule"]) for each in answer["findings"]] == [("One", 2)]
    assert [each["reason"] for each in answer["suppressed"]] == [excuse["reason"]] * 3


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"code": "unknown-key"}, "reason` is not valid"),
        ({"code": "unknown-kye", "reason": "Why."}, "Did you mean unknown-key"),
        ({"code": "unknown-key", "rule": 1, "reason": "Why."}, "suppressed on rule 1, but there is no such finding"),
    ],
)
def test_a_suppression_that_does_nothing_is_reported(tmp_path, entry, message):
    findings = dict(found(module(tmp_path, BAD | {"flags": suppressing(entry)}), fields=("code", "message")))
    assert findings.keys() == {"unknown-key", "unused-suppression"}
    assert message in findings["unused-suppression"]


def test_the_settings_file_suppresses_and_only_what_was_looked_for_is_unused(tmp_path):
    folder = module(tmp_path, BAD, item("Worse", MISSPELT), item("Worst", MISSPELT))
    write(folder / "packs/things/notes.json", "{")
    lines = [
        "suppress:",
        "  - {code: unknown-key, item: bad, reason: Known.}",
        "  - {code: unknown-key, file: 'packs/*/Worse.json', reason: Known.}",
        "  - {code: unreadable-file, file: packs/things, reason: Not content.}",
        "  - {code: unknown-key, item: Removed, reason: Known.}",
        "  - {code: never-true, item: Bad, reason: Not selected.}",
    ]
    write(folder / ".ruleslawyer.yaml", "\n".join(lines))
    assert [each[:2] for each in found(folder, fields=("item", "code", "line"))] == [
        ("Removed", "unused-suppression"),
        ("Worst", "unknown-key"),
    ]
    assert found(folder, fields=("line",))[0] == (5,)
    assert found(folder / "packs/things/Bad.json") == []


def test_options_come_before_the_settings_file(tmp_path):
    folder = module(tmp_path, BAD)
    write(folder / ".ruleslawyer.yaml", "select: [files, unknown-key]\nignore: unknown-key\nfail-on: never")
    assert run("lint", folder, "--json").objects[0]["findings"] == []
    assert (found(folder), lint(folder).status) == ([("Bad", "unknown-key")], 0)
    assert lint(folder, "--fail-on", "error").status == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [("system-version: 7.10", "put it in quotes"), ("ignore: [nevr-true]", "never-true"), ("selct: []", "selct")],
)
def test_bad_settings_are_refused(tmp_path, text, cause):
    result = lint(module(tmp_path / "demo", BAD), "--config", write(tmp_path / "lint.yaml", text))
    assert result.status == 2
    assert "lint.yaml" in result.err
    assert cause in result.err


def test_a_baseline_survives_moves_and_fails_only_what_is_new(tmp_path):
    first = module(tmp_path / "first", BAD, item("Mended", MISSPELT))
    assert lint(first, "--write-baseline", first / "known.json").status == 0
    moved = shutil.move(first, tmp_path / "elsewhere")
    (moved / "packs/things/Bad.json").unlink()
    write(moved / "packs/things/deep/renamed.json", json.dumps(item("Bad", MISSPELT, SOUND, SOUND)))
    module(moved, item("Mended", SOUND))
    result = lint(moved, "--baseline", moved / "known.json")
    assert (result.status, result.objects[0]["baseline"]) == (0, {"known": 1, "fixed": 1, "written": None})
    write(moved / "packs/things/deep/renamed.json", item("Bad", MISSPELT, MISSPELT))
    write(moved / ".ruleslawyer.yaml", "baseline: known.json")
    assert found(moved, fields=("item", "rule")) == [("Bad", 2)]


def test_rewriting_a_baseline_keeps_what_was_not_looked_for(tmp_path):
    folder, baseline = module(tmp_path, BAD, item("Worse", MISSPELT)), tmp_path / "known.json"
    lint(folder, "--write-baseline", baseline)
    whole = baseline.read_bytes()
    lint(folder / "packs/things/Bad.json", "--write-baseline", baseline)
    lint(folder, "--write-baseline", baseline, select="files")
    assert baseline.read_bytes() == whole
    (folder / "packs/things/Worse.json").unlink()
    lint(folder, "--write-baseline", baseline)
    assert [each["item"] for each in json.loads(baseline.read_bytes())["known"]] == ["Bad"]


@pytest.mark.parametrize("text", ['{"id": "demo"}', '{"format": 2, "known": []}', '{"format": 1, "known": [3]}'])
def test_a_file_that_is_no_baseline_of_ours_is_not_overwritten(tmp_path, text):
    file = write(tmp_path / "other.json", text)
    assert lint(module(tmp_path / "demo", BAD), "--write-baseline", file).status == 2
    assert file.read_text(encoding="utf-8") == text


def test_a_baseline_is_whole_after_a_failed_write(tmp_path, monkeypatch):
    folder, baseline = module(tmp_path / "demo", BAD), write(tmp_path / "known.json", '{"format": 1, "known": []}')

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in lint(folder, "--write-baseline", baseline).err
    assert json.loads(baseline.read_bytes())["known"] == []


def test_the_formats_have_schemas():
    assert run("schema", "lint-baseline", "--json").objects[0]["required"] == ["format", "known"]
    assert "fail-on" in run("schema", "lint-settings", "--json").objects[0]["properties"]
