"""Moving on the field: costs, what is in the way, movement modes, heights, and being pushed."""

import pytest

from games.p2v.fielding import after, cost, east, fault, strip, walk
from games.p2v.staging import card, play
from playing import codes, told

ENEMY = {"b": {"at": [1, 0], "side": "blue"}}
ALLY = {"b": {"at": [1, 0], "side": "red"}}
PILLAR = {"kind": "wall", "squares": [[1, 0]]}


def stride(**route):
    return {"stride": {"by": "a", **route}}


def test_four_diagonals_cost_six():
    assert cost(walk(mover=card(speed=6), to=[4, 4])) == 6
    assert fault(walk(to=[4, 4])) == "route-too-long"


def test_diagonals_are_counted_through_a_turn():
    assert cost(play({"a": {"at": [0, 0]}}, {"turn": "a"}, {"step": {"by": "a", "to": [1, 1]}}, stride(to=[2, 2]))) == 2


def test_speed_five_crosses_two_difficult_squares_in_one_stride_and_five_in_two():
    rubble = strip("rubble", 1, 6)
    assert cost(walk(rubble, path=east(2))) == 4
    assert fault(walk(rubble, path=east(3))) == "path-too-long"
    assert cost(walk(rubble, path=east(5), times=2)) == 10
    one_by_one = play({"a": {"at": [0, 0]}}, {"turn": "a"}, stride(to=[2, 0]), stride(to=[5, 0]), terrain=[rubble])
    assert after(one_by_one)["at"] == [5, 0]


def test_spare_movement_is_lost_to_another_action():
    events = {"turn": "a"}, stride(to=[1, 0]), {"drop": {"by": "a", "load": "idol"}}, stride(path=east(7)[1:])
    assert fault(play({"a": {"at": [0, 0]}}, *events, loads={"idol": {"carried-by": "a"}})) == "path-too-long"


def test_a_creature_passes_allies_and_the_helpless_but_not_enemies():
    assert fault(walk(others=ENEMY, path=east(2))) == "creature-in-the-way"
    assert cost(walk(others=ENEMY, path=[[1, 1]])) == 1
    assert cost(walk(others=ALLY, path=east(2))) == 2
    assert fault(walk(others=ALLY, path=east(1))) == "space-taken"
    assert cost(walk(others={"b": ENEMY["b"] | {"hp": 0}}, path=east(2))) == 2


def test_solid_terrain_has_hard_corners_and_the_grid_an_edge():
    assert fault(walk(PILLAR, path=[[1, 1]])) == "hard-corner"
    assert cost(walk(PILLAR, to=[2, 0])) == 4
    assert fault(walk(to=[-1, 0], scene={"grid": [24, 18]})) == "off-the-field"


def test_the_prone_only_crawl():
    events = {"drop-prone": "a"}, stride(to=[1, 0]), {"crawl": {"by": "a", "to": [1, 0]}}, {"stand": "a"}
    replay = play({"a": {"at": [0, 0]}}, *events)
    assert [event.legal for event in replay.events] == [True, False, True, True]
    assert replay.standing.creatures["a"]["conditions"] == {}


@pytest.mark.parametrize(
    ("mode", "terrain", "squares"),
    [
        ("aquatic", strip("deep-water", 1, 2), 3),
        ("flight", strip("magma", 1, 2), 3),
        ("burrowing", strip("wall", 1, 2), 3),
        ("teleportation", strip("wall", 1, 2), 3),
        ("wall-climb", strip("rubble", 1, 2), 5),
    ],
)
def test_what_each_mode_ignores(mode, terrain, squares):
    replay = walk(terrain, mover=card(modes=[mode]), to=[3, 0])
    assert (cost(replay), after(replay)["hp"]) == (squares, 30)


def test_the_limits_of_the_modes():
    assert fault(walk(PILLAR, mover=card(modes=["flight"]), path=east(2))) == "wall-in-the-way"
    assert fault(walk(PILLAR, mover=card(modes=["burrowing"]), path=east(1))) == "wall-in-the-way"
    assert after(walk(strip("magma", 1, 2), mover=card(modes=["burrowing"]), path=east(2)))["hp"] == 25
    beside = {"kind": "wall", "from": [0, 1], "to": [3, 1]}, {"kind": "mud", "squares": east(2)}
    assert cost(walk(*beside, mover=card(modes=["wall-climb"]), others=ENEMY, path=east(2))) == 2


def test_a_ladder_of_three_squares_and_a_step_off_it_cost_four():
    cliff, ladder = {"from": [1, -8], "to": [3, 8], "elevation": 3}, {"kind": "ladder", "squares": [[0, 0]]}
    assert cost(walk(cliff, ladder, to=[1, 0])) == 4
    assert fault(walk(cliff, path=east(1))) == "cliff"
    assert cost(walk(cliff, mover=card(modes=["wall-climb"]), to=[1, 0])) == 4


@pytest.mark.parametrize(("depth", "hp"), [(1, 30), (2, 25), (5, 20)])
def test_a_fall_deals_five_for_every_two_squares(depth, hp):
    fallen = after(walk(strip("void", 1, 3, elevation=-depth), path=east(2)))
    assert (fallen["hp"], "prone" in fallen["conditions"], fallen["at"][0]) == (hp, depth > 1, 1 if depth > 1 else 2)


def test_a_flier_stays_above_a_void_until_it_is_encumbered():
    flier, chasm = {"a": {"at": [0, 0], "file": card(modes=["flight"])}}, [strip("void", 1, 3, elevation=-4)]
    assert "elevation" not in after(play(flier, stride(to=[2, 0]), terrain=chasm))
    webbed = {"gain": {"to": "a", "condition": "encumbered"}}
    assert after(play(flier, stride(to=[2, 0]), webbed, terrain=chasm))["hp"] == 20


def test_leaping_and_the_long_jump():
    assert after(walk(strip("void", 1, elevation=-4), kind="leap", to=[2, 0]))["hp"] == 30
    assert fault(walk(kind="leap", to=[3, 0])) == "too-far-to-leap"
    gap, jump = strip("void", 3, 5, elevation=-4), {"kind": "long-jump", "run-to": [2, 0], "to": [6, 0]}
    assert after(walk(gap, dice=[12], **jump))["at"] == [6, 0]
    assert after(walk(gap, dice=[11], **jump))["hp"] == 20


def test_a_large_creature_squeezes_through_a_gap_but_not_a_wall():
    walls = {"kind": "wall", "from": [2, 1], "to": [2, 8]}, {"kind": "wall", "from": [2, -8], "to": [2, -1]}
    ogre = card(size="large")
    assert fault(walk(*walls, mover=ogre, path=east(3))) == "wall-in-the-way"
    assert cost(walk(*walls, mover=ogre, path=east(3), squeezing=True)) == 5
    assert fault(walk(strip("wall", 2), mover=ogre, path=east(3), squeezing=True)) == "gap-too-tight"


def test_unwilling_movement():
    def push(*terrain, **fields):
        creatures = {"a": {"at": [0, 0]}, "b": {"at": [1, 0]}, "c": {"at": [4, 0]}}
        return play(creatures, {"push": {"target": "b", "squares": 4, **fields}}, terrain=list(terrain))

    assert after(push(strip("rubble", 2, 3), **{"away-from": "a"}), "b")["at"] == [3, 0]
    assert after(push(strip("void", 2, elevation=-2), **{"away-from": "a"}), "b")["hp"] == 25
    assert fault(push(path=[[1, 1]], **{"away-from": "a"})) == "push-goes-no-further"
    assert fault(push(path=[[1, 1]], toward="c")) == "pull-comes-no-closer"
    assert after(push(path=[[1, 1], [0, 1]]), "b")["at"] == [0, 1]


def test_leaving_reach_provokes_unless_by_a_step():
    guard = {"b": ENEMY["b"] | {"file": card(card()["features"][0], {"name": "Reactive Strike", "cost": "reaction"})}}

    def is_struck(kind, path):
        events = {kind: {"by": "a", "path": path}}, {"reactive-strike": {"by": "b"}, "dice": [12]}
        return play({"a": {"at": [0, 0], "side": "red"}, **guard}, *events).standing.creatures["a"]["hp"] < 30

    assert is_struck("stride", [[0, 1], [-1, 1]])
    assert not is_struck("stride", [[0, 1]])
    assert not is_struck("step", [[-1, 0]])


@pytest.mark.parametrize(("die", "x", "hp"), [(9, 3, 20), (10, 1, 30)])
def test_a_trample_goes_on_only_over_those_who_fail(die, x, hp):
    bull = card({"name": "Trample", "cost": 2, "damage": 10, "types": "bludgeoning"}, size="large")
    replay = walk(mover=bull, others={"b": {"at": [3, 0], "side": "blue"}}, kind="trample", path=east(3), dice=[die])
    trampled = after(replay, "b")
    assert (after(replay)["at"][0], trampled["hp"]) == (x, hp)
    assert (trampled["at"] != [3, 0], "prone" in trampled["conditions"]) == (hp < 30, hp < 30)


def test_gridless_moves_are_measured_with_a_ruler():
    ruler = {"gridless": True}
    assert cost(walk(to=[3, 4], scene=ruler)) == 5
    assert fault(walk(to=[3.2, 4], scene=ruler)) == "path-too-long"
    assert after(walk(to=[2.4, 0.7], scene=ruler))["at"] == [2.4, 0.7]
    assert cost(walk(strip("mud", 1), to=[3, 0], scene=ruler)) == 4
    assert fault(walk(others=ENEMY, to=[3, 0.5], scene=ruler)) == "creature-in-the-way"
    assert codes(walk(to=[1.5, 0]).events[0]) == ["between-squares"]


def test_a_gridless_move_says_exactly_where_it_ends():
    replay = play({"a": {"at": [0, 0]}}, {"turn": "a"}, stride(to=[3.6, -0.4]), gridless=True)
    assert told(replay.events[1])[-1].endswith("a stands at (3.6, -0.4)")


def test_one_who_jumps_short_into_a_void_is_on_no_ledge():
    jump = {"long-jump": {"by": "a", "run-to": [2, 0], "to": [6, 0]}, "dice": 8}
    chasm = {"kind": "void", "from": [3, -5], "to": [5, 5], "elevation": -4}
    lines = told(play({"a": {"at": [0, 0]}}, {"turn": "a"}, jump, terrain=[chasm]).events[1])
    assert "a falls 4 squares" in lines
    assert not any("uneven" in line for line in lines)
