"""Mounted and aquatic combat, and running out of air."""

import pytest
from tests.games.pf2e.builders import feat
from tests.games.pf2e.scenes.movers import does, faults, mover, now, patch

from games.pf2e.scenes.staging import play
from playing import proof

TURN = {"turn": "a"}
RIDE = feat(name="Ride", slug="ride")


def horse(at, **fields):
    return mover(at, size="lg", traits=["animal"], land=40, **fields)


def strike(by="a", target="b", weapon="axe", die=2):
    return does("strike", by, dice=[die], target=target, weapon=weapon)


def test_mounting_and_dismounting():
    cast = {"a": mover([0, 0]), "b": mover([0, 1]), "far": horse([5, 5]), "horse": horse([1, 0])}
    mounts = [does("mount", target=each) for each in ("b", "far", "horse")]
    dismounts = [does("dismount", to=square) for square in ([9, 0], [2, 1], [3, 1])]
    replay = play(cast, *mounts, does("stride", to=[3, 0]), *dismounts)
    assert faults(replay) == [
        *("mount-too-small", "mount-not-adjacent", None, "rider-cannot-move"),
        *("dismount-not-adjacent", "space-taken", None),
    ]
    assert now(replay)["at"] == [3, 1]


def test_a_mount_has_one_action_for_each_command_that_succeeds():
    cast, gallop = {"a": mover(riding="horse"), "horse": horse([0, 0])}, does("stride", "horse", to=[8, 0])
    fails, succeeds = (does("command", dice=[die], target="horse") for die in (13, 14))
    replay = play(cast, TURN, fails, gallop, succeeds, gallop, does("stride", "horse", to=[9, 0]))
    assert faults(replay) == [None, None, "not-its-turn", None, None, "too-few-actions"]
    assert now(replay)["at"] == [8, 0]


def test_rider_and_mount_share_the_multiple_attack_penalty():
    cast = {"a": mover(None, RIDE, riding="horse"), "horse": horse([0, 0]), "b": mover([2, 1])}
    command = does("command", target="horse")
    replay = play(cast, TURN, strike(), command, strike("horse"), strike(), TURN, command, strike("horse"))
    assert [event.details["total"] for event in replay.events if event.kind == "strike"] == [14, 9, 4, 14]


def test_a_tall_mount_shortens_reach_and_hampers_reflex():
    cast = {"a": mover(riding="horse"), "horse": horse([0, 0]), "b": mover([3, 0]), "c": mover([-1, 1])}
    save = does("check", dice=[10], statistic="reflex", dc=15)
    replay = play(cast, strike(weapon="pike"), strike(target="c", weapon="pike"), save)
    assert (faults(replay), replay.events[2].details["total"]) == (["strike-out-of-reach", None, None], 17)


def test_a_mount_gives_lesser_cover_if_the_gm_says_so():
    cast = {"a": mover([0, 0]), "horse": horse([1, 0]), "b": mover([3, 0])}
    replay = play(cast, does("mount", target="horse", cover=True), strike("b", "a", die=6))
    assert (replay.events[1].details["degree"], "cover from its mount" in proof(replay.events[1])) == ("failure", True)


def test_water_leaves_only_swimmers_on_guard_and_damps_fire():
    cast = {"a": mover(surroundings="water"), "b": mover(surroundings="water", speeds={"swim": 20})}
    replay = play(cast, {"damage": {"to": "a", "amounts": {"fire": 7, "acid": 6, "cold": 1}}})
    assert (now(replay)["hp"], now(replay)["conditions"], now(replay, "b")["conditions"]) == (
        36,
        {"off-guard": True},
        {},
    )


@pytest.mark.parametrize(
    ("weapon", "x", "total", "degree"),
    [("axe", 1, 20, "success"), ("pike", 1, 22, "success"), ("sling", 1, 22, "failure"), ("bow", 3, 20, "success")],
)
def test_attacks_through_water(weapon, x, total, degree):
    replay = play({"a": mover([0, 0]), "b": mover([x, 0], surroundings="underwater")}, strike(weapon=weapon, die=10))
    assert (replay.events[0].details["total"], replay.events[0].details["degree"]) == (total, degree)


def test_a_swimmer_that_does_not_swim_sinks():
    events = TURN, does("stride", to=[1, 0]), does("swim", to=[3, 0]), TURN, TURN
    replay = play({"a": mover([0, 0])}, *events, terrain=[patch("water", [1, -1], [4, 1], depth=15)])
    assert faults(replay)[1:3] == ["must-swim", None]
    assert (now(replay)["elevation"], now(replay)["air"]) == (-10, 7)


@pytest.mark.parametrize(
    ("events", "air"),
    [([], 6), ([strike()], 5), ([does("speak")], 0), ([does("swim", dice=[1], dc=20)], 5)],
)
def test_what_uses_up_air(events, air):
    assert now(play({"a": mover(surroundings="underwater"), "b": mover()}, TURN, *events, TURN))["air"] == air


def test_a_critical_hit_costs_air_and_an_aquatic_creature_needs_none():
    cast = {"a": mover(surroundings="underwater", traits=["aquatic"]), "b": mover(surroundings="underwater")}
    replay = play(cast, strike(die=20))
    assert ("air" in now(replay), now(replay, "b")["air"]) == (False, 6)


def test_suffocation_worsens_each_turn_until_there_is_air():
    cast = {"a": mover(surroundings="airless")}
    choking = TURN, does("speak"), TURN | {"dice": [8, 3]}, TURN | {"dice": [13, 4, 5]}
    replay = play(cast, *choking)
    assert (now(replay)["hp"], "unconscious" in now(replay)["conditions"]) == (28, True)
    assert now(play(cast, *choking, TURN | {"dice": [9]}))["dead"]
    assert (
        "unconscious" not in now(play(cast, *choking, {"place": {"target": "a", "surroundings": "air"}}))["conditions"]
    )
