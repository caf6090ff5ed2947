"""Data that Foundry works out and no file holds, and values that it fills in only when they are needed."""

import pytest

from games.pf2e.builders import STOWED, change, character, feat, flat, item, rule, weapon

DIE = {"dice": 1, "die": "d8", "damageType": "slashing"}
UNSET = "{item|flags.pf2e.rulesSelections.unset}"


def test_the_most_weapon_dice_count_runes_and_only_weapons_in_hand(total):
    drawn = weapon("Sabre", damage=DIE, runes={"striking": 1})
    packed = weapon("Maul", damage=DIE, runes={"striking": 3}, equipped=STOWED)
    assert total(character(drawn, packed, feat(flat("@actor.flags.pf2e.highestWeaponDamageDice")))) == 2


def test_an_unused_ability_has_all_its_uses(total):
    uses = flat("@item.frequency.value")
    assert total(character(feat(uses, frequency={"max": 3}))) == 3
    assert total(character(feat(uses, frequency={"max": 3, "value": 0}))) == 0


def test_a_rolled_badge_is_its_average_to_every_rule(kb):
    rules = flat("@item.badge.value"), flat(100, slug="nine", predicate=["self:effect:surge:9"])
    surge = item("effect", "Surge", *rules, level={"value": 2}, badge={"type": "formula", "value": "(@item.level)d8"})
    answer = kb.load(character(surge)).why("will")
    assert answer.total == 109
    assert "average" in answer.notes[0]


def test_reagents_and_reputation_start_at_nothing(total):
    reagents = "system.resources.crafting.infusedReagents.max"
    assert (
        total(character(feat(change("add", 7, reagents), flat(f"@actor.{reagents} + @actor.system.pfs.reputation.VS"))))
        == 7
    )


@pytest.mark.parametrize(
    "waiting",
    [
        change("override", UNSET),
        rule("DamageAlteration", selectors=["damage"], property="damage-type", mode="override", value=UNSET),
    ],
)
def test_a_value_that_cannot_be_filled_in_is_a_fault_only_if_its_rule_applies(kb, waiting):
    assert kb.load(character(feat(waiting | {"predicate": ["never"]}))).sheet().unevaluated == ()
    (entry,) = kb.load(character(feat(waiting))).sheet().unevaluated
    assert UNSET in entry.reason


def test_an_effect_without_an_origin_was_cast_by_its_bearer(total):
    entry = item("spellcastingEntry", "Spells", ability={"value": "wis"}, tradition={"value": "primal"})
    gaze = item("effect", "Gaze", flat("@item.system.context.origin.spellcasting.attribute.mod", "reflex"))
    assert total(character(entry, gaze, attributes={"wis": 4}), "reflex") == 4


def test_a_formula_can_pick_the_size_of_a_die(kb):
    size = 'match(when(lte(@actor.level, 3), "d4"), when(gte(@actor.level, 4), "d10"))'
    hero = character(
        weapon("Sabre", damage=DIE), feat(rule("DamageDice", selector="damage", diceNumber=1, dieSize=size))
    )
    assert kb.load(hero).why("damage:sabre").figure.average == 4.5 + 5.5


def test_a_rolled_badge_sees_what_rules_wrote(total):
    badge = {"type": "formula", "value": "(@actor.flags.pf2e.count)d6"}
    assert total(character(item("effect", "Surge", change("override", 2), flat("@item.badge.value"), badge=badge))) == 7
