"""Strikes, powers, spells, checks and the common features, in a scene."""

import pytest

from games.p2v.staging import SWORD, card, play
from playing import codes, proof, told

TWO = {"a": {}, "b": {}}
BOW = {"name": "Bow", "strike": True, "ranged": 3, "long-range": 6, "damage": 5, "types": "piercing"}
TURN = {"turn": "a"}


def strike(*dice, by="a", target="b", **beside):
    return {"strike": {"by": by, "target": target}, "dice": list(dice), **beside}


def use(feature, *dice, **fields):
    return {"use": {"by": "a", "feature": feature, **fields}, "dice": list(dice)}


def hp(replay, who="b"):
    return replay.standing.creatures[who]["hp"]


def conditions(replay, who="b"):
    return list(replay.standing.creatures[who]["conditions"])


def legal(replay):
    return [event.legal for event in replay.events]


@pytest.mark.parametrize(
    ("armor", "die", "left"), [(15, 9, 30), (15, 10, 20), (12, 16, 20), (12, 17, 10), (40, 20, 10)]
)
def test_a_strike(armor, die, left):
    assert hp(play({"a": {}, "b": card(armor=armor)}, strike(die))) == left


def test_the_multiple_attack_penalty_counts_actions():
    """The rules' example: a Multiattack of two strikes, a Strike, and a Shove."""
    twice = {"name": "Multiattack", "cost": 1, "text": "Make two strikes."}
    inner = strike(1, within="multiattack")
    shove = {"shove": {"by": "a", "target": "b"}, "dice": [1, 20]}
    creatures = {"a": {"file": card(SWORD, twice), "with": "quickened"}, "b": {}}
    replay = play(creatures, TURN, use("multiattack"), inner, inner, strike(1), shove, inner)
    rolls = [next(line for line in told(event) if "rolls" in line) for event in replay.events[2:6]]
    assert [line.split()[4] for line in rolls] == ["+5", "+5", "+0", "-5"]
    assert "Multiple attack penalty" in proof(replay.events[4])
    assert codes(replay.events[6]) == ["activity-not-begun"]


@pytest.mark.parametrize(("apart", "bonus"), [(1, "+3"), (3, "+5"), (4, "+3")])
def test_a_shot_in_melee_or_at_long_range(apart, bonus):
    creatures = {"a": {"file": card(BOW), "side": "red", "at": [0, 0]}, "b": {"side": "blue", "at": [apart, 0]}}
    assert f"2 {bonus} =" in proof(play(creatures, strike(2)).events[0])


@pytest.mark.parametrize(
    ("on_save", "damage", "die", "taken"),
    [
        ("half", 19, 10, 9),
        ("half", 29, 10, 10),
        ("half", 29, 20, 0),
        ("half", 29, 9, 29),
        ("half", 29, 1, 58),
        ("negates", 29, 10, 0),
    ],
)
def test_a_power(on_save, damage, die, taken):
    blast = {"name": "Blast", "cost": 2, "ranged": 6, "damage": damage, "save": "will", "on-save": on_save}
    replay = play({"a": card(blast | {"conditions": "rattled"}), "b": card(hp=100)}, use("blast", die, target="b"))
    assert (100 - hp(replay), conditions(replay)) == (taken, ["rattled"] * (die < 10))


def test_an_area_finds_its_targets_and_its_uses_run_out():
    breath = {"name": "Breath", "cost": 2, "uses": 1, "area": {"shape": "line", "size": 3}, "damage": 5}
    creatures = {"a": {"file": card(breath), "at": [0, 0]}, "b": {"at": [2, 0]}, "c": {"at": [0, 2]}}
    replay = play(creatures, use("breath", at=[3, 0]), use("breath", at=[3, 0]))
    assert (hp(replay), hp(replay, "c"), codes(replay.events[1])) == (25, 30, ["is-used-up"])


def test_a_rider_a_follow_up_and_extra_damage():
    fangs = SWORD | {"rider": {"conditions": "sickened", "save": "fortitude"}, "follow-up": "prone"}
    sneak = {"name": "Sneak", "extra-damage": {"off-guard": 3}}
    replay = play(
        {"a": card(fangs, sneak), "b": {}}, strike(10, 2), {"follow-up": "a"}, {"follow-up": "a"}, strike(8, 19)
    )
    assert (hp(replay), conditions(replay)) == (7, ["off-guard", "prone", "sickened"])
    assert legal(replay) == [True, True, False, True]


@pytest.mark.parametrize(("action", "result"), [("grapple", "grabbed"), ("trip", "prone")])
def test_the_fight_roll_is_the_power_of_a_maneuver(action, result):
    event = {action: {"by": "a", "target": "b"}}
    assert result in conditions(play(TWO, event | {"dice": [12, 11]}))
    assert conditions(play(TWO, event | {"dice": [12, 12]})) == []
    assert codes(play({"a": {}, "b": card(size="huge")}, event).events[0]) == ["is-too-large"]


def test_a_grab_ends_out_of_reach():
    creatures = {"a": {"side": "red", "at": [0, 0]}, "b": {"side": "blue", "at": [1, 0], "with": "grabbed"}}
    replay = play(creatures, {"shove": {"by": "a", "target": "b"}, "dice": [15, 2]})
    assert (replay.standing.creatures["b"]["at"][0], conditions(replay)) == (2, [])


@pytest.mark.parametrize(("die", "left"), [(3, ["rattled"]), (4, [])])
def test_escape(die, left):
    event = {"escape": {"by": "b", "condition": "rattled"}, "dice": die}
    assert conditions(play({"b": {"with": "rattled"}}, event)) == left


def test_a_card_may_have_a_condition_of_its_own():
    escape = {"escape": {"by": "b", "condition": "charmed"}, "dice": 6}
    replay = play({"a": card(SWORD | {"conditions": "charmed"}), "b": {}}, strike(10), escape)
    assert (legal(replay), conditions(replay)) == ([True, True], [])
    assert "charmed" in replay.unevaluated[0]


def test_skill_checks():
    def check(skill):
        return {"check": {"by": "a", "statistic": skill, "power": 15}, "dice": 10}

    person = play({"a": card(skills="stealth")}, check("stealth"), check("arcana"))
    assert [event.details["degree"] for event in person.events] == ["success", "failure"]
    assert legal(play({"a": card(skills="stealth", traits="mindless")}, check("stealth"), check("arcana"))) == [
        True,
        False,
    ]


@pytest.mark.parametrize(("spender", "first", "second", "left"), [("a", 2, 10, 20), ("b", 20, 2, 30)])
def test_a_hero_point_rerolls(spender, first, second, left):
    again = {"hero-point": spender, "dice": second}
    replay = play(TWO | {spender: {"hero-points": 1}}, strike(first), again, strike(1), again)
    assert (hp(replay), codes(replay.events[3])) == (left, ["no-hero-point"])


def cast(spell, kind="cast"):
    return {kind: {"by": "a", "spell": spell, "target": "b"}}


ZAP = {"name": "Zap", "cost": 1, "ranged": 6, "rank": 1, "damage": 5, "heighten": {"every": 2, "damage": 5}}
MEND = {"name": "Mend", "cost": 1, "ranged": 6, "rank": 1, "healing": 1, "heighten": {"healing": 2}}


def test_a_spontaneous_caster_shares_its_slots_and_heightens():
    spells = [ZAP, MEND, ZAP | {"name": "Spark", "cantrip": True}, ZAP | {"name": "Storm", "rank": 5, "cantrip": True}]
    caster = card(caster={"rank": 4, "slots": 2}, spells=spells)
    replay = play({"a": caster, "b": {}}, *map(cast, ["zap", "mend", "zap", "spark", "storm"]))
    assert (legal(replay), hp(replay)) == ([True, True, False, True, False], 30 - 10 + 7 - 10)


def test_a_prepared_spell_is_sustained_without_a_use_until_a_turn_is_missed():
    caster = card(caster={"rank": 1}, spells=[ZAP | {"uses": 1, "sustain": 1}])
    sustain = cast("zap", "sustain")
    replay = play({"a": caster, "b": {}}, TURN, cast("zap"), sustain, TURN, sustain, TURN, TURN, sustain, cast("zap"))
    assert [event.number for event in replay.events if not event.legal] == [3, 8, 9]
    assert hp(replay) == 20


def test_the_opponent_cannot_choose_a_limited_feature():
    caster = {"file": card(caster={"rank": 1}, spells=[ZAP | {"uses": 1}]), "with": "confused"}
    replay = play({"a": caster, "b": {}}, TURN, cast("zap"), {"interact": "a"}, cast("zap"))
    assert legal(replay) == [True, False, True, True]


GUARD = {"file": card(SWORD, "Reactive Strike"), "side": "blue", "at": [1, 0]}
PUNISH = {"reactive-strike": "b", "dice": 10}


@pytest.mark.parametrize(("to", "left"), [([0, 1], 30), ([-2, 0], 20)])
def test_a_move_provokes_only_out_of_reach(to, left):
    replay = play({"a": {"side": "red", "at": [0, 0]}, "b": GUARD}, {"stride": {"by": "a", "to": to}}, PUNISH)
    assert (hp(replay, "a"), legal(replay)) == (left, [True, left == 20])


def test_a_shot_provokes_one_reaction_which_may_stop_it():
    archer = {"file": card(BOW), "side": "red", "at": [0, 0]}
    assert legal(play({"a": archer, "b": GUARD}, TURN, strike(1), PUNISH, strike(1), PUNISH)) == [True] * 4 + [False]
    assert hp(play({"a": archer | {"hp": 10}, "b": GUARD}, strike(20), PUNISH)) == 30
    assert codes(play({"a": archer, "b": GUARD | {"with": "slowed"}}, strike(1), PUNISH).events[1]) == ["cannot-react"]


def test_a_retributive_strike():
    champion = {"file": card(SWORD, "Retributive Strike"), "side": "blue", "at": [0, 1]}
    creatures = {"a": {"side": "red", "at": [0, 0]}, "b": {"side": "blue", "at": [1, 0]}, "c": champion}
    replay = play(creatures, strike(10), {"retributive-strike": "c", "dice": 10})
    assert (hp(replay), hp(replay, "a")) == (23, 20)


def test_shield_block_and_ferocity():
    shield = card({"name": "Shield Block", "cost": "reaction", "blocks": 4})
    assert hp(play({"a": {}, "b": shield}, strike(10), {"shield-block": "b"})) == 24
    boar = {"a": {}, "b": {"file": card("Ferocity"), "hp": 5}}
    assert [hp(play(boar, strike(10), {"ferocity": "b", "dice": die})) for die in (3, 4)] == [0, 1]


def test_swallowing():
    maw = {"name": "Swallow Whole", "largest": "medium", "damage": 4, "types": "bludgeoning"}
    creatures = {"a": card(SWORD, maw, size="huge"), "b": {"with": "grabbed"}}
    events = [use("swallow-whole", 2, target="b"), strike(10), {"turn": "b"}]
    inside = play(creatures, *events)
    assert (hp(inside), legal(inside), inside.standing.creatures["b"]["action_points"]) == (22, [True, False, True], 1)
    climb = {"escape": {"by": "b", "condition": "swallowed"}, "dice": 10}
    for way_out in (climb, strike(18, by="b", target="a")):
        assert conditions(play(creatures, *events, way_out)) == []
