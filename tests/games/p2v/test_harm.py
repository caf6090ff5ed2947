"""Damage, healing, dying and persistent damage, in a scene."""

import pytest

from games.p2v.staging import card, play
from playing import codes, proof


def damage(amounts, *dice):
    return {"damage": {"to": "a", "amounts": amounts}, "dice": list(dice)}


def after(creature, *events, **fields):
    return play({"a": creature, "b": {}}, *events, **fields).standing.creatures["a"]


def test_the_resistance_roll_of_the_rules():
    assert after(card(resist={"cold": "2d6"}), damage({"cold and acid": 15}, 5, 2))["hp"] == 20


@pytest.mark.parametrize(
    ("defenses", "amounts", "dice", "taken"),
    [
        ({"immune": "fire"}, {"fire and cold": 10}, [], 0),
        ({"immune": "fire"}, {"fire": 10, "cold": 3}, [], 3),
        ({"resist": {"fire": "1d6", "cold": "2d6"}}, {"fire and cold": 20}, [6, 6, 6], 10),
        ({"weak": {"fire": 5, "cold": 3}}, {"fire and cold": 10}, [], 15),
        ({"resist": {"fire": "1d6"}, "weak": {"cold": 5}}, {"fire and cold": 5}, [4], 0),
        ({"resist": {"fire": "1d6"}, "weak": {"cold": 5}}, {"fire and cold": 6}, [4], 6),
        ({}, {"vitality": 5, "void": 2}, [], 2),
        ({"traits": "undead"}, {"vitality": 5, "void": 2}, [], 5),
    ],
)
def test_defenses(defenses, amounts, dice, taken):
    assert 30 - after(card(**defenses), damage(amounts, *dice))["hp"] == taken


def test_void_healing_turns_both_round():
    ghoul = {"file": card("Void Healing", traits="undead"), "hp": 10}
    assert after(ghoul, damage({"void": 7}), {"heal": {"to": "a", "amount": 2}})["hp"] == 15


def test_temporary_hp_go_first_and_do_not_stack():
    gifts = [{"heal": {"to": "a", "amount": amount, "temporary": True}} for amount in (8, 5)]
    assert after({}, *gifts, damage({"fire": 10}))["hp"] == 28


def test_healing_the_dying():
    """The rules' example: 8 below nothing, healed by 5."""
    healed = after({}, damage({"fire": 38}), {"heal": {"to": "a", "amount": 5}})
    assert (healed["hp"], list(healed["conditions"])) == (5, ["off-guard", "prone"])


@pytest.mark.parametrize(("die", "dead"), [(3, True), (4, False)])
def test_recovery_checks(die, dead):
    assert after({"hp": 0}, {"turn": "a"}, {"turn": "b", "dice": die})["dead"] is dead
    assert after({"hp": 0}, {"strike": {"by": "b", "target": "a"}, "dice": [10, die]})["dead"] is dead


def test_other_damage_calls_for_no_recovery_check_and_the_helpless_cannot_act():
    replay = play({"a": {"hp": 0}}, damage({"fire": 9}, 1), {"interact": "a"})
    assert (replay.standing.creatures["a"]["dead"], codes(replay.events[1])) == (False, ["helpless-cannot-act"])


def test_a_hero_point_passes_every_recovery_check():
    ending = {"turn": "a", "dice": 1}
    spend = {"hero-point": {"by": "a", "for": "recovery"}}
    survivor = after({"hp": 0, "hero-points": 1}, {"turn": "a"}, ending, spend, ending)
    assert (survivor["dead"], survivor["hero_points"]) == (False, 0)


@pytest.mark.parametrize(("reading", "dice", "left"), [("roll", [3, 4], {"acid": 3}), ("shrink", [], {"fire": 5})])
def test_persistent_damage(reading, dice, left):
    burns = [{"damage": {"to": "a", "persistent": each}} for each in ({"fire": 10, "acid": 3}, {"fire": 5})]
    replay = play({"a": {}}, *burns, {"turn": "a"}, {"end-turn": None, "dice": dice}, **{"persistent-damage": reading})
    assert (replay.standing.creatures["a"]["hp"], replay.standing.creatures["a"]["persistent"]) == (17, left)
    assert f"persistent-damage: {reading}" in proof(replay.events[-1])


def test_only_healing_ends_the_helplessness_of_the_dying():
    scene = play({"a": {"hp": 0}}, {"lose": {"to": "a", "condition": "helpless"}})
    assert codes(scene.events[0]) == ["has-a-lasting-cause"]
