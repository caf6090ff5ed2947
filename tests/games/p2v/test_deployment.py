"""Deployment zones, and the wargaming mode."""

import pytest

from games.p2v.staging import card, play
from playing import codes, told
from ruleslawyer.errors import RulesLawyerError

PARTIES = {"ash": {"side": "red"}, "al": {"side": "red"}, "bo": {"side": "blue"}}


def zone(side, name):
    return {"choose-zone": {"side": side, "zone": name}}


def deploy(who, *at):
    return {"deploy": {"by": who, "at": list(at)}}


def broken_rules(replay):
    return [codes(event)[0] for event in replay.events if not event.legal]


def test_the_highest_roll_chooses_and_deploys_first_and_the_other_goes_opposite():
    replay = play(
        PARTIES,
        {"roll-for-zones": None, "dice": [9, 9, 3, 17]},
        zone("red", "top-left"),
        zone("blue", "left"),
        zone("blue", "top-left"),
        zone("red", "bottom-right"),
        deploy("bo", 0, 0),
        zone("red", "top-right"),
        zone("red", "bottom-right"),
        deploy("ash", 23, 17),
        deploy("al", 23, 17),
        {"turn": "bo"},
        points=100,
    )
    assert broken_rules(replay) == [
        "other-side-chooses",
        "zone-not-on-offer",
        "deploys-first",
        "zone-not-opposite",
        "space-taken",
        "not-deployed",
    ]


@pytest.mark.parametrize(
    ("points", "sides", "name", "inside", "outside"),
    [
        (150, 2, "top-left", (3, 3), (4, 3)),
        (150, 2, "bottom-right", (18, 17), (17, 17)),
        (500, 2, "bottom-right", (30, 23), (29, 23)),
        (501, 2, "right", (42, 20), (41, 20)),
        (150, 3, "bottom-right", (35, 23), (23, 17)),
        (501, 3, "bottom-right", (47, 35), (47, 20)),
    ],
)
def test_the_zones_by_points_and_players(points, sides, name, inside, outside):
    creatures = {side: {"side": side} for side in "abc"[:sides]}
    replay = play(creatures, zone("a", name), deploy("a", *outside), deploy("a", *inside), points=points)
    assert [event.legal for event in replay.events] == [True, False, True]


def test_all_of_a_large_creature_is_in_the_zone():
    ogre = {"ogre": {"file": card(size="large"), "side": "red"}}
    assert broken_rules(play(ogre, zone("red", "top-left"), deploy("ogre", 3, 3), points=50)) == ["outside-its-zone"]


def test_in_a_wargame_the_sides_deploy_in_turn():
    zones = {"ford": {"from": [0, 0], "to": [3, 0]}, "hill": {"squares": [[9, 9]]}}
    events = [zone("red", "ford"), zone("blue", "hill"), deploy("ash", 0, 0), deploy("al", 1, 0), deploy("bo", 8, 9)]
    replay = play(PARTIES, *events, deploy("bo", 9, 9), deploy("al", 1, 0), mode="wargaming", zones=zones)
    assert broken_rules(replay) == ["other-side-deploys", "outside-its-zone"]


def test_an_army_comes_from_its_faction():
    creatures = PARTIES | {"al": {"file": card(name="Imp"), "side": "red"}}
    with pytest.raises(RulesLawyerError, match="the card of al is not in the faction Marchers"):
        play(creatures, mode="wargaming", factions={"red": {"name": "Marchers", "cards": "Soldier"}})


def test_three_quarters_helpless_or_eliminated_is_broken():
    creatures = {who: {"side": "red"} for who in "abcd"} | {"bo": {"side": "blue"}}
    events = [{"eliminate": "a"}, {"eliminate": "b"}, {"damage": {"to": "c", "amounts": {"fire": 30}}}]
    replay = play(creatures, *events, {"heal": {"to": "c", "amount": 5}}, mode="wargaming")
    assert "party-is-broken" not in codes(replay.events[1])
    assert "red is Broken, with 42 of its 56 points helpless or eliminated" in told(replay.events[2])
    assert replay.standing.details["broken"] == []


def test_a_scenario_may_end_with_the_round_in_which_a_party_breaks():
    events = [{"turn": "ash"}, {"eliminate": "bo"}, {"turn": "al"}, "end-round"]
    replay = play(PARTIES, *events, mode="wargaming", **{"ends-when-broken": True})
    assert replay.standing.details["winner"] == "red"


@pytest.mark.parametrize(("points", "victory"), [(2, "minor"), (3, "major")])
def test_a_lead_of_five_is_a_major_victory(points, victory):
    replay = play(PARTIES, {"award": {"side": "red", "points": points}}, "end-game", mode="wargaming")
    assert replay.standing.details["victory"] == victory
