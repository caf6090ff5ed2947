import pytest

from games.pf2e.builders import change, feat, item, rule
from games.pf2e.scenes.harm_cast import arm, beast, damage, fighter, legal, of, strike, turn
from games.pf2e.scenes.staging import play
from playing import codes

DOWN = damage(18)
HEAL = {"heal": {"to": "hero", "amount": 1}}
REGROWTH = item("action", "Regrowth", rule("FastHealing", type="regeneration", value=5, deactivatedBy=["fire"]))


def state(replay):
    """Dying and wounded, or else that it is dead."""
    hero = of(replay)
    return "dead" if hero["dead"] else (hero["conditions"].get("dying", 0), hero["conditions"].get("wounded", 0))


def suffering(*conditions):
    return {"hero": fighter(**{"with": list(conditions)})}


@pytest.mark.parametrize(
    ("conditions", "blow", "expected"),
    [
        ([], {}, (1, 0)),
        (["wounded=1"], {"critical": True}, (3, 1)),
        (["wounded=3"], {}, "dead"),
        (["doomed=2"], {"critical": True}, "dead"),
        (["wounded=3"], {"nonlethal": True}, (0, 3)),
        ([], {"death": True}, "dead"),
    ],
)
def test_being_knocked_out(conditions, blow, expected):
    assert state(play(suffering(*conditions), damage(18, **blow))) == expected


@pytest.mark.parametrize(("die", "expected"), [(20, (0, 1)), (12, (1, 0)), (11, (3, 0)), (2, "dead")])
def test_a_recovery_check(die, expected):
    assert state(play(suffering("dying=2"), turn("hero", die))) == expected


def test_rules_change_the_recovery_dc_and_the_limit():
    rules = change("subtract", 1, "system.attributes.dying.recoveryDC"), change("add", 1, "system.attributes.dying.max")
    cast = {"hero": fighter(feat(*rules), **{"with": ["dying=3"]})}
    assert state(play(cast, turn("hero", 11), turn("hero", 13))) == (3, 0)


def test_damage_while_dying():
    assert state(play(suffering("dying=1"), damage(2, critical=True))) == (3, 0)


def test_healing_wakes_and_wounds_and_leaves_it_prone():
    hero = of(play(suffering(), DOWN, HEAL, damage(1), HEAL))
    assert (hero["hp"], hero["conditions"]["wounded"], hero["conditions"]["prone"]) == (1, 2, True)
    assert "unconscious" not in hero["conditions"]


def test_a_stable_creature_sleeps_on_and_cannot_be_shaken_awake():
    cast = suffering() | {"ally": beast()}
    replay = play(cast, DOWN, {"stabilize": "hero"}, {"wake": {"by": "ally", "target": "hero"}})
    assert (state(replay), codes(replay.events[2])) == ((0, 1), ["cannot-wake-at-zero"])
    assert "unconscious" in of(replay)["conditions"]


def test_a_stable_creature_comes_round_without_its_weapon():
    cast = {"hero": fighter(arm("Sword", traits=["thrown-10"])), "foe": beast()}
    replay = play(cast, damage(18, nonlethal=True), {"wait": "10 minutes"}, strike("sword:thrown"))
    assert (of(replay)["hp"], codes(replay.events[2])) == (1, ["strike-not-wielded"])


def test_a_sleeper_is_woken_by_damage_or_by_shaking():
    cast = suffering("unconscious") | {"ally": beast()}
    for event in (damage(1), {"wake": {"by": "ally", "target": "hero"}}):
        assert "unconscious" not in of(play(cast, event))["conditions"]


@pytest.mark.parametrize(("die", "expected"), [(14, (0, 1)), (13, (1, 0)), (1, (2, 0))])
def test_first_aid(die, expected):
    aid = {"first-aid": {"by": "ally", "target": "hero"}, "dice": [die + 2 * (die > 1)]}
    assert state(play(suffering("dying=1") | {"ally": fighter()}, aid)) == expected


@pytest.mark.parametrize(("points", "expected"), [(2, (0, 1)), (0, "dead")])
def test_heroic_recovery_spends_every_hero_point(points, expected):
    cast = {"hero": fighter(**{"with": ["dying=3", "wounded=1"], "hero-points": points})}
    replay = play(cast, turn("hero", 5), {"heroic-recovery": "hero"})
    assert (state(replay), of(replay)["hero_points"], legal(replay)) == (expected, 0, [True, bool(points)])


@pytest.mark.parametrize(("amount", "expected"), [(35, (1, 0)), (36, "dead")])
def test_massive_damage(amount, expected):
    assert state(play(suffering(), damage(amount))) == expected


def test_who_uses_the_dying_rules():
    cast = {"mook": beast(), "boss": beast(significant=True), "bones": beast(traits=["undead"])}
    replay = play(cast, damage(40, "mook"), damage(40, "boss"), damage(40, "bones", nonlethal=True))
    assert [of(replay, who)["dead"] for who in cast] == [True, False, True]


def test_the_dead_stay_at_zero():
    replay = play(suffering(), {"slay": "hero"}, HEAL)
    assert (state(replay), of(replay)["hp"]) == ("dead", 0)


def test_doom_alone_can_kill():
    assert state(play(suffering(), {"gain": {"to": "hero", "name": "doomed", "value": 4}})) == "dead"


def test_regeneration_holds_off_death_until_it_is_deactivated():
    blows = [damage(40, critical=True), damage(1, critical=True)]
    assert state(play({"hero": beast(REGROWTH)}, *blows)) == (3, 0)
    assert state(play({"hero": beast(REGROWTH)}, *blows, damage({"fire": 1}))) == "dead"


def test_regeneration_is_off_until_the_end_of_the_next_turn():
    replay = play({"hero": beast(REGROWTH)}, damage({"fire": 20}), turn("hero"), turn("hero"))
    assert ["hp-rise" in codes(event) for event in replay.events] == [False, False, True]
    assert of(replay)["hp"] == 25


def test_a_sleeper_wakes_prone():
    assert of(play(suffering("unconscious"), damage(1)))["conditions"].get("prone")


def test_rage_ends_with_consciousness():
    raging = fighter(item("effect", "Effect: Rage", slug="effect-rage"))
    assert of(play({"hero": raging}, damage(18)))["effects"] == []
