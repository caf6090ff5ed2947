"""What can be linted, and where each finding is said to be."""

import json
import zipfile

import pytest
import yaml

from commands import run
from questions.audit.linting.content import MISSPELT, SOUND, actor, found, item, lint, module, write
from ruleslawyer import KnowledgeBase
from sources.databases import write_database

BAD, GOOD = item("Bad", SOUND, MISSPELT), item("Good", SOUND)
FORMS = {
    "item.json": json.dumps(BAD, indent=2),
    "windows.json": "\ufeff" + json.dumps(BAD, indent=2).replace("\n", "\r\n"),
    "list.json": json.dumps([GOOD, 7, BAD], indent=2),
    "item.yaml": yaml.safe_dump(json.loads(json.dumps(BAD))),
    "list.yml": yaml.safe_dump(json.loads(json.dumps([GOOD, BAD]))),
    "actor.json": json.dumps(actor("Ogre", GOOD, BAD), indent=2),
    "pack.db": "\n".join(map(json.dumps, [GOOD, {**BAD, "system": {}}, BAD])),
    "old.json": json.dumps(BAD, indent=2).replace('"system"', '"data"'),
    "rules.json": json.dumps([SOUND, MISSPELT], indent=2),
    "chat.txt": f"\n\n```json\n{json.dumps([SOUND, MISSPELT], indent=2)}\n\n```\n",
}


@pytest.mark.parametrize("name", FORMS)
def test_a_finding_has_the_line_of_the_field_at_fault(tmp_path, name):
    file = write(tmp_path / name, FORMS[name])
    line = next(number for number, text in enumerate(FORMS[name].split("\n"), 1) if "FlatModifer" in text)
    assert found(file, fields=("file", "line", "rule", "key")) == [(str(file), line, 2, "FlatModifer")]


def test_equal_documents_of_one_file_each_have_their_line(tmp_path):
    file = write(tmp_path / "twins.json", f"[\n{json.dumps(BAD)},\n{json.dumps(BAD)}\n]")
    assert {line for (line,) in found(file, fields=("line",))} <= {2, 3}
    assert found(file, fields=("line",), select="duplicate-id")[-1] == (3,)


def test_one_bare_rule_is_checked_as_an_item(tmp_path):
    assert found(write(tmp_path / "mine.json", MISSPELT), fields=("item", "line", "rule")) == [("mine", 2, 1)]


def test_a_database_and_an_archive_give_the_pack_and_the_id(tmp_path):
    database = write_database(tmp_path / "gear", {f"!items!{BAD['_id']}": BAD})
    with zipfile.ZipFile(tmp_path / "assets.zip", "w") as archive:
        archive.writestr("packs/gear.json", json.dumps([GOOD, BAD]))
    for path in (database, database / "CURRENT", tmp_path / "assets.zip"):
        assert found(path, fields=("line", "pack", "id")) == [(None, "gear", BAD["_id"])]


@pytest.mark.parametrize("checked", ["", "module.json", "packs", "packs/things/Bad.json"])
@pytest.mark.parametrize("loaded", [None, "", "packs/things", ".."])
def test_content_that_is_also_loaded_counts_once(tmp_path, checked, loaded):
    folder = module(tmp_path / "demo", BAD)
    packs = [] if loaded is None else ["--packs", folder / loaded]
    (answer,) = lint(folder / checked, *packs, select="unknown-key,duplicate-id").objects
    assert [each["file"] for each in answer["findings"]] == [str(folder / "packs/things/Bad.json")]
    assert answer["checked"] == {"items": 1, "rules": 2}


def test_a_part_of_a_module_is_checked_against_the_rest_and_reported_alone(tmp_path):
    links = [{"key": "GrantItem", "uuid": f"Compendium.demo.things.Item.{name}"} for name in ("Bad", "Absent")]
    folder = module(tmp_path, BAD, item("Giver", *links))
    selected = "unknown-key,dangling-reference"
    assert found(folder / "packs/things/Giver.json", fields=("item", "rule"), select=selected) == [("Giver", 2)]


def test_a_file_that_its_source_passes_over_is_still_checked(tmp_path):
    file = write(module(tmp_path, GOOD) / ".drafts" / "bad.json", BAD)
    assert found(file, "--packs", tmp_path) == [("Bad", "unknown-key")]


def test_linting_adds_nothing_to_the_knowledge_base_and_sees_edits(tmp_path):
    folder = module(tmp_path, BAD)
    with KnowledgeBase() as base:
        before = base.packs().to_json()
        assert not base.lint([folder], select=["unknown-key"]).passes
        module(tmp_path, item("Bad", SOUND))
        assert base.lint([folder], select=["unknown-key"]).passes
        assert base.packs().to_json() == before


def test_copies_on_actors_do_not_repeat_a_finding(tmp_path):
    changed = item("Bad", {**MISSPELT, "value": 2})
    folder = module(tmp_path, BAD, actor("Ann", BAD), actor("Bo", BAD), actor("Cy", changed), actor("Di", changed))
    assert found(folder, fields=("actor", "copies")) == [(None, ["Ann", "Bo"]), ("Cy", ["Di"])]
    assert found(folder / "packs/things/Bo.json", fields=("actor", "copies")) == [("Bo", [])]


def test_an_unreadable_file_is_a_finding_and_the_rest_is_checked(tmp_path):
    folder = module(tmp_path, BAD)
    write(folder / "packs/things/cut.json", '{\n"name": "Cut",\n"type": feat}')
    assert found(folder, fields=("code", "line"))[1:] == [("unreadable-file", 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[]", "nothing to check"),
        ('{"name": "Thing"', "the JSON ends too soon"),
        ('{"game": "pf2e", "name": "Ann"}', "`validate` checks a build"),
    ],
)
def test_nothing_to_check_is_not_success(tmp_path, text, cause):
    result = run("lint", write(tmp_path / "given.json", text))
    assert result.status == 2
    assert cause in result.err
    assert "given.json" in result.err


def test_one_bad_path_does_not_stop_the_others(tmp_path):
    result = lint(tmp_path / "absent", write(tmp_path / "bad.json", BAD))
    refusal, answer = result.objects
    assert (result.status, answer["complete"], len(answer["findings"])) == (2, False, 1)
    assert "no such file" in refusal["error"]


def test_the_system_version_comes_from_the_option_the_system_or_the_module(tmp_path):
    systems = [{"id": "pf2e", "compatibility": {"minimum": "5", "verified": "6.12.4"}}]
    folder = module(tmp_path / "demo", GOOD, relationships={"systems": systems})
    system = write(tmp_path / "pf2e" / "system.json", {"id": "pf2e", "version": "7.10.1"}).parent

    def version(*arguments):
        return lint(folder, *arguments).objects[0]["system_version"]

    assert [version(), version("--packs", system), version("--system-version", "v8")] == ["6.12.4", "7.10.1", "8"]
    assert "numbers and dots" in lint(folder, "--system-version", "latest").err
