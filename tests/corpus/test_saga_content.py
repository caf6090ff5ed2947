"""The Saga system's own species, classes and armor are read as they are."""

import json

import pytest

from games.swse.characters import character
from ruleslawyer import KnowledgeBase

TRAIT_LISTS = ("structuralTraits", "conditionalTraits", "bonusFeats", "activatedAbilities")


@pytest.fixture(scope="module")
def kb(corpus):
    with KnowledgeBase([corpus / "swse"]) as knowledge:
        yield knowledge


@pytest.fixture(scope="module")
def species(corpus):
    return json.loads((corpus / "swse" / "species-traits-migrated.json").read_text(encoding="utf-8"))


def names_in(file):
    return [json.loads(line)["name"] for line in file.read_text(encoding="utf-8").splitlines()]


def test_every_species_class_and_armor_loads(corpus, kb, species):
    documents = [
        *(character(species=each["name"]) for each in species),
        *(character(classes={name: 1}) for name in names_in(corpus / "swse" / "classes.db")),
        *(character(armor=name) for name in names_in(corpus / "swse" / "armor.db")),
    ]
    assert len([kb.load(document) for document in documents]) == 161 + 37 + 70
    assert kb.warnings == []


def test_only_the_meaningless_rules_are_left_out(kb, species):
    traits = [trait for each in species for field in TRAIT_LISTS for trait in each[field] if trait.get("rules")]
    assert sum(len(trait["rules"]) for trait in traits) == 126
    left_out = [entry for entry in kb.load(character(traits=traits)).sheet().unevaluated if entry.rule]
    assert sorted(entry.key for entry in left_out) == ["immunity"] * 2 + ["skillModifier"] * 3
