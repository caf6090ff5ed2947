"""Immunity, Weakness and Resistance, as a creature's lists."""

import pytest

from games.pf2e.builders import character, feat, grant, npc, rule
from ruleslawyer import RulesLawyerError, Situation


@pytest.fixture
def listed(kb):
    return lambda document, name, **situation: kb.load(document).why(name, Situation(**situation)).figure.display


def resist(kind, value, **fields):
    return rule("Resistance", type=kind, value=value, **fields)


def creature(*rules, traits=(), **lists):
    document = npc(feat(*rules))
    document["system"]["attributes"] |= lists
    document["system"]["traits"] = {"value": list(traits)}
    return document


def test_each_key_has_a_list_on_the_sheet(kb):
    rules = (rule("Weakness", type="cold", value=4), rule("Immunity", type=["poison", "prone"]), resist("acid", 2))
    statistics = kb.load(character(feat(*rules))).sheet().statistics
    assert [statistics[name].effects for name in ("immunities", "weaknesses", "resistances")] == [
        ("poison", "prone"),
        ("cold 4",),
        ("acid 2",),
    ]
    assert "resistances" not in kb.load(character()).sheet().statistics


@pytest.mark.parametrize(("level", "shown"), [(1, "sonic 2"), (11, "sonic 3")])
def test_a_value_can_be_a_formula_and_is_rounded_down(listed, level, shown):
    assert listed(character(feat(resist("sonic", "max(2,@actor.level/3)")), level=level), "resistances") == shown


def test_a_type_can_come_from_a_choice(listed):
    choice = rule("ChoiceSet", flag="home", choices=[], selection={"strong": "cold", "weak": "acid"})
    chosen = "{item|flags.pf2e.rulesSelections.home.%s}"
    hero = character(feat(choice, resist(chosen % "strong", 3), rule("Weakness", type=chosen % "weak", value=2)))
    assert (listed(hero, "resistances"), listed(hero, "weaknesses")) == ("cold 3", "acid 2")


def test_like_entries_merge_to_the_highest(kb):
    document = creature(
        resist("fire", 8), resist("fire", 9, exceptions=["magical"]), resistances=[{"type": "fire", "value": 3}]
    )
    answer = kb.load(document).why("resistances")
    assert answer.figure.effects == ("fire 8", "fire 9 (except magical)")
    assert (answer.modifiers[0].verdict, answer.modifiers[0].beaten_by.id) == ("outstacked", "fire#2")


def test_an_override_lowers_a_value(listed):
    assert listed(creature(resist("fire", 8), resist("fire", 2, override=True)), "resistances") == "fire 2"


def test_a_predicate_and_a_value_of_zero_switch_an_entry_off(listed):
    document = creature(resist("fire", 8, predicate=["wet"]), resist("cold", 0))
    assert (listed(document, "resistances"), listed(document, "resistances", options=["wet"])) == ("none", "fire 8")


def test_traits_give_immunities_that_a_rule_can_remove(kb):
    def immunities(*rules, traits):
        return kb.load(creature(*rules, traits=traits)).why("immunities").figure.effects

    assert {"poison", "disease"} <= set(immunities(traits=["construct"]))
    rusty = immunities(rule("Immunity", mode="remove", type=["disease"]), traits=["construct"])
    assert ("poison" in rusty, "disease" in rusty) == (True, False)
    assert immunities(traits=["construct", "eidolon"]) == ()


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        (resist("fier", 3), "Did you mean fire"),
        (resist("custom", 3), "needs a `definition`"),
        (rule("Weakness", type="fire"), "needs a `value`"),
        (resist("fire", "@actor.nothing"), "nothing at"),
    ],
)
def test_a_broken_entry_is_reported(kb, broken, reason):
    (entry,) = kb.load(creature(broken)).sheet().unevaluated
    assert reason in entry.reason


def test_a_type_is_not_read_until_the_predicate_passes(kb):
    assert kb.load(creature(resist("{item|flags.none}", 3, predicate=["never"]))).sheet().unevaluated == ()


def test_a_bad_stat_block_entry_names_its_place(kb):
    with pytest.raises(RulesLawyerError, match=r"weaknesses\[0\].value"):
        kb.load(creature(weaknesses=[{"type": "fire", "value": "lots"}])).sheet()


def test_immunity_keeps_off_a_new_condition(kb, total):
    fearless = creature(rule("Immunity", type="frightened"))
    answer = kb.load(fearless).why("will", Situation(with_items=["frightened=2"]))
    assert (answer.total, answer.notes) == (6, ("Subject is immune to Frightened, so it is left out.",))
    assert total(fearless, with_items=["sickened=2"]) == 4


def test_immunity_keeps_off_what_a_condition_brings_and_what_a_rule_imposes(total):
    assert total(creature(), "ac", with_items=["prone"]) == 16
    assert total(creature(traits=["swarm"]), "ac", with_items=["prone"]) == 18
    assert total(creature(immunities=[{"type": "off-guard"}]), "ac", with_items=["prone"]) == 18
    assert total(creature(grant("Off-Guard", inMemoryOnly=True), immunities=[{"type": "off-guard"}]), "ac") == 18
