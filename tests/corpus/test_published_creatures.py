"""Published characters and stat blocks, against the numbers that Foundry stored in them."""

import json
import random

import pytest

from ruleslawyer import KnowledgeBase, RulesLawyerError

# Companions, whose stored Hit Points are not a maximum that Foundry computed.
COMPANIONS = ("Whirp", "Droogami")
SAVES = ("fortitude", "reflex", "will")


@pytest.fixture(scope="module")
def compendium(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as knowledge:
        yield knowledge


def files_in(corpus, *packs):
    return sorted(file for pack in packs for file in (corpus / "pf2e" / "packs").glob(f"{pack}/**/*.json"))


def actors(files, kind):
    documents = (json.loads(file.read_text(encoding="utf-8")) for file in files)
    return [document for document in documents if isinstance(document, dict) and document.get("type") == kind]


def sheets_of(compendium, documents):
    """Anything that the solver leaves undecided comes back as an error."""
    sheets = list(compendium.sheets(documents))
    assert [str(sheet) for sheet in sheets if isinstance(sheet, RulesLawyerError)] == []
    return zip(documents, sheets, strict=True)


def test_every_character_is_decided_and_has_its_stored_hit_points(corpus, compendium):
    characters = actors(files_in(corpus, "iconics", "kingmaker-bestiary"), "character")
    assert len(characters) == 71
    wrong = [
        (sheet.name, sheet.statistics["hp"].total, stored)
        for document, sheet in sheets_of(compendium, characters)
        if (stored := document["system"]["attributes"]["hp"]["value"]) != sheet.statistics["hp"].total
        and not sheet.name.startswith(COMPANIONS)
    ]
    assert wrong == []


def test_a_sample_of_npcs_has_its_stored_defenses(corpus, compendium):
    sample = actors(random.Random(1).sample(files_in(corpus, "pathfinder-monster-core*"), 48), "npc")
    assert len(sample) > 40
    wrong = []
    for document, sheet in sheets_of(compendium, sample):
        system = document["system"]
        stored = {"ac": system["attributes"]["ac"], **{save: system["saves"][save] for save in SAVES}}
        wrong += [
            (sheet.name, name, sheet.statistics[name].total, listed["value"])
            for name, listed in stored.items()
            if sheet.statistics[name].total != listed["value"]
        ]
    assert wrong == []
