"""The starter packs and the example creatures, against totals worked from the rules and against a compendium."""

import json
from pathlib import Path

import pytest

from ruleslawyer import KnowledgeBase, Situation
from ruleslawyer.resources import KB

EXAMPLES = Path(__file__).parents[2] / "examples" / "pf2e"
STARTERS = {
    item["name"]: item
    for file in sorted((KB / "pf2e" / "packs").rglob("*.json"))
    for item in json.loads(file.read_text(encoding="utf-8"))
}

# A check is level + rank bonus + attribute + the rest.
TOTALS = {
    "fighter": {  # Str +4, Dex +2, Con +4, Int +0, Wis +3, Cha -1
        "hp": 10 + 5 * (10 + 4) + 5,  # Toughness
        "ac": 10 + 5 + 2 + 0 + 6,  # Full plate caps Dexterity at 0.
        "fortitude": 5 + 4 + 4,
        "reflex": 5 + 4 + 2,
        "will": 5 + 4 + 3,
        "perception": 5 + 4 + 3,
        "athletics": 5 + 4 + 4,
        "intimidation": 5 + 4 - 1,
        "stealth": 2,
        "warfare-lore": 5 + 2 + 0,
        "class-dc": 10 + 5 + 2 + 4,
        "land-speed": 20,  # Unburdened Iron
        "attack:longsword": 5 + 6 + 4 + 1,
        "attack:shortbow": 5 + 4 + 2,
    },
    "rogue": {  # Str +0, Dex +4, Con +1, Int +1, Wis +1, Cha +2
        "hp": 6 + 3 * (8 + 1),
        "ac": 10 + 3 + 2 + 4 + 1,
        "fortitude": 3 + 2 + 1,
        "reflex": 3 + 4 + 4,
        "will": 3 + 4 + 1,
        "perception": 3 + 4 + 1,
        "stealth": 3 + 4 + 4,
        "thievery": 3 + 4 + 4 + 1,  # Charlatan's gloves
        "deception": 3 + 2 + 2,
        "puddlegate-lore": 3 + 2 + 1,
        "class-dc": 10 + 3 + 2 + 4,
        "land-speed": 25 + 5,  # Fleet
        "attack:rapier": 3 + 2 + 4,
        "attack:dagger:thrown": 3 + 2 + 4,
    },
    "cleric": {  # Str +2, Dex +1, Con +2, Int +0, Wis +4, Cha +0
        "hp": 8 + 8 + 2,
        "ac": 10 + 1 + 2 + 1 + 3,
        "fortitude": 1 + 4 + 2,
        "reflex": 1 + 2 + 1,
        "will": 1 + 4 + 4,
        "perception": 1 + 2 + 4,
        "religion": 1 + 2 + 4,
        "medicine": 1 + 2 + 4,
        "diplomacy": 1 + 2 + 0,
        "spell-attack": 1 + 2 + 4,
        "spell-dc": 10 + 1 + 2 + 4,
        "land-speed": 25,
        "attack:trident": 1 + 2 + 2,  # Martial, so trained only because the deity favors it.
    },
    "bog-lurker": {"hp": 70, "ac": 20, "fortitude": 14, "perception": 11, "stealth": 10, "attack:jaws": 14},
}

# What a situation changes on the fighter's sheet. A zero is a statistic that must stay as it was.
CHANGES = [
    (Situation(with_items=["frightened=2"]), {"ac": -2, "will": -2, "attack:longsword": -2, "hp": 0}),
    (Situation(with_items=["drained=2"]), {"hp": -10, "fortitude": -2, "reflex": 0}),
    (Situation(with_items=["encumbered"]), {"land-speed": -5, "ac": -1}),  # Unburdened Iron gives 5 feet back.
    (Situation(with_items=["dying"]), {"ac": -6, "perception": -4, "attack:longsword": -2}),
    (Situation(with_items=["raise-a-shield"]), {"ac": 2}),
    (Situation(with_items=["Spell Effect: Shield"]), {"ac": 1}),
    (Situation(with_items=["cover"]), {"ac": 2, "reflex": 0, "stealth": 0}),
    (Situation(with_items=["cover"], choices={"cover": "lesser"}, options=["area-effect"]), {"ac": 1, "reflex": 0}),
    (
        Situation(with_items=["cover"], choices={"cover": "greater"}, options=["area-effect", "action:hide"]),
        {"ac": 4, "reflex": 4, "stealth": 4},
    ),
    (Situation(with_items=["aid"]), {"athletics": 1, "attack:longsword": 1, "will": 0}),
    (Situation(with_items=["follow-the-expert"]), {"stealth": 5 + 2, "athletics": 0}),
    (Situation(with_items=["scout"]), {"initiative": 1, "perception": 0}),
    (Situation(with_items=["heroism=6", "bless"]), {"attack:longsword": 2, "will": 2, "ac": 0}),
    (Situation(with_items=["antidote"], options=["item:trait:poison"]), {"fortitude": 2}),
    (
        Situation(
            with_items=["antiplague"], choices={"effectAntiplague": "antiplague-major"}, options=["item:trait:disease"]
        ),
        {"fortitude": 4},
    ),
    (Situation(options=["inflicts:prone"]), {"reflex": 2}),
    (Situation(options=["double-slice-second"]), {"attack:longsword": -2, "attack:clan-dagger": 0}),
]

# The corpus lacks the pack that holds these, so CHANGES is their only check.
NOT_IN_CORPUS = {"Effect: Aid", "Effect: Cover", "Effect: Follow The Expert", "Effect: Scout"}
# The starter assumes a lesser dose, where the compendium asks.
COMPENDIUM_CHOICES = {
    "Effect: Antidote": {"effectAntidote": "antidote-lesser"},
    "Effect: Antiplague": {"effectAntiplague": "antiplague-lesser"},
}
# Enough to switch on the starter items' conditional modifiers.
CIRCUMSTANCES = [
    *("action:recall-knowledge", "fear", "guidance", "origin:mark:forbidding-ward"),
    *(f"item:trait:{trait}" for trait in ("auditory", "disease", "mental", "poison")),
]
SCALING_SPELLS = ["Spell Effect: Forbidding Ward", "Spell Effect: Heroism", "Spell Effect: Mystic Armor"]


@pytest.fixture(scope="module")
def starter():
    return KnowledgeBase(packs=[])


@pytest.fixture(scope="module")
def compendium(corpus):
    return KnowledgeBase(packs=[corpus / "pf2e"])


def totals(knowledge, example, situation=None):
    sheet = knowledge.load(EXAMPLES / f"{example}.json").sheet(situation or Situation())
    return {name: statistic.total for name, statistic in sheet.statistics.items() if not name.startswith("damage:")}


@pytest.mark.parametrize("example", TOTALS)
def test_an_example_has_the_totals_that_the_rules_give(starter, example):
    found = totals(starter, example)
    assert {name: found.get(name) for name in TOTALS[example]} == TOTALS[example]


@pytest.fixture(scope="module")
def before(starter):
    return totals(starter, "fighter")


@pytest.mark.parametrize(("situation", "changes"), CHANGES)
def test_a_situation_changes_the_fighter_as_the_rules_say(starter, before, situation, changes):
    after = totals(starter, "fighter", situation)
    assert {name: after[name] - before[name] for name in changes} == changes


@pytest.fixture(scope="module")
def without(starter):
    return totals(starter, "cleric", Situation(options=CIRCUMSTANCES))


@pytest.mark.parametrize("name", STARTERS)
def test_every_starter_item_loads_and_its_modifiers_count(starter, without, name):
    added = totals(starter, "cleric", Situation(with_items=[name], options=CIRCUMSTANCES))
    rules = STARTERS[name]["system"]["rules"]
    assert added.keys() >= without.keys()
    if any(rule["key"] == "FlatModifier" for rule in rules) and name != "Spell Effect: Mystic Armor":
        assert added != without  # Mystic armor is the exception: scale mail outstacks it.
    if not rules:
        assert added == without


def test_the_starter_has_every_condition_under_its_own_id(corpus):
    files = (corpus / "pf2e" / "packs" / "conditions").glob("*.json")
    official = [json.loads(file.read_text(encoding="utf-8")) for file in files]
    ours = {name: item["_id"] for name, item in STARTERS.items() if item["type"] == "condition"}
    assert ours == {item["name"]: item["_id"] for item in official}


@pytest.mark.parametrize("name", sorted(STARTERS.keys() - NOT_IN_CORPUS))
def test_a_starter_item_gives_the_compendiums_totals(starter, compendium, name):
    added = f"{name}=2" if STARTERS[name]["system"].get("value", {}).get("isValued") else name
    ours = Situation(with_items=[added], options=CIRCUMSTANCES)
    theirs = Situation(with_items=[added], options=CIRCUMSTANCES, choices=COMPENDIUM_CHOICES.get(name, {}))
    assert totals(starter, "fighter", ours) == totals(compendium, "fighter", theirs)


@pytest.mark.parametrize("rank", range(3, 11))
@pytest.mark.parametrize("name", SCALING_SPELLS)
def test_a_starter_spell_heightens_as_the_compendiums_does(starter, compendium, name, rank):
    situation = Situation(with_items=[f"{name}={rank}"], without_items=["full-plate"], options=CIRCUMSTANCES)
    assert totals(starter, "fighter", situation) == totals(compendium, "fighter", situation)
