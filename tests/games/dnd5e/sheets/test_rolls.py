from fractions import Fraction

import pytest

from monsters import BITE, feature, monster, reasons, verdicts, why, written
from ruleslawyer import RulesLawyerError, Situation
from ruleslawyer.model.change import with_flags

ALLY = "ally-near-target"
BOW = {"name": "Bow", "bonus": 4, "range": [80, 320], "damage": [{"dice": "1d6", "type": "piercing"}]}
SNEAK = {"feature": "sneak-attack", "variables": [2, 6]}
BLUR = feature("Blur", ["attacks", "creature", "self"], {"target": "creature", "effect": "Impose disadvantage"})
WILD = feature("Wild", "attacks", "Grant advantage", conditions="(NV1)")
SHY = feature(
    "Shy", "passive", ["Impose disadvantage on TYPE", "ability checks"], conditions="(self,sunlight,lighting)"
)


@pytest.mark.parametrize(
    ("statistic", "situation", "roll"),
    [
        ("attack:bite", {}, None),
        ("attack:bite", {"options": ALLY}, "advantage"),
        ("attack:bite", {"options": [ALLY, "any:stunned"]}, None),
        ("attack:bite", {"options": ALLY, "no_options": ALLY}, None),
        ("attack:bite", {"options": ALLY, "with_items": "poisoned", "target_with": "restrained"}, "cancelled"),
        ("attack:bite", {"target": written(BLUR)}, "disadvantage"),
        ("attack:bite", {"target_with": "prone"}, "advantage"),
        ("attack:bite", {"target_with": "prone", "distance": 10}, "disadvantage"),
        ("attack:bite", {"target_with": "invisible"}, "disadvantage"),
        ("attack:bite", {"target_with": "invisible", "options": "blindsight=10"}, None),
        ("attack:bite", {"with_items": "frightened"}, "disadvantage"),
        ("stealth", {"with_items": "frightened", "no_options": "sees:self:target"}, None),
        ("attack:bite", {"with_items": "exhaustion=2", "options": "sunlight"}, None),
        ("attack:bow", {}, None),
        ("attack:bow", {"distance": 85}, "disadvantage"),
        ("attack:bow", {"distance": 5}, "disadvantage"),
        ("attack:bow", {"distance": 5, "target_with": "incapacitated"}, None),
        ("attack:bow", {"options": "foe-nearby"}, "disadvantage"),
        ("stealth", {"options": "sunlight"}, "disadvantage"),
        ("perception", {"with_items": "blinded", "options": "sight"}, "fails"),
        ("save:dex", {"with_items": "restrained"}, "disadvantage"),
        ("save:dex", {"with_items": "paralyzed"}, "fails"),
        ("save:wis", {"with_items": ["paralyzed", "magic-resistance"], "options": "magical"}, "advantage"),
    ],
)
def test_the_net_result(statistic, situation, roll):
    creature = monster("pack-tactics", SHY, attacks=[BITE, BOW])
    assert why(creature, statistic, **situation).to_json().get("roll") == roll


@pytest.mark.parametrize(
    ("senses", "statistic", "situation", "roll"),
    [
        ({}, "attack:bite", {"options": "unseen"}, "advantage"),
        ({}, "attack:bite", {"no_options": "sees:self:target"}, "disadvantage"),
        ({}, "attack:bite", {"options": "darkness"}, "cancelled"),
        ({"darkvision": 60}, "attack:bow", {"options": "darkness"}, "advantage"),
        ({"darkvision": 60}, "attack:bow", {"options": "darkness", "distance": 65}, "cancelled"),
        ({"darkvision": 60}, "attack:bite", {"options": "magical-darkness"}, "cancelled"),
        ({"darkvision": 9}, "attack:bite", {"options": ["magical-darkness", "sees-magical-darkness"]}, "advantage"),
        ({"truesight": 60}, "attack:bite", {"target_with": "invisible"}, None),
        ({"truesight": 60}, "attack:bite", {"with_items": "blinded"}, "disadvantage"),
        ({"Blindsight": 10}, "attack:bite", {"with_items": "blinded"}, None),
        ({}, "perception", {"options": ["dim-light", "sight"]}, "disadvantage"),
        ({}, "perception", {"options": ["darkness", "sight"]}, "fails"),
        ({}, "perception", {"options": ["darkness", "hearing"]}, None),
        ({"darkvision": 60}, "perception", {"options": ["dim-light", "sight"]}, None),
        ({"darkvision": 60}, "perception", {"options": ["darkness", "sight"]}, "disadvantage"),
    ],
)
def test_sight(senses, statistic, situation, roll):
    assert why(monster(senses=senses, attacks=[BITE, BOW]), statistic, **situation).to_json().get("roll") == roll


@pytest.mark.parametrize(("condition", "item"), [("stunned", "Incapacitated"), ("charmed", "Charmed")])
def test_an_attack_that_a_condition_rules_out_says_so(condition, item):
    assert [each for each, _ in reasons(why(monster(), "attack:bite", with_items=condition))] == [item]
    assert reasons(why(monster(), "save:wis", with_items=condition)) == []


def test_dice_for_a_critical_hit_alone_are_reported_until_it_is_one():
    creature = monster(feature("Savage", "hits", "Deal +1 weapon die damage", conditions="(DAMAGE.CRITICAL)"))
    assert [each.item for each in creature.odds("attack:bite", dc=10).unevaluated] == ["Savage"]
    critical = why(creature, "damage:bite", options="critical")
    assert (critical.figure.critical_average, reasons(critical)) == (17, [])


def test_damage_without_a_target_is_said_to_be_the_holders():
    figure = why(monster(feature("Flame", "hits", "Inflict 1d6 fire damage")), "damage:bite").figure
    assert (figure.average, "on beast itself" in figure.effects[0]) == (7, True)


def test_only_features_whose_trigger_fits_are_listed():
    answer = why(monster("pack-tactics", "magic-resistance", BLUR), "attack:bite", target=written(BLUR, "pack-tactics"))
    expected = {"file": "applies", "pack-tactics": "predicate-failed", "target-blur": "applies", "net": "applies"}
    assert verdicts(answer) == expected


@pytest.mark.parametrize(("variables", "verdict"), [([20], "applies"), ([6], "predicate-failed"), ([], "broken-rule")])
def test_a_trigger_may_work_out_its_die(variables, verdict):
    lucky = feature("Lucky", ["rolls", "self", "V0"], "Grant advantage", variables=variables)
    assert verdicts(why(monster(lucky), "save:str"))["lucky"] == verdict


def test_features_add_dice_and_a_critical_hit_doubles_only_dice():
    figure = why(monster("brute", {"feature": "angelic-weapons", "variables": [4, 8]}), "damage:bite").figure
    assert (figure.formula, figure.average, figure.critical_average) == ("3d4+2 piercing + 4d8 radiant", 27.5, 53)
    assert figure.details == {"magical": "magical"}


def test_a_hit_sees_the_net_advantage_of_its_attack():
    situations = [{}, {"options": "advantage"}, {"options": ALLY}, {"options": ALLY, "with_items": "prone"}]
    assert [why(monster(SNEAK), "damage:bite", **each).figure.average for each in situations] == [7, 14, 14, 7]


def test_damage_that_hangs_on_a_save_is_not_counted():
    effects = [
        {"target": "creature", "effect": each}
        for each in ("Resist the rest on a dc 9 con save", "Inflict 1d6 acid damage")
    ]
    creature = monster(feature("Venom", "hits", *effects))
    assert why(creature, "damage:bite").figure.average == 7
    assert (
        "on a hit: if that save fails, inflict 1d6 acid damage (the target)"
        in why(creature, "attack:bite").figure.effects
    )


def test_a_broken_or_unfinished_trigger_is_reported_under_its_roll():
    creature = monster(
        feature("Odd", "hits", {"target": "creature", "effect": "Inflict -1d6 fire damage"}),
        feature("Lucky", ["rolls", "self", 20], "Automatic succeed on rolls shove", conditions="(ROLL.KIND,check,==)"),
    )
    assert reasons(why(creature, "damage:bite")) == [("Odd", "-1d6 cannot be rolled")]
    assert [item for item, _ in reasons(why(creature, "athletics"))] == ["Lucky"]
    assert reasons(why(creature, "save:str")) == []


@pytest.mark.parametrize(
    ("held", "statistic", "slug", "situation", "flags"),
    [
        ("pack-tactics", "attack:bite", "pack-tactics", {}, f"--option {ALLY}"),
        ("blood-frenzy", "attack:bite", "blood-frenzy", {"target": written()}, "--option target:hp=19"),
        ("blood-frenzy", "attack:bite", "blood-frenzy", {}, "--option target:hp=1"),
        ("grappler", "attack:bite", "grappler", {}, "--target-with grappled"),
        (WILD, "attack:bite", "wild", {}, "--option wild:nv1=1"),
        ("keen-smell", "perception", "keen-smell", {}, "--option smell"),
        ("flyby", "provokes-opportunity-attacks", "flyby", {}, "--option flying"),
        ("brute", "attack:bite", "target-restrained", {}, "--target-with restrained"),
    ],
)
def test_remedies_replay(held, statistic, slug, situation, flags):
    creature = monster(held)
    answer = why(creature, statistic, slug, **situation)
    assert " ".join(answer.remedies[0].flags) == flags
    for remedy in answer.remedies:
        after = creature.why(statistic, with_flags(Situation(**situation), remedy.flags))
        assert verdicts(after)[slug] == "applies"


def test_what_the_file_fixes_has_no_remedy():
    strong = feature("Strong", "attacks", "Grant advantage", conditions="(STR,3,>=)")
    advice = why(monster(strong), "attack:bite", "strong").advice
    assert (advice.remedies, advice.obstacle.code) == ((), "impossible")


def test_the_obstacle_is_the_roll_and_not_what_could_be_changed():
    advice = why(monster("sunlight-sensitivity"), "stealth", "sunlight-sensitivity").advice
    assert advice.obstacle.text.startswith("ROLL.SKILL is stealth")


def test_the_ways_to_lose_advantage():
    advice = why(monster("pack-tactics"), "attack:bite", "pack-tactics", options=ALLY).advice
    assert ("--no-option", "allied:any:self") in [each.flags for each in advice.ways_to_lose]


def test_odds_of_an_attack():
    target = written(ac=15, resistances=["nonmagical piercing"])
    plain = monster("magic-weapons").odds("attack:bite", Situation(target=target))
    assert (plain.degrees["success"], plain.degrees["critical-success"]) == (Fraction(9, 20), Fraction(1, 20))
    assert plain.expected_damage == Fraction(9 * 7 + 12, 20)
    helpless = monster().odds("attack:bite", Situation(target=target, target_with="paralyzed"))
    assert helpless.degrees["critical-success"] == Fraction(3, 4)
    assert helpless.expected_damage == Fraction(3, 4) * Fraction(23, 4)


def test_odds_read_every_spelling_of_a_defense():
    for spelling in ("Nonmagical-Piercing", "fire, piercing"):
        assert monster().odds("attack:bite", Situation(target=written(immunities=spelling))).expected_damage == 0


def test_odds_of_a_save_ignore_naturals():
    assert monster().odds("save:con", dc=21).degrees["failure"] == 1
    assert monster().odds("save:dex", Situation(with_items="restrained"), dc=11).degrees["success"] == Fraction(1, 4)
    assert monster().odds("save:dex", Situation(with_items="stunned"), dc=1).degrees["failure"] == 1


@pytest.mark.parametrize(
    ("statistic", "message"), [("ac", "not rolled"), ("stealth", "--dc"), ("atack:bite", "attack:bite")]
)
def test_odds_refuses(statistic, message):
    with pytest.raises(RulesLawyerError, match=message):
        monster().odds(statistic)


@pytest.mark.parametrize(("target_with", "roll"), [("blinded", "cancelled"), ("deafened", None)])
def test_a_trigger_s_any_is_the_same_one_in_its_conditions(target_with, roll):
    pity = feature("Pity", ["attacks", "self", "any"], "Impose disadvantage", conditions="(any.BLINDED)")
    assert why(monster(pity, attacks=[BITE]), "attack:bite", target_with=target_with).to_json().get("roll") == roll


@pytest.mark.parametrize(("dice", "average"), [("DEX_SCOREd4", 25), ("2D4", 5)])
def test_the_d_of_dice_is_not_one_inside_a_name(dice, average):
    hot = feature("Hot", "hits", {"effect": f"Inflict {dice} fire damage", "target": "creature"})
    plain, heated = (monster(*features, attacks=[BITE], abilities={"dex": 10}) for features in ([], [hot]))
    assert why(heated, "damage:bite").figure.average - why(plain, "damage:bite").figure.average == average
