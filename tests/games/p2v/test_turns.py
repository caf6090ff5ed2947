"""Rounds, activation, action points, and creatures that share a turn."""

import pytest

from games.p2v.staging import card, play
from playing import codes, proof, told
from ruleslawyer.errors import RulesLawyerError

RED, BLUE = {"side": "red"}, {"side": "blue"}
THREE = {"a": RED, "b": RED, "x": BLUE}


def turns(names):
    return [{"turn": who} for who in names]


def interact(who):
    return {"interact": who}


def faults(replay):
    return {event.number: codes(event)[0] for event in replay.events if not event.legal}


def test_the_higher_d6_goes_first_and_a_tie_is_rolled_again():
    assert told(play(THREE, {"initiative": None, "dice": [3, 3, 2, 5]}).events[0])[-1] == "blue goes first"


def test_sides_alternate_and_one_with_nobody_left_is_skipped():
    replay = play(THREE, {"initiative": "blue"}, *turns("axaab"))
    assert faults(replay) == {2: "other-side-activates", 5: "already-activated"}


@pytest.mark.parametrize(("reading", "first", "second"), [("rotate", "x", "a"), ("last-to-act", "a", "x")])
def test_who_starts_the_next_round(reading, first, second):
    replay = play(THREE, {"initiative": "red"}, *turns("axb" + second + first), **{"first-player": reading})
    assert faults(replay) == {5: "other-side-activates"}
    assert f"first-player: {reading}" in proof(replay.events[-1])


@pytest.mark.parametrize(("given", "points"), [([], 2), ("quickened", 3), ("slowed", 1), ("stunned", 0)])
def test_action_points(given, points):
    replay = play({"a": {"with": given}}, *turns("a"), *[interact("a")] * (points + 1), *turns("a"))
    assert faults(replay) == {points + 2: "too-few-points"}
    after = replay.standing.creatures["a"]
    assert (after["action_points"], after["conditions"]) == (2, {})


def test_conditions_end_with_the_turn_and_statuses_stay():
    replay = play({"a": {"with": ["rattled", "prone"]}, "b": {"with": "grabbed"}}, *turns("ab"), interact("a"))
    assert list(replay.standing.creatures["a"]["conditions"]) == ["off-guard", "prone"]
    assert list(replay.standing.creatures["b"]["conditions"]) == ["grabbed", "immobilized", "off-guard"]
    assert faults(replay) == {3: "not-its-turn"}


@pytest.mark.parametrize("cost", [{"cost": 0}, {"cost": 1, "once-per-turn": True}])
def test_once_a_turn(cost):
    shout = {"use": {"by": "a", "feature": "shout"}}
    replay = play({"a": card({"name": "Shout", "text": "It is loud.", **cost})}, *turns("a"), shout, shout)
    assert faults(replay) == {3: "only-once-a-turn"}
    assert "It is loud." in replay.events[1].unevaluated[0]


def test_a_minion_has_one_point_and_may_be_given_one_more():
    command = {"command": {"by": "a", "minion": "m"}}
    events = [*turns("ma"), interact("m"), interact("m"), command, interact("m"), command]
    assert faults(play({"a": {}, "m": {"commander": "a"}}, *events)) == {
        1: "acts-with-commander",
        4: "too-few-points",
        7: "commanded-twice",
    }


def test_a_minion_that_comes_with_its_commander_is_worth_no_points():
    leader = card({"name": "Commander", "text": "Starts with Soldier minion."}, name="Captain")
    minion = {"commander": "a"}
    scene = play({"a": leader, "m": minion | {"hero-points": 1}, "n": minion})
    assert [each["points"] for each in scene.standing.creatures.values()] == [14, 3, 14]


def test_a_group_acts_alike_until_it_breaks_up():
    creatures = {"a": {"group": "g", "at": [0, 0]}, "b": {"group": "g", "at": [1, 0]}}
    together = {"turn": {"by": "a", "group": True}}
    apart = {"step": {"by": "b", "to": [2, 0]}}
    events = [together, interact("a"), apart, interact("b"), apart, together]
    assert faults(play(creatures, *events)) == {3: "out-of-step", 6: "has-no-group"}


def test_ready_ends_the_turn_and_spends_a_reaction_later():
    strike = {"strike": {"by": "a", "target": "b"}, "readied": True, "dice": [10]}
    replay = play(
        {"a": {}, "b": {}},
        *turns("a"),
        {"ready": "a"},
        *turns("b"),
        interact("b"),
        strike | {"trigger": "action"},
        strike,
    )
    assert replay.standing.creatures["b"]["hp"] == 20
    assert list(faults(replay)) == [6]


@pytest.mark.parametrize(
    ("entry", "event", "cause"),
    [
        ({"with": "ratled"}, interact("a"), "rattled"),
        ({"with": "dazed"}, interact("a"), "never define"),
        ({"hp": 31}, interact("a"), "at most 30"),
        ({"upgrades": "bow"}, interact("a"), "no upgrade"),
        ({"commander": "a"}, interact("a"), "commands nobody"),
        ({}, {"strike": {"by": "a", "target": "a", "weapon": "swrod"}}, "sword"),
        ({}, {"damage": {"to": "a", "amounts": {"fier": 5}}}, "not a damage type"),
        ({}, {"initiative": "green"}, "green"),
    ],
)
def test_a_mistake_names_its_cause(entry, event, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play({"a": entry}, event)
