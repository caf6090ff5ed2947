"""Objectives, scoring, the round limit and the end of a game."""

import pytest

from games.p2v.staging import card, play
from playing import codes, told
from ruleslawyer.errors import RulesLawyerError

SAGE = card(skills=["arcana"])
RIVALS = {"ash": {"file": SAGE, "side": "red", "at": [0, 0]}, "bo": {"file": SAGE, "side": "blue", "at": [2, 0]}}
TOME = {"tome": {"at": [1, 0], "skills": "arcana"}}
ROUND = [{"turn": "ash"}, {"turn": "bo"}, "end-round"]
STANDARD = {
    "book": "arcana lore occultism religion",
    "device": "arcana crafting thievery medicine",
    "Exotic Flower": "medicine nature survival thievery",
    "Golem’s Eye": "acrobatics crafting stealth thievery",
    "notable": "deception diplomacy intimidation society",
    "savage-beast": "athletics intimidation nature performance",
    "spectral-haunt": "diplomacy occultism performance religion",
    "willful-sprite": "deception society lore survival",
}
COLUMNS = {1: (0, 1), 2: (1, 2), 3: (2, 3), 4: (0, 3), 5: range(4), 6: range(4)}


def claim(who, die, skill="arcana"):
    return {"claim": {"by": who, "objective": "tome", "skill": skill}, "dice": die}


def place(side, kind, x):
    return {"place-objective": {"side": side, "kind": kind, "at": [x, 5]}, "dice": 1}


def test_the_tables_of_standard_objectives():
    listed = {f"{kind} {roll}": {"kind": kind, "roll": roll} for kind in STANDARD for roll in COLUMNS}
    found = play(RIVALS, objectives=listed).standing.details["objectives"]
    for name, each in listed.items():
        assert found[name]["skills"] == sorted(STANDARD[each["kind"]].split()[i] for i in COLUMNS[each["roll"]])
        assert found[name]["power"] == (20 if each["roll"] == 6 else 15)


def test_the_higher_die_counts_the_objectives_which_are_placed_in_turn_and_all_differ():
    replay = play(
        RIVALS,
        {"roll-for-objectives": None, "dice": [1, 2]},
        place("red", "book", 0),
        place("red", "device", 1),
        place("blue", "book", 1),
        place("blue", "device", 0),
        {"turn": "ash"},
        place("blue", "device", 1),
        place("red", "notable", 2),
    )
    assert [codes(event)[0] for event in replay.events if not event.legal] == [
        "other-side-places",
        "objective-kind-taken",
        "no-room-for-objective",
        "objectives-missing",
        "enough-objectives",
    ]
    assert told(replay.events[1]) == ["the book is claimed with arcana or lore, against Power 15"]


def test_a_claim_sets_the_power_until_the_round_ends():
    first = [{"turn": "ash"}, claim("ash", 14), {"turn": "bo"}, claim("bo", 13), "end-round"]
    replay = play(RIVALS, *first, {"turn": "bo"}, claim("bo", 10), {"turn": "ash"}, "end-round", objectives=TOME)
    assert replay.legal
    assert [event.degree for event in replay.events if event.degree] == ["success", "failure", "success"]
    assert replay.standing.details["scores"] == {"red": 1, "blue": 1}


def test_a_claim_needs_the_skill_and_adjacency_and_nobody_stops_on_an_objective():
    moves = [{"stride": {"by": "ash", "to": to}} for to in ([1, 0], [0, 3])]
    replay = play(RIVALS, claim("ash", 20, "nature"), *moves, claim("ash", 20), objectives=TOME)
    assert [codes(event) for event in replay.events if not event.legal] == [
        ["wrong-skill-for-objective"],
        ["ends-on-objective"],
        ["not-beside-objective"],
    ]


def test_a_claim_scores_in_every_later_round_until_the_limit_is_rolled():
    ends = [[*ROUND[:2], {"end-round": None, "dice": 5}]] * 2
    events = [event for each in [*[ROUND] * 5, *ends] for event in each]
    replay = play(RIVALS, claim("ash", 10), *events, {"turn": "ash"}, objectives=TOME, **{"round-limit": True})
    assert [event.dice for event in replay.events if event.kind == "end-round"] == [()] * 5 + [(5,), (5,)]
    assert [codes(event) for event in replay.events if not event.legal] == [["game-has-ended"]]
    assert (replay.standing.details["scores"], replay.standing.details["winner"]) == ({"red": 7, "blue": 0}, "red")


def test_a_round_ends_only_when_all_have_activated():
    assert codes(play(RIVALS, {"turn": "ash"}, "end-round").events[1]) == ["still-to-activate"]


@pytest.mark.parametrize(
    ("level", "events", "scores", "winner"),
    [(1, [], [0, 0], None), (2, [], [0, 2], "blue"), (2, [{"eliminate": "bo"}], [4, 0], "red")],
)
def test_the_bonus_for_points_left(level, events, scores, winner):
    creatures = {"ash": {"side": "red"}, "bo": {"file": card(level=level), "side": "blue"}}
    details = play(creatures, *events, "end-game").standing.details
    assert (list(details["scores"].values()), details["winner"], details["victory"]) == (scores, winner, None)


@pytest.mark.parametrize(
    ("objective", "cause"), [({"at": [5, 5]}, "give its `kind`"), ({"kind": "teapot"}, "not a standard objective")]
)
def test_a_mistaken_objective_is_named(objective, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        play(RIVALS, objectives={"thing": objective})


def test_a_mindless_creature_cannot_claim_with_a_skill_that_it_lacks():
    rivals = RIVALS | {"ash": RIVALS["ash"] | {"file": card(traits=["mindless"])}}
    replay = play(rivals, {"turn": "ash"}, claim("ash", []), objectives=TOME)
    assert codes(replay.events[1]) == ["cannot-try-untrained"]
