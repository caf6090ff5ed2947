import pytest

from commands import run
from monsters import BITE, feature, monster, reasons, setting, verdicts, why, written
from ruleslawyer import RulesLawyerError, Situation
from ruleslawyer.games.dnd5e.attributes import BY_STATISTIC


def test_json_has_every_attribute_and_text_folds_the_defaults():
    (sheet,) = run("sheet", "examples/dnd5e/wolf.yaml", "--json").objects
    assert {name for name, attribute in BY_STATISTIC.items() if "." not in attribute} <= sheet["statistics"].keys()
    assert sheet["statistics"]["lighting"]["effects"] == ["bright-light"]
    text = run("sheet", "examples/dnd5e/wolf.yaml", "--with", "amphibious", "--order").out
    assert "breathes-water" in text
    assert "spider-climb" not in text
    assert "rule 1 (passive) of Amphibious" in text


def test_a_default_follows_what_features_set():
    creature = monster(setting("Grow", "SIZE", 10), setting("Might", "STR_SCORE", "(STR_SCORE,8,+)"))
    assert [why(creature, name).total for name in ("carry-capacity", "athletics", "save:str")] == [540, 4, 4]


def test_passives_run_in_order_and_each_has_a_verdict():
    features = [setting("Add", "AC", "(AC,1,+)"), setting("Double", "AC", "(AC,2,*)")]
    answer = why(monster(*features, setting("Never", "AC", 0, conditions="(FLYING)"), ac=12), "ac")
    assert answer.total == 26
    replaced = dict.fromkeys(("default", "file", "add"), "suppressed")
    assert verdicts(answer) == replaced | {"double": "applies", "never": "predicate-failed"}
    assert why(monster(*features[::-1], ac=12), "ac").total == 25


def test_each_copy_of_a_feature_has_its_own_variables():
    count = setting("Count", "RUST", "(NV1,V0,+,NV1,store,RUST,+)")
    creature = monster({**count, "variables": [2]}, {**count, "variables": [5]})
    assert why(creature, "rust").total == 7
    assert why(creature, "rust", options="count-2:nv1=10").total == 17


def test_a_failure_is_reported_under_what_it_could_change():
    creature = monster(setting("Bad", "STR_SCORE", "(1,RUST,/)"))
    assert reasons(why(creature, "carry-capacity")) == [("Bad", "token 3 of (1,RUST,→/←): it divides by zero")]
    assert reasons(why(creature, "str-score")) == reasons(why(creature, "carry-capacity"))
    assert reasons(why(creature, "ac")) == []


def test_a_default_without_a_value_is_reported():
    answer = why(monster(setting("Odd", "SIZE", 7)), "carry-capacity")
    assert answer.total is None
    assert "→^←" in answer.unevaluated[0].reason


def test_a_formula_in_the_file_that_fails_is_reported_downstream():
    answer = why(monster(attributes={"str-score": "(1,0,/)"}), "save:str")
    assert (answer.total, reasons(answer)) == (None, [("the file", "token 3 of (1,0,→/←): it divides by zero")])


def test_what_cannot_be_evaluated_is_listed():
    timed = feature("Timed", "passive", {"effect": "Set HEADS = 2", "duration": "1 min"})
    creature = monster(
        {"feature": {"name": "Lore", "text": "It knows things.", "subfeatures": []}},
        setting("Half", "RUST", 1, omits="the smell"),
        feature("Shove", "action", "Pushed 5 feet in any direction"),
        feature("Mend", "turnstart", "Regain V0 hp"),
        timed,
    )
    assert [item for item, _ in reasons(creature.sheet())] == ["Lore", "Half", "Shove", "Mend", "Timed"]
    assert [item for item, _ in reasons(why(creature, "heads"))] == ["Lore", "Half", "Timed"]
    assert [item for item, _ in reasons(why(creature, "ac"))] == ["Lore", "Half"]


def test_a_targets_aura_reaches_the_creature():
    slow = {"target": "creatures", "condition": "(self,creature,distance,10,<=)", "effect": "Set MOVESPEED = 5"}
    target = written(feature("Mire", "passive", slow))
    assert [why(monster(), "movespeed", target=target, distance=feet).total for feet in (10, 15)] == [5, 30]


def test_conditions_bring_others_and_come_last():
    swift = monster(setting("Swift", "MOVESPEED", 60), **{"condition-immunities": ["poisoned"]})
    sheet = swift.sheet(Situation(with_items=["unconscious", "poisoned", "exhaustion=4"]))
    assert [sheet.statistics[name].total for name in ("movespeed", "reactions", "maxhp", "poisoned")] == [0, 0, 10, 0]
    assert sheet.statistics["conditions"].effects == ("unconscious", "incapacitated", "prone", "exhaustion 4")
    assert sheet.notes == ("beast is immune to the poisoned condition.",)


def test_fields_are_read_as_a_stat_block_prints_them():
    bow = {"name": "Bow", "bonus": "+4", "range": "80/320 ft.", "damage": {"dice": "1d6 + 2", "type": "Piercing"}}
    fields = {"cr": "1/4", "speed": {"Walk": "40 ft."}, "abilities": {"Strength": 18}, "attributes": {"metal": True}}
    creature = monster({"name": "Lore", "text": "It has {V0}.", "variables": 2}, attacks=[bow], **fields)
    found = creature.sheet(Situation(distance=85)).statistics
    assert [found[name].total for name in ("cr", "movespeed", "str", "metal")] == [0.25, 40, 4, 1]
    assert (found["attack:bow"].details, found["feature:lore"].display) == ({"roll": "disadvantage"}, "It has 2.")


def test_proficiency_follows_the_challenge_rating_unless_it_is_given():
    assert [why(monster(cr=cr), "prof").total for cr in (0, 4, 5, 30)] == [2, 2, 3, 9]
    assert why(monster(cr=30, proficiency=3), "prof").total == 3


def test_a_misspelt_word_is_reported_under_every_answer():
    creature = monster(
        feature("Trigger", ["attacks", "slef"], "Grant advantage"),
        feature("Relation", "attacks", "Grant advantage", conditions="(self,creture,hostile)"),
        feature("Effect", "hits", {"target": "target", "effect": "Inflict 1d6 ligtning damage"}),
        feature("Sound", ["attacks", "Strahd", "beast"], "Impose disadvantage on attack rolls"),
        resistances=["fier", "nonmagical slashing"],
        attacks=[{**BITE, "damage": [{"dice": "1", "type": "pierce"}]}],
        speed={"wlak": 30},
        attributes={"lighting": "sunlite"},
        **{"condition-immunities": ["poison", "exhausted"]},
    )
    meant = [reason.rpartition("Did you mean ")[2].split()[0].strip("?") for _, reason in reasons(why(creature, "ac"))]
    expected = ["fire", "piercing", "poisoned", "walk", "sunlight", "self", "creature", "lightning", "creature"]
    assert sorted(meant) == sorted(expected)
    assert why(creature, "exhausted", with_items="exhaustion=2").total == 0


def test_a_printed_figure_says_that_it_does_not_follow_a_change():
    creature = monster(setting("Weak", "DEX_SCORE", 3), ac=12, saves={"dex": 4, "wis": 2}, skills={"stealth": 4})
    names = ("ac", "save:dex", "stealth", "attack:bite", "save:wis", "acrobatics")
    assert [name for name in names if reasons(why(creature, name))] == ["ac", "save:dex", "stealth", "attack:bite"]


def test_a_condition_says_that_it_slows_the_other_speeds():
    flier = monster(speed={"walk": 30, "fly": 60})
    assert [item for item, _ in reasons(why(flier, "speeds", with_items="grappled"))] == ["Grappled"]
    assert reasons(why(flier, "speeds", with_items="exhaustion=1")) == []


def test_with_adds_a_feature_or_changes_its_variables():
    creature = monster({"feature": "hold-breath", "variables": [15]})
    situations = [{}, {"with_items": "hold-breath=30"}, {"without_items": "hold-breath"}]
    assert [why(creature, "breath-hold-minutes", **each).total for each in situations] == [15, 30, 1]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"attributes": {"STR_SCORE": "(STR,2,*)"}}, "worked out from each other"),
        ({"attributes": {"hedas": 2}}, "attributes.hedas.*heads"),
        ({"attributes": {"heads": "(creature.HEADS)"}}, "→creature.HEADS←"),
        ({"attributes": {"heads": "fire"}}, "should be a number"),
        ({"attributes": {"heads": 10**9}}, "too large"),
        ({"hp": -4}, "hp: it should be greater"),
        ({"attacks": [{"name": "a", "bonus": 0, "range": [320, 80]}]}, "normal range comes first"),
        (
            {"features": [{"name": "a", "subfeatures": [{"triger": "hits"}]}]},
            r"subfeatures\[0\].trigger: it is missing",
        ),
        ({"skills": {"stelth": 2}}, "skills.stelth.*stealth"),
        ({"attacks": [{"name": "a", "bonus": 0, "damage": [{"dice": "two", "type": "fire"}]}]}, r"damage\[0\].dice"),
    ],
)
def test_a_bad_file_is_refused(fields, message):
    with pytest.raises(RulesLawyerError, match=message):
        monster(**fields)


@pytest.mark.parametrize(
    ("situation", "message"),
    [
        ({"at_level": 3}, "--at-level.*no meaning"),
        ({"options": "sunlite"}, "sunlight"),
        ({"options": "hp"}, "takes a number"),
        ({"options": "flying=7"}, "from 0 to 1"),
        ({"options": "target:exhaustion=9"}, "from 0 to 6"),
        ({"options": "damage-type=fier"}, "one of acid"),
        ({"options": "lighting=bright"}, "one of sunlight"),
        ({"options": "sees:self"}, "sees:WHO:WHO"),
        ({"options": "sees:self:trget"}, "one of self, target"),
        ({"with_items": "exhaustion=7"}, "from 1 to 6"),
        ({"with_items": "prone=2"}, "takes no value"),
        ({"with_items": "pron"}, "prone"),
        ({"without_items": "brute"}, "has no feature"),
        ({"distance": -5}, "--distance"),
        ({"target_is": "undead"}, "takes a size"),
    ],
)
def test_a_bad_question_is_refused(situation, message):
    with pytest.raises(RulesLawyerError, match=message):
        why(monster(), "ac", **situation)
