"""Content in the formats of the Saga system for Foundry."""

import json

import pytest

from games.swse.characters import character, during, grant, rule, will
from ruleslawyer import KnowledgeBase


def item(kind, name, **system):
    return {"_id": name, "name": name, "type": kind, "system": system}


ITEMS = [
    item("class", "Warden", defenses={"will": 4}, level_progression=[{"level": 1, "bab": 1}]),
    item("armor", "Shell", armorType="medium", reflexBonus=7, fortitudeBonus=2, maxDex=1),
    item("armor", "Screen", armorType="shield", reflexBonus=0, armorCheckPenalty=-10),
    item("feat", "Stubborn", benefit="<p>Add 2 to Will Defense when cornered.</p>"),
    item("feat", "Whistler", benefit="<p>You whistle well.</p>"),
    item("feat", "Improved Defenses", benefit="Raises all three."),
    item("feat", "Yin", benefit="", rules=[will(1), grant("yang", allowMultiple=True)]),
    item("feat", "Yang", benefit="", rules=[grant("yin")]),
    item("feat", "Cracked", benefit="", rules=[will("much")]),
    item("species", "Gill", size="Small", speed=4, movement={"swim": 8, "fly": None}, abilityMods={"str": -2}),
    item("species", "Moth", size="Medium", speed=6, canonicalTraits=[{"name": "Dust", "description": "Shines."}]),
]
SPECIES = [
    {"name": "Gill", "structuralTraits": [{"name": "Calm", "rules": [will(2, "species")]}]},
    {"name": "Deep Gill", "inherits": "Gill", "structuralTraits": [{"name": "Cold", "rules": [will(1)]}]},
]


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saga")
    (folder / "items.db").write_text("\n".join(map(json.dumps, ITEMS)), encoding="utf-8")
    (folder / "species.json").write_text(json.dumps(SPECIES), encoding="utf-8")
    with KnowledgeBase([folder]) as knowledge:
        yield knowledge


def test_a_class(sheet):
    expected = {"will": 19, "base-attack": 5}
    assert sheet(character(classes={"soldier": 4, "warden": 1}), expected) == expected


def test_armor_and_a_change_to_it(value):
    assert value(character(armor="shell", dex=18), "reflex") == 19
    assert value(character(armor={"name": "Shell", "reflex": 8}, dex=18), "reflex") == 20


def test_a_shield_leaves_the_level_in_reflex_and_weighs_what_its_penalty_says(kb):
    answer = kb.load(character(armor="Screen")).sheet()
    assert [answer.statistics[name].total for name in ("reflex", "attack:melee")] == [15, -6]
    assert [entry.item for entry in answer.unevaluated] == ["Screen"]


@pytest.mark.parametrize(("species", "will_defense"), [("Gill", 16), ("Deep Gill", 17)])
def test_a_species_is_put_together_from_its_records(sheet, species, will_defense):
    expected = {"will": will_defense, "size": ["Small"], "speed": 4, "swim-speed": 8, "fly-speed": None}
    assert sheet(character(species=species), expected) == expected


def test_what_no_rule_covers_in_a_species_is_pointed_out(kb, why):
    assert "-2 Strength" in why(character(species="Gill")).notes[0]
    assert [entry.item for entry in kb.load(character(species="Moth")).sheet().unevaluated] == ["Dust"]


def test_prose_is_listed_on_the_sheet_and_under_the_statistics_that_it_mentions(kb, why):
    hero = character(feats=["Stubborn", "Whistler", "Improved Defenses"])
    answers = [kb.load(hero).sheet(), why(hero, "will"), why(hero, "reflex")]
    listed = [[entry.item for entry in answer.unevaluated] for answer in answers]
    assert listed == [["Stubborn", "Whistler"], ["Stubborn"], []]
    assert answers[1].total == 15


def test_feats_that_grant_each_other_count_once(value):
    assert value(character(feats=["Yang"])) == 15


def test_a_broken_rule_of_a_granted_feat_is_listed_once_it_is_granted(why):
    hero = character(grant("cracked", when="context:night"))
    assert [len(why(hero, "will", *contexts).unevaluated) for contexts in ([], ["night"])] == [0, 1]


def test_a_trait_from_a_file(kb, tmp_path):
    file = tmp_path / "trait.json"
    trait = {"id": "hide", "name": "Hide", "rules": [rule("naturalArmor", value=3)]}
    file.write_text(json.dumps(trait), encoding="utf-8")
    assert kb.load(character()).why("reflex", during(with_items=[str(file)])).total == 18
