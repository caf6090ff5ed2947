import pytest

from games.pf2e.scenes.onlookers import armor_class, beast, having, hero, patch, strike
from games.pf2e.scenes.staging import play
from playing import codes, proof

PAIR = {"hero": hero(0), "foe": beast(6)}
TAKE_COVER = {"take-cover": "foe"}


def classes(replay):
    return [armor_class(event) for event in replay.events if event.kind == "strike"]


@pytest.mark.parametrize(("kind", "bonus"), [("lesser-cover", 1), ("cover", 2), ("greater-cover", 4)])
def test_the_table_of_cover(kind, bonus):
    burst = {"save": {"statistic": "reflex", "dc": 20, "area": {"burst": 10}, "at": [5, 0]}, "dice": [10]}
    replay = play(PAIR, strike(), burst, {"hide": "foe", "dice": [10]}, obstacles=[patch(kind, [5, 0])])
    shot, save, hide = replay.events
    assert armor_class(shot) == 18 + bonus
    assert save.details["total"] == 19 + bonus * (bonus > 1)
    assert hide.details.get("total") == (20 + bonus if bonus > 1 else None)
    assert hide.legal == (bonus > 1)


@pytest.mark.parametrize(("between", "expected"), [(beast(2, size="lg"), 19), (beast(2, -1, size="huge"), 20)])
def test_a_creature_gives_lesser_cover_unless_it_is_two_sizes_larger(between, expected):
    assert classes(play(PAIR | {"between": between}, strike())) == [expected]


def test_a_flier_shoots_over_a_creature():
    assert classes(play(PAIR | {"hero": hero(0, elevation=30), "between": beast(3)}, strike())) == [18]


def test_a_corner_gives_cover_and_a_whole_wall_stops_the_attack():
    creatures = {"hero": hero(0), "foe": beast(4, 2)}
    assert classes(play(creatures, strike(), terrain=[patch("wall", [3, 1])])) == [20]
    walled = play(creatures, strike(), terrain=[{"kind": "wall", "from": [3, -5], "to": [3, 5]}])
    assert codes(walled.events[0]) == ["no-line-of-effect"]


def test_taking_cover_lasts_until_an_attack_or_a_free_action():
    events = [
        TAKE_COVER,
        strike(),
        strike("foe", "hero"),
        strike(),
        TAKE_COVER,
        {"take-cover": {"by": "foe", "end": True}},
    ]
    assert classes(play(PAIR, *events, strike(), obstacles=[patch("cover", [5, 0])])) == [22, 20, 20, 20]


@pytest.mark.parametrize(
    "ending", [{"stride": {"by": "foe", "to": [7, 0]}}, {"gain": {"to": "foe", "name": "unconscious"}}]
)
def test_taking_cover_ends_on_moving_or_falling_unconscious(ending):
    replay = play(PAIR, {"take-cover": {"by": "foe", "feature": True}}, strike(), ending)
    assert classes(replay) == [20]
    assert "taking_cover" not in replay.creatures["foe"]


def test_taking_cover_needs_something_to_get_behind():
    assert codes(play(PAIR, TAKE_COVER).events[0]) == ["nothing-to-take-cover-behind"]


def test_prone_cover_is_against_ranged_attacks_alone():
    creatures = {"hero": hero(0), "foe": beast(1, **having("prone"))}
    assert classes(play(creatures, TAKE_COVER, strike(), strike(weapon="claw"))) == [20, 16]


def test_an_arrow_slit_by_the_word_of_the_gm():
    ruling = {"cover": {"of": "foe", "against": "hero", "level": "greater"}}
    replay = play({"hero": hero(), "foe": beast()}, ruling, strike(), strike("foe", "hero"))
    assert classes(replay) == [22, 18]
    assert "the GM has ruled so" in proof(replay.events[1])
