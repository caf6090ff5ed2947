"""The terrain traits and types, loads, bodies and mounts."""

import pytest

from games.p2v.fielding import after, cost, east, fault, strip, walk
from games.p2v.staging import card, play
from playing import codes
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.games.p2v.scenes.terrain import Terrain

ALONE = {"a": {"at": [0, 0]}}


@pytest.mark.parametrize(
    ("traits", "kinds"),
    [
        ("concealing", "fog mist smoke snowfall dim-light"),
        ("difficult", "rubble mud ice"),
        ("difficult obstructing", "fence low-wall undergrowth curtain"),
        ("directional", "winds river-current conveyor-belt"),
        ("encumbering difficult", "cobwebs vines quicksand"),
        ("hazardous", "gouts-of-flame superheated-steam"),
        ("hazardous difficult", "magma pool-of-acid stone-spikes"),
        ("opaque", "darkness"),
        ("solid", "wall"),
        ("uneven", "slippery-ice slime"),
    ],
)
def test_the_table_of_terrain_types(traits, kinds):
    assert {" ".join(Terrain.model_construct(kind=kind).all_traits) for kind in kinds.split()} == {traits}


@pytest.mark.parametrize(
    ("piece", "cause"),
    [({"kind": "rubbel"}, "rubble"), ({"kind": "hazardous"}, "`damage`"), ({"kind": "winds"}, "`direction`")],
)
def test_faulty_terrain_names_its_cause(piece, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play(ALONE, terrain=[piece | {"squares": [[1, 1]]}])


def test_deep_water_halves_speed_and_leaves_a_swimmer_off_guard():
    swim = walk(strip("deep-water", 1, 2), path=east(2))
    assert (cost(swim), list(after(swim)["conditions"])) == (4, ["off-guard"])
    assert after(walk(strip("deep-water", 1), path=east(2)))["conditions"] == {}


def test_a_fence_between_squares_costs_one_to_cross():
    assert cost(walk(strip("fence", 0, border=[1, 0]), to=[2, 0])) == 3
    assert cost(walk({"kind": "fence", "squares": [[0, 0]], "border": [1, 0]}, path=[[1, 1]])) == 1


@pytest.mark.parametrize("door", [{"squares": [[1, 0]]}, {"squares": [[1, 0]], "border": [-1, 0]}])
def test_a_door_is_solid_until_it_is_opened(door):
    through = {"stride": {"by": "a", "path": east(2)}}
    replay = play(ALONE, through, {"door": {"by": "a", "at": [1, 0]}}, through, terrain=[{"kind": "door", **door}])
    assert [event.legal for event in replay.events] == [False, True, True]


def test_a_current_is_difficult_to_cross_and_carries_at_the_end_of_a_round():
    river = strip("river-current", 0, 1, direction=[0, 1])
    assert (cost(walk(river, path=[[0, 1]])), cost(walk(river, path=[[1, 0]]))) == (1, 2)
    assert after(play(ALONE, {"turn": "a"}, {"turn": "a"}, terrain=[river]))["at"] == [0, 2]


def test_webs_and_hazards_act_on_entering_and_at_the_end_of_a_turn():
    events = {"turn": "a"}, {"stride": {"by": "a", "path": east(2)}}, "end-turn"
    assert after(play(ALONE, *events, terrain=[strip("gouts-of-flame", 1, 2)]))["hp"] == 20
    assert "encumbered" in after(play(ALONE, *events, terrain=[strip("cobwebs", 2)]))["conditions"]
    assert "encumbered" not in after(play(ALONE, *events, terrain=[strip("cobwebs", 1)]))["conditions"]


def test_teleportation_circles_are_adjacent():
    circles = {"kind": "teleportation-circle", "squares": [[1, 0], [20, 9]]}
    assert cost(walk(circles, path=[[1, 0], [20, 9], [21, 9]])) == 3
    assert fault(walk(circles, path=[[20, 9]])) == "not-adjacent"
    pair = {"a": {"at": [1, 0]}, "b": {"at": [20, 9]}}
    assert play(pair, {"strike": {"by": "a", "target": "b"}}, terrain=[circles]).events[0].legal


@pytest.mark.parametrize(("die", "x", "is_prone"), [(15, 3, False), (14, 1, False), (5, 1, True)])
def test_uneven_ground_calls_for_acrobatics(die, x, is_prone):
    walker = after(walk(strip("slime", 1, 2), path=east(3), dice=[die]))
    assert (walker["at"][0], "prone" in walker["conditions"]) == (x, is_prone)


def test_a_hit_on_uneven_ground_may_knock_down():
    pair, strike = {"a": {"at": [0, 0]}, "b": {"at": [1, 0]}}, {"strike": {"by": "a", "target": "b"}, "dice": [8, 14]}
    assert "prone" in after(play(pair, strike, terrain=[strip("slime", 1)]), "b")["conditions"]


@pytest.mark.parametrize(("die", "hp"), [(3, 20), (4, 30)])
def test_falling_prone_on_a_narrow_space(die, hp):
    ledge = [strip("narrow", 0), strip("void", 1, elevation=-4)]
    assert after(play(ALONE, {"drop-prone": "a", "dice": [die]}, terrain=ledge))["hp"] == hp


def test_a_feature_ignores_only_its_own_types_of_terrain():
    ranger = card({"name": "Forest Stride", "text": "At home among plants."})
    assert cost(walk(strip("undergrowth", 1), strip("rubble", 2), mover=ranger, path=east(2))) == 3


def test_a_heavy_load_encumbers_and_slows_until_it_is_dropped():
    loads, handling = {"idol": {"weight": "heavy", "at": [1, 0]}}, {"by": "a", "load": "idol"}
    laden = after(play(ALONE, {"turn": "a"}, {"pick-up": handling}, "end-turn", loads=loads))
    assert (sorted(laden["conditions"]), laden["carrying"]) == (["encumbered", "slowed"], ["idol"])
    assert after(play(ALONE, {"pick-up": handling}, {"drop": handling}, loads=loads))["conditions"] == {}
    assert fault(play({"a": {"at": [5, 0]}}, {"pick-up": handling}, loads=loads)) == "not-adjacent-to"


def test_looting_and_carrying_a_body():
    def rob(size, event):
        return play(
            ALONE | {"b": {"at": [1, 0], "items": ["ring"], "file": card(size=size)}}, {"eliminate": "b"}, event
        )

    carry = {"pick-up": {"by": "a", "load": "b"}}
    assert after(rob("large", {"loot": {"by": "a", "target": "b", "item": "ring"}}))["items"] == ["ring"]
    assert list(after(rob("small", carry))["conditions"]) == ["encumbered"]
    assert "slowed" in after(rob("medium", carry))["conditions"]
    assert fault(rob("large", carry)) == "body-too-large"


def test_a_mount_is_a_minion_that_carries_its_rider():
    stable = {"a": {"at": [0, 0], "side": "red"}, "horse": {"at": [1, 0], "side": "red", "file": card(size="large")}}
    ride = {"stride": {"by": "horse", "to": [5, 0]}}
    replay = play(stable, {"turn": "a"}, {"mount": {"by": "a", "target": "horse"}}, ride, ride, {"dismount": "a"})
    assert [event.legal for event in replay.events] == [True, True, True, False, True]
    assert codes(replay.events[3]) == ["too-few-points"]
    assert replay.standing.creatures["a"]["at"] == [4, 0]


@pytest.mark.parametrize(
    ("size", "die", "hp", "is_prone"), [("large", 2, 30, True), ("huge", 2, 25, True), ("huge", 10, 30, False)]
)
def test_a_mount_that_falls_throws_its_rider(size, die, hp, is_prone):
    pair = {"a": {"riding": "horse"}, "horse": {"at": [0, 0], "file": card(size=size)}}
    rider = after(play(pair, {"drop-prone": "horse", "dice": [die]}))
    assert (rider["hp"], "prone" in rider["conditions"], "riding" in rider) == (hp, is_prone, False)
