"""What `--html` replaces, and what it refuses."""

import pytest

from commands import run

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
