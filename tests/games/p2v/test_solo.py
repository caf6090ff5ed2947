"""The solo mode."""

import pytest

from games.p2v.staging import card, play
from playing import codes, proof, told
from ruleslawyer.errors import RulesLawyerError

JAWS = {"name": "Jaws", "strike": True, "damage": 5, "types": "piercing"}
SPIT = {"name": "Spit", "strike": True, "ranged": 3, "damage": 5, "types": "acid"}
BLAST = {"name": "Blast", "cost": 2, "uses": 0, "damage": 5, "types": "fire", "save": "reflex"}
DOG_GAMBITS = [
    {"roll": 1, "phase": "super-early", "resist": {"all": "2d6"}},
    {"roll": [2, 3], "phase": "early", "do": "Jaws > Reposition"},
    {"roll": [4, 5], "phase": "early", "do": "Reposition > Jaws"},
    {"roll": 6, "phase": "late", "do": "Stride > Jaws > Jaws"},
]


def dog(*at):
    fields = {"gambits": DOG_GAMBITS, "prefers": {"adjacent-to-ally": True}}
    return {"file": card(JAWS, name="Dog", speed=4), "side": "foes", "at": list(at), **fields}


def hero(*at, **fields):
    return {"side": "party", "at": list(at), **fields}


def solo(creatures, *events, **fields):
    return play(creatures, *events, mode="solo", player="party", **fields)


def plan(roll, *early):
    return {"plan-round": {"early": list(early)}, "dice": roll}


def bite(target, weapon="jaws"):
    return {"strike": {"by": "dog", "target": target, "weapon": weapon}, "dice": 1}


def stride(*to):
    return {"stride": {"by": "dog", "to": list(to)}}


def turn_of(do, heroes, *events, features=(JAWS, SPIT), monster=(), **fields):
    gambits = [{"roll": [1, 2, 3, 4, 5, 6], "phase": "super-early", "do": do}]
    beast = {"file": card(*features, speed=3), "side": "foes", "at": [0, 0], "gambits": gambits, **dict(monster)}
    return solo({"dog": beast, **heroes}, plan(1), {"turn": "dog"}, *events, **fields)


def must(replay):
    return replay.creatures["dog"].get("must")


def broken_rules(replay):
    return [codes(event)[0] for event in replay.events if not event.legal]


def test_the_dog_that_rolls_a_four_leaves_one_enemy_for_another_beside_its_ally():
    creatures = {"dog": dog(0, 0), "pup": dog(4, 1), "ann": hero(0, 1), "ben": hero(3, 0)}
    events = [bite("ann"), stride(1, 1), stride(2, 0), {"turn": "pup"}, bite("ann"), bite("ben"), bite("ben")]
    replay = solo(creatures, plan(4), {"turn": "dog"}, *events)
    assert replay.events[0].dice == (4,)
    assert "ben comes before ann: it is the kind that the monster prefers" in proof(replay.events[1])
    assert broken_rules(replay) == [
        "against-its-gambit",
        "not-the-best-square",
        "gambit-unfinished",
        "not-the-preferred-target",
        "gambit-is-done",
    ]


def test_the_dog_that_rolls_a_one_resists_until_the_round_ends():
    hit = {"damage": {"to": "dog", "amounts": {"fire": 10}}, "dice": [4, 1]}
    replay = solo({"dog": dog(0, 0), "ann": hero(5, 5)}, plan(1), {"turn": "dog"}, hit, {"turn": "ann"}, plan(6), hit)
    assert replay.legal
    assert replay.creatures["dog"]["hp"] == 30 - 5 - 10


@pytest.mark.parametrize(("roll", "order"), [(1, "dog ann ben"), (2, "ann dog ben"), (6, "ann ben dog")])
def test_the_order_of_phases(roll, order):
    creatures = {"dog": dog(0, 0) | {"with": "stunned"}, "ann": hero(5, 5), "ben": hero(6, 6)}
    first, second, third = ({"turn": who} for who in order.split())
    replay = solo(creatures, first, plan(roll, "ann"), second, first, third, second, third, first)
    assert broken_rules(replay) == ["round-not-planned", *["earlier-phase-first"] * 2, "round-not-planned"]


@pytest.mark.parametrize(("early", "points"), [(["ann"], 2), ([], 3)])
def test_a_late_adventurer_has_three_action_points(early, points):
    replay = solo({"dog": dog(0, 0), "ann": hero(5, 5)}, plan(6, *early), {"turn": "ann"})
    assert replay.creatures["ann"]["action_points"] == points


@pytest.mark.parametrize(
    ("ann", "ben", "targets"),
    [
        (hero(2, 0, hp=1), hero(0, 1), ["ben"]),
        (hero(2, 0, hp=9), hero(0, 2, file=card(armor=1)), ["ann"]),
        (hero(2, 0), hero(0, 2, **{"with": "off-guard"}), ["ben"]),
        (hero(2, 0), hero(0, 2), ["ann", "ben"]),
        (hero(2, 0), hero(0, 1, hp=0), ["ann"]),
    ],
    ids=["nearest", "lowest HP", "lowest Armor", "a tie", "never the helpless"],
)
def test_the_preferred_target(ann, ben, targets):
    assert must(turn_of("Spit", {"ann": ann, "ben": ben}))["targets"] == targets


def test_an_enemy_yet_to_act_comes_before_a_weaker_one():
    creatures = {"dog": dog(0, 0), "ann": hero(1, 0, hp=5), "ben": hero(0, 1)}
    assert must(solo(creatures, plan(2, "ann"), {"turn": "ann"}, {"turn": "dog"}))["targets"] == ["ben"]


@pytest.mark.parametrize(("x", "action"), [(1, "jaws"), (3, "spit"), (5, "stride")])
def test_a_slash_prefers_melee_then_ranged_then_movement(x, action):
    assert must(turn_of("Charge / Spit / Jaws", {"ann": hero(x, 0)}))["actions"] == [action]


def test_an_enemy_behind_a_wall_is_not_in_range():
    wall = [{"kind": "wall", "from": [1, -3], "to": [1, 3]}]
    assert "nobody-in-range" in codes(turn_of("Spit", {"ann": hero(2, 0)}, terrain=wall).events[1])


def test_an_area_catches_as_many_as_it_can_and_is_never_used_up():
    heroes = {"ann": hero(-1, 0), "ben": hero(2, 0), "cy": hero(3, 0)}
    uses = [{"use": {"by": "dog", "feature": "blast", "at": at}} for at in ([-3, 0], [3, 0])]
    replay = turn_of("Blast", heroes, *uses, features=[BLAST | {"area": {"shape": "line", "size": 4}}])
    assert "dog must use blast so that it catches 2, ben among them" in told(replay.events[1])
    assert [event.legal for event in replay.events[2:]] == [False, True]


def test_a_burst_goes_between_two_enemies():
    burst = BLAST | {"ranged": 8, "area": {"shape": "burst", "size": 2}}
    replay = turn_of("Blast", {"ann": hero(3, 0), "ben": hero(6, 0)}, features=[burst])
    assert "dog must use blast so that it catches 2, ann among them" in told(replay.events[1])


@pytest.mark.parametrize(
    ("do", "x", "included", "excluded"),
    [
        ("Shift > Jaws", 2, [1, 0], [0, 1]),
        ("Shift > Spit", 1, [-1, 0], [0, 1]),
        ("Charge", 9, [3, 0], [2, 0]),
        ("Retreat", 1, [-3, 0], [-2, 0]),
        ("Stride > Spit", 1, [-1, 0], [-3, 0]),
        ("Stride", 3, [2, 1], [1, 0]),
    ],
)
def test_movement_actions(do, x, included, excluded):
    squares = must(turn_of(do, {"ann": hero(x, 0)}))["squares"]
    assert included in squares
    assert excluded not in squares


def test_a_charge_stays_beside_an_enemy():
    replay = turn_of("Charge > Jaws", {"ann": hero(1, 0)})
    assert told(replay.events[1])[-2:] == [
        "dog does not charge: it already has an enemy in reach",
        "dog must use jaws on ann",
    ]


def test_it_goes_for_an_enemy_that_it_can_reach_before_a_nearer_one():
    mud = [{"kind": "difficult", "from": [1, -3], "to": [3, 3]}]
    replay = turn_of("Charge > Jaws", {"ann": hero(3, 0), "ben": hero(-4, 0)}, terrain=mud)
    assert "ben comes before ann: it can be attacked" in proof(replay.events[1])


@pytest.mark.parametrize(("do", "lost"), [("Jaws > Spit", "spit"), ("Jaws > Blast", "jaws")])
def test_a_slowed_monster_loses_its_last_action_unless_that_is_a_big_one(do, lost):
    features = [JAWS, SPIT, BLAST | {"ranged": 3}]
    replay = turn_of(do, {"ann": hero(1, 0)}, features=features, monster={"with": "slowed"})
    assert f"dog has no action points to lose, and gives up {lost} (slowed)" in told(replay.events[1])


def test_a_follow_up_is_paid_with_the_last_action():
    events = [bite("ann") | {"dice": 15}, {"follow-up": "dog"}]
    replay = turn_of("Jaws > Jaws", {"ann": hero(1, 0)}, *events, features=[JAWS | {"follow-up": "grabbed"}])
    assert replay.legal
    assert must(replay) is None


def test_a_prone_monster_stands_in_place_of_a_move():
    replay = turn_of("Charge > Jaws", {"ann": hero(1, 0)}, {"stand": "dog"}, bite("ann"), monster={"with": "prone"})
    assert replay.legal


def test_the_opponent_chooses_for_a_confused_monster_once():
    replay = turn_of("Spit > Spit", {"ann": hero(1, 0)}, stride(-1, 0), stride(-2, 0), monster={"with": "confused"})
    assert [event.legal for event in replay.events[2:]] == [True, False]


def test_a_controlled_monster_has_two_action_points_and_no_gambit():
    moves = [stride(-x, 0) for x in (1, 2, 3)]
    replay = turn_of("Jaws", {"ann": hero(1, 0)}, *moves, monster={"with": "controlled"})
    assert broken_rules(replay) == ["too-few-points"]


def test_off_the_map_a_move_is_ordered_but_not_judged():
    events = [{"stride": "dog"}, bite("ann")]
    replay = turn_of("Charge > Jaws", {"ann": {"side": "party"}}, *events, monster={"at": None})
    assert replay.legal
    assert "where dog moves is not judged without a grid and positions" in replay.unevaluated


def test_a_gambit_resists_only_by_what_it_has_over_the_card():
    hardy = dog(0, 0) | {"file": card(JAWS, resist={"fire": "1d6"}, weak={"fire": 5})}
    hit = {"damage": {"to": "dog", "amounts": {"fire": 10}}, "dice": [4, 4]}
    replay = solo({"dog": hardy, "ann": hero(5, 5)}, plan(1), {"turn": "dog"}, hit)
    assert (replay.events[2].dice, replay.creatures["dog"]["hp"]) == ((4, 4), 30)


def test_an_ally_follows_its_gambit_in_a_phase_of_the_adventurers():
    creatures = {"dog": dog(0, 0) | {"side": "party"}, "cur": dog(1, 0)}
    replay = solo(creatures, plan(2, "dog"), {"turn": "cur"}, {"turn": "dog"})
    assert (broken_rules(replay), must(replay)["targets"]) == (["earlier-phase-first"], ["cur"])


@pytest.mark.parametrize(
    ("gambits", "cause"),
    [
        (DOG_GAMBITS[1:], "a 1 has 0"),
        ([{"roll": [1, 2, 3, 4, 5, 6], "phase": "late", "do": "Jows"}], "“Jows” is not .*jaws"),
        ([], "needs `gambits`"),
    ],
)
def test_mistaken_gambits_are_named(gambits, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        solo({"dog": dog(0, 0) | {"gambits": gambits}, "ann": hero(5, 5)})
