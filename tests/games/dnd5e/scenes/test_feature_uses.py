import pytest

from commands import CHECKOUT
from games.dnd5e.scenes.featuring import attribute, effect, feature, use
from games.dnd5e.scenes.fighting import brute, fight
from playing import codes, told
from ruleslawyer import KnowledgeBase
from ruleslawyer.errors import RulesLawyerError

COUNT = "Set HEADS = (HEADS,1,+)"


def refusals(replay):
    return [codes(event)[0] for event in replay.events if not event.legal]


def test_an_action_and_a_bonus_action_are_paid_for():
    features = [feature(kind, COUNT, name=kind) for kind in ("action", "bonus", "free")]
    replay = fight({"a": brute(features=features)}, {"turn": "a"}, *[use("a", each["name"]) for each in features * 2])
    assert (refusals(replay), attribute(replay, "a", "heads")) == (["already-spent"] * 2, 5)


def test_a_use_whose_conditions_fail_is_illegal_and_says_why():
    finish = feature("action", effect("Destroyed", "creature"), conditions="(creature.HP,10,<)")
    cast = {"a": brute(features=[finish]), "b": brute(now=5), "c": brute(), "d": brute(now=9)}
    replay = fight(cast, use("a"), use("a", targets=["b", "c"]), use("a", targets=["b", "d"]))
    assert refusals(replay) == ["feature-needs-target", "feature-unmet"]
    assert told(replay.events[1]) == ["a cannot use Trait: (creature.HP,10,<) is false, where HP of c is 30"]
    assert [who for who, each in replay.creatures.items() if each["dead"]] == ["b", "d"]


def test_an_area_must_be_aimed_and_a_use_says_what_it_leaves_out():
    cone = feature("free", effect("Destroyed", "creatures", condition="(creature,cone 15,in)")) | {"omits": "its roar"}
    replay = fight({"a": brute(at=[0, 0], features=[cone])}, use("a"), use("a", toward=[3, 0]))
    assert refusals(replay) == ["feature-needs-aim"]
    assert list(replay.events[1].unevaluated) == ["Trait of a leaves out: its roar"]


def test_the_first_part_that_can_be_used_is_taken():
    on, off = feature("free", "Set RUST = 7", conditions="(RUST,!)"), feature("free", "Set RUST = 3")
    cast = {"a": brute(features=[on | {"subfeatures": on["subfeatures"] + off["subfeatures"]}])}
    plays = [use("a")], [use("a"), use("a")], [use("a", part=2)]
    assert [attribute(fight(cast, *events), "a", "rust") for events in plays] == [7, 3, 3]


@pytest.mark.parametrize(
    ("when", "between", "is_back"),
    [
        ("turn", {"turn": "b"}, True),
        ("short rest", {"rest": "short"}, True),
        ("long rest", {"rest": "short"}, False),
        ("long rest", {"rest": "long"}, True),
        ("5-6", {"turn": "a", "dice": [4]}, False),
        ("5-6", {"turn": "a", "dice": [5]}, True),
    ],
)
def test_recharge(when, between, is_back):
    cast = {"a": brute(features=[feature("free", COUNT, recharge=[1, when])]), "b": brute()}
    replay = fight(cast, use("a"), use("a"), between)
    assert (refusals(replay), replay.creatures["a"]["uses"]["trait"]) == (["feature-spent"], int(is_back))


def test_legendary_actions():
    cast = {"a": brute(features=[feature("legendary, 2", COUNT)]), "b": brute(), "c": brute()}
    events = [{"turn": "a"}, use("a"), {"turn": "b"}, use("a"), use("a"), {"turn": "c"}, use("a")]
    replay = fight(cast, *events, {"turn": "a"}, {"turn": "b"}, {"turn": "c"}, use("a") | {"trigger": "turn-end"})
    assert refusals(replay) == ["legendary-out-of-time", "legendary-twice", "legendary-spent"]
    assert (attribute(replay, "a", "heads"), replay.creatures["a"]["uses"]["legendary"]) == (3, 1)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (use("a", "trat"), "Did you mean trait"),
        (use("a", "thorns"), "it fires by itself, on damaged"),
        (use("a", part=2), "that can be used are 1"),
        (use("a", into="bat"), "has none called “bat”"),
    ],
)
def test_a_mistaken_use_is_an_error(event, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        fight({"a": brute(features=[feature("free", COUNT), feature("damaged", COUNT, name="Thorns")])}, event)


def test_the_example_fight():
    replay = KnowledgeBase().play(str(CHECKOUT / "examples/dnd5e/fight.yaml"))
    assert replay.legal
    assert not {"dice-seeded", "dice-unused"} & {code for event in replay.events for code in codes(event)}
    assert [line for event in replay.events for line in told(event) if " loses " in line] == [
        "drake loses 25 Hit Points, and is at 65 of 90",  # 3 + 4, and 18 radiant
        "drake loses 16 Hit Points, and is at 49 of 90",  # 6 + 8 hits only because its AC is down to 14
        "deva loses 5 Hit Points, and is at 131 of 136",  # 6 + 4, resisted
        "deva loses 7 Hit Points, and is at 124 of 136",  # 15, halved by a save against 8 + 3 + 3
        "grey loses 11 Hit Points, and is at 0 of 11",  # the same 15
        "drake loses 8 Hit Points, and is at 41 of 90",  # the better of 4 and 17 hits
        "ash loses 3 Hit Points, and is at 8 of 11",  # 6, halved
        "drake loses 41 Hit Points, and is at 0 of 90",  # 16 and 40, with every die doubled
    ]
    assert [who for who, each in replay.creatures.items() if each["dead"]] == ["grey", "drake"]
