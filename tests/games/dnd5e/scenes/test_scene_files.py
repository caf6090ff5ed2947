"""What a scene's file may say, and the errors for what it may not."""

import pytest

from commands import run
from games.dnd5e.scenes.fighting import CLUB, brute, does, fight, script, strike
from ruleslawyer.errors import RulesLawyerError

SPELL = {"spell": "spark", "targets": "a"}


def test_a_formula_in_a_creatures_file_is_worked_out():
    formulas = {"AC": "(13,DEX,+)", "MAXHP": "(CON_SCORE,2,*)", "movespeed": "(AC,5,-)"}
    replay = script(
        {"a": brute(), "b": brute(abilities={"dex": 14, "con": 12}, attributes=formulas)},
        (strike("a", "b", 10), {"degree": "failure"}),
        (strike("a", "b", 11, 2), {"degree": "success"}),
        (does("move", "b", feet=15), "moves-too-far"),
        does("move", "b", feet=10),
    )
    assert replay.creatures["b"]["hp"] == 20


@pytest.mark.parametrize(
    ("creature", "cause"),
    [
        ("wulf", "no creature in the packs is called “wulf”"),
        (brute(now=31), "at most 30"),
        (brute(attributes={"HP": -3}), "below 0"),
        (brute(skills={"athletcs": 3}), "no such skill. Did you mean athletics"),
        (brute(attributes={"SPEED": 3}), "no such attribute"),
        (brute(attributes={"AC": "(1,DEX,/)"}), "the formula for AC of brute has no value"),
        (brute(attributes={"AC": "high"}), "attributes.AC"),
        (brute(condition_immunities=["poison"]), "Did you mean poisoned"),
        (brute(attacks=[CLUB | {"damage": [{"dice": "1d6", "type": "slasing"}]}]), "Did you mean slashing"),
        (brute(attacks=[CLUB | {"damage": [{"dice": "d", "type": "fire"}]}]), "is not damage such as"),
        (brute(with_="prone=2"), "only exhaustion has a level"),
    ],
)
def test_a_mistake_in_a_creature_is_named(creature, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        fight({"a": creature})


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (strike("a", "nobody"), "no creature is called “nobody”"),
        (strike("a", "b", weapon="clb"), "Did you mean club"),
        (strike("a", "b", 21), "21"),
        (strike("a", "b") | {"disrupted": True}, "no such field"),
        (strike("a", "b") | {"trigger": "damage"}, "one of turn-start, turn-end, move"),
        (does("move", "a", feet=5) | {"readied": True}, "only these"),
        (does("move", "a"), "a move has one of"),
        (does("save", "a", ability="con", dc=9, cover="half"), "only to a dex save"),
        (does("cast", "a", concentration=True, **SPELL), "needs `lasts`"),
        (does("cast", "a", save="dex", damage={"fire": "1d8"}, **SPELL), "for a cantrip its `success`"),
        (does("save", "door", ability="dex", dc=9), "rolls no saves"),
        ({"gain": {"to": "a", "condition": "exhaustion"}}, "use `set`"),
        ({"set": {"to": "a", "attribute": "size", "value": 500}}, "up to 100"),
        ({"initiative": ["a", "b", "a"]}, "twice"),
        ({"initiative": {"order": ["a"], "results": {"b": 3}}}, "not both"),
        ({"set": {"to": "a", "attribute": "frightened", "value": 1}}, "use `gain` or `lose`"),
        ({"set": {"to": "a", "attribute": "lighting", "value": "dark"}}, "not a kind of lighting"),
    ],
)
def test_a_mistake_in_an_event_is_named(event, cause):
    with pytest.raises(RulesLawyerError, match=cause):
        fight({"a": brute(), "b": brute()}, event, objects={"door": {}})


def test_a_set_up_that_cannot_be_played_is_reported():
    cast = {"a": brute(at=[0, 0], senses={"tremorsense": 30, "darkvision": 60}), "b": brute(at=[0, 0])}
    replay = fight(cast | {"above": brute(at=[0, 0], elevation=10)}, {"place": {"who": "above", "at": [0, 0]}})
    assert len(replay.unevaluated) == 4 and "what a perceives by tremorsense" in replay.unevaluated
    assert all("may be in the space of" in each for each in replay.events[0].unevaluated)
    with pytest.raises(RulesLawyerError, match=r"objects\.bag\.carried-by: only a creature"):
        fight(cast, objects={"bag": {"carried-by": "bag"}})


def test_the_format_has_a_version_and_a_schema():
    with pytest.raises(RulesLawyerError, match="reads format 1, not 2"):
        fight({"a": brute()}, format=2)
    schema = run("schema", "dnd5e-scene", "--json").objects[0]
    assert schema["properties"]["format"]["default"] == 1
    assert {"strike", "cast", "use", "dice"} <= schema["$defs"]["Event"]["properties"].keys()
