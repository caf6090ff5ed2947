import json

import pytest

from games.pf2e.builders import adventurer, change, character, feat, flat, item, npc, rule, weapon
from ruleslawyer import KnowledgeBase, RulesLawyerError, Situation

OFF_GUARD = "Compendium.pf2e.conditionitems.Item.Off-Guard"
OPPORTUNIST = flat(2, "strike-attack-roll", predicate=["target:condition:off-guard"])


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as loaded:
        yield loaded


def total(base, *rules, name="attack:club", **situation):
    """The attack is +7, AC 17 and Will +7 before any rule."""
    subject = character(adventurer(), weapon("Club"), feat(*rules))
    return base.load(subject).why(name, Situation(**situation)).total


def test_the_targets_self_options_cross_over(base):
    bonus = flat(2, "attack", predicate=["target:type:npc", {"lt": ["target:level", "self:level"]}])
    assert [total(base, bonus, target=target) for target in (None, npc(level=3), npc(level=9))] == [7, 9, 7]


def test_a_blank_target_has_what_it_is_given_and_no_level(base):
    assert total(base, OPPORTUNIST, target_with=["prone"]) == 9
    assert total(base, flat(2, "attack", predicate=[{"lt": ["target:level", 5]}]), target_with=["prone"]) == 7


def test_to_a_defender_the_other_is_the_origin(base):
    rules = [
        flat(2, ["ac", "will"], predicate=["origin:type:npc"]),
        flat(5, "ac", slug="no", predicate=["target:type:npc"]),
    ]
    assert [total(base, *rules, name=name, target=npc()) for name in ("ac", "will")] == [19, 9]


def test_the_roller_is_prepared_with_the_target_in_view(base):
    rules = [
        change("override", 3, predicate=["target:type:npc"]),
        change("add", 0),
        flat("@actor.flags.pf2e.count", "attack"),
    ]
    assert [total(base, *rules, target=target) for target in (None, npc())] == [7, 10]


def test_the_target_is_prepared_with_the_roller_in_view(base):
    timid = npc(feat(rule("RollOption", option="self:condition:off-guard", predicate=["origin:type:character"])))
    assert total(base, OPPORTUNIST, target=timid) == 9


def test_an_ephemeral_effect_reaches_the_target_for_its_rolls_alone(base):
    feint = rule("EphemeralEffect", selectors=["strike-attack-roll"], uuid=OFF_GUARD, predicate=["feinted"])
    elsewhere = flat(2, "athletics", slug="other", predicate=["target:condition:off-guard"])
    assert [total(base, feint, OPPORTUNIST, options=options) for options in ([], ["feinted"])] == [7, 9]
    assert total(base, feint, elsewhere, name="athletics", options=["feinted"], target=npc()) == 7


def test_a_targets_ephemeral_effect_reaches_the_attacker_with_its_alteration(base):
    sap = rule("EphemeralEffect", affects="origin", selectors=["strike-attack-roll"])
    sap |= {"uuid": "Compendium.pf2e.conditionitems.Item.Enfeebled"}
    sap |= {"alterations": [{"mode": "override", "property": "badge-value", "value": 3}]}
    assert total(base, target=npc(feat(sap))) == 4
    assert total(base, name="athletics", target=npc(feat(sap))) == 7


@pytest.mark.parametrize(("limit", "expected"), [(True, 9), (False, 7), (5, 7), (4, 9)])
def test_flanking_unless_the_target_denies_it(base, limit, expected):
    target = npc(feat(change("override", limit, "system.attributes.flanking.offGuardable")))
    assert total(base, OPPORTUNIST, options=["self:flanking"], target=target) == expected


def test_a_mark_that_the_question_makes_is_on_its_target(base, tmp_path):
    effect = item("effect", "Quarry", rule("TokenMark", slug="quarry"))
    (tmp_path / "quarry.json").write_text(json.dumps(effect))
    bonus, made = flat(2, "attack", predicate=["target:mark:quarry"]), [str(tmp_path / "quarry.json")]
    assert total(base, bonus, with_items=made) == 9
    assert total(base, bonus, with_items=made, no_options=["target:mark:quarry"]) == 7


def test_a_target_must_be_a_creature(base):
    with pytest.raises(RulesLawyerError, match="should be a Pathfinder creature"):
        total(base, target=feat())
