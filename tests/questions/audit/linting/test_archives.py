"""A zipped module is linted as its folder is."""

import json
import shutil
import zipfile

import pytest

from questions.audit.linting.content import found, item, lint, module, write
from sources.databases import write_database

GIVER = item("Giver", {"key": "GrantItem", "uuid": "Compendium.demo.things.Item.NoSuchItem000000"})
VERIFIED = {"systems": [{"id": "pf2e", "compatibility": {"verified": "6.2"}}]}
PACKS = {
    "json": lambda pack: write(pack / "giver.json", GIVER),
    "nedb": lambda pack: write(pack.with_suffix(".db"), json.dumps(GIVER)),
    "leveldb": lambda pack: write_database(pack, {f"!items!{GIVER['_id']}": GIVER}),
}


@pytest.mark.parametrize(("form", "top"), [("json", "."), ("nedb", "demo"), ("leveldb", ".")])
def test_a_zip_has_the_findings_of_its_folder(tmp_path, form, top):
    folder = module(tmp_path / "work" / top, relationships=VERIFIED)
    PACKS[form](folder / "packs" / "things")
    archive = shutil.make_archive(tmp_path / "module", "zip", tmp_path / "work")
    runs = [lint(path, select="dangling-reference,files").objects[0] for path in (folder, archive)]
    assert [[each["code"] for each in run["findings"]] for run in runs] == [["dangling-reference"]] * 2
    assert runs[0]["system_version"] == runs[1]["system_version"] == "6.2"


def test_a_damaged_member_is_named_and_the_rest_is_read(tmp_path):
    with zipfile.ZipFile(tmp_path / "module.zip", "w") as archive:
        archive.writestr("module.json", "{")
        archive.writestr("packs/things.db", json.dumps(GIVER))
    ((message,),) = found(tmp_path / "module.zip", fields=["message"], select="files")
    assert "module.json" in message
