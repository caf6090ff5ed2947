"""Moving on the grid: costs, other creatures, terrain and forced movement."""

import pytest
from tests.games.pf2e.builders import feat, item
from tests.games.pf2e.scenes.movers import does, faults, mover, now, patch

from games.pf2e.scenes.staging import play
from playing import codes, told
from ruleslawyer.errors import RulesLawyerError

TURN = {"turn": "a"}
CORRIDOR = [patch("wall", [-9, 1], [19, 1]), patch("wall", [-9, -1], [19, -1])]


def feet(replay):
    return [event.details["feet"] for event in replay.events if "feet" in event.details]


def test_diagonals_are_counted_through_a_turn_and_afresh_in_the_next():
    strides = [does("stride", to=[each, each]) for each in (1, 2, 3, 4)]
    replay = play({"a": mover([0, 0])}, TURN, *strides[:3], TURN, strides[3])
    assert feet(replay) == [5, 10, 5, 5]


def test_four_diagonals_cost_thirty_feet():
    path = [[1, 1], [2, 2], [3, 3], [4, 4]]
    replay = play(
        {"a": mover([0, 0])}, does("stride", path=path), does("stride", to=[4, 4]), does("stride", to=[90, 0])
    )
    assert [told(event) for event in replay.events] == [
        ["the path costs 30 feet, and the move allows 25"],
        ["the cheapest path to (4, 4) costs 30 feet, and the move allows 25"],
        ["no path to (90, 0) costs 65 feet or less, and the move allows 25"],
    ]
    assert now(replay)["at"] == [0, 0]


def test_a_route_goes_round_walls_and_a_path_is_judged_square_by_square():
    walls = [patch("wall", [2, -1], [2, 1]), patch("wall", [1, -2])]
    paths = [[1, 0], [2, 0]], [[1, 0], [3, 0]], [[1, -1], [2, -2]]
    events = [*(does("stride", path=path) for path in paths), does("stride", to=[4, 0])]
    replay = play({"a": mover([0, 0], land=30)}, *events, terrain=walls)
    assert (faults(replay), feet(replay)) == (["wall-in-the-way", "not-adjacent", "no-gap", None], [30])


def test_without_positions_a_move_only_takes_its_action():
    replay = play({"a": mover()}, TURN, *[does("stride")] * 4)
    assert faults(replay) == [None] * 4 + ["too-few-actions"]


@pytest.mark.parametrize(
    ("other", "passes", "stops"),
    [
        ({"side": "foes"}, False, False),
        ({"side": "party"}, True, False),
        ({"side": "party", "with_": ["prone"]}, True, True),
        ({"side": "foes", "with_": ["prone"]}, False, False),
        ({"side": "foes", "with_": ["prone", "unconscious"]}, True, True),
        ({"side": "foes", "size": "tiny"}, True, True),
        ({"side": "foes", "size": "huge"}, False, False),
        ({"side": "foes", "size": "grg"}, True, False),
    ],
)
def test_passing_through_a_creature_and_stopping_in_its_space(other, passes, stops):
    cast = {"a": mover([0, 0], side="party"), "b": mover([1, 0], **other)}
    through, back = does("stride", path=[[x, 0] for x in range(1, 6)]), {"place": {"target": "a", "to": [0, 0]}}
    replay = play(cast, through, back, does("stride", to=[1, 0]))
    assert (replay.events[0].legal, replay.events[2].legal) == (passes, stops)


def test_a_move_may_end_on_a_friend_only_if_another_follows():
    cast = {"a": mover([0, 0], side="party"), "b": mover([1, 0], side="party")}
    events = does("stride", to=[1, 0], passing=True), does("strike", target="b", weapon="axe"), does("step", to=[2, 0])
    assert faults(play(cast, TURN, *events)) == [None, None, "must-move-on-first", None]


def test_a_prone_creature_crawls_out_from_under_another_to_stand():
    cast = {"a": mover([0, 0], with_=["prone"]), "b": mover([0, 0])}
    events = does("stand"), does("crawl", to=[2, 0]), does("crawl", to=[1, 0]), does("stand"), does("stand")
    replay = play(cast, *events, does("drop-prone"))
    assert faults(replay) == ["no-room-to-stand", "route-too-long", None, None, "not-prone", None]
    assert "prone" in now(replay)["conditions"]


@pytest.mark.parametrize(("ignores", "cost"), [(None, 25), ("difficult", 15), ("greater-difficult", 10)])
def test_difficult_terrain_and_ignoring_it(ignores, cost):
    terrain = [patch("difficult", [1, 0]), patch("greater-difficult", [2, 0])]
    assert feet(
        play({"a": mover([0, 0])}, does("stride", path=[[1, 0], [2, 0]], ignores=ignores), terrain=terrain)
    ) == [cost]


def test_a_step_cannot_enter_difficult_terrain_and_a_leap_goes_over_it():
    events = does("step", to=[1, 0]), does("leap", to=[3, 0]), does("leap", up=4), does("leap", to=[2, 0])
    replay = play({"a": mover([0, 0])}, *events, terrain=[patch("difficult", [1, -3], [2, 3])])
    assert faults(replay) == ["step-into-difficult", "route-too-long", "leap-too-high", None]


@pytest.mark.parametrize(
    ("land", "kind", "fault"), [(5, "step", "too-slow"), (10, "leap", "too-slow"), (25, "fly", "no-such-speed")]
)
def test_an_action_needs_its_speed(land, kind, fault):
    assert faults(play({"a": mover(land=land)}, does(kind))) == [fault]


def test_each_hazardous_square_hurts_and_an_equally_cheap_route_avoids_them():
    embers = [patch("hazardous", [1, 0], [2, 0], damage="1d6+1 fire"), patch("hazardous", [4, 0], damage="3 acid")]
    events = does("stride", dice=[2, 3], path=[[1, 0], [2, 0], [3, 0]]), does("stride", to=[5, 1])
    replay = play({"a": mover([0, 0])}, *events, terrain=embers)
    assert (now(replay)["hp"], feet(replay)) == (33, [15, 10])


def test_a_move_stops_where_the_mover_drops():
    acid = [patch("hazardous", [2, 0], damage="30 acid"), *CORRIDOR]
    replay = play({"a": mover([0, 0], hp=5)}, does("stride", to=[4, 0]), terrain=acid)
    assert now(replay)["at"] == [2, 0]


@pytest.mark.parametrize(("die", "x", "is_prone"), [(20, 5, False), (13, 3, False), (10, 1, False), (2, 2, True)])
def test_uneven_ground_takes_a_balance(die, x, is_prone):
    path = [[each, 0] for each in range(1, 6)]
    replay = play(
        {"a": mover([0, 0])}, does("stride", dice=[die], path=path), terrain=[patch("uneven", [2, 0], [5, 0], dc=15)]
    )
    conditions = now(replay)["conditions"]
    assert (now(replay)["at"], "prone" in conditions, "off-guard" in conditions) == ([x, 0], is_prone, x > 1)


def test_a_hit_can_knock_a_creature_off_a_narrow_surface():
    cast, beam = {"a": mover([0, 0]), "b": mover([1, 0])}, [patch("narrow", [1, 0], dc=15, depth=20)]
    replay = play(cast, does("strike", dice=[4, 1, 2], target="b", weapon="axe"), terrain=beam)
    assert now(replay, "b")["hp"] == 40 - 1 - 10


def test_an_incline_takes_a_climb():
    events = (
        does("stride", path=[[1, 0]]),
        does("climb", dice=[2], to=[2, 0]),
        does("climb", dice=[5], path=[[1, 0], [2, 0]]),
    )
    replay = play({"a": mover([0, 0])}, *events, terrain=[patch("incline", [1, 0], [2, 0], dc=15)])
    assert faults(replay) == ["must-climb", None, None]
    assert (now(replay)["at"], "off-guard" in now(replay)["conditions"]) == ([1, 0], True)


def test_a_climb_speed_needs_no_check_but_does_need_a_wall():
    events = does("climb", to=[-2, 0], elevation=10), does("climb", elevation=20)
    replay = play({"a": mover([0, 0], speeds={"climb": 20})}, *events, terrain=[patch("wall", [1, 0], dc=20)])
    assert faults(replay) == ["nothing-to-climb", None]
    assert (now(replay)["elevation"], now(replay)["conditions"], replay.events[1].dice) == (20, {}, ())


def test_a_burrower_holds_its_breath_and_stops_at_rock():
    events = does("burrow", path=[[0, 0, -5], [1, 0]]), does("burrow", elevation=-10)
    replay = play({"a": mover([0, 0], speeds={"burrow": 10})}, *events, terrain=[patch("rock", [1, 0])])
    assert (faults(replay), now(replay)["air"]) == (["cannot-burrow", None], 7)


def test_forced_movement_ignores_difficult_terrain_and_stops_at_an_obstacle():
    cast, terrain = (
        {"a": mover([0, 0]), "b": mover([1, 0])},
        [patch("difficult", [2, 0], [3, 0]), patch("wall", [5, 0])],
    )
    push, pull = ({"push": {"target": "b", "feet": 30, way: "a"}} for way in ("away-from", "toward"))
    replay = play(cast, push, pull, terrain=terrain)
    assert (feet(replay), now(replay, "b")["at"]) == ([15, 15], [1, 0])


def test_a_reaction_meets_the_mover_in_the_square_that_it_leaves():
    guard = mover([3, 1], item("action", "Reactive Strike", slug="reactive-strike"), side="foes")
    cast = {"a": mover([0, 0], side="party", hp=1), "b": guard}
    reaction = does("reactive-strike", "b", dice=[10, 4], target="a", weapon="axe")
    replay = play(cast, does("stride", path=[[each, 0] for each in range(1, 6)]), reaction)
    assert (faults(replay), now(replay)["at"]) == ([None, None], [2, 0])
    assert "halts" in codes(replay.events[0])


@pytest.mark.parametrize("move", [does("step", to=[-1, 0]), {"push": {"target": "a", "feet": 5, "away-from": "b"}}])
def test_a_step_and_forced_movement_trigger_nothing(move):
    guard = mover([1, 0], item("action", "Reactive Strike", slug="reactive-strike"), side="foes")
    replay = play({"a": mover([0, 0]), "b": guard}, move, does("reactive-strike", "b", target="a", weapon="axe"))
    assert faults(replay) == [None, "untriggered"]


def test_an_ability_in_the_tables_changes_a_move():
    cast = {"a": mover([0, 0], feat(name="Feather Step", slug="feather-step"))}
    assert faults(play(cast, does("step", to=[1, 0]), terrain=[patch("difficult", [1, 0])])) == [None]


@pytest.mark.parametrize(
    ("terrain", "cause"),
    [
        ({"kind": "wall"}, "give its `squares`"),
        ({"kind": "wall", "from": [0, 0]}, "both `from` and `to`"),
        (patch("wall", [0, 0], [999, 999]), "at most 10,000 squares"),
        (patch("hazardous", [0, 0], damage="hot"), "needs its `damage`"),
        (patch("water", [0, 0]), "needs its `depth`"),
        (patch("wall", [0, 0], depth=5), "`depth` belongs to"),
    ],
)
def test_a_mistake_in_the_map_is_named(terrain, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play({"a": mover()}, terrain=[terrain])
