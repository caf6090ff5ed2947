"""Range, line of sight, cover, concealment, flanking and areas."""

import pytest

from games.p2v.fielding import after, fault, strip
from games.p2v.staging import card, play
from playing import codes, proof

BOW = {"name": "Bow", "strike": True, "ranged": 6, "damage": 10, "types": "piercing"}


def shoot(*terrain, at=(5, 0), dice=(), others=None, archer=None, target=None, **scene):
    creatures = {"a": {"at": [0, 0], "file": archer or card(BOW)}, "b": {"at": list(at), **(target or {})}}
    strike = {"strike": {"by": "a", "target": "b"}, "dice": list(dice)}
    return play(creatures | (others or {}), strike, terrain=list(terrain), **scene)


def checks(replay):
    return [code for code in codes(replay.events[0]) if code.startswith(("cover", "concealment"))]


def hurt(replay):
    assert replay.events[0].legal, proof(replay.events[0])
    return sorted(who for who, creature in replay.standing.creatures.items() if creature["hp"] < 30)


def blast(shape, size, at, others, *terrain, save="will", dice=(), reach=None, **scene):
    power = {
        "name": "Blast",
        "cost": 1,
        "area": {"shape": shape, "size": size},
        "save": save,
        "damage": 10,
        "types": "fire",
    } | (reach or {})
    creatures = {
        "a": {"at": [0, 0], "file": card(power, power=40)},
        **{who: {"at": each} for who, each in others.items()},
    }
    event = {"use": {"by": "a", "feature": "blast", **({"at": at} if at else {})}, "dice": list(dice)}
    return play(creatures, event, terrain=list(terrain), **scene)


def test_range_counts_diagonals_alternately():
    assert shoot(at=(4, 4)).events[0].legal
    assert fault(shoot(at=(5, 4))) == "beyond-range"
    assert fault(shoot(at=(2, 0), archer=card())) == "beyond-melee"


@pytest.mark.parametrize("terrain", [strip("wall", 2), strip("darkness", 2), strip("wall", 2, border=[1, 0])])
def test_solid_and_opaque_terrain_block_sight(terrain):
    assert fault(shoot(terrain)) == "no-line-of-sight"


def test_a_creature_ignores_the_terrain_that_it_stands_on():
    assert checks(shoot(strip("darkness", 0), strip("fog", 5), strip("undergrowth", 5), dice=[12])) == []


def test_each_piece_calls_for_one_check_and_the_first_one_takes_the_attack():
    pieces = strip("undergrowth", 2, 3), strip("low-wall", 4)
    assert hurt(shoot(*pieces, dice=[2, 2, 12])) == ["b"]
    stopped = shoot(*pieces, dice=[2, 1])
    assert (checks(stopped), hurt(stopped)) == (["cover-is-passed", "cover-is-hit"], [])


def test_thin_cover_beside_the_attacker_does_not_count():
    assert checks(shoot(strip("low-wall", 1))) == []
    assert len(checks(shoot(strip("undergrowth", 1, 2)))) == 1


def test_a_creature_that_gives_cover_can_be_hit_and_the_reading_is_named():
    replay = shoot(others={"c": {"at": [3, 0]}}, dice=[1, 12])
    assert hurt(replay) == ["c"]
    assert "equal or larger" in proof(replay.events[0])
    goblin = {"c": {"at": [3, 0], "file": card(size="small")}}
    assert checks(shoot(others=goblin)) == []
    assert len(checks(shoot(others=goblin, **{"cover-from": "smaller"}))) == 1


def test_concealment_spoils_a_strike_on_a_one():
    assert hurt(shoot(strip("fog", 1), dice=[1])) == []
    assert hurt(shoot(strip("fog", 1), dice=[2, 12])) == ["b"]


def test_the_invisible_cannot_be_targeted_without_a_sense_for_it():
    unseen = {"with": ["invisible"]}
    assert fault(shoot(target=unseen)) == "cannot-see-invisible"
    assert hurt(shoot(target=unseen, archer=card(BOW, {"name": "Truesight"}), dice=[12])) == ["b"]
    assert checks(shoot(at=(1, 0), target=unseen, archer=card(BOW, {"name": "Scent"}), dice=[1])) == [
        "concealment-spoils"
    ]


def test_height_sees_over_what_blocks_on_the_level():
    tower, parapet = {"squares": [[0, 0]], "elevation": 3}, strip("wall", 2, height=1)
    assert fault(shoot(parapet, at=(4, 0))) == "no-line-of-sight"
    over = shoot(parapet, tower, at=(4, 0), dice=[12])
    assert (checks(over), hurt(over)) == ([], ["b"])
    assert fault(shoot({"from": [2, -8], "to": [2, 8], "elevation": 2})) == "no-line-of-sight"


@pytest.mark.parametrize(
    ("ally", "is_flanked"),
    [({"at": [2, 0]}, True), ({"at": [1, 1]}, False), ({"at": [3, 0]}, False), ({"at": [2, 0], "hp": 0}, False)],
)
def test_flanking(ally, is_flanked):
    creatures = {"a": {"at": [0, 0], "side": "red"}, "b": {"at": [1, 0], "side": "blue"}, "c": {"side": "red", **ally}}
    assert (after(play(creatures, {"strike": {"by": "a", "target": "b"}, "dice": [8]}), "b")["hp"] < 30) == is_flanked


def test_the_four_areas():
    field = {"b": [1, 1], "c": [3, 0], "d": [0, 2], "e": [5, 0]}
    assert hurt(blast("emanation", 1, None, field)) == ["b"]
    assert hurt(blast("line", 4, [1, 0], field)) == ["c"]
    assert hurt(blast("cone", 3, [1, 0], field)) == ["c"]
    assert hurt(blast("burst", 2, [4, 0], field, reach={"ranged": 6})) == ["c", "e"]
    assert fault(blast("burst", 2, [9, 0], field, reach={"ranged": 6})) == "burst-beyond-range"


def test_an_area_ignores_opaque_terrain_but_not_solid():
    assert hurt(blast("emanation", 4, None, {"b": [3, 0], "c": [-3, 0]}, strip("wall", 2), strip("darkness", -2))) == [
        "c"
    ]


def test_cover_applies_to_an_area_against_reflex_and_nobody_is_caught_twice():
    replay = blast("line", 6, [1, 0], {"b": [2, 0], "c": [4, 0]}, save="reflex", dice=[1, 5])
    assert (hurt(replay), after(replay, "b")["hp"]) == (["b"], 10)


def test_gridless_ranges_run_from_base_to_base():
    assert shoot(at=(7, 0), gridless=True).events[0].legal
    assert fault(shoot(at=(7.1, 0), gridless=True)) == "beyond-range"
    assert shoot(at=(1.9, 0), archer=card(), gridless=True).events[0].legal
    assert fault(shoot(at=(2, 0), archer=card(), gridless=True)) == "beyond-melee"


def test_gridless_areas_are_round():
    field = {"b": [2.1, 2.1], "c": [3.1, 0], "d": [0, -2]}
    assert hurt(blast("emanation", 2, None, field, gridless=True)) == ["b", "d"]
    assert hurt(blast("line", 4, [5, 0], field, gridless=True)) == ["c"]
    assert hurt(blast("cone", 3, [5, 0], field, gridless=True)) == ["b", "c"]
