"""Flight, falls, and the reactions to them."""

import pytest
from tests.games.pf2e.scenes.movers import does, faults, mover, now, patch
from tests.games.pf2e.scenes.staging import play

WINGS = {"fly": 40}
TURN = {"turn": "a"}


@pytest.mark.parametrize(
    ("fall", "damage"),
    [
        ({"feet": 5}, 0),
        ({"feet": 15}, 7),
        ({"feet": 2000}, 750),
        ({"feet": 50, "depth": 40}, 15),
        ({"feet": 50, "depth": 40, "dives": True}, 10),
        ({"feet": 50, "depth": 10}, 20),
    ],
)
def test_a_fall_deals_half_its_length_and_leaves_its_victim_prone(fall, damage):
    replay = play({"a": mover()}, does("fall", **fall))
    assert replay.events[0].details.get("damage", 0) == damage
    assert now(replay)["dead"] or ("prone" in now(replay)["conditions"]) == bool(damage)


@pytest.mark.parametrize(("die", "damage"), [(16, 0), (6, 5), (2, 10), (1, 20)])
def test_falling_on_a_creature(die, damage):
    replay = play({"a": mover([0, 0], elevation=40, hp=40), "b": mover([0, 0])}, does("fall", dice=[die]))
    assert (now(replay)["hp"], now(replay, "b")["hp"]) == (20, 40 - damage)


def test_a_falling_object():
    assert now(play({"a": mover()}, {"fall": {"object": "anvil", "feet": 40, "onto": "a"}, "dice": [2]}))["hp"] == 30


def test_a_push_off_a_ledge_into_water():
    terrain = [patch("ground", [0, 0], elevation=40), patch("water", [1, 0], depth=10)]
    replay = play({"a": mover([0, 0])}, {"push": {"target": "a", "feet": 5, "to": [1, 0]}}, terrain=terrain)
    assert (now(replay)["hp"], now(replay)["surroundings"]) == (25, "water")


@pytest.mark.parametrize(("speeds", "die", "hp"), [(WINGS, 6, 40), (WINGS, 5, 20), ({}, 20, 20)])
def test_arrest_a_fall(speeds, die, hp):
    assert now(play({"a": mover(speeds=speeds)}, does("fall", feet=40), does("arrest-a-fall", dice=[die])))["hp"] == hp


@pytest.mark.parametrize(
    ("die", "has_hand", "damage"), [(16, False, 5), (6, True, 10), (6, False, 25), (1, True, 20 + 25)]
)
def test_grab_an_edge(die, has_hand, damage):
    grab = does("grab-an-edge", dice=[die], dc=15, after=40, **{"free-hand": has_hand})
    assert now(play({"a": mover()}, does("fall", feet=50), grab))["hp"] == max(40 - damage, 0)


@pytest.mark.parametrize(
    ("goal", "wind", "cost"),
    [
        ({"elevation": 30}, None, 20),
        ({"elevation": 0}, None, 10),
        ({"to": [1, 0], "elevation": 25}, None, 10),
        ({"path": [[1, 0], [2, 0]]}, [-1, 0], 20),
        ({"path": [[1, 0, 25]]}, [-1, 0], 15),
        ({"to": [4, 0]}, [1, 0], 10),
    ],
)
def test_the_cost_of_flight(goal, wind, cost):
    replay = play({"a": mover([0, 0], speeds=WINGS, elevation=20)}, does("fly", **goal), wind=wind)
    assert (replay.events[0].details["feet"], now(replay)["hp"]) == (cost, 40)


def test_a_flier_hovers_or_falls_at_the_end_of_its_turn():
    cast = {"a": mover([0, 0], speeds=WINGS, elevation=20)}
    hovering = TURN, does("stride", to=[1, 0]), does("fly"), TURN
    replay = play(cast, *hovering)
    assert (faults(replay), now(replay)["elevation"]) == ([None, "not-on-the-ground", None, None], 20)
    assert now(play(cast, *hovering, TURN))["hp"] == 30
