"""Our own short file for a character, on the starter content."""

from pathlib import Path

import pytest
import yaml

from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

EXAMPLES = Path(__file__).parents[3] / "examples" / "pf2e"


def torva(levels=(), **changes):
    document = yaml.safe_load((EXAMPLES / "torva.yaml").read_text(encoding="utf-8"))
    return document | {"levels": document["levels"] | dict(levels)} | changes


def totals(knowledge, creature, **situation):
    answer = knowledge.load(creature).sheet(Situation(**situation)).to_json()
    assert answer["unevaluated"] == []
    numbers = {name: figure for name, figure in answer["statistics"].items() if name != "resistances"}
    return {name: figure.get("total", figure.get("average")) for name, figure in numbers.items()}


def test_the_example_is_the_same_character_as_the_foundry_one(kb):
    assert totals(kb, EXAMPLES / "torva.yaml") == totals(kb, EXAMPLES / "fighter.json")


@pytest.mark.parametrize("level", [1, 5, 9, 13, 15, 20])
def test_the_starter_fighter_grows_as_the_compendiums_does(kb, corpus, level):
    document = torva({13: {"choices": {"weaponLegend": "sword"}}}, level=level)
    with KnowledgeBase([corpus / "pf2e"]) as compendium:
        assert totals(kb, document) == totals(compendium, document)


def test_choices_count_from_their_level(kb):
    planned = torva(level=2)
    now, later = totals(kb, planned), totals(kb, planned, at_level=3)
    assert (now["hp"], now["athletics"]) == (10 + 2 * 13, 2 + 2 + 4)
    assert (later["hp"], later["athletics"]) == (10 + 3 * 13 + 3, 3 + 4 + 4)


def test_increases_count_from_untrained_or_from_what_an_item_trained(kb):
    levels = {
        7: {"skill-increases": ["arcana", "athletics", "sailing-lore"]},
        9: {"skill-increases": ["arcana", {"name": "nature", "to": "master"}], "trained": "society"},
    }
    found = totals(kb, torva(levels))
    ranks = [found[skill] - 9 for skill in ("arcana", "athletics", "sailing-lore", "nature", "society")]
    assert ranks == [4, 6 + 4, 2, 6 + 3, 2]


def test_the_question_overrides_the_files_answer(kb):
    found = totals(kb, torva(), choices={"fighterWeaponMastery": "bow"})
    assert (found["attack:longsword"], found["attack:shortbow"]) == (14, 13)


def test_gear_takes_runes_and_hands(kb):
    gear = [
        {"name": "Bastard Sword", "striking": "greater", "hands": 2, "runes": "flaming"},
        {"name": "Full Plate", "potency": 1, "resilient": True},
    ]
    found = totals(kb, torva(gear=gear))
    assert (found["damage:bastard-sword"], found["ac"], found["will"]) == (3 * 6.5 + 4 + 3.5, 24, 13)
    assert totals(kb, torva(gear={"name": "Full Plate", "stowed": True}))["ac"] == 19


def test_spells_use_the_key_attribute_unless_another_is_given(kb):
    assert totals(kb, torva(spells={"tradition": "Divine"}))["spell-dc"] == 17 + 4
    assert totals(kb, torva(spells={"tradition": "divine", "attribute": "Wisdom"}))["spell-dc"] == 17 + 3


def test_alternate_boosts_replace_the_flaw(kb):
    boosts = {"alternate-ancestry": ["str", "cha"], "background": ["str", "con"], "class": "str"}
    assert totals(kb, torva(boosts=boosts))["diplomacy"] == 1


def test_unspent_boosts_are_noted(kb):
    notes = kb.load(torva({5: {"boosts": ["str"], "choices": {"fighterWeaponMastery": "axe"}}})).sheet().notes
    assert "3 of the boosts at `levels.5.boosts` are unspent." in notes


def test_the_files_variants_apply(kb):
    variant = "proficiency-without-level"
    assert totals(kb, torva(variants=variant)) == totals(kb, torva(), variants=[variant]) != totals(kb, torva())


def test_an_unknown_material_is_noted(kb):
    notes = kb.load(torva(gear={"name": "Longsword", "material": "slver"})).sheet().notes
    assert any("“slver” at `gear[0]`" in note and "Did you mean silver" in note for note in notes)


MISTAKES = [
    ({key: value for key, value in torva().items() if key != "game"}, None, "`game: pf2e`"),
    (torva(variants=["free-archtype"]), "variants[0]", "Did you mean free-archetype"),
    (torva(gear=["Leather Armor", "Full Plate"]), "gear[1]", "Leather Armor is worn already"),
    (torva(ancestry="Dwarv"), "ancestry", "Did you mean Dwarf?"),
    (torva(heritge="Rock Dwarf"), None, "Did you mean heritage?"),
    (torva(format=2), "format", "should be 1"),
    (torva(trained=["medecine"]), "trained[0]", "Did you mean medicine"),
    (torva(boosts={"background": ["dex", "int"]}), "boosts.background", "str or con; a free one"),
    (torva(gear=[{"name": "Longsword", "runes": ["flamming"]}]), "gear[0].runes[0]", "Did you mean flaming"),
    (torva(gear=[{"name": "Full Plate", "striking": 1}]), "gear[0].striking", "goes on weapon"),
    (torva(spells={"tradition": "devine"}), "spells[0].tradition", "Did you mean divine"),
    (torva({2: {"feats": {"class": "Duble Slice"}}}), "levels.2.feats.class", "Did you mean Double Slice?"),
    (torva({2: {"feats": {"clas": "Swipe"}}}), "levels.2.feats", "Did you mean class?"),
    (torva({2: {"boosts": ["str"]}}), "levels.2.boosts", "boosts come at levels 1, 5"),
    (torva({5: {"boosts": ["str", "str"]}}), "levels.5.boosts", "str is there twice"),
    (torva({1: {"choices": {"fighterSkill": "arcana"}}}), "levels.1.choices.fighterSkill", "acrobatics, athletics"),
    (torva({1: {"choices": {"fighterSkil": "athletics"}}}), "levels.1.choices.fighterSkil", "mean fighterSkill"),
    (torva(choices={"fighterSkill": "acrobatics"}), "levels.1.choices.fighterSkill", "answers it already"),
]


@pytest.mark.parametrize(("document", "place", "advice"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_mistake_gets_its_file_its_place_and_advice(kb, tmp_path, document, place, advice):
    file = tmp_path / "torva.yaml"
    file.write_text(yaml.safe_dump(document), encoding="utf-8")
    with pytest.raises(RulesLawyerError) as caught:
        kb.load(file).sheet()
    assert str(caught.value).startswith(": ".join(filter(None, (str(file), place))) + ": ")
    assert advice in str(caught.value)


def test_a_scene_is_no_character(kb):
    with pytest.raises(RulesLawyerError, match="not a creature"):
        kb.load({"game": "pf2e", "creatures": {}, "events": []})
