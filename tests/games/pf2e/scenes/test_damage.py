import random

import pytest

from games.pf2e.builders import feat, item, rule
from games.pf2e.scenes.harm_cast import beast, damage, fighter, legal, of, shield, strike, turn
from games.pf2e.scenes.staging import play
from playing import codes, told
from ruleslawyer import RulesLawyerError

BLOCKER = feat(name="Shield Block")
RAISE, BLOCK = {"raise-a-shield": "hero"}, {"shield-block": "hero"}


def defended(**lists):
    return {"hero": beast(attributes=lists)}


def taken(replay):
    return [event.details["damage"] for event in replay.events]


def test_resistance_to_all_damage_applies_to_each_type():
    cast = defended(resistances=[{"type": "all-damage", "value": 5}])
    assert taken(play(cast, damage({"slashing": 7, "fire": 4}))) == [2]


def test_only_the_highest_weakness_counts():
    cast = defended(weaknesses=[{"type": "slashing", "value": 3}, {"type": "cold-iron", "value": 5}])
    assert taken(play(cast, damage({"slashing": "2d6"}, dice=[1, 2], material="cold iron"))) == [8]


def test_the_exceptions_of_a_resistance():
    cast = defended(resistances=[{"type": "physical", "value": 10, "exceptions": ["silver", "magical"]}])
    blows = [damage({"piercing": 12}, **more) for more in ({}, {"material": "silver"}, {"traits": "arcane"})]
    assert taken(play(cast, *blows)) == [2, 12, 12]


def test_precision_and_a_critical_hit_can_be_ignored():
    cast = defended(immunities=[{"type": "precision"}, {"type": "critical-hits"}])
    blows = damage({"piercing": 4}, precision={"piercing": 3}), damage({"piercing": 10}, critical=True)
    assert taken(play(cast, *blows)) == [4, 5]


def test_vitality_and_void():
    cast = {
        "hero": beast(hp=20),
        "ghoul": beast(traits=["undead"], attributes={"hp": {"max": 40, "negativeHealing": True}}),
    }
    both = [damage({"vitality": 5, "void": 3}, to=who) for who in cast]
    replay = play(cast, *both, *[{"heal": {"to": who, "amount": 2, "type": "vitality"}} for who in cast])
    assert [of(replay, who)["hp"] for who in cast] == [19, 35]


@pytest.mark.parametrize(
    ("amounts", "cause"), [({"slashin": 1}, "slashing"), ({"fire": "2d"}, "number or dice"), ({"fire": -3}, "negative")]
)
def test_bad_amounts_are_named(amounts, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play({"hero": beast()}, damage(amounts))


def test_temporary_hit_points_go_first_and_never_add_up():
    gifts = [{"temp-hp": {"to": "hero", "amount": amount}} for amount in (5, 3)]
    replay = play({"hero": beast()}, *gifts, damage(7), {"heal": {"to": "hero", "amount": 9}})
    assert told(replay.events[2])[-1] == "hero loses 2 Hit Points, and is at 38 of 40"
    assert (of(replay)["hp"], of(replay)["temp_hp"]) == (40, 0)


def test_temporary_hit_points_end_with_their_duration():
    gift = {"temp-hp": {"to": "hero", "amount": 2, "for": "1 round", "replace": True}}
    events = [turn("hero"), gift, turn("hero")]
    assert [of(play({"hero": beast(**{"temp-hp": 9})}, *events[:n]))["temp_hp"] for n in (2, 3)] == [2, 0]


def test_an_effect_brings_temporary_hit_points_and_takes_them_away():
    events = [{"gain": {"to": "hero", "name": "effect-rage"}}, {"lose": {"by": "hero", "name": "effect-rage"}}]
    assert [of(play({"hero": fighter()}, *events[:n]))["temp_hp"] for n in (1, 2)] == [1, 0]


def test_persistent_damage_comes_at_the_end_of_a_turn_until_a_flat_check_ends_it():
    burns = [damage({}, persistent={"fire": each}) for each in ("1d6", 2)]
    replay = play({"hero": beast()}, *burns, turn("hero"), turn("hero", 4, 14), turn("hero", 5, 15), turn("hero"))
    assert (of(replay)["hp"], of(replay)["persistent_damage"], of(replay)["conditions"]) == (31, {}, {})


def test_help_and_full_health_end_persistent_damage():
    helping = {"assist-recovery": {"by": "hero", "type": "fire", "dc": 10}, "dice": [10]}
    wounds = damage(1, persistent={"fire": 2, "bleed": 1, "acid": "1d4"})
    replay = play({"hero": beast()}, wounds, helping, {"heal": {"to": "hero", "amount": 1}}, helping)
    assert of(replay)["persistent_damage"] == {"acid": "1d4"}
    assert legal(replay) == [True, True, True, False]


def test_shield_block_shares_what_hardness_leaves_and_can_break_the_shield():
    replay = play({"hero": fighter(shield(), BLOCKER)}, RAISE, damage({"slashing": 15}), BLOCK, RAISE)
    assert (of(replay)["hp"], of(replay)["item_hp"], of(replay)["effects"]) == (8, {"board": 10}, [])
    assert codes(replay.events[3]) == ["shield-is-broken"]


def test_a_raised_shield_turns_a_hit_into_a_miss():
    bite = strike("bite", 2, 1, by="foe", target="hero")
    replay = play({"hero": fighter(shield()), "foe": beast()}, bite, RAISE, bite)
    assert [replay.events[n].details["degree"] for n in (0, 2)] == ["success", "failure"]


@pytest.mark.parametrize(
    ("items", "events", "code"),
    [
        ([shield(), BLOCKER], [damage({"slashing": 5})], "shield-not-raised"),
        ([shield()], [RAISE, damage({"slashing": 5})], "shield-block-unknown"),
        ([shield(), BLOCKER], [RAISE, damage({"fire": 5})], "untriggered"),
    ],
)
def test_what_shield_block_needs(items, events, code):
    replay = play({"hero": fighter(*items)}, *events, BLOCK)
    assert (codes(replay.events[-1]), of(replay)["hp"]) == ([code], 13)


def test_an_item_is_damaged_repaired_and_destroyed():
    repair = {"heal": {"to": "hero", "item": "board", "amount": 4}}
    reinforced = shield(runes={"reinforcing": 1})
    replay = play({"hero": fighter(reinforced)}, damage(18, item="board"), repair, damage(99, item="board"), repair)
    assert told(replay.events[1]) == ["Board regains 4 Hit Points, and is at 58 of 64"]
    assert (of(replay)["item_hp"], legal(replay)[-1]) == ({"board": 0}, False)


def test_fast_healing():
    replay = play({"hero": beast(item("action", "Mending", rule("FastHealing", value=3)), hp=30)}, turn("hero"))
    assert of(replay)["hp"] == 33


def test_drained_costs_hit_points_that_do_not_come_back_with_the_maximum():
    events = {"gain": {"to": "hero", "name": "drained", "value": 2}}, {"lose": {"by": "hero", "name": "drained"}}
    hero = of(play({"hero": beast(hp=20, **{"temp-hp": 4})}, *events))
    assert (hero["hp"], hero["max_hp"], hero["temp_hp"]) == (14, 40, 4)


def test_hit_points_stay_within_bounds():
    chance = random.Random(9)
    kinds = [
        lambda: damage({"fire": chance.randrange(25)}, critical=chance.random() < 0.2, nonlethal=chance.random() < 0.3),
        lambda: {"heal": {"to": "hero", "amount": chance.randrange(40)}},
        lambda: {"temp-hp": {"to": "hero", "amount": chance.randrange(9)}},
        lambda: {"gain": {"to": "hero", "name": "drained", "value": chance.randint(1, 3)}},
        lambda: damage({}, persistent={"bleed": "1d6"}),
        lambda: turn("hero"),
    ]
    for seed in range(5):
        events = [chance.choice(kinds)() for _ in range(chance.randint(1, 8))]
        hero = of(play({"hero": beast(hp=chance.randint(1, 40), significant=True)}, *events, seed=seed))
        assert 0 <= hero["hp"] <= hero["max_hp"], events
        assert hero["temp_hp"] >= 0
        assert (hero["hp"] == 0) == (hero["dead"] or "unconscious" in hero["conditions"]), events


def test_precision_among_the_amounts_is_of_the_type_beside_it():
    ooze = beast(attributes={"immunities": [{"type": "precision"}]})
    blow = damage({"slashing": 5, "precision": 3})
    assert [of(play({"hero": each}, blow))["hp"] for each in (beast(), ooze)] == [32, 35]
