"""Saved rolls are decided again from their options, and compared with what was recorded."""

import json

import pytest

from chat import beaten, check, damage, dice, modifier, off, write_lines
from commands import CHECKOUT
from ruleslawyer import KnowledgeBase, RulesLawyerError

ROGUE = CHECKOUT / "examples/pf2e/rogue.json"
BASE = modifier("base", 7)
BLESS, HEROISM = modifier("bless", 1, "status"), modifier("heroism", 2, "status", ["inspired"])
THIEVERY = ["thievery", "dex-based", "skill-check", "all"]


@pytest.fixture(scope="module")
def knowledge():
    with KnowledgeBase() as base:
        yield base


@pytest.fixture
def explain(knowledge, tmp_path):
    def explained(message, **settings):
        (answer,) = knowledge.rolls(write_lines(tmp_path / "chat.jsonl", [message]), **settings)
        return answer

    return explained


def verdicts(modifiers):
    return {each.slug: each.verdict for each in modifiers}


def codes(answer):
    return [(each.code, each.modifier) for each in answer.differences]


def test_nothing_is_copied_from_the_record(explain):
    failing = modifier("edge", 3, "item", [{"gte": ["self:level", 5]}])
    message = check(BASE, BLESS, HEROISM, failing, dc=20, options=["inspired", "self:level:4"], outcome="success")
    answer = explain(message)
    assert (answer.total, answer.degree) == (9, "failure")
    assert list(verdicts(answer.modifiers).values()) == ["applies", "outstacked", "applies", "predicate-failed"]
    assert answer.modifiers[1].beaten_by.slug == "heroism"
    assert codes(answer) == [("stacking", "bless"), ("switched-on", "edge"), ("total", None), ("degree", None)]


@pytest.mark.parametrize(
    ("modifiers", "options", "expected"),
    [
        ([beaten(BLESS), HEROISM], ["inspired"], []),
        ([BLESS, off(HEROISM)], ["inspired"], [("knock-on", "bless"), ("switched-off", "heroism"), ("total", None)]),
        ([beaten(BLESS), HEROISM], [], [("knock-on", "bless"), ("switched-on", "heroism"), ("total", None)]),
        ([modifier("luck", 1, domains=[])], [], [("added", "luck")]),
        ([modifier("multiple-attack-penalty", -5, domains=[])], [], []),
        ([off(modifier("str", 1, "ability")), modifier("dex", 4, "ability")], [], []),
        ([modifier("own", 1, predicate=["parent:equipped"])], [], [("undecidable", "own"), ("total", None)]),
        ([off(modifier("odd", 1, predicate=[{"nonsense": 1}]))], [], []),
        ([modifier("odd", 1, predicate=[{"newer": ["a"]}])], [], [("undecidable", "odd"), ("total", None)]),
        ([modifier("own", 1, predicate=["item:id:{item|id}"])], [], [("undecidable", "own"), ("total", None)]),
        ([off(modifier("luck", 1, domains=[]))], [], []),
    ],
)
def test_each_difference_is_named(explain, modifiers, options, expected):
    assert codes(explain(check(*modifiers, options=options))) == expected


def test_a_custom_modifier_is_not_credited_to_the_rulebook(explain):
    answer = explain(check(BASE, modifier("lucky-coin", 1, custom=True)))
    assert [each.source for each in answer.modifiers] == ["the rulebook", "Lucky-Coin"]


def test_dice_left_out_without_a_switch_are_not_blamed_on_one(explain):
    answer = explain(damage("{1d8[slashing]}", beaten(dice("spark", 1, "d6"))))
    assert codes(answer) == [("undecidable", "spark"), ("formula", None)]


def test_newer_names_of_fields(explain):
    message = check(BASE, dc=15, messageMode="blind")
    message["flags"] = {"pf2e": {"origin": None}, "system": message["flags"]["pf2e"]}
    answer = explain(message)
    assert (answer.total, answer.degree, answer.visibility) == (7, "success", "blind")


def test_a_total_that_the_listed_modifiers_do_not_make(explain):
    message = check(BASE)
    message["rolls"][0]["total"] += 2
    assert codes(explain(message)) == [("unlisted", None), ("total", None)]


def test_a_modifier_changes_the_outcome_only_if_no_rival_takes_its_place(explain):
    def swings(dc, options):
        answer = explain(check(BASE, BLESS, HEROISM, dc=dc, options=options))
        return [(each.modifier, each.counted, each.total, each.degree) for each in answer.swings]

    assert swings(19, ["inspired"]) == [("heroism", True, 8, "failure")]
    assert swings(18, ["inspired"]) == []
    assert swings(19, []) == [("heroism", False, 9, "success")]


@pytest.mark.parametrize(
    ("die", "adjustments", "degree"),
    [
        (20, {}, "critical-success"),
        (1, {"criticalFailure": {"amount": "failure"}}, "failure"),
        (13, {"success": {"amount": 1}, "all": {"amount": -1}}, "failure"),
        (13, [{"adjustments": {"success": {"amount": 1}}, "predicate": ["absent"]}], "success"),
    ],
)
def test_degrees(explain, die, adjustments, degree):
    assert explain(check(BASE, die=die, dc=20, dosAdjustments=adjustments)).degree == degree


def test_a_reroll_uses_the_die_that_stands(explain):
    answer = explain(
        check(BASE, die=15, dc=20, isReroll=True, contextualOptions={"postRoll": ["check:total:natural:1"]})
    )
    assert (answer.natural, answer.degree, answer.notes) == (15, "success", ("A reroll. The first die was 1.",))


def test_rolling_twice_uses_the_kept_die(explain):
    message = check(BASE, die=4, rollTwice="keep-lower")
    message["rolls"][0]["terms"][0]["results"].insert(0, {"result": 20, "active": False})
    answer = explain(message)
    assert (answer.natural, answer.notes) == (4, ("Rolled twice, keeping the lower: 20 and 4.",))


def test_a_substitute_replaces_the_die_and_may_suppress_modifiers(explain):
    adjusted = {"adjustments": [{"suppress": True}]}
    modifiers = off(modifier("dex", 4, "ability", **adjusted)), modifier("proficiency", 5, "proficiency", **adjusted)
    message = check(*modifiers, dc=15, substitutions=[{"slug": "assurance", "value": 10, "selected": True}])
    message["rolls"][0]["terms"] = [{"class": "NumericTerm", "number": 10}]
    answer = explain(message)
    assert (answer.result, answer.degree, answer.modifiers[0].verdict, codes(answer)) == (
        15,
        "success",
        "suppressed",
        [],
    )


def test_a_flat_check_takes_no_modifiers(explain):
    message = check(BLESS, dc=11, type="flat-check")
    message["rolls"][0]["total"] = 10
    answer = explain(message)
    assert (answer.total, answer.degree, codes(answer)) == (0, "failure", [])


FIRE, COLD = modifier("heat", 2, "status", damageType="slashing"), modifier("chill", 1, "status")
BLEED = modifier("gash", 1, "status", damageType="bleed")
FATAL = dice("fatal-d12", 1, "d12", critical=True, override={"dieSize": "d12"})
STEP = dice("step", override={"upgrade": True})


@pytest.mark.parametrize(
    ("rolled", "entries", "outcome", "formula"),
    [
        ("{1d8[slashing]}", [FATAL], "success", "1d8 slashing"),
        ("{(2 * (1d12 + 1) + 1d12)[slashing]}", [FATAL, COLD], "criticalSuccess", "2×(1d12+1)+1d12 slashing"),
        ("{1d10[slashing]}", [STEP, STEP], "success", "1d10 slashing"),
        ("{2d8[cold]}", [dice("ice", 1, override={"damageType": "cold"})], "success", "2d8 cold"),
        ("{1d8[slashing]}", [BLEED], "success", "1d8 slashing"),
        (
            "{(1d8 + 2)[slashing],(1d4 + 1)[bleed,persistent]}",
            [FIRE, beaten(COLD), BLEED, dice("wounding", 1, "d4", damageType="bleed")],
            "success",
            "1d8+2 slashing + 1d4+1 persistent bleed",
        ),
    ],
)
def test_damage_is_put_together_again(explain, rolled, entries, outcome, formula):
    answer = explain(damage(rolled, *entries, outcome=outcome))
    assert (answer.formula, codes(answer)) == (formula, [])


def test_damage_dice_that_were_switched_on(explain):
    answer = explain(damage("{(1d8 + 1d6[precision])[slashing]}", dice("sneak", 1, "d6", ["hidden"])))
    assert (answer.average, codes(answer)) == (4.5, [("switched-on", "sneak"), ("formula", None)])


def test_damage_without_its_base_has_no_formula_of_ours(explain):
    answer = explain(damage("{(2d6 + 2)[fire]}", HEROISM, base=[]))
    assert (answer.formula, answer.recorded.formula) == (None, "2d6+2 fire")
    assert codes(answer) == [("switched-on", "heroism"), ("total", None)]


def test_the_actor_names_sources(explain):
    gloves = modifier("translated", 1, "item", source="Actor.Hero.Item.CharlatansGloves")
    answer = explain(check(gloves, domains=THIEVERY), actors=[ROGUE])
    assert answer.modifiers[0].source == "Charlatan's Gloves"
    assert "charlatans-gloves" not in verdicts(answer.unreached)


@pytest.mark.parametrize(("invested", "verdict"), [(False, "item-inactive"), (True, "not-recorded")])
def test_the_actor_shows_what_never_reached_the_roll(explain, tmp_path, invested, verdict):
    rogue = json.loads(ROGUE.read_text(encoding="utf-8"))
    rogue["items"][-1]["system"]["equipped"]["invested"] = invested
    rule = {"key": "FlatModifier", "selector": "all", "value": 5}
    rogue["items"].append({"_id": "Later", "name": "Effect: Later", "type": "effect", "system": {"rules": [rule]}})
    actor = write_lines(tmp_path / "rogue.json", [rogue])
    answer = explain(check(BASE, dc=18, domains=THIEVERY), actors=[actor])
    assert (answer.total, verdicts(answer.unreached)) == (7, {"charlatans-gloves": verdict})
    assert [each.degree for each in answer.swings] == ["success"] * (not invested)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        (check(modifier("typo", 1, "staus")), "modifiers[0].type"),
        (check(BASE, die=21), "a d20 cannot show 21"),
        (check(BASE, dc="hard"), "flags.pf2e.context.dc.value"),
        (check(BASE, options=None), "options: it is missing"),
        (check(modifier("huge", 10**12)), "modifiers[0].modifier"),
        (check(BASE, dosAdjustments={"all": {"amount": 7}}), "no change to a degree"),
        (check(BASE) | {"rolls": ["{cut"]}, "rolls[0]: it is text, and not valid JSON"),
    ],
)
def test_a_bad_message_names_its_cause(explain, message, said):
    answer = explain(message)
    assert isinstance(answer, RulesLawyerError)
    assert said in str(answer)
