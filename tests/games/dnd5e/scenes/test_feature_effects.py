import pytest

from games.dnd5e.scenes.featuring import attribute, effect, feature, hurt, use
from games.dnd5e.scenes.fighting import brute, fight, strike
from playing import codes, told

BEAR = {"name": "bear", "cr": 1, "size": "large", "abilities": {"str": 19}, "ac": 11, "hp": 34}
BEAR["attacks"] = [{"name": "Claw", "bonus": 6, "damage": [{"dice": "2d6+4", "type": "slashing"}]}]


def duel(*features, events, **fields):
    cast = {
        "a": brute(at=[0, 0], features=list(features)),
        "b": brute(at=[1, 0], resistances=["nonmagical bludgeoning"]),
    }
    return fight(cast, *events, **fields)


@pytest.mark.parametrize(
    ("given", "dice", "lost"),
    [
        (feature("attacks", "Grant advantage"), (2, 15, 4), 3),
        (feature("passive", "Impose disadvantage on attack rolls"), (15, 2), 0),
        (feature("attacks", "Impose disadvantage on saving throws"), (15, 4), 3),
        (feature("attacks", "Grant critical hit"), (15, 4, 6), 6),
        (feature("hits", "Deal +2 weapon die damage"), (15, 4, 5, 5), 8),
        (feature("hits", effect("Deal +2 weapon die damage", "creature")), (15, 4, 5, 5), 8),
        (feature("attacks", effect("Grant advantage", "creature")), (2, 15, 4), 3),
        (feature("passive", "Grant advantage", conditions="(creature.HP,30,==)"), (2, 15, 4), 3),
        (feature("passive", "Grant advantage", conditions="(creature.HP,30,<)"), (2,), 0),
        (feature("passive", "Damage dealt is magical"), (15, 4), 6),
        (feature("hits", effect("Inflict 1d8 fire damage", "creature")), (20, 1, 1, 7, 8), 17),
    ],
)
def test_effects_on_an_attack(given, dice, lost):
    replay = duel(given, events=[strike("a", "b", *dice)])
    assert (replay.events[0].dice, replay.creatures["b"]["hp"]) == (dice, 30 - lost)


def test_an_edge_without_a_duration_waits_for_one_roll_of_its_kind():
    jinx = feature("action", effect("Impose disadvantage on ability checks", "creature"))
    check = {"check": {"by": "b", "skill": "str"}}
    replay = duel(jinx, events=[use("a", target="b"), strike("b", "a", 2), check, check])
    assert [len(event.dice) for event in replay.events] == [0, 1, 2, 1]


def test_damage_is_reduced_and_hit_points_regained():
    features = feature("damaged", "Reduce incoming damage by 3", name="Hide"), feature("turnend", "Regain (5,2,/) hp")
    assert duel(*features, events=[hurt("a", 10), {"turn": "a"}, {"turn": "b"}]).creatures["a"]["hp"] == 25


def test_a_line_reaches_those_in_it_and_a_save_halves():
    bolt = effect("Inflict 1d10 cold damage, dc 12 dex save halves", "creatures", condition="(creature,line V0 5,in)")
    cast = {"a": brute(at=[0, 0], features=[{"feature": feature("action", bolt), "variables": [20]}])}
    cast |= {"b": brute(at=[2, 0]), "c": brute(at=[4, 0]), "beyond": brute(at=[6, 0]), "aside": brute(at=[2, 2])}
    replay = fight(cast, use("a", "trait", 9, 9, 15, toward=[9, 0]))
    assert [each["hp"] for each in replay.creatures.values()] == [30, 21, 26, 30, 30]


@pytest.mark.parametrize(
    ("places", "left"), [([{"at": [x, 0]} for x in range(3)], [30, 26, 26]), ([{}] * 3, [30, 26, 30])]
)
def test_a_target_only_points_a_cone_unless_there_is_no_map(places, left):
    blast = effect(
        "Inflict 4d1 cold damage, dc 99 Dexterity save halves", "creatures", condition="(creature,cone 15,in)"
    )
    cast = {
        "a": brute(features=[feature("action", blast)], **places[0]),
        "b": brute(**places[1]),
        "c": brute(**places[2]),
    }
    replay = fight(cast, use("a", target="b"))
    assert ([each["hp"] for each in replay.creatures.values()], replay.unevaluated) == (left, ())


def test_a_passive_aura_follows_those_who_move():
    aura = feature("passive", effect("Impose disadvantage", "creatures", condition="(self,creature,distance,5,<=)"))
    check = {"check": {"by": "b", "skill": "str"}}
    replay = duel(aura, events=[check, {"move": {"by": "b", "to": [3, 0]}}, check])
    assert [len(event.dice) for event in replay.events] == [2, 0, 1]


def test_a_features_own_damage_can_be_magical():
    blast = feature(
        "free", effect("Inflict 1d1 cold damage, dc 5 dex save halves", "creature"), "Damage dealt is magical"
    )
    replay = fight({"a": brute(features=[blast]), "b": brute(features=["magic-resistance"])}, use("a", target="b"))
    assert len(replay.events[0].dice) == 2


def test_a_burst_around_a_point_destroys_objects():
    shatter = feature("action", effect("Destroyed", "object", condition="(object,point in space,distance,5,<=)"))
    things = {"spot": {"kind": "point", "at": [5, 5]}, "near": {"at": [5, 6]}, "far": {"at": [9, 9]}}
    replay = duel(shatter, events=[use("a", target="spot")], objects=things)
    assert [who for who, each in replay.creatures.items() if each["dead"]] == ["near"]


def test_it_moves_and_then_attacks():
    rush = feature("action", "Move up to 15 ft toward creature", "Take action attack")
    replay = fight(
        {"a": brute(at=[0, 0], features=[rush]), "b": brute(at=[3, 0])}, use("a", "trait", 15, 4, target="b")
    )
    assert (replay.creatures["a"]["at"][0], replay.creatures["b"]["hp"]) == (2, 24)


def test_it_takes_another_feature_as_an_action():
    mend = feature("action", "Regain 4 hp", name="Mend", recharge=[1, "long rest"])
    replay = duel(mend, feature("damaged", "Take action mend"), events=[hurt("a", 9), hurt("a", 9)])
    assert replay.creatures["a"]["hp"] == 16


def test_it_casts_a_cantrip_but_no_greater_spell():
    ward = feature("targetspell, self, creature", "Set RUST = (SPELL.SCHOOL,evocation,==)", name="Ward")
    spell = {"spell": "spark", "school": "evocation"}
    events = [use("a", target="b", spell=spell), use("a", target="b", spell=spell | {"level": 1})]
    replay = duel(feature("action", "Take action cantrip"), ward, events=events)
    assert (attribute(replay, "a", "rust"), codes(replay.events[1])) == (1, ["not-a-cantrip"])


@pytest.mark.parametrize(("face", "conditions"), [(9, {"prone": True}), (10, {})])
def test_a_save_gates_the_later_effects(face, conditions):
    gate, fall = effect("Resist the rest on a dc 10 str save", "creature"), effect("Set PRONE = self", "creature")
    replay = duel(feature("action", gate, fall), events=[use("a", "trait", face, target="b")])
    assert replay.creatures["b"]["conditions"] == conditions


def test_only_a_failed_save_spends_a_sure_success():
    sure = feature(
        "forcesave, creature, self",
        "Succeed on the save",
        conditions="(ROLL.ABILITY,dex,==)",
        recharge=[1, "long rest"],
    )
    blast = feature("action", effect("Inflict 1d10 cold damage, dc 12 dex save halves", "creature"))
    events = [use("b", "trait", face, 10, target="a") for face in (15, 3, 3)]
    replay = fight({"a": brute(features=[sure]), "b": brute(features=[blast])}, *events)
    assert ["save-is-turned" in codes(event) for event in replay.events] == [False, True, False]
    assert (replay.creatures["a"]["hp"], attribute(replay, "a", "roll.kind")) == (10, None)


def test_a_form_is_within_its_limit_and_ends_with_its_duration():
    shift = feature("action", effect("Polymorph self into creature <= 1 cr", duration="(HP,20,<)"))
    forms = {"bear": BEAR, "giant": BEAR | {"cr": 1.5}}
    events = [use("a", into="giant"), use("a", into="bear"), strike("a", "b", 6, 1, 1)]
    replay = fight({"a": brute(features=[shift]), "b": brute()}, *events, forms=forms)
    assert told(replay.events[0]) == ["Trait allows a form of CR 1 at most, and giant is CR 3/2"]
    assert (replay.creatures["a"]["form"], attribute(replay, "a", "str-score")) == ("bear", 19)
    assert replay.creatures["b"]["hp"] == 24
    replay = fight(
        {"a": brute(features=[shift]), "b": brute()}, events[1], hurt("a", 11), strike("a", "b", 8, 1), forms=forms
    )
    assert ("form" in replay.creatures["a"], attribute(replay, "a", "str-score")) == (False, None)
    assert replay.creatures["b"]["hp"] == 27


def test_damage_of_no_known_type_is_refused():
    replay = fight({"a": brute(features=[feature("free", "Inflict 1d6 cheese damage")])}, use("a"))
    assert codes(replay.events[0]) == ["no-such-damage"]
