"""The conditions under which a rule applies, and the grants that they read."""

import pytest

from games.swse.characters import character, grant, owns, rule, will

YES, NO = {"type": "levelReached", "minLevel": 4}, {"type": "levelReached", "minLevel": 5}
CONDITIONS = [
    ({"type": "always"}, True),
    ({"type": "skillTrained", "skillId": "useTheForce"}, True),
    ({"type": "skillTrained", "skillId": "pilot"}, False),
    ({"type": "skillUntrained", "skillId": "pilot"}, True),
    ({"type": "skillUntrained", "skillId": "useTheForce"}, False),
    (owns("skill-focus"), True),
    (owns("Skill Focus (gatherInfo)"), True),
    (owns("weapon-proficiency-rifles"), True),
    (owns("skill-focus-pilot"), False),
    (YES, True),
    (NO, False),
    ({"type": "OR", "conditions": [NO, YES]}, True),
    ({"type": "OR", "conditions": [NO, NO]}, False),
    ({"type": "AND", "conditions": [YES, {"type": "OR", "conditions": [YES, NO]}]}, True),
    ({"type": "AND", "conditions": [YES, NO]}, False),
]


@pytest.mark.parametrize(("when", "holds"), CONDITIONS)
def test_condition(why, when, holds):
    hero = character(will(id="probe", when=when), trained=["Use the Force"], feats=["Skill Focus (Gather Information)"])
    answer = why(hero)
    verdict = next(each.verdict for each in answer.modifiers if each.slug == "probe")
    assert (answer.total, verdict) == ((15, "applies") if holds else (14, "predicate-failed"))


def test_a_failed_condition_is_put_into_words(why):
    answer = why(character(will(id="probe", when={"type": "skillTrained", "skillId": "pilot"})))
    assert "Ren is not trained in Pilot" in str(answer.modifiers[-1].because)


def test_grants_chain_in_any_order_from_a_condition(value):
    hero = character(
        grant("improved-defenses", when=owns("dodge")),
        grant("dodge", when={"type": "skillTrained", "skillId": "pilot"}),
        grant("skill-training-pilot", when=NO),
    )
    assert value(hero) == 14
    assert value(hero, at_level=5) == 16
    assert value(hero, at_level=5, without_items=["dodge"]) == 15


def test_a_loop_of_grants_needs_a_way_in(value):
    hero = character(grant("improved-defenses", when=owns("dodge")), grant("dodge", when=owns("improved-defenses")))
    assert value(hero) == 14
    assert value(hero, with_items=["Dodge"]) == 15


@pytest.mark.parametrize(("multiple", "expected"), [(False, 21), (True, 26)])
def test_a_feat_is_granted_again_only_if_the_rule_allows(value, multiple, expected):
    hero = character(grant("improved-damage-threshold", allowMultiple=multiple), feats=["Improved Damage Threshold"])
    assert value(hero, "damage-threshold") == expected


def test_a_grant_can_depend_on_granted_proficiency_with_armor(value):
    hero = character(
        rule("talentGrant", talentId="juggernaut"),
        grant("armor-proficiency-heavy"),
        armor={"type": "heavy", "reflex": 9},
    )
    assert value(hero, "speed") == 6
