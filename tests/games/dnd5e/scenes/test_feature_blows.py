"""What a feature sees of a blow: who dealt it, how much it was, and which of its types."""

import pytest

from games.dnd5e.scenes.featuring import attribute, effect, feature, use
from games.dnd5e.scenes.fighting import brute, fight, strike
from playing import codes

MIXED = {"damage": {"to": "a", "amounts": {"slashing": 2, "fire": 4, "cold": 8}}}


@pytest.mark.parametrize(
    ("conditions", "seen"),
    [
        ([], [14]),
        (["(DAMAGE.TYPE,fire,==)"], [4]),
        (["(DAMAGE.TYPE,fire,==,DAMAGE.TYPE,cold,==,|)"], [12]),
        (["(DAMAGE.TYPE,radiant,==,!)"], [14]),
        (["(DAMAGE.TYPE,fire,==,!)"], []),
    ],
)
def test_a_blow_of_several_types_sets_a_feature_off_once(conditions, seen):
    tally = feature("damaged", "Set RUST = (RUST,DAMAGE.AMOUNT,+)", conditions=conditions)
    replay = fight({"a": brute(features=[tally])}, MIXED)
    assert codes(replay.events[0]).count("feature-fires") == len(seen)
    assert (attribute(replay, "a", "rust") or 0, attribute(replay, "a", "damage.amount")) == (sum(seen), 14)


@pytest.mark.parametrize(
    ("given", "lost"),
    [
        (feature("damaged", "Reduce incoming damage by 7"), 7),
        (feature("passive", "Reduce incoming damage by 3"), 11),
        (feature("passive", "Reduce incoming damage by 7", conditions="(DAMAGE.TYPE,fire,==)"), 10),
    ],
)
def test_a_reduction_counts_once_for_a_blow(given, lost):
    assert fight({"a": brute(features=[given])}, MIXED).creatures["a"]["hp"] == 30 - lost


@pytest.mark.parametrize(
    ("given", "left"),
    [
        (feature("hits, creature, self", "Reduce incoming damage by (DAMAGE.AMOUNT,2,/)"), [17, 30]),
        (feature("hits, creature, self", effect("Inflict (DAMAGE.AMOUNT)d1 fire damage", "creature")), [14, 24]),
        (feature("damaged, self", effect("Inflict 2d1 fire damage", "creature")), [14, 28]),
        (feature("hits, any, self", "Regain (DAMAGE.AMOUNT) hp"), [20, 30]),
    ],
)
def test_a_hit_brings_its_damage_and_its_dealer(given, left):
    replay = fight({"a": brute(now=20, features=[given]), "b": brute()}, strike("b", "a", 15, 4))
    assert [each["hp"] for each in replay.creatures.values()] == left


def test_damage_effects_in_a_row_are_one_blow_rolled_once():
    gust = feature("free", *[effect(f"Inflict {dice} cold damage", "creatures") for dice in ("1d6", "3d1")])
    cast = {"a": brute(features=[gust]), "b": brute(resistances=["cold"]), "c": brute()}
    replay = fight(cast, use("a", "trait", 5))
    assert ([each["hp"] for each in replay.creatures.values()], replay.events[0].dice) == ([30, 26, 22], (5,))


def test_effects_that_are_alike_add_up():
    twice = feature("hits", *[effect("Inflict 1d1 fire damage", "creature"), "Deal +1 weapon die damage"] * 2)
    assert fight({"a": brute(features=[twice]), "b": brute()}, strike("a", "b", 15, 1, 2, 3)).creatures["b"]["hp"] == 20
