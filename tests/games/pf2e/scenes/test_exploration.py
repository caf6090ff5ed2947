import re

import pytest

from games.pf2e.builders import HELD, adventurer, ancestry, character, item, npc
from games.pf2e.scenes.staging import play
from playing import codes


def hero(*items, speed=25, con=2, **system):
    return character(ancestry(speed=speed), adventurer(), *items, attributes={"con": con}, **system)


def travel(time, by="hero", **fields):
    return {"travel": {"by": by, "time": time, **fields}}


def explore(activity, by="hero", **fields):
    return {"explore": {"by": by, "activity": activity, **fields}}


def of(replay, field, who="hero"):
    return replay.standing.creatures[who][field]


def legal(replay):
    return [event.legal for event in replay.events]


@pytest.mark.parametrize(
    ("speed", "feet", "hourly", "daily"),
    [
        (10, 100, 1, 8),
        (15, 150, 1.5, 12),
        (20, 200, 2, 16),
        (25, 250, 2.5, 20),
        (30, 300, 3, 24),
        (35, 350, 3.5, 28),
        (40, 400, 4, 32),
        (50, 500, 5, 40),
        (60, 600, 6, 48),
    ],
)
def test_the_table_of_travel_speeds(speed, feet, hourly, daily):
    replay = play({"hero": hero(speed=speed)}, *map(travel, ("1 minute", "1 hour", "1 day")))
    assert [float(event.details["distance"].split()[0]) for event in replay.events] == [feet, hourly, daily]


def test_terrain_and_the_slowest_member_set_the_pace():
    both = ["hero", "ally"]
    events = [travel("1 day", both, terrain=each) for each in ("difficult", "greater-difficult")]
    replay = play({"hero": hero(speed=40), "ally": npc()}, *events, explore("search"), travel("1 hour", both))
    assert [event.details.get("distance") for event in replay.events] == ["12 miles", "8 miles", None, "2 miles"]


@pytest.mark.parametrize(("con", "minutes"), [(2, 20), (-1, 10)])
def test_hustle_doubles_the_pace_for_a_while(con, minutes):
    replay = play({"hero": hero(con=con)}, explore("hustle"), travel(f"{minutes} minutes"), travel("1 minute"))
    assert (replay.events[1].details["feet_per_minute"], codes(replay.events[2])) == (500, ["hustles-too-long"])


def rolled(event):
    return "\n".join(reason.text for reason in event.because.because)


def test_a_scout_helps_only_its_side():
    creatures = {who: {"file": npc(), "side": side} for who, side in (("foe", "b"), ("hero", "a"), ("ally", "a"))}
    log = rolled(play(creatures, explore("scout"), {"initiative": None, "dice": [10, 10, 10]}).events[1])
    assert re.findall(r"(\w+) rolls .* = (\d+)", log) == [("foe", "18"), ("hero", "19"), ("ally", "19")]


@pytest.mark.parametrize(("die", "state"), [(11, "undetected"), (10, "hidden"), (1, "observed")])
def test_following_an_expert_who_avoids_notice(die, state):
    """Untrained at level 5, the hero has +7 against a Perception DC of 18."""
    creatures = {
        "hero": {"file": hero(), "side": "a"},
        "guide": {"file": hero(skills={"stealth": {"rank": 2}}), "side": "a"},
    }
    events = [explore("avoid-notice", "guide"), explore("follow-the-expert", ally="guide", skill="stealth")]
    replay = play(creatures | {"foe": {"file": npc(), "side": "b"}}, *events, {"initiative": None, "dice": [die]})
    assert f"hero begins {state} to foe" in rolled(replay.events[2])


def test_only_an_expert_can_be_followed():
    replay = play({"hero": hero(), "guide": hero()}, explore("follow-the-expert", ally="guide", skill="athletics"))
    assert codes(replay.events[0]) == ["no-expert"]


def test_defend_raises_a_shield_until_the_first_turn():
    shield = item("shield", "Shield", equipped=HELD, acBonus=2, hardness=5, hp={"value": 20, "max": 20})
    creatures, start = {"hero": hero(shield), "foe": npc()}, [explore("defend"), {"turn": "foe"}]
    assert of(play(creatures, *start), "effects") == ["effect-raise-a-shield"]
    assert of(play(creatures, *start, {"turn": "hero"}), "effects") == []
    assert codes(play({"hero": hero()}, explore("defend")).events[0]) == ["nothing-to-defend-with"]


@pytest.mark.parametrize(("con", "healed"), [(2, 10), (-1, 5)])
def test_rest_heals_once_a_day_and_long_term_rest_twice_as_much(con, healed):
    creatures = {"hero": {"file": hero(con=con), "hp": 1}}
    replay = play(creatures, {"rest": "hero"}, {"rest": "hero"}, {"wait": "16 hours"}, {"rest": "hero"})
    assert (of(replay, "hp"), legal(replay)) == (1 + 2 * healed, [True, False, True, True])
    replay = play(creatures, {"long-term-rest": {"by": "hero", "days": 2}})
    assert (of(replay, "hp"), of(replay, "conditions")) == (1 + 4 * healed, {})


def test_conditions_fade_overnight_but_armor_tires():
    creatures = {"hero": {"file": hero(), "with": ["drained=2", "doomed=1", "fatigued"]}}
    assert of(play(creatures, {"rest": "hero"}), "conditions") == {"drained": 1}
    assert of(play({"hero": hero()}, {"rest": {"by": "hero", "in-armor": "hero"}}), "conditions") == {"fatigued": True}


def test_sixteen_hours_awake_are_the_most():
    assert of(play({"hero": hero()}, {"wait": "16 hours"}), "conditions") == {}
    replay = play({"hero": hero()}, {"wait": "17 hours"}, explore("scout"), travel("1 hour"))
    assert (of(replay, "conditions"), codes(replay.events[2])) == ({"fatigued": True}, ["too-tired-to-explore"])


def test_preparations_follow_a_rest_and_nothing_fits_in_an_encounter():
    events = [{"prepare": "hero"}, {"rest": "hero"}, {"prepare": "hero"}, {"prepare": "hero"}]
    assert legal(play({"hero": hero()}, *events, {"turn": "hero"}, travel("1 hour"))) == [
        False,
        True,
        True,
        False,
        True,
        False,
    ]
