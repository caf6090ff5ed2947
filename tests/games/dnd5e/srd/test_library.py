"""Every feature of the library changes a roll, an event or the sheet."""

import json
from functools import cache

import pytest

from commands import CHECKOUT
from games.dnd5e.srd.demonstrations import DEMONSTRATIONS, creature, scene
from ruleslawyer import KnowledgeBase
from ruleslawyer.resources import KB, table

WALKS_AWAY = [{"turn": "it"}, {"move": {"by": "it", "to": [-3, 0]}}, DEMONSTRATIONS["Flyby"]["events"][-1]]


@pytest.fixture(scope="module")
def answer():
    """Many rows share their answer without the feature."""
    with KnowledgeBase() as base:

        @cache
        def answered(text):
            document = json.loads(text)
            return base.play(document).to_json() if "events" in document else base.load(document)

        yield lambda document: answered(json.dumps(document, sort_keys=True))


def seen(answer, what):
    if not isinstance(answer, dict):
        return answer.why(what).total
    if what in ("degree", "legal"):
        return answer["events"][-1][what]
    who, _, name = what.partition(".")
    standing = answer["creatures"][who]
    if name == "hp":
        return standing["hp"]
    return name in standing["conditions"] or standing.get("attributes", {}).get(name, 0)


@pytest.mark.parametrize("feature", DEMONSTRATIONS)
def test_a_feature_changes_something(answer, feature):
    row = DEMONSTRATIONS[feature]
    answers = [answer((scene if "events" in row else creature)(row, each)) for each in (None, feature)]
    assert {what: [seen(each, what) for each in answers] for what in row["shows"]} == row["shows"]
    assert all(without != having for without, having in row["shows"].values())
    assert "only" in row or all(
        what in ("degree", "legal") or what.startswith(("it.", "foe.")) for what in row["shows"]
    )


@pytest.mark.parametrize(
    ("feature", "change"),
    [
        ("Pack Tactics", {"ally": {"with": ["stunned"]}}),
        ("Keen Smell", {"events": DEMONSTRATIONS["Keen Sight"]["events"]}),
        ("Undead Fortitude", {"events": [{"damage": {"to": "it", "amounts": {"radiant": 5}}, "dice": [20]}]}),
        (
            "Undead Fortitude",
            {"events": [{"damage": {"to": "it", "amounts": {"cold": 5, "radiant": 1}}, "dice": [20]}]},
        ),
        ("Relentless", {"events": [{"damage": {"to": "it", "amounts": {"cold": 5, "fire": 5}}}]}),
        (
            "Troll Regeneration",
            {"it": {"hp": 21}, "events": [{"damage": {"to": "it", "amounts": {"acid": 1}}}, {"turn": "it"}]},
        ),
        ("Flyby", {"it": {}, "it_file": {}, "events": WALKS_AWAY}),
    ],
)
def test_a_feature_changes_nothing_outside_its_conditions(answer, feature, change):
    row = DEMONSTRATIONS[feature] | change
    having = answer((scene if "events" in row else creature)(row, feature))
    assert {what: seen(having, what) for what in row["shows"]} == {what: each[0] for what, each in row["shows"].items()}


@pytest.mark.parametrize(("feature", "damage"), [("Aversion of Fire", "fire"), ("Freeze", "cold")])
def test_damage_on_its_own_turn_tells_until_the_end_of_the_next(answer, feature, damage):
    row, a_round = DEMONSTRATIONS[feature], [{"turn": "foe"}, {"turn": "it"}]
    hurt = [{"turn": "it"}, {"damage": {"to": "it", "amounts": {damage: 1}}}]
    ((what, (without, having)),) = row["shows"].items()
    played = [
        answer(scene(row | {"events": [*hurt, *a_round * rounds, row["events"][-1]]}, feature)) for rounds in (1, 2)
    ]
    assert [seen(each, what) for each in played] == [having, without]


def test_a_reckless_creature_s_own_advantage_ends_with_its_turn(answer):
    leaves = [{"move": {"by": "foe", "to": [4, 0]}}, {"opportunity-attack": {"by": "it"}, "dice": [2, 19, 1]}]
    events = [{"turn": "it"}, {"use": {"by": "it", "feature": "reckless"}}, {"turn": "foe"}, *leaves]
    played = answer(scene({"events": events}, "Reckless"))
    assert (seen(played, "legal"), seen(played, "foe.hp")) == (True, 40)


def test_every_feature_is_demonstrated_matched_and_in_the_manual():
    packs = (table(f"dnd5e/packs/{file.stem}") for file in (KB / "dnd5e" / "packs").glob("*.yaml"))
    names = sorted(feature["name"] for pack in packs for feature in pack)
    assert names == sorted(DEMONSTRATIONS)
    assert set(names) == {row["feature"] for row in table("dnd5e/srd/traits")} | {"Spellcasting"}
    page = " ".join((CHECKOUT / "docs/dnd5e/monsters.md").read_text(encoding="utf-8").split())
    assert [name for name in names if name not in page] == []
