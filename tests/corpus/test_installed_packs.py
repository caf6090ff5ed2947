"""An installed system of 2023, and three homebrew modules."""

import json

import pytest

from ruleslawyer import KnowledgeBase


@pytest.fixture(scope="module")
def installed(corpus):
    with KnowledgeBase([corpus / "pf2e-5.4.4", corpus / "homebrew", corpus / "pf2e-7.11"]) as base:
        yield base


def test_every_pack_is_read_whole(installed, corpus):
    listing = installed.packs()
    counts = {pack.name: pack.documents for pack in listing.packs if pack.package == "system:pf2e"}
    assert counts == json.loads((corpus / "keys/installed-counts.json").read_bytes())
    assert len({pack.package for pack in listing.packs if pack.documents and pack.package.startswith("module:")}) == 3
    assert listing.problems == ()


def test_its_characters_have_the_hit_points_that_foundry_stored(installed):
    library = installed._library
    stored = [library.document(entry) for entry in library.entries("pf2e") if entry.listing.type == "character"]
    found = [(sheet.statistics["hp"].total, sheet.unevaluated) for sheet in installed.sheets(stored)]
    assert len(stored) == 40
    assert found == [(each["system"]["attributes"]["hp"]["value"], ()) for each in stored]
