"""`odds` and `play` rule alike: the amounts that a scene can deal are those that `odds` lists."""

import pytest

from games.p2v.staging import card, play
from ruleslawyer import KnowledgeBase, Situation

HALF = {"cost": 1, "ranged": 6, "damage": 25, "types": ["fire", "cold"], "save": "reflex", "on-save": "half"}
STING = {"strike": True, "rider": {"damage": 15, "types": "poison", "save": "fortitude", "on-save": "half"}}
CURE = {"cost": 1, "melee": 1, "healing": 10}


def change_in_play(user, target, dice):
    event = {"use": {"by": "a", "feature": "blow", "target": "b"}, "dice": dice}
    scene = play({"a": user, "b": {"file": target, "hp": 100}}, event)
    assert scene.events[0].legal
    return scene.standing.creatures["b"]["hp"] - 100


@pytest.mark.parametrize(
    ("feature", "defenses", "rolls"),
    [
        (
            HALF,
            {"resist": {"fire": "1d6"}, "weak": {"cold": 3}},
            [[20], *([d20, d6] for d20 in (1, 9, 10) for d6 in (3, 4))],
        ),
        ({"strike": True, "damage": 4}, {"resist": {"all": "1d6"}}, [[10, 3], [10, 4], [20, 3], [20, 4]]),
        ({"strike": True, "damage": 4, "area": {"shape": "cone", "size": 3}}, {}, [[9], [10], [20]]),
        (HALF | {"types": "fire and cold"}, {"immune": "acid, cold"}, [[1]]),
        (STING, {}, [[9], [10, 10], [10, 9], [20, 9], [20, 1]]),
        (CURE, {}, [[]]),
        (CURE, {"immune": "healing"}, [[]]),
        (CURE, {"features": ["Void Healing"]}, [[]]),
    ],
)
def test_the_same_amounts(feature, defenses, rolls):
    user, target = card({"name": "Blow"} | feature), card(hp=200) | defenses
    with KnowledgeBase() as base:
        odds = base.load(user).odds("damage:blow", Situation(target=target)).damage
    sign = 1 if odds.is_healing else -1
    assert {sign * change_in_play(user, target, dice) for dice in rolls} == set(odds.distribution)


def test_a_critical_hit_doubles_a_rider_only_if_the_strike_has_no_other_damage():
    changes = [change_in_play(card({"name": "Blow", "damage": own} | STING), card(hp=200), [20, 9]) for own in (0, 1)]
    assert changes == [-30, -17]
