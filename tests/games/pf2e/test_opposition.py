import json

import pytest

from games.pf2e.builders import adventurer, change, character, feat, flat, item, npc, rule, weapon
from ruleslawyer import RulesLawyerError, Situation

OFF_GUARD = "Compendium.pf2e.conditionitems.Item.Off-Guard"
OPPORTUNIST = flat(2, "strike-attack-roll", predicate=["target:condition:off-guard"])


def total(kb, *rules, name="attack:club", **situation):
    """The attack is +7, AC 17 and Will +7 before any rule."""
    subject = character(adventurer(), weapon("Club"), feat(*rules))
    return kb.load(subject).why(name, Situation(**situation)).total


def test_the_targets_self_options_cross_over(kb):
    bonus = flat(2, "attack", predicate=["target:type:npc", {"lt": ["target:level", "self:level"]}])
    assert [total(kb, bonus, target=target) for target in (None, npc(level=3), npc(level=9))] == [7, 9, 7]


def test_a_blank_target_has_what_it_is_given_and_no_level(kb):
    assert total(kb, OPPORTUNIST, target_with=["prone"]) == 9
    assert total(kb, flat(2, "attack", predicate=[{"lt": ["target:level", 5]}]), target_with=["prone"]) == 7


def test_to_a_defender_the_other_is_the_origin(kb):
    rules = [
        flat(2, ["ac", "will"], predicate=["origin:type:npc"]),
        flat(5, "ac", slug="no", predicate=["target:type:npc"]),
    ]
    assert [total(kb, *rules, name=name, target=npc()) for name in ("ac", "will")] == [19, 9]


def test_the_roller_is_prepared_with_the_target_in_view(kb):
    rules = [
        change("override", 3, predicate=["target:type:npc"]),
        change("add", 0),
        flat("@actor.flags.pf2e.count", "attack"),
    ]
    assert [total(kb, *rules, target=target) for target in (None, npc())] == [7, 10]


def test_the_target_is_prepared_with_the_roller_in_view(kb):
    timid = npc(feat(rule("RollOption", option="self:condition:off-guard", predicate=["origin:type:character"])))
    assert total(kb, OPPORTUNIST, target=timid) == 9


def test_an_ephemeral_effect_reaches_the_target_for_its_rolls_alone(kb):
    feint = rule("EphemeralEffect", selectors=["strike-attack-roll"], uuid=OFF_GUARD, predicate=["feinted"])
    elsewhere = flat(2, "athletics", slug="other", predicate=["target:condition:off-guard"])
    assert [total(kb, feint, OPPORTUNIST, options=options) for options in ([], ["feinted"])] == [7, 9]
    assert total(kb, feint, elsewhere, name="athletics", options=["feinted"], target=npc()) == 7


def test_a_targets_ephemeral_effect_reaches_the_attacker_with_its_alteration(kb):
    sap = rule("EphemeralEffect", affects="origin", selectors=["strike-attack-roll"])
    sap |= {"uuid": "Compendium.pf2e.conditionitems.Item.Enfeebled"}
    sap |= {"alterations": [{"mode": "override", "property": "badge-value", "value": 3}]}
    assert total(kb, target=npc(feat(sap))) == 4
    assert total(kb, name="athletics", target=npc(feat(sap))) == 7


@pytest.mark.parametrize(("limit", "expected"), [(True, 9), (False, 7), (5, 7), (4, 9)])
def test_flanking_unless_the_target_denies_it(kb, limit, expected):
    target = npc(feat(change("override", limit, "system.attributes.flanking.offGuardable")))
    assert total(kb, OPPORTUNIST, options=["self:flanking"], target=target) == expected


def test_a_mark_that_the_question_makes_is_on_its_target(kb, tmp_path):
    effect = item("effect", "Quarry", rule("TokenMark", slug="quarry"))
    (tmp_path / "quarry.json").write_text(json.dumps(effect))
    bonus, made = flat(2, "attack", predicate=["target:mark:quarry"]), [str(tmp_path / "quarry.json")]
    assert total(kb, bonus, with_items=made) == 9
    assert total(kb, bonus, with_items=made, no_options=["target:mark:quarry"]) == 7


def test_a_target_must_be_a_creature(kb):
    with pytest.raises(RulesLawyerError, match="should be a Pathfinder creature"):
        total(kb, target=feat())
