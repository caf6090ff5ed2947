import json

import pytest

from commands import CHECKOUT, run
from ruleslawyer import KnowledgeBase, Situation

FIGHTER = "examples/pf2e/fighter.json"


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase([CHECKOUT / "examples/swse/packs"]) as loaded:
        yield loaded


def flat(slug, selector, value, kind="status", **more):
    return {"key": "FlatModifier", "slug": slug, "selector": selector, "type": kind, "value": value, **more}


def fighter_with(base, *rules):
    document = json.loads((CHECKOUT / FIGHTER).read_text(encoding="utf-8"))
    document["items"].append({"_id": "charm00000000001", "name": "Charm", "type": "effect", "system": {"rules": rules}})
    return base.load(document)


def causes(answer, name):
    return [
        (each.kind, (each.after or each.before or each).label, each.change) for each in answer.statistics[name].causes
    ]


def test_each_thing_that_can_happen_to_a_modifier(base):
    creature = fighter_with(
        base,
        flat("small", "will", 1, label="Small"),
        flat("calm", "reflex", 1, "item", label="Calm", predicate=[{"not": "self:condition:prone"}]),
        flat("low", "fortitude", 1, "item", label="Low", predicate=["self:condition:prone"]),
    )
    answer = creature.differences(Situation(with_items=["heroism=6", "bless", "prone"]))
    assert sorted(causes(answer, "will")) == [("came", "Heroism", 2), ("lost", "Small", -1)]
    assert (
        next(each for each in answer.statistics["will"].causes if each.kind == "lost").after.beaten_by.slug == "heroism"
    )
    assert ("stopped", "Calm", -1) in causes(answer, "reflex")
    assert ("started", "Low", 1) in causes(answer, "fortitude")
    assert ("idle", "Bless", 0) in causes(answer, "attack:longsword")
    assert "hp" not in answer.statistics


def test_a_modifier_wins_when_its_rival_goes(base):
    before = fighter_with(base, flat("small", "will", 1, label="Small"), flat("big", "will", 3, label="Big"))
    after = fighter_with(base, flat("small", "will", 1, label="Small"))
    answer = before.differences(other=after)
    assert list(answer.statistics) == ["will"]
    assert (answer.statistics["will"].change, causes(answer, "will")) == (
        -2,
        [("went", "Big", -3), ("won", "Small", 1)],
    )


@pytest.mark.parametrize(
    ("file", "situation"),
    [
        ("pf2e/cleric.json", Situation(with_items=["enfeebled=4", "drained=2"], without_items=["trident"])),
        ("pf2e/torva.yaml", Situation(at_level=13, train={"arcana": "expert"}, nth_attack=2, with_items=["dagger"])),
        ("swse/soldier.yaml", Situation(with_items=["condition-step=3"], without_items=["Improved Armored Defense"])),
    ],
)
def test_the_causes_add_up_to_what_two_sheets_show(base, file, situation):
    creature = base.load(CHECKOUT / "examples" / file)
    before, after = creature.sheet().statistics, creature.sheet(situation).statistics
    found = creature.differences(situation).statistics
    assert {name for name, each in found.items() if not (each.before and each.after)} == set(before) ^ set(after)
    moved = {
        name: (after[name].total or after[name].average or 0) - (before[name].total or before[name].average or 0)
        for name in set(before) & set(after)
    }
    assert any(moved.values())
    for name, change in moved.items():
        parts = found[name].causes if name in found else ()
        assert sum(cause.change for cause in parts) == change, name
        assert before[name].formula or "minimum" not in [cause.kind for cause in parts]


def test_the_least_damage_of_a_hit_is_a_cause(base):
    answer = fighter_with(base).differences(Situation(with_items=json.dumps(flat("curse", "damage", -9))))
    assert answer.statistics["damage:shortbow"].change == -2.5
    assert [(each.kind, each.change) for each in answer.statistics["damage:shortbow"].causes] == [
        ("came", -9),
        ("minimum", 6.5),
    ]


def test_lists_dice_and_new_statistics_in_the_terminal():
    rules = [
        {"key": "Resistance", "type": "fire", "value": 5},
        {"key": "BaseSpeed", "selector": "fly", "value": 30},
        {"key": "DamageDice", "selector": "longsword-damage", "diceNumber": 1, "dieSize": "d6", "damageType": "cold"},
        flat("odd", "ac", 1, label="[red]Odd\x1b", predicate=["moonlight"]),
    ]
    text = run("sheet", FIGHTER, "--diff", "--with", json.dumps(rules)).out
    for expected in ("resistances  none → fire 5", "New\n  fly-speed", "average 13 → 16.5", "[red]Odd\\x1b", "on ac"):
        assert expected in text


def test_two_files_as_json():
    (answer,) = run("sheet", "--diff", FIGHTER, "examples/pf2e/rogue.json", "--json").objects
    ac = answer["statistics"]["ac"]
    assert (answer["format"], answer["before"]["name"], answer["name"]) == (1, "Torva Anvilsnore", "Pip Nettlewhistle")
    assert (ac["before"]["total"], ac["after"]["total"], ac["change"]) == (23, 20, -3)
    assert sum(cause["change"] for cause in ac["causes"]) == -3
    assert answer["statistics"]["attack:longsword"]["after"] is None


@pytest.mark.parametrize(
    ("words", "message"),
    [([], "nothing to compare"), ([FIGHTER] * 2, "not 3"), (["--order"], "--order"), (["gone.json"], "gone.json")],
)
def test_what_cannot_be_compared(words, message):
    result = run("sheet", "--diff", FIGHTER, *words)
    assert (result.status, message in result.err) == (2, True)


def test_creatures_of_two_games_are_not_compared():
    result = run("sheet", "--diff", FIGHTER, "examples/swse/scout.yaml", "--packs", "examples/swse/packs")
    assert (result.status, result.out) == (2, "")
    assert "different games" in result.err
