"""Each code is described once, its examples are true, and its page is current.

`RULESLAWYER_REWRITE_DOCS=1 python -m pytest tests/kb/test_lint_codes.py` writes the pages from `kb/lint/`.
"""

import json
import os
import shutil

import pytest

from commands import CHECKOUT
from ruleslawyer import KnowledgeBase
from ruleslawyer.games.audits import FAMILIES
from ruleslawyer.present.lint_codes import pages
from ruleslawyer.questions.audit.linting.codes import codes, families
from ruleslawyer.questions.audit.linting.running import Run
from ruleslawyer.resources import KB, table


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """With a system of the starter feats alone, to stand in for the compendium."""
    system = tmp_path_factory.mktemp("system")
    shutil.copytree(KB / "pf2e" / "packs" / "feats", system / "packs" / "feats-srd")
    (system / "system.json").write_text('{"id": "pf2e", "packs": [{"name": "feats-srd"}]}')
    with KnowledgeBase([system]) as knowledge:
        yield knowledge


@pytest.mark.parametrize("code", codes())
def test_the_bad_example_gives_the_code_and_the_good_one_does_not(code, base, tmp_path, monkeypatch):
    if codes()[code].needs_compendium:
        monkeypatch.setattr("ruleslawyer.games.pf2e.audit.survey._FEATS_OF_A_COMPENDIUM", 0)

    def given(name):
        example, folder = getattr(codes()[code], name), tmp_path / name / "packs" / "items"
        folder.mkdir(parents=True)
        (tmp_path / name / "module.json").write_text('{"id": "example", "packs": [{"name": "items"}]}')
        (folder / "other.json").write_text('{"name": "Other", "type": "treasure", "system": {}}')
        (folder / "example.json").write_text(example if isinstance(example, str) else json.dumps(example))
        answer = base.lint([tmp_path / name], select=[code, "unknown-key"])
        assert answer.is_complete, answer.crashed
        return {finding.code for finding in answer.findings}

    assert (code in given("bad"), given("good")) == (True, set())


def test_the_checks_and_the_descriptions_have_the_same_codes():
    runs = [Run(game, codes()) for game in FAMILIES]
    checked = {code for run in runs for check in run.checks() for code in check.codes}
    assert checked == {name for name, code in codes().items() if code.family != "files"}
    assert sum(len(table(f"lint/{family}")) for family in families()) == len(codes())
    assert [run.crashed for run in runs] == [[]] * len(runs)


def test_selecting_one_code_loads_every_check_that_gives_it():
    for game in FAMILIES:
        every = Run(game, codes()).checks()
        for code in codes():
            assert Run(game, [code]).checks() == [check for check in every if code in check.codes]


def test_the_pages_are_current():
    folder, fresh = CHECKOUT / "docs" / "lint", pages(codes().values())
    if os.environ.get("RULESLAWYER_REWRITE_DOCS"):
        folder.mkdir(exist_ok=True)
        for name, text in fresh.items():
            (folder / name).write_text(text, encoding="utf-8")
    assert {page.name: page.read_text(encoding="utf-8") for page in folder.iterdir()} == fresh
