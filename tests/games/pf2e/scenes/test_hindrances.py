"""Where movement meets sight, holds, reactions and feats."""

import re

import pytest
from tests.games.pf2e.builders import feat, item
from tests.games.pf2e.scenes.movers import does, faults, mover, now, patch

from commands import CHECKOUT
from games.pf2e.scenes.staging import play
from playing import proof, told

EXAMPLES = CHECKOUT / "examples/pf2e"
GHOST = {"traits": ["incorporeal"]}


def test_all_ground_is_difficult_to_the_blinded():
    events = does("stride", to=[3, 0]), does("step", to=[1, 0]), does("stride", to=[2, 0])
    replay = play({"a": mover([0, 0], with_=["blinded"])}, *events)
    assert (faults(replay), replay.events[2].details["feet"]) == (["route-too-long", "step-into-difficult", None], 20)
    assert "a is blinded, so all ground is difficult terrain" in proof(replay.events[0])


def test_darkness_slows_only_a_creature_that_cannot_see_in_it():
    cast = {"a": mover([0, 0]), "dwarf": {"file": str(EXAMPLES / "fighter.json"), "at": [0, 1]}}
    walks = does("stride", to=[1, 0]), does("stride", "dwarf", to=[1, 1])
    torch = {"light": {"at": [30, 30], "radius": 5}}
    replay = play(cast, *walks, torch, does("stride", to=[2, 0]), light="darkness")
    assert [event.details.get("feet") for event in replay.events] == [10, 5, None, 5]
    assert "some of the map is lit" in replay.events[3].unevaluated[0]


def test_matter_does_not_stop_an_incorporeal_creature():
    cast = {"a": mover([0, 0], **GHOST), "b": mover([2, 0])}
    walks = does("stride", path=[[1, 0], [2, 0]]), does("stride", path=[[1, 0], [2, 0], [3, 0]])
    back = does("grapple", "b", target="a"), does("stride", "b", path=[[3, 0], [4, 0]])
    replay = play(cast, *walks, *back, terrain=[patch("wall", [1, 0])])
    assert faults(replay) == ["space-taken", None, "deed-passes-through", None]


@pytest.mark.parametrize(
    "danger", [patch("hazardous", [1, 1], damage="3 fire"), patch("ground", [1, 1], elevation=-20)]
)
def test_a_push_can_end_in_danger_and_a_reposition_cannot(danger):
    reposition = does("reposition", dice=[15], target="b", to=[1, 1])
    push = {"push": {"target": "b", "feet": 5, "to": [1, 1]}}
    replay = play({"a": mover([0, 0]), "b": mover([1, 0])}, reposition, push, terrain=[danger])
    assert (faults(replay), now(replay, "b")["hp"] < 40) == (["led-into-danger", None], True)


def test_the_gm_is_told_of_a_move_that_is_cut_short_in_a_friends_space():
    cast = {"a": mover([0, 0], side="party"), "b": mover([1, 0], side="party")}
    stride = does("stride", dice=[10], path=[[1, 0], [2, 0]])
    replay = play(cast, stride, terrain=[patch("uneven", [2, 0], dc=15)])
    assert now(replay)["at"] == [1, 0]
    assert replay.unevaluated == ("a is in the space of b; the GM decides who gives way, and `place` moves it",)


def test_the_gm_is_told_of_creatures_that_begin_without_room():
    cast = {"a": mover([0, 0], size="lg"), "b": mover([1, 1]), "c": mover([4, 0]), "ghost": mover([5, 0], **GHOST)}
    notes = play(cast, terrain=[patch("wall", [4, 0], [5, 0])]).unevaluated
    assert sorted(re.split("[;,]", note)[0] for note in notes) == ["a is in the space of b", "c begins inside a wall"]


def test_one_move_is_one_trigger_for_each_creature():
    cast = {"a": mover([1, -1], side="foes"), "b": mover([0, 0], feat(name="Reactive Strike", slug="reactive-strike"))}
    reaction = does("reactive-strike", "b", dice=[2], target="a", weapon="axe")
    replay = play(cast, does("stride", path=[[1, 0], [1, 1], [1, 2]]), reaction, reaction)
    assert ([event.legal for event in replay.events], now(replay)["at"]) == ([True, True, False], [1, 2])


def test_a_dead_mount_takes_no_command():
    cast = {"a": mover(riding="horse"), "horse": mover([0, 0], size="lg", traits=["animal"])}
    assert faults(play(cast, {"slay": {"target": "horse"}}, does("command", target="horse")))[1] == "deed-on-the-dead"


def test_cat_fall_shortens_a_fall():
    replay = play({"a": {"file": str(EXAMPLES / "rogue.json")}}, does("fall", feet=30))
    assert "the fall of a counts as 20 feet, for 10 bludgeoning damage" in told(replay.events[0])


def test_breath_control_lengthens_a_breath():
    diver = mover(None, feat(name="Breath Control", slug="breath-control"), surroundings="underwater")
    assert now(play({"a": diver}))["air"] == 7 * 25


def test_underwater_fire_cannot_be_used_and_a_spell_takes_all_the_air():
    cast = {"a": {"file": str(EXAMPLES / "cleric.json"), "surroundings": "underwater"}, "b": mover()}
    flame = does("action", name="kindle", cost=1, traits=["fire"])
    replay = play(cast, flame, does("cast", dice=[2], spell="divine-lance", target="b"))
    assert (faults(replay), now(replay)["air"]) == (["no-fire-underwater", None], 0)
    assert any("is no Strike" in doubt for doubt in replay.unevaluated)


def test_a_proof_names_no_flag_that_play_lacks():
    lurker = {"file": str(EXAMPLES / "bog-lurker.json"), "option": ["terrain:swamp"]}
    text = proof(play({"a": lurker}, does("check", statistic="stealth")).events[0])
    assert ("it holds at this point of the scene" in text, "--option" in text) == (True, False)


def test_a_flaming_weapon_deals_only_its_physical_damage_underwater():
    rolls = {"0": {"damage": "1d4", "damageType": "slashing"}, "1": {"damage": "1d6", "damageType": "fire"}}
    brand = item("melee", "Brand", bonus={"value": 12}, damageRolls=rolls)
    cast = {"a": mover(None, brand, surroundings="underwater"), "b": mover()}
    (event,) = play(cast, does("strike", dice=[15, 3], target="b", weapon="brand")).events
    assert (event.details["damage"], event.dice) == (3, (15, 3))
    assert "a is underwater, and deals no fire damage" in told(event)


def test_from_a_tall_mount_a_reach_of_15_feet_gets_10_even_diagonally():
    rolls = {"0": {"damage": "1d4", "damageType": "piercing"}}
    pole = item("melee", "Pole", traits=["reach-15"], bonus={"value": 12}, damageRolls=rolls)
    cast = {"a": mover(None, pole, riding="horse"), "horse": mover([0, 0], size="lg"), "b": mover([3, 3])}
    strikes = [does("strike", dice=[2], target=target, weapon="pole") for target in "bc"]
    assert faults(play(cast | {"c": mover([4, 0])}, *strikes)) == [None, "strike-out-of-reach"]


def test_the_table_of_sizes_gives_each_its_space():
    squares = {"tiny": 1, "sm": 1, "med": 1, "lg": 2, "huge": 3, "grg": 4}
    cast = {size: mover([5 * place, 0], size=size) for place, size in enumerate(squares)}
    assert {token.id: token.squares for token in play(cast).standing.tokens} == squares
