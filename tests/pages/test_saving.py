"""What `--html` replaces, and what it refuses."""

import json

import pytest

from commands import CHECKOUT, run

QUESTION = ["why", "examples/p2v/hedge-scout.yaml"]


def test_a_page_replaces_an_earlier_page(written):
    page = written(*QUESTION, "armor")
    assert run(*QUESTION, "stealth", "--html", page).status == 0
    assert "<title>Hedge Scout: Stealth</title>" in page.read_text()
    assert list(page.parent.iterdir()) == [page]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("notes.html", "it is there already"), (".", "it is a folder"), ("absent/page.html", "there is no folder")],
)
def test_any_other_place_is_refused_before_the_work(tmp_path, name, cause):
    (tmp_path / "notes.html").write_text("mine")
    result = run(*QUESTION, "armor", "--html", tmp_path / name)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert (tmp_path / "notes.html").read_text() == "mine"


def test_a_page_names_files_without_the_folders_above_them(written, tmp_path):
    private = tmp_path / "o'neill & co"
    feat = {"name": "Ward", "type": "feat", "system": {"rules": [{"key": "FlatModifer"}]}}
    files = [private / "old/feat.json", private / "new/feat.json"]
    for file in files:
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(feat))
    findings = written("lint", *files, private / "missing.json", status=2).read_text()
    cards = written("convert", CHECKOUT / "examples/pf2e/bog-lurker.json", "--to", "p2v").read_text()
    assert "neill" not in findings
    assert all(f">{name}:" in findings for name in ("old/feat.json", "new/feat.json", "missing.json"))
    assert ">From bog-lurker.json<" in cards
