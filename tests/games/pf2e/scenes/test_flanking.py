from games.pf2e import builders
from games.pf2e.scenes.onlookers import armor_class, beast, hero, strike
from games.pf2e.scenes.staging import play
from playing import told

PIKE = builders.item("melee", "Pike", bonus={"value": 12}, traits=["reach-10"])
CLAW = strike(weapon="claw")
ALL_ROUND = builders.item("action", "Eyes", builders.change("override", False, "system.attributes.flanking.flankable"))


def clawed(ally, foe=None, attacker=None):
    return play({"hero": attacker or hero(0), "foe": foe or beast(1), "ally": ally}, CLAW).events[0]


def test_opposite_sides_leave_a_foe_off_guard():
    event = clawed(hero(2))
    assert armor_class(event) == 16
    assert "hero and ally flank foe" in told(event)


def test_the_ally_must_be_opposite_in_reach_and_able_to_attack():
    def placed(who, *square):
        return {"place": {"target": who, "to": square}}

    creatures = {"hero": hero(0), "foe": beast(1), "ally": hero(2, 1), "pikeman": hero(4, 0, PIKE)}
    changes = [placed("ally", 3, 0), placed("ally", 3, 3), placed("pikeman", 3, 0)]
    changes.append({"gain": {"to": "pikeman", "name": "restrained"}})
    replay = play(creatures, CLAW, *[each for change in changes for each in (change, CLAW)])
    assert [armor_class(event) for event in replay.events[::2]] == [18, 18, 18, 16, 18]
    assert armor_class(clawed(beast(2))) == 18


def test_opposite_corners_and_large_foes():
    assert armor_class(clawed(hero(2, 2), beast(1, 1))) == 16
    assert armor_class(clawed(hero(3, 1), beast(1, size="lg"))) == 16
    assert armor_class(clawed(hero(2, 2), beast(1, size="lg"))) == 18


def test_above_and_below_a_flying_sphinx():
    sphinx = beast(0, size="lg", elevation=5)
    assert armor_class(clawed(hero(1, 1, elevation=15), sphinx)) == 16
    assert armor_class(clawed(hero(2, elevation=5), sphinx)) == 18


def test_it_helps_no_ranged_attack_and_none_against_the_unflankable():
    assert armor_class(play({"hero": hero(0), "foe": beast(1), "ally": hero(2)}, strike()).events[0]) == 18
    assert armor_class(clawed(hero(2), beast(1, 0, ALL_ROUND))) == 18


def test_the_gm_may_say_who_flanks():
    replay = play({"hero": hero(), "foe": beast()}, {"flanking": {"by": "hero", "target": "foe"}}, CLAW)
    assert armor_class(replay.events[1]) == 16
