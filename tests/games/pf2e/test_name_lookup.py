"""When a name that is not found makes the library check every file of a large source."""

import json

import pytest
import yaml

from commands import CHECKOUT
from games.pf2e import builders as make
from ruleslawyer import KnowledgeBase
from ruleslawyer.sources import folders, indexing

TORVA = CHECKOUT / "examples/pf2e/torva.yaml"


@pytest.fixture
def feat_file(tmp_path, monkeypatch):
    """The one file of a source that is indexed, and counts as large."""
    monkeypatch.setattr(indexing, "_MOST_FILES_WATCHED", 0)
    file = tmp_path / "packs/feats/knack.json"
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps(make.feat(name="Knack")))
    with KnowledgeBase([file.parents[1]]) as base:
        base.load(TORVA)
    return file


def taking(feat):
    document = yaml.safe_load(TORVA.read_text(encoding="utf-8"))
    return document | {"levels": document["levels"] | {3: {"feats": {"general": feat}}}}


def test_a_name_that_must_be_found_is_found_in_a_file_edited_in_place(feat_file):
    feat_file.write_text(json.dumps(make.feat(make.flat(1), name="Steady Nerves")))
    with KnowledgeBase([feat_file.parents[1]]) as base:
        assert "steady-nerves" in [each.slug for each in base.load(taking("Steady Nerves")).why("will").modifiers]


def test_a_spelling_that_misses_before_another_is_found_scans_nothing(feat_file, monkeypatch):
    feat_file.write_text(json.dumps(make.feat(make.flat(1), name="Knack (Fighter)")))
    with KnowledgeBase([feat_file.parents[1]]) as base:
        base.load(taking("Knack (Fighter)"))
    scanned, scan = [], folders.scan
    monkeypatch.setattr(folders, "scan", lambda root: scanned.append(root) or scan(root))
    with KnowledgeBase([feat_file.parents[1]]) as base:
        assert "knack-fighter" in [each.slug for each in base.load(taking("Knack")).why("will").modifiers]
    assert scanned == []
