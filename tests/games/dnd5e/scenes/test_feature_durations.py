import pytest

from games.dnd5e.scenes.featuring import attribute, effect, feature, hurt, use
from games.dnd5e.scenes.fighting import brute, fight, strike
from playing import codes


def until_hurt(name, change, who):
    return feature("free", effect(change, duration=["damaged", who]), name=name)


@pytest.mark.parametrize(("ended", "score"), [("b", 24), ("c", 15), ("bc", 12)])
def test_changes_overlap_and_end_in_any_order(ended, score):
    features = [
        until_hurt("Add", "Set STR_SCORE = (STR_SCORE,3,+)", "b"),
        feature("free", "Set STR_SCORE = (STR_SCORE,2,+)", name="Grow"),
        until_hurt("Double", "Set STR_SCORE = (STR_SCORE,2,*)", "c"),
    ]
    events = [use("a", "add"), use("a", "grow"), use("a", "double"), *[hurt(who, 1) for who in ended]]
    assert (
        attribute(fight({"a": brute(features=features), "b": brute(), "c": brute()}, *events), "a", "str-score")
        == score
    )


def test_damage_outlasts_a_change_to_hit_points():
    cast = {"a": brute(now=20, features=[until_hurt("Trait", "Set HP = (HP,5,+)", "b")]), "b": brute()}
    assert fight(cast, use("a"), hurt("a", 12), hurt("b", 1)).creatures["a"]["hp"] == 8


def test_movement_that_was_spent_stays_spent():
    cast = {"a": brute(at=[0, 0], features=[until_hurt("Trait", "Set MOVEREMAIN = (MOVEREMAIN,10,+)", "self")])}
    replay = fight(cast, {"turn": "a"}, use("a"), {"move": {"by": "a", "to": [0, 5]}}, hurt("a", 1))
    assert attribute(replay, "a", "moveremain") == 5


@pytest.mark.parametrize(
    ("duration", "event"),
    [
        ("(ALIVE,!)", hurt("a", 99)),
        ("(self,sunlight,lighting)", {"lighting": "sunlight"}),
        ("(self,creature,distance,5,>)", {"place": {"who": "b", "at": [9, 9]}}),
        ("(self,creature,allied)", {"suppose": {"that": "a", "is": "allied", "to": "b"}}),
        (["turnstart", "self"], {"rest": "short"}),
    ],
)
def test_whatever_meets_a_duration_ends_it(duration, event):
    charm = feature("free", effect("Set CHARMED = self", "creature", duration=duration))
    cast = {"a": brute(at=[0, 0], side="x", features=[charm]), "b": brute(at=[1, 0], side="y")}
    replay = fight(cast, use("a", target="b"), event)
    assert ["effect-lapses" in codes(each) for each in replay.events] == [False, True]
    assert replay.creatures["b"]["conditions"] == {}


def test_an_attribute_follows_its_default_again():
    features = [until_hurt("Trait", "Set STR = 5", "self"), feature("free", "Set STR_SCORE = 16", name="Grow")]
    check = {"check": {"by": "a", "skill": "athletics"}, "dice": [10]}
    replay = fight({"a": brute(features=features)}, use("a"), use("a", "grow"), check, hurt("a", 1), check)
    assert [replay.events[number].details["total"] for number in (2, 4)] == [15, 13]


@pytest.mark.parametrize(("ended", "is_afraid"), [("a", True), ("ab", False)])
def test_each_source_of_a_condition_ends_by_itself(ended, is_afraid):
    scary = brute(features=[feature("free", effect("Set FRIGHTENED = self", "creature", duration=["damaged", "self"]))])
    events = [use("a", target="c"), use("b", target="c"), *[hurt(who, 1) for who in ended]]
    replay = fight({"a": scary, "b": scary, "c": brute()}, *events)
    assert ("frightened" in replay.creatures["c"]["conditions"]) == is_afraid


def test_a_suppressed_condition_comes_back():
    cast = {"a": brute(with_=["poisoned"], features=[until_hurt("Trait", "Set POISONED = 0", "self")])}
    assert fight(cast, use("a")).creatures["a"]["conditions"] == {}
    assert fight(cast, use("a"), hurt("a", 1)).creatures["a"]["conditions"] == {"poisoned": True}


def test_what_lasts_until_an_attack_counts_for_that_attack():
    aim = feature("free", effect("Grant advantage", duration=["attacks", "self"]))
    replay = fight({"a": brute(features=[aim]), "b": brute()}, use("a"), strike("a", "b", 2, 2), strike("a", "b", 2))
    assert [event.dice for event in replay.events] == [(), (2, 2), (2,)]


def test_a_duration_that_takes_dice_is_tried_as_the_targets_turn_ends():
    hold = feature("free", effect("Set RESTRAINED = self", "creature", duration="(creature,str,roll,12,>=)"))
    events = [
        use("a", target="b"),
        {"turn": "b"},
        {"turn": "a", "dice": [11]},
        {"turn": "b"},
        {"turn": "a", "dice": [12]},
    ]
    replay = fight({"a": brute(features=[hold]), "b": brute()}, *events)
    assert ["effect-lapses" in codes(event) for event in replay.events] == [False] * 4 + [True]
    assert [event.dice for event in replay.events] == [(), (), (11,), (), (12,)]
