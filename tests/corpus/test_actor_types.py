"""Published actors of every type: each gets a sheet, or is refused with the cause."""

import json
import re

import pytest

from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation


@pytest.fixture(scope="module")
def compendium(corpus):
    with KnowledgeBase([corpus / "pf2e"]) as knowledge:
        yield knowledge


@pytest.fixture(scope="module")
def actors(corpus):
    packs = ("hazards", "vehicles", "iconics", "kingmaker-bestiary")
    files = [file for pack in packs for file in (corpus / "pf2e" / "packs" / pack).rglob("*.json")]
    texts = (file.read_text(encoding="utf-8") for file in sorted(files))
    documents = [json.loads(text) for text in texts if re.search(r'"type": "(hazard|vehicle|familiar|army)"', text)]
    return lambda kind: [each for each in documents if isinstance(each, dict) and each["type"] == kind]


@pytest.mark.parametrize(("kind", "least"), [("hazard", 90), ("vehicle", 60)])
def test_an_object_has_the_defenses_that_it_lists_and_no_others(compendium, actors, kind, least):
    documents, wrong = actors(kind), []
    assert len(documents) >= least
    for document, sheet in zip(documents, compendium.sheets(documents), strict=True):
        assert not isinstance(sheet, RulesLawyerError), sheet
        attributes, saves = document["system"]["attributes"], document["system"]["saves"]
        listed = {"ac": attributes["ac"]["value"], "hp": attributes["hp"]["max"], "hardness": attributes["hardness"]}
        listed |= {name: save["value"] for name, save in saves.items()}
        found = {name: sheet.statistics[name].total for name in listed if name in sheet.statistics}
        if found != {name: number for name, number in listed.items() if number}:
            wrong.append((sheet.name, listed, found))
    assert wrong == []


def test_a_familiar_without_its_master_asks_for_one(compendium, actors):
    sheets = list(compendium.sheets(actors("familiar")))
    assert sheets
    assert all(any("--master" in each.reason for each in sheet.unevaluated) for sheet in sheets)


def test_a_saved_familiar_has_the_modifier_that_foundry_rolled(corpus, compendium):
    world = corpus / "rolls" / "world-7.3"
    actors = {file.stem: json.loads(file.read_text(encoding="utf-8")) for file in (world / "actors").glob("*.json")}
    found = []
    for message in map(json.loads, (world / "messages.jsonl").read_text(encoding="utf-8").splitlines()):
        flags = message["flags"]["pf2e"]
        if (actor := actors[flags["context"]["actor"]])["type"] == "familiar":
            situation = Situation(master=actors[actor["system"]["master"]["id"]])
            answer = compendium.load(actor).why(flags["modifierName"], situation)
            found.append(answer.total == message["rolls"][0]["options"]["totalModifier"])
    assert found == [True]


def test_an_army_is_refused_for_what_it_is(compendium, actors):
    errors = list(compendium.sheets(actors("army")))
    assert errors
    assert all(isinstance(error, RulesLawyerError) and "“army”" in str(error) for error in errors)
