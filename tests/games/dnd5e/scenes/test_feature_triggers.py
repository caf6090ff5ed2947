import pytest

from games.dnd5e.scenes.featuring import attribute, effect, feature, hurt, use
from games.dnd5e.scenes.fighting import brute, fight, strike
from playing import codes, told
from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.resources import table

COUNT = "Set HEADS = (HEADS,1,+)"
SAVE = {"save": {"by": "b", "from": "a", "ability": "dex", "dc": 10}, "dice": [5]}


@pytest.mark.parametrize(
    ("trigger", "event"),
    [
        ("turnstart, self", {"turn": "a"}),
        ("damaged, creature", hurt("b", 1)),
        ("moves, self", {"move": {"by": "a", "to": [0, 1]}}),
        ("checkagainst, self", {"check": {"by": "a", "skill": "athletics"}}),
        ("forcesave, self, creature", SAVE),
        ("rolls, b, 20", SAVE),
        ("attacks, any, self", strike("b", "a", 2)),
        ("hits, self, brute", strike("a", "b", 15, 1)),
        ("touches, creature, self", {"touch": {"by": "b", "target": "a"}}),
        ("targetspell, creature, self", {"cast": {"by": "b", "spell": "bless", "targets": "a"}}),
    ],
)
def test_a_trigger_fires_once_at_its_moment(trigger, event):
    replay = fight({"a": brute(at=[0, 0], features=[feature(trigger, COUNT)]), "b": brute(at=[1, 0])}, event)
    assert (replay.legal, attribute(replay, "a", "heads")) == (True, 2)


def test_nouns_tell_self_creatures_and_objects_apart():
    counters = {"self": "HEADS", "creature": "RUST", "object": "PLANE", "structure": "DIM_LIGHT", "any": "BLINDSIGHT"}
    features = [feature(f"damaged, {noun}", f"Set {name} = ({name},1,+)", name=noun) for noun, name in counters.items()]
    things = {"vase": {"hp": 9}, "gate": {"kind": "structure", "hp": 9}}
    events = [hurt(who, 1) for who in ("a", "b", "b", "vase", "gate")]
    replay = fight({"a": brute(features=features), "b": brute()}, *events, objects=things)
    counts = [attribute(replay, "a", name) for name in ("heads", "rust", "plane", "dim-light", "blindsight")]
    assert counts == [2, 2, 1, 1, 5]


def test_any_is_one_and_the_same_other_creature():
    cast = {
        "a": brute(side="x", at=[0, 0], features=["pack-tactics"]),
        "foe": brute(side="y", at=[1, 0]),
        "far": brute(side="x", at=[9, 9]),
        "stranger": brute(side="y", at=[2, 0]),
    }
    (event,) = fight(cast, strike("a", "foe", 2)).events
    idle = event.because.because[0]
    assert idle.text == "Pack Tactics of a does not fire as a attacks foe: no other creature meets its conditions"
    assert [each.text.partition(" is false")[0] for each in idle.because] == [
        "with far as `any`, (any,creature,distance,5,<=)",
        "with stranger as `any`, (any,self,allied)",
    ]
    (event,) = fight(cast | {"far": brute(side="x", at=[1, 1])}, strike("a", "foe", 2, 3)).events
    assert event.dice == (2, 3)
    assert "the distance from far to foe is 5" in event.because.because[0].because[1].text


@pytest.mark.parametrize(("condition", "heads"), [("(any.HP,5,<)", None), ("(any.HP,5,<,HP,|)", 2)])
def test_with_nobody_else_any_is_not_met(condition, heads):
    replay = fight({"a": brute(features=[feature("passive", COUNT, conditions=condition)])})
    assert attribute(replay, "a", "heads") == heads


def test_what_the_scene_does_not_say_is_reported_only_if_it_matters():
    near = "(self,creature,distance,5,<=)"
    features = [
        feature("damaged, creature", COUNT, conditions=near, name="Open"),
        feature("damaged, creature", COUNT, conditions=[near, "(FLYING)"], name="Closed"),
    ]
    replay = fight({"a": brute(features=features), "b": brute()}, hurt("b", 1))
    assert [each.partition(":")[0] for each in replay.unevaluated] == ["Open of a"]
    assert attribute(replay, "a", "heads") is None


def test_an_operand_may_be_computed():
    squeeze = feature("turnstart", "Set RUST = (GRAPPLED,self,distance)", conditions="(GRAPPLED)")
    cast = {"a": brute(at=[0, 0], features=[squeeze]), "b": brute(at=[9, 0]), "c": brute(at=[2, 0])}
    replay = fight(cast, {"gain": {"to": "a", "condition": "grappled", "from": "c"}}, {"turn": "a"})
    assert attribute(replay, "a", "rust") == 10


def test_a_roll_takes_its_die_once_and_only_when_reached():
    conditions = ["(DAMAGE.AMOUNT,2,>)", "(self,str,roll,NV1,store,10,<)", "(NV1,3,>)"]
    cast = {"a": brute(abilities={"str": 14}, features=[feature("damaged", "Set RUST = NV1", conditions=conditions)])}
    replay = fight(cast, hurt("a", 1), hurt("a", 3) | {"dice": [4]})
    assert [event.dice for event in replay.events] == [(), (4,)]
    assert attribute(replay, "a", "rust") == 6


def test_stores_run_though_the_condition_fails_and_are_private():
    third = [feature("damaged", COUNT, conditions="(NV1,1,+,NV1,store,3,==)", name=name) for name in ("One", "Two")]
    replay = fight({"a": brute(features=third)}, *[hurt("a", 1)] * 3)
    assert [codes(event).count("feature-fires") for event in replay.events] == [0, 0, 2]


def test_a_division_by_zero_points_at_its_token():
    cast = {"a": brute(features=[feature("damaged", "Regain (10,RUST,/) hp")])}
    with pytest.raises(RulesLawyerError, match=r"Trait of a, token 3 of \(10,RUST,→/←\): it divides by zero"):
        fight(cast, hurt("a", 1))


def test_a_chain_that_feeds_itself_is_stopped_and_named():
    def spiteful(name, other):
        return brute(features=[feature("damaged", effect("Inflict 1d1 fire damage", other), name=name)])

    replay = fight({"a": spiteful("Spite", "b"), "b": spiteful("Malice", "a")}, hurt("a", 5))
    assert any(line.endswith("Spite of a sets off Malice of b sets off Spite of a") for line in told(replay.events[0]))
    assert [each["hp"] for each in replay.creatures.values()] == [24, 29]


def test_a_crowd_that_sets_itself_off_does_not_try_every_order():
    spiteful = brute(features=[feature("damaged", effect("Inflict 1d1 fire damage", "creatures"))])
    replay = fight(dict.fromkeys("abcd", spiteful), hurt("a", 1))
    assert (replay.legal, codes(replay.events[0]).count("feature-fires") < 8) == (True, True)


@pytest.mark.parametrize(("attacker", "dice"), [("near", 1), ("far", 2)])
def test_any_in_a_formula_is_the_one_that_the_trigger_names(attacker, dice):
    haze = feature("attacks, any, self", effect("Impose disadvantage", "any"), conditions="(any.HP,9,<)")
    replay = fight({"a": brute(features=[haze]), "near": brute(), "far": brute(now=5)}, strike(attacker, "a", 2, 2))
    assert len(replay.events[0].dice) == dice


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (feature("damaged, slef", COUNT), "nothing in the scene is called “slef”"),
        (feature("turnend", COUNT, conditions="(creatures,self,hostile)"), "its trigger brings none"),
        (feature("damaged", effect(COUNT, "creature")), "its trigger brought none"),
        (feature("passive", COUNT, conditions="(FLYING)"), "(FLYING) is tested only as the scene opens"),
        (feature("hits", "Grant critical hit", conditions="(creature.DAMAGE.AMOUNT,5,>)"), "before that hit’s damage"),
        (feature("damaged", "Move up to 5 ft toward point in space"), "to move toward"),
    ],
)
def test_what_could_never_work_is_said(given, said):
    (line,) = fight({"a": brute(features=[given])}, hurt("a", 1)).unevaluated
    assert said in line


def test_all_that_is_under_construction_is_read_and_listed():
    effects, durations = (table("dnd5e/effects")[key] for key in ("under_construction", "durations_under_construction"))
    given = feature("free", *effects, *[effect("Grant advantage", duration=[each]) for each in durations])
    listed = fight({"a": brute(features=[given])}, use("a")).unevaluated
    assert [line.split("“")[1].split("”")[0] for line in listed] == [*effects, *durations]


def test_what_cannot_be_evaluated_is_listed():
    features = [
        {"name": "Lore", "text": "It knows things.", "subfeatures": []},
        feature("damaged", "Plane shift", name="Flee") | {"omits": "its luggage"},
        feature("action", effect(COUNT, duration=["1 min"])),
    ]
    replay = fight({"a": brute(features=features)}, hurt("a", 1), use("a"))
    assert len(replay.unevaluated) == 4
    assert "“Plane shift” is under construction" in replay.events[0].unevaluated[0]
    assert "“1 min” is under construction" in replay.events[1].unevaluated[0]
