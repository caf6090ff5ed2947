import pytest

from games.pf2e.builders import adventurer, ancestry, armor, character, feat, flat, item, rule, weapon
from ruleslawyer import KnowledgeBase

TUSK = {
    "damage": {"damageType": "piercing", "dice": 2, "die": "d6", "modifier": 3},
    "modifier": 12,
    "traits": ["deadly-d8"],
}
BOAR = {
    "armorClass": {"modifier": "15 + @actor.level"},
    "skills": {"athletics": {"modifier": 9}, "stealth": {"modifier": 8}},
    "speeds": {"land": 20, "swim": 15},
    "size": "lg",
    "senses": {"scent": {"acuity": "imprecise", "range": 20}},
    "tempHP": 6,
    "resistances": [{"type": "cold", "value": 4}],
    "strikes": {"tusk": TUSK},
}
GROWN = [{"start": 4, "value": {"strikes": {"tusk": {"damage": {"dice": 3}}}, "tempHP": 12}}]


def sheet(*rules, rank=2, second=None, **fields):
    form = item("effect", "Boar", rule("BattleForm", overrides=BOAR, **fields), level={"value": rank})
    others = [item("effect", "Mouse", rule("BattleForm", overrides=second))] if second else []
    gear = [adventurer(), ancestry(), armor(), weapon("Club"), feat(*rules)]
    with KnowledgeBase() as base:
        answer = base.load(character(*gear, form, *others, attributes={"str": 4})).sheet()
    assert answer.unevaluated == ()
    return {name: figure.display for name, figure in answer.statistics.items()}


def test_the_form_replaces_what_it_lists():
    found = sheet()
    expected = {"ac": "20", "land-speed": "20 feet", "swim-speed": "15 feet", "stealth": "+8", "size": "large"}
    expected |= {"attack:tusk": "+12", "damage:tusk": "2d6+3 piercing", "temp-hp": "6", "resistances": "cold 4"}
    assert {name: found[name] for name in expected} == expected
    assert "attack:club" not in found and "scent" in found["senses"]


def test_a_better_skill_or_attack_of_ones_own_is_kept():
    assert sheet()["athletics"] == "+11"
    assert sheet(flat(3, "attack", type="item"))["attack:tusk"] == "+14"


def test_only_some_modifiers_reach_a_form():
    kinds = [("status", 1), ("circumstance", 2), ("item", 4), ("untyped", 8), ("item", -1)]
    rules = [flat(value, ["ac", "damage"], type=kind, slug=f"m{value}".replace("-", "n")) for kind, value in kinds]
    dice = rule("DamageDice", selector="damage", diceNumber=1, dieSize="d4")
    found = sheet(*rules, dice, dice | {"dieSize": "d12", "predicate": ["battle-form"]})
    assert (found["ac"], found["damage:tusk"]) == ("22", "2d6+1d12+5 piercing")


@pytest.mark.parametrize("fields", [{"brackets": GROWN}, {"value": {"brackets": GROWN}}])
def test_brackets_go_by_the_effects_level(fields):
    assert [sheet(rank=rank, **fields)["damage:tusk"] for rank in (3, 4)] == ["2d6+3 piercing", "3d6+3 piercing"]


def test_the_first_form_wins():
    assert sheet(second={"armorClass": {"modifier": 30}, "size": "tiny"})["ac"] == "20"
