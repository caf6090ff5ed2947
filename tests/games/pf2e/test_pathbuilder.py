"""Pathbuilder exports, against a small made-up pack and against no packs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.pf2e.builders import character, item
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

FREE = {"value": ["str", "dex", "con", "int", "wis", "cha"]}


def link(name):
    return f"Compendium.pf2e.made-up.Item.{name}"


def bonus(selector, value):
    return {"key": "FlatModifier", "selector": selector, "value": value}


def granting(flag, *wanted):
    choice = {"key": "ChoiceSet", "flag": flag, "choices": {"filter": list(wanted)}}
    return choice, {"key": "GrantItem", "uuid": f"{{item|flags.pf2e.rulesSelections.{flag}}}"}


def favoring(flag, value):
    choice = {"key": "ChoiceSet", "flag": flag, "choices": {"config": "saves"}}
    return choice, bonus(f"{{item|flags.pf2e.rulesSelections.{flag}}}", value)


def feature(name, *rules, **system):
    return item("feat", name, *rules, category="classfeature", **system)


def order(name, *rules):
    document = feature(name, *rules)
    document["system"]["traits"]["otherTags"] = ["warden-order"]
    return document


FEATURES = {"Order": 1, "First Vow": 1, "Second Vow": 3, "Hardy": 3, "Late Bloom": 9}
ARMOR_CHOICES = [
    {"value": "light", "predicate": ["defense:light:rank:0"]},
    {"value": "medium", "predicate": ["defense:medium:rank:0", {"not": "defense:light:rank:0"}]},
]
PACK = [
    item("ancestry", "Kholo", hp=8, speed=25, boosts={"0": {"value": ["str"]}, "1": FREE}),
    item("background", "Drover", *favoring("drover", 100), boosts={"0": {"value": ["con", "wis"]}, "1": FREE}),
    item(
        "class",
        "Warden",
        hp=10,
        keyAbility={"value": ["str", "dex"]},
        items={name: {"uuid": link(name), "level": level} for name, level in FEATURES.items()},
    ),
    feature("Order", *granting("order", "item:tag:warden-order")),
    order("Oak", bonus("perception", 1)),
    order("Ash", bonus("perception", 2)),
    feature("First Vow", *favoring("firstVow", 10)),
    feature("Second Vow", *favoring("secondVow", 20)),
    feature("Hardy", {"key": "GrantItem", "uuid": link("Thick Hide")}),
    feature("Late Bloom", bonus("hp", 1000)),
    item("feat", "Thick Hide", bonus("hp", 7)),
    item("feat", "Dabbler", *granting("dabbler", "item:trait:general")),
    item("feat", "Light Step", bonus("land-speed", 5), traits=["general"]),
    item("feat", "Long Step", bonus("land-speed", 10), traits=["general"]),
    item("feat", "Vicious Swing", bonus("athletics", 3)),
    item(
        "feat",
        "Armor Drill",
        {"key": "ChoiceSet", "flag": "drill", "choices": ARMOR_CHOICES},
        {
            "key": "ActiveEffectLike",
            "mode": "upgrade",
            "path": "system.proficiencies.defenses.{item|flags.pf2e.rulesSelections.drill}.rank",
            "value": 1,
        },
    ),
]
BREAKDOWN = {
    "ancestryBoosts": ["Str"],
    "ancestryFree": ["Dex"],
    "backgroundBoosts": ["Str", "Con"],
    "classBoosts": ["Str"],
    "mapLevelledBoosts": {"1": ["Str", "Dex", "Con", "Wis"], "5": ["Str", "Dex", "Con", "Wis"]},
}
SCORES = {"str": 19, "dex": 16, "con": 16, "int": 10, "wis": 14, "cha": 10}
RANKS = {"classDC": 4, "perception": 2, "fortitude": 4, "reflex": 2, "will": 2, "unarmored": 2, "light": 2}
HIT_POINTS = 8 + 5 * (10 + 3)


def export(**changes):
    build = {
        "name": "Ruk",
        "class": "Warden",
        "level": 5,
        "ancestry": "Gnoll",
        "heritage": "",
        "background": "Drover (Reflex)",
        "deity": "Not set",
        "keyability": "str",
        "abilities": SCORES | {"breakdown": BREAKDOWN},
        "attributes": {
            "ancestryhp": 8,
            "classhp": 10,
            "bonushp": 7,
            "bonushpPerLevel": 0,
            "speed": 25,
            "speedBonus": 5,
        },
        "proficiencies": RANKS | {"unarmed": 2, "simple": 2, "martial": 4, "athletics": 4},
        "feats": [["Thick Hide", None, "Awarded Feat", 3]],
        "specials": ["Oak", "Will", "Fortitude", "Not Selected"],
        "lores": [["Herding", 2]],
    }
    return {"success": True, "build": build | changes}


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "made-up"
    folder.mkdir()
    (folder / "items.json").write_text(json.dumps(PACK), encoding="utf-8")
    with KnowledgeBase([folder]) as knowledge:
        yield knowledge


def sheet(knowledge, document, **situation):
    answer = knowledge.load(document).sheet(Situation(**situation)).to_json()
    totals = {name: figure.get("total", figure.get("formula")) for name, figure in answer["statistics"].items()}
    return totals, {each["item"]: each["reason"] for each in answer["unevaluated"]}


def test_items_come_from_the_packs_and_the_exports_sums_are_not_added(packs):
    totals, left_out = sheet(packs, export())
    assert left_out == {}
    assert totals["hp"] == HIT_POINTS + 7  # Thick Hide is both listed and granted.
    assert totals["land-speed"] == 25
    assert (totals["class-dc"], totals["herding-lore"]) == (10 + 5 + 4 + 4, 5 + 2)


def test_words_answer_choices_of_their_kind_in_order(packs):
    totals, _ = sheet(packs, export())
    assert (totals["will"], totals["fortitude"], totals["reflex"]) == (9 + 10, 12 + 20, 10 + 100)


def test_a_word_must_pass_the_filter_of_a_choice(packs):
    totals, left_out = sheet(packs, export(specials=["Light Step", "Ash", "Will", "Fortitude"]))
    assert (totals["perception"], totals["land-speed"]) == (9 + 2, 25)
    assert list(left_out) == ["Light Step"]


def test_a_missing_choice_shows_the_flag_that_settles_it(packs):
    unordered = export(specials=["Will", "Fortitude"])
    totals, left_out = sheet(packs, unordered)
    assert totals["perception"] == 9
    assert "--choose order=" in left_out["Order"]
    totals, left_out = sheet(packs, unordered, choices={"order": "ash"})
    assert (totals["perception"], left_out) == (11, {})


PARENT_AND_CHILD = {
    "marked": [
        ["Dabbler", None, "Ancestry Feat", 1, "Kholo Feat 1", "parentChoice", None],
        ["Light Step", None, "General Feat", 1, "Dabbler FeatKholo Feat 1", "childChoice", "Kholo Feat 1"],
    ],
    "older": [["Dabbler", None, "Ancestry Feat", 1], ["Light Step", None, "General Feat", 1]],
}


@pytest.mark.parametrize("feats", PARENT_AND_CHILD.values(), ids=PARENT_AND_CHILD)
def test_a_feat_that_another_chose_counts_once_and_goes_with_it(packs, feats):
    document = export(feats=feats)
    totals, left_out = sheet(packs, document)
    assert (totals["land-speed"], left_out) == (30, {})
    assert sheet(packs, document, without_items=["dabbler"])[0]["land-speed"] == 25


def test_the_question_can_choose_otherwise(packs):
    totals, _ = sheet(packs, export(feats=PARENT_AND_CHILD["marked"]), choices={"dabbler": "Long Step"})
    assert totals["land-speed"] == 35


def test_a_granted_feature_can_be_taken_away(packs):
    assert sheet(packs, export(), without_items=["oak"])[0]["perception"] == 9
    with pytest.raises(RulesLawyerError, match="no item called “elm”"):
        sheet(packs, export(), without_items=["elm"])


def test_other_levels_replay_boosts_features_and_feats(packs):
    document = export(feats=[["Power Attack", None, "Class Feat", 4]])
    assert sheet(packs, document)[0]["athletics"] == 5 + 4 + 4 + 3  # Vicious Swing, by its old name.
    lower, _ = sheet(packs, document, at_level=2)
    assert (lower["hp"], lower["athletics"]) == (8 + 2 * (10 + 2), 2 + 4 + 4)
    assert sheet(packs, document, at_level=9)[0]["hp"] == 8 + 9 * 13 + 7 + 1000


def test_scores_that_the_boosts_do_not_explain_are_taken_as_they_are(packs):
    totals, _ = sheet(packs, export(abilities=SCORES | {"con": 8, "breakdown": BREAKDOWN}))
    assert totals["hp"] == 8 + 5 * 9 + 7


def test_a_choice_that_goes_by_ranks_is_not_made_again(packs):
    armor = [{"name": "Breastplate", "prof": "medium", "worn": True}]
    totals, left_out = sheet(packs, export(feats=[["Armor Drill", None, "General Feat", 3]], armor=armor))
    assert totals["ac"] == 10 + 4 + 1
    assert "--choose drill=" in left_out["Armor Drill"]


def test_a_near_name_is_listed_and_not_guessed(packs):
    totals, left_out = sheet(packs, export(feats=[["Light Stap", None, "General Feat", 3]], equipment=[["Gizmo", 1]]))
    assert totals["land-speed"] == 25
    assert list(left_out) == ["Light Stap", "Gizmo"]


def test_with_no_packs_the_export_gives_the_numbers(kb):
    caster = {"name": "Warden", "magicTradition": "primal", "ability": "wis", "proficiency": 4, "spells": []}
    totals, left_out = sheet(kb, export(spellCasters=[caster], mods={"Will": {"Item Bonus": 1}}))
    wanted = {"hp": HIT_POINTS + 7, "land-speed": 30, "will": 10, "athletics": 13, "ac": 20, "spell-dc": 21}
    assert {name: totals[name] for name in wanted} == wanted
    assert "Only the starter content" in left_out["Warden"]


def test_weapons_keep_their_runes_hands_and_category(kb):
    weapons = [
        {"name": "Bastard Sword", "prof": "martial", "pot": 1, "str": "striking", "display": "Bastard Sword (2h)"},
        {"name": "Dagger", "prof": "martial", "runes": ["Flaming (Greater)"]},
        {"name": "Special Unarmed Wind Crash", "prof": "unarmed", "die": "d6", "damageType": "B"},
        {"name": "Fist", "prof": "unarmed", "die": "d4"},
        {"name": "Sky Hook", "prof": "martial", "die": "d8"},
    ]
    totals, left_out = sheet(kb, export(weapons=weapons))
    assert (totals["attack:bastard-sword"], totals["damage:bastard-sword"]) == (14, "2d12+4 slashing")
    assert totals["attack:dagger"] == 13
    assert "fire" in totals["damage:dagger"]
    assert (totals["attack:special-unarmed-wind-crash"], totals["attack:fist"]) == (10, 11)
    assert "attack:sky-hook" not in totals
    assert "its attack is left out" in left_out["Sky Hook"]


def test_unknown_armor_takes_the_parts_of_the_exports_ac_and_never_its_total(kb):
    armor = [{"name": "Reed Coat", "prof": "light", "pot": 1, "worn": True}]
    parts = {"acProfBonus": 7, "acAbilityBonus": 2, "acItemBonus": 3, "acTotal": 99}
    assert sheet(kb, export(armor=armor, acTotal=parts))[0]["ac"] == 10 + 7 + 2 + 3
    assert "AC lacks its bonus" in sheet(kb, export(armor=armor))[1]["Reed Coat"]


def test_an_export_can_be_a_target_or_a_master(kb, tmp_path):
    file = tmp_path / "ruk.json"
    file.write_text(json.dumps(export()), encoding="utf-8")
    odds = kb.load(character()).odds("attack:fist", Situation(target=file)).to_json()
    assert odds["degrees"] == kb.load(character()).odds("attack:fist", dc=20).to_json()["degrees"]
    familiar = {"name": "Pip", "type": "familiar", "system": {}, "items": []}
    assert sheet(kb, familiar, master=file)[0]["fortitude"] == 12


def test_a_bare_build_with_broken_lines_reads_the_same(kb):
    build = export()["build"]
    build["attributes"]["bonush p"] = str(build["attributes"].pop("bonushp"))
    assert sheet(kb, build) == sheet(kb, export())


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"success": False, "error": "Invalid ID"}, "save the page as a file"),
        (export(level="high"), r"build\.level: it should be a valid integer"),
        (export(abilities={"str": 10}), r"build\.abilities\.dex: it is missing"),
        (export(feats=[["Light Step", None, "General Feat", "soon"]]), r"build\.feats\[0\]\.level"),
    ],
)
def test_a_bad_export_is_refused_with_its_place(kb, document, message):
    with pytest.raises(RulesLawyerError, match=message):
        kb.load(document)


def test_a_pasted_id_gets_directions(kb):
    with pytest.raises(RulesLawyerError, match=r"pathbuilder2e\.com/json\.php"):
        kb.load("123456")


FIELDS = [*export()["build"], "weapons", "armor", "equipment", "focus", "mods", "spellCasters", "acTotal", "size"]
JUNK = st.recursive(
    st.none() | st.integers(-9, 99) | st.sampled_from(["", "?", "Oak", "Heritage", "Longsword", "{actor|x}"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["name", "str", "prof"]), inner),
    max_leaves=6,
)


@given(st.sampled_from(FIELDS), JUNK)
def test_a_damaged_export_gives_a_sheet_or_our_own_error(packs, field, junk):
    try:
        outcome = sheet(packs, export(**{field: junk}))[0]["hp"]
    except RulesLawyerError as error:
        outcome = error.place
    assert outcome is not None


@pytest.mark.parametrize(("kind", "doubt"), [("prepared", "has prepared"), ("spontaneous", "signature spells")])
def test_slots_per_day_are_counted_in_a_scene(tmp_path, kind, doubt):
    spark = item("spell", "Spark", level={"value": 1}, time={"value": "2"})
    (tmp_path / "spells").mkdir()
    (tmp_path / "spells" / "spark.json").write_text(json.dumps(spark))
    caster = {"spellcastingType": kind, "perDay": [5, 1, 1], "spells": [{"spellLevel": 1, "list": ["Spark"]}]}
    creatures, events = (
        {"ruk": {"file": export(spellCasters=[caster])}},
        [{"cast": {"by": "ruk", "spell": "spark"}}] * 3,
    )
    replay = KnowledgeBase([str(tmp_path)]).play({"game": "pf2e", "creatures": creatures, "events": events})
    assert [event.details.get("rank") for event in replay.events] == [1, 2, None]
    assert doubt in "".join(replay.events[1].unevaluated)
