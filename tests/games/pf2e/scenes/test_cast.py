import json

import pytest

from games.pf2e.builders import adventurer, ancestry, character, feat, flat, item, npc, rule
from games.pf2e.scenes.staging import play
from playing import proof
from ruleslawyer import RulesLawyerError, Situation
from ruleslawyer.games.pf2e.scenes import cast
from ruleslawyer.games.pf2e.scenes.schema import whole_file


@pytest.fixture
def settled(monkeypatch):
    """An entry for each time that a creature is prepared and solved."""
    runs, settle = [], cast.settle
    monkeypatch.setattr(cast, "settle", lambda *given, **more: runs.append(1) or settle(*given, **more))
    return runs


def will(who="hero", **fields):
    return {"check": {"by": who, "statistic": "will", **fields}, "dice": 10}


def totals(replay):
    return [event.details["total"] for event in replay.events if "total" in event.details]


def test_a_scene_has_the_numbers_of_why(kb):
    words = ["frightened=2", "spell-effect-heroism=6"]
    expected = kb.load(npc()).why("will", Situation(with_items=words)).total
    assert totals(play({"hero": {"file": npc(), "with": words}}, will())) == [10 + expected] == [16]


def test_stored_conditions_are_in_the_state_and_can_be_left_out():
    frightened = item("condition", "Frightened", flat(-2, "all"), value={"isValued": True, "value": 2})
    replay = play({"a": npc(frightened), "b": {"file": npc(frightened), "without": "frightened"}}, will("a"), will("b"))
    assert totals(replay) == [14, 16]
    assert [each["conditions"] for each in replay.creatures.values()] == [{"frightened": 2}, {}]


def test_conditions_are_as_evaluation_sees_them():
    conditions = play({"hero": {"file": npc(), "with": ["grabbed", "restrained"]}}).creatures["hero"]["conditions"]
    assert set(conditions) == {"restrained", "immobilized", "off-guard"}


def test_rules_see_hit_points_and_the_encounter():
    rules = [flat(2, predicate=[{"lte": ["hp-percent", 50]}]), flat(1, slug="alert", predicate=["encounter"])]
    hurt = {"damage": {"to": "hero", "amounts": {"fire": 20}}}
    assert totals(play({"hero": npc(feat(*rules))}, will(), hurt, will(), {"turn": "hero"}, will())) == [16, 18, 19]


def test_an_opposed_roll_sees_the_other_as_it_is_now():
    bully = character(ancestry(), adventurer(), feat(flat(3, "athletics", predicate=["target:condition:prone"])))
    rolls = [{"check": {"by": "hero", "statistic": "athletics", "target": each, "dc": 10}, "dice": 10} for each in "ab"]
    assert totals(play({"hero": bully, "a": npc(), "b": {"file": npc(), "with": "prone"}}, *rolls)) == [17, 20]


def test_a_repeated_check_is_not_evaluated_again(settled):
    play({"hero": npc()}, will())
    once = len(settled)
    play({"hero": npc()}, *[will()] * 5)
    assert len(settled) == 2 * once


def test_files_are_beside_the_scene_and_one_serves_many(kb, tmp_path):
    (tmp_path / "wolf.json").write_text(json.dumps(npc()))
    (tmp_path / "luck.json").write_text(json.dumps(item("effect", "Luck", flat(1))))
    creatures = {"a": "wolf.json", "b": {"file": "wolf.json", "with": "luck.json"}}
    (tmp_path / "den.json").write_text(
        json.dumps({"game": "pf2e", "creatures": creatures, "events": [will(["a", "b"])]})
    )
    replay = kb.play(tmp_path / "den.json")
    assert [each["effects"] for each in replay.creatures.values()] == [[], ["luck"]]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{file: missing.json}", r"line 3, creatures.hero.file.*missing.json"),
        ("{file: wolf.json, with: frightend}", r"line 3, creatures.hero.*Did you mean frightened"),
        ("{file: wolf.json, with: prone=2}", r"line 3, creatures.hero.with.*has no value"),
        ("{file: wolf.json, equip: crown}", r"line 3, creatures.hero.equip.*no item called"),
        ("{file: wolf.json, sied: foes}", r"line 3.*Did you mean side"),
        ("{file: wolf.json, master: nobody}", r"line 3, creatures.hero.master"),
    ],
)
def test_a_mistake_in_a_creature_has_its_line(kb, tmp_path, entry, cause):
    (tmp_path / "wolf.json").write_text(json.dumps(npc()))
    (tmp_path / "den.yaml").write_text(f"game: pf2e\ncreatures:\n  hero: {entry}\n")
    with pytest.raises(RulesLawyerError, match=cause):
        kb.play(tmp_path / "den.yaml")


def test_the_schema_has_every_part():
    parts = whole_file().model_json_schema()["$defs"]
    assert {"file", "with", "at", "hp"} <= parts["Creature"]["properties"].keys()
    assert {"turn", "flat-check", "dice"} <= parts["Event"]["properties"].keys()


def test_a_rule_that_sees_the_opponent_before_the_roll_still_counts():
    notice = rule("RollOption", option="self:wary", predicate=["origin:condition:prone"])
    bonus = feat(flat(3, "athletics", predicate=["target:wary"]))
    both = {"hero": {"file": character(ancestry(), adventurer(), bonus), "with": "prone"}, "foe": npc(feat(notice))}
    roll = {"check": {"by": "hero", "statistic": "athletics", "target": "foe", "dc": 10}, "dice": 10}
    assert totals(play(both, roll)) == [20]


def test_a_rule_that_cannot_be_evaluated_is_put_down_to_its_owner():
    creatures = {"hero": npc() | {"name": "Hero"}, "foe": npc(feat(rule("Nonsense"), name="Quirk")) | {"name": "Foe"}}
    replay = play(creatures, {"strike": {"by": "hero", "target": "foe", "weapon": "claw"}})
    assert [doubt.partition(":")[0] for doubt in replay.unevaluated] == ["Quirk of Foe"]


def test_a_toggle_is_named_as_a_scene_would_switch_it():
    knack = feat(rule("RollOption", option="braced", toggleable=True), flat(1, predicate=["braced"]))
    assert "`option: [braced]` switches it on" in proof(play({"hero": npc(knack)}, will()).events[0])
    assert play({"hero": npc(knack)}, will(option=["braced"])).events[0].details["total"] == 17


def test_questions_about_one_moment_share_a_preparation(settled):
    troll = npc(feat(flat(2, "healing-received")))
    replay = play({"hero": {"file": troll, "hp": 10}}, {"heal": {"to": "hero", "amount": 5}})
    assert (replay.creatures["hero"]["hp"], len(settled)) == (17, 1)


def test_a_horde_is_evaluated_once_until_one_of_it_differs(settled):
    goblin = npc()
    play({"a": goblin}, will("a"))
    for_one = len(settled)
    assert totals(play(dict.fromkeys("abc", goblin), *map(will, "abc"))) == [16, 16, 16]
    assert len(settled) == 2 * for_one
    scared = {"gain": {"to": "b", "name": "frightened", "value": 2}}
    assert totals(play(dict.fromkeys("abc", goblin), scared, *map(will, "abc"))) == [16, 14, 16]
