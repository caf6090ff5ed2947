"""The checks of adjustments, stacking and slugs. Each witness is replayed through evaluation."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ruleslawyer import KnowledgeBase
from ruleslawyer.games.pf2e.audit import reach
from ruleslawyer.games.pf2e.audit.stacking.amounts import bid_of
from ruleslawyer.games.pf2e.audit.stacking.checks import CHECKS
from ruleslawyer.games.pf2e.audit.survey import survey
from witnesses import doubt


def flat(value, selector="will", kind="untyped", **fields):
    return {"key": "FlatModifier", "selector": selector, "type": kind, "value": value, **fields}


def adjust(slug, selector="will", **fields):
    return {"key": "AdjustModifier", "selector": selector, "slug": slug, "mode": "add", "value": 1, **fields}


def item(name, *rules, kind="feat", **system):
    return {
        "_id": name.ljust(16, "x")[:16].replace(" ", "x"),
        "name": name,
        "type": kind,
        "system": {"rules": rules, **system},
    }


FEAR = {"predicate": ["fear"]}
MOODS = {"key": "ChoiceSet", "flag": "mood", "rollOption": "mood", "choices": [{"value": "calm"}, {"value": "wild"}]}
FAULTY = {
    "slug-collision": [
        item("Draught", flat(-2, "athletics"), flat(3, "skill-check", "item", **FEAR)),
        item("Ring", flat(1, "arcana", "circumstance"), flat(2, "arcana", "item")),
        item("Ladder", flat(1, kind="status"), flat(2, kind="status", **FEAR)),
        item("Guard", flat(2, "ac", "status", **FEAR), flat(1, "ac", "status")),
        item("Mask", flat(1, kind="item"), selfEffect={"uuid": "Compendium.x.y.Item.Effect: Mask"}),
        item("Left", flat(1, "reflex", "item", label="Knack")),
    ],
    "always-outstacked": [
        item("Ward", flat(2, "saving-throw", "status", slug="ward"), flat(1, kind="status", slug="lesser", **FEAR)),
        item("Mail", flat(1, "ac", "item", slug="lining"), kind="armor", acBonus=4, category="medium"),
    ],
    "adjusts-nothing": [
        item("Aimless", flat(1), adjust("aimless", selector=None)),
        item("Renamed", flat(1), adjust("former-name")),
        item("Astray", flat(1), adjust("astray", "reflex")),
        item("Escaping", flat(1, "ac"), adjust("escaping", "all")),
        item("Dice", {"key": "DamageDice", "selector": "damage", "diceNumber": 1}, adjust("dice", "damage")),
    ],
}
SOUND = [
    item("Effect: Mask", flat(2, kind="status"), kind="effect"),
    item("Right", flat(2, "reflex", "status", label="Knack")),
    item("Larger First", flat(2, kind="status", **FEAR), flat(1, kind="status")),
    item("Own Slugs", flat(-2, "athletics", slug="drawback"), flat(3, "skill-check", "item", **FEAR)),
    item("Apart", flat(1, "melee-strike-damage"), flat(2, "ranged-strike-damage", "status")),
    item("Either Way", flat(1, "damage", **FEAR), flat(1, "damage", predicate=["cold"])),
    item(
        "Moody", MOODS, flat(1, kind="item", predicate=["mood:calm"]), flat(1, kind="status", predicate=["mood:wild"])
    ),
    item("Wider", flat(2, kind="status", slug="narrow"), flat(1, "saving-throw", "status", slug="wide")),
    item("Raised", flat(2, kind="status", slug="high"), flat(1, kind="status", slug="low"), adjust("low", **FEAR)),
    item("Effect: Short (Major)", flat(1, "saving-throw"), adjust("short"), kind="effect"),
    item("Built In", adjust("armor-check-penalty", "athletics"), adjust("dex", "reflex"), adjust("", "ac")),
]


def faults_of(base):
    content = survey(base._library, lambda entry: entry.source > 0)
    return [fault for check in CHECKS for fault in check.run(content)]


@pytest.fixture(scope="module")
def linted(tmp_path_factory):
    file = tmp_path_factory.mktemp("stacking") / "items.json"
    file.write_text(json.dumps([*SOUND, *(each for items in FAULTY.values() for each in items)]))
    with KnowledgeBase([file]) as base:
        yield base, faults_of(base)


def test_each_planted_fault_is_found_once_and_nothing_else(linted):
    expected = [(code, each["name"]) for code, items in FAULTY.items() for each in items]
    assert sorted((fault.code, fault.piece.name) for fault in linted[1]) == sorted(expected)


def test_only_what_never_works_is_an_error(linted):
    assert {fault.piece.name for fault in linted[1] if fault.severity == "error"} == {"Draught", "Ring", "Aimless"}


def test_every_witness_replays(linted):
    base, faults = linted
    doubts = [doubt(base, fault.witness, loser=0) for fault in faults if fault.code != "adjusts-nothing"]
    assert doubts == [None] * 8


def test_fixes_name_what_to_write(linted):
    fixes = {fault.piece.name: fault.fix for fault in linted[1]}
    assert "`will`" in fixes["Aimless"]
    assert "`renamed`" in fixes["Renamed"]
    assert "`draught-penalty`" in fixes["Draught"]


JUNK = st.recursive(
    st.sampled_from([None, True, 0, -1, 2.5, 10**30, "", "will", "ac", "status", "@", "[", "{item|x}", "-@a * 2", "*"]),
    lambda parts: st.lists(parts, max_size=2) | st.dictionaries(st.sampled_from(["brackets", "value", "not"]), parts),
    max_leaves=4,
)
FIELDS = ["selector", "selectors", "type", "value", "slug", "label", "predicate", "min", "choices", "flag", "mode"]


@settings(max_examples=3)
@given(st.lists(st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=3), min_size=15, max_size=15))
def test_malformed_rules_crash_nothing(tmp_path_factory, changes):
    sound = [flat(1, kind="item"), flat(2, kind="status"), MOODS, adjust("junk"), flat(1, kind="item", **FEAR)]
    items = [item(f"Junk {n}", *[rule | change for rule in sound], *sound) for n, change in enumerate(changes)]
    file = tmp_path_factory.mktemp("junk") / "items.json"
    file.write_text(json.dumps(items))
    with KnowledgeBase([file]) as base:
        assert all(json.dumps(fault.witness) for fault in faults_of(base))
        assert json.dumps(base.overlaps(limit=5).to_json())


@pytest.mark.parametrize(
    ("first", "second", "statistics"),
    [
        ("all", "will", {"will", "will-dc"}),
        ("all", "strike-damage", set()),
        ("athletics-check", "athletics-dc", set()),
        ("melee-strike-damage", "ranged-damage", set()),
        ("jaws-damage", "claw-damage", set()),
        ("*-damage", "claw-damage", {"damage"}),
        ("sailing-lore", "lore-skill-check", {"lore"}),
        ("morale-check", "morale-check", {"morale-check"}),
    ],
)
def test_where_selectors_meet(first, second, statistics):
    assert {mine.statistic for mine, _ in reach.meetings(first, second)} == statistics


def test_the_selectors_of_a_statistic():
    assert reach.selectors_of("ac") == {"ac", "all", "dex-based"}
    assert "longsword-damage" in reach.selectors_of("damage:longsword") - reach.selectors_of("damage")
    assert reach.selectors_of("nonsense") == set()


@pytest.mark.parametrize(
    ("value", "amount"),
    [
        ("ternary(gte(@item.level,9),3,1)", "+1 to +3"),
        ("-@item.badge.value", "-X"),
        ("@weapon.system.damage.dice * -2", "-X"),
        ("match(when(gte(@item.level, 6), 15))", "+0 to +15"),
        ("max(1, @actor.level)", "+X"),
        ({"brackets": [{"end": 4, "value": -1}, {"start": 5, "value": -2}]}, "-1 to -2"),
        ("2 + 3", "+0"),
    ],
)
def test_the_bounds_of_a_value(value, amount):
    assert bid_of("status", {"value": value}).amount == amount
