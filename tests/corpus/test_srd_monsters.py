"""The monsters of the 5e SRD, against what their stat blocks print."""

import json
import re
from collections import Counter

import pytest

from commands import run
from games.dnd5e.srd.demonstrations import DEMONSTRATIONS
from ruleslawyer import KnowledgeBase
from ruleslawyer.games.dnd5e.creatures import find_feature
from ruleslawyer.games.dnd5e.srd.translation import translated

FILE = "dnd5e/5e-SRD-Monsters.json"


@pytest.fixture(scope="module")
def monsters(corpus):
    return {block["index"]: (block, translated(block, FILE)) for block in json.loads((corpus / FILE).read_bytes())}


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as opened:
        yield opened


def traits(monsters):
    for block, creature in monsters.values():
        for trait, use in zip(block.get("special_abilities", ()), creature["features"], strict=False):
            yield block, trait, use


def matched(monsters):
    return [(block, trait, use) for block, trait, use in traits(monsters) if isinstance(use["feature"], str)]


def test_all_load(corpus):
    (answer,) = run("sheet", corpus / FILE, "--json").objects
    assert (len(answer["statistics"]), answer["unevaluated"]) == (334, [])


def test_one_is_found_by_name_and_the_other_files_are_quiet(corpus):
    result = run("why", "wolf", "attack:bite", "--packs", corpus / "dnd5e", "--json")
    assert (result.objects[0]["total"], result.err) == (4, "")


def test_the_share_of_traits_that_are_evaluated(monsters, base):
    shown = [use for _, _, use in matched(monsters) if use["feature"] in DEMONSTRATIONS]
    partial = {name for name in DEMONSTRATIONS if find_feature(name, base._library, "", "").omits}
    whole = [use for use in shown if not use["omits"] and use["feature"] not in partial]
    kinds = [Counter(DEMONSTRATIONS[use["feature"]].get("only", "play") for use in each) for each in (shown, whole)]
    assert len(list(traits(monsters))) == 551
    assert kinds == [{"play": 355, "number": 20, "flag": 104}, {"play": 242, "number": 16, "flag": 75}]


def test_the_riders_that_are_read(monsters):
    written = [use["feature"] for _, creature in monsters.values() for use in creature["features"]]
    assert sum(isinstance(each, dict) and each["name"].endswith(" hit") for each in written) == 62


def test_a_wolf_s_bite_knocks_prone(monsters, base):
    creatures = {name: {"file": monsters[name][0]} for name in ("wolf", "guard")}
    bite = {"strike": {"by": "wolf", "target": "guard"}, "dice": [15, 9, 1, 1]}
    guard = base.play({"game": "dnd5e", "creatures": creatures, "events": [bite]}).to_json()["creatures"]["guard"]
    assert (guard["hp"], guard["conditions"]) == (7, {"prone": True})


def test_each_variable_is_in_its_description_in_order(monsters):
    for block, trait, use in matched(monsters):
        if "spellcasting" in trait:
            continue
        assert len(use["variables"]) == len(DEMONSTRATIONS[use["feature"]].get("variables", ())), trait["name"]
        text = trait["desc"].lower().replace("1 hour", "60 minutes").replace("five heads", "5 heads")
        text = re.sub(r"\d+ \((?=\d+d)", "(", text)  # An average is no variable.
        words = (rf"(?<!\d){each}(?!\d)" if isinstance(each, int) else each.rstrip("s") for each in use["variables"])
        assert re.search(".*".join(words), text, re.DOTALL), (block["name"], trait["name"], use["variables"])


@pytest.mark.parametrize(
    ("index", "name", "feature", "variables"),
    [
        ("solar", "Angelic Weapons", "Angelic Weapons", [6, 8]),
        ("troll", "Regeneration", "Troll Regeneration", [10, "acid", "fire"]),
        ("boar", "Charge", "Charge", [20, "tusk", 1, 6, 11]),
        ("elephant", "Trampling Charge", "Pounce", [20, "gore", 12, "stomp"]),
        ("balor", "Death Throes", "Death Burst", [30, 20, 20, 6, "fire"]),
        ("winter-wolf", "Snow Camouflage", "Camouflage", ["snow"]),
        ("mage", "Spellcasting", "Spellcasting", ["int", 14]),
    ],
)
def test_a_monster_s_variables(monsters, index, name, feature, variables):
    (use,) = [each for each in monsters[index][1]["features"] if each.get("name") == name]
    assert (use["feature"], use["variables"]) == (feature, variables)


def test_a_trait_s_dice_are_taken_out_of_the_attacks_that_print_them(monsters):
    def dice(index):
        return {each["name"]: [part["dice"] for part in each["damage"]] for each in monsters[index][1]["attacks"]}

    assert dice("deva") == {"Mace": ["1d6+4"]}
    assert dice("bugbear") == {"Morningstar": ["1d8+2"], "Javelin": ["1d6+2"], "Javelin (ranged)": ["1d6+2"]}
    assert dice("salamander") == {"Spear": ["2d6+4"], "Spear (two-handed)": ["2d8+4"], "Tail": ["2d6+4", "2d6"]}


def agreement(base, cases, statistic):
    """Each case has its printed DC removed, so that only a formula can give the number."""
    blocks, printed = zip(*cases, strict=True)
    totals = [base.load(block).why(statistic).total for block in blocks]
    return Counter(total == dc for total, dc in zip(totals, printed, strict=True))


def test_spell_dcs_follow_from_the_formula(monsters, base):
    cases = [
        (monsters[block["index"]][1] | {"features": [use], "attacks": []}, trait["spellcasting"]["dc"])
        for block, trait, use in traits(monsters)
        if "dc" in trait.get("spellcasting", ())
    ]
    assert agreement(base, cases, "spelldc") == {True: 34}


def test_breath_dcs_follow_from_the_formula(monsters, base):
    cases = []
    for block, creature in monsters.values():
        for action in (each for each in block.get("actions", ()) if "Breath" in each["name"] and "dc" in each):
            written = (use["feature"] for use in creature["features"] if isinstance(use["feature"], dict))
            breath = next(each for each in written if each["name"] == action["name"])
            by_formula = breath | {"subfeatures": breath["subfeatures"][1:2]}
            assert "PROF" in str(by_formula["subfeatures"])
            cases.append((creature | {"features": [by_formula], "attacks": []}, action["dc"]["dc_value"]))
    assert agreement(base, cases, "breath-dc") == {True: 28, False: 4}
