"""The checks of order, cycles and reachability, on small packs."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from order_replay import replays
from ruleslawyer import KnowledgeBase
from ruleslawyer.games import audits
from ruleslawyer.games.pf2e.audit.order.checks import CHECKS as ORDER
from ruleslawyer.games.pf2e.audit.path_uses import own_paths
from ruleslawyer.games.pf2e.audit.survey import PathfinderSurvey
from ruleslawyer.questions.audit.cycles import CHECKS as CYCLES


def feat(name, *rules, needs=(), level=1, traits=(), kind="feat", tags=(), **system):
    prerequisites = {"value": [{"value": text} for text in needs]}
    system |= {"level": {"value": level}, "traits": {"value": list(traits), "otherTags": list(tags)}}
    return {"name": name, "type": kind, "system": {"rules": list(rules), "prerequisites": prerequisites, **system}}


def change(mode, value, path="flags.test.x", **fields):
    return {"key": "ActiveEffectLike", "mode": mode, "path": path, "value": value, **fields}


def copy(mode="add", **fields):
    return change(mode, "@actor.flags.test.x", "flags.test.y", **fields)


def grant(name, **fields):
    return {"key": "GrantItem", "uuid": f"Compendium.test.items.Item.{name}", **fields}


def faults_of(survey, checks=(*ORDER, *CYCLES)):
    return [fault for check in checks for fault in check.run(survey) if fault.piece.is_checked]


@pytest.fixture
def audit(tmp_path):
    """The faults of some items. Each witness of order is replayed on the way."""

    def faults(*items):
        (tmp_path / "items.json").write_text(json.dumps(items))
        with KnowledgeBase([tmp_path]) as kb:
            entries = [entry for entry in kb._library.entries("pf2e") if entry.source]
            survey = PathfinderSurvey(kb._library, lambda _: True, entries)
            found = faults_of(survey)
            ordered = [each for each in found if "writes" in each.witness or "item" in each.witness.get("write", ())]
            assert all(replays(kb, survey, each.witness) for each in ordered)
        faults.survey = survey
        return found

    return faults


def summary(faults):
    return sorted((fault.code, fault.piece.name) for fault in faults)


@pytest.mark.parametrize(
    ("reader", "writer", "fix"),
    [
        (copy(), change("override", 3), {"priority": 51}),
        (copy(), change("add", 3, phase="afterDerived"), {"phase": "afterDerived", "priority": 21}),
        (copy("override"), change("add", 3, phase="beforeDerived"), {"phase": "beforeDerived"}),
        (change("add", 1, predicate=["calm"]), {"key": "RollOption", "option": "calm"}, {"priority": 51}),
    ],
)
def test_an_early_read_comes_with_the_change_that_mends_it(audit, reader, writer, fix):
    (fault,) = audit(feat("Reader", reader), feat("Writer", writer))
    assert (fault.code, fault.piece.name, fault.witness["change"]) == ("read-before-write", "Reader", fix)
    assert audit(feat("Reader", reader | fix), feat("Writer", writer)) == []


def test_a_total_is_not_there_until_the_statistics_are(audit):
    (fault,) = audit(feat("Reader", change("add", "@actor.skills.arcana.mod")))
    assert (fault.at, fault.witness["change"]) == ("value", {"phase": "afterDerived"})


@pytest.mark.parametrize(
    "rules",
    [
        [
            {"key": "FlatModifier", "selector": "will", "value": "@actor.flags.test.x"},
            change("add", 1, phase="afterDerived"),
        ],
        [change("add", "@actor.flags.test.x"), change("override", 1)],
        [copy(priority=1), change("override", "@actor.flags.test.y", priority=99)],
        [copy(predicate=["day"]), change("override", 1, predicate=[{"not": "day"}])],
        [change("add", 1, predicate=["calm"]), {"key": "RollOption", "option": "calm", "domain": "damage"}],
        [change("add", "floor(@actor.flags.test.x / 3)", "flags.test.y"), change("upgrade", 2)],
        [
            change("upgrade", "@actor.skills.arcana.rank", "system.skills.nature.rank"),
            change("upgrade", 2, "system.skills.arcana.rank"),
        ],
    ],
    ids=[
        "read on a roll",
        "own value",
        "saved and restored",
        "never both",
        "other domain",
        "same either way",
        "ladder",
    ],
)
def test_a_harmless_order_is_no_fault(audit, rules):
    assert audit(feat("Sound", *rules)) == []


def test_rival_writes_are_reported_on_each_item_with_both_results(audit):
    faults = audit(
        feat("Six", change("override", 6, predicate=["day"])), feat("Half", change("override", "@actor.level/2"))
    )
    assert summary(faults) == [("order-dependent", "Half"), ("order-dependent", "Six")]
    (witness,) = [each.witness for each in faults if each.piece.name == "Six"]
    assert witness["orders"] == [{"items": ["Six", "Half"], "value": 10}, {"items": ["Half", "Six"], "value": 6}]
    assert witness["options"] == ["day"]


def test_a_read_in_the_turn_of_the_write_depends_on_order(audit):
    faults = audit(feat("Reader", copy("override")), feat("Writer", change("override", 3)))
    assert summary(faults) == [("order-dependent", "Reader"), ("order-dependent", "Writer")]
    assert audit(feat("Reader", copy("override"), level=4), feat("Writer", change("override", 3))) == []


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"kind": "heritage"}, {"kind": "heritage"}),
        ({"tags": ["bard-muse"]}, {"tags": ["bard-muse"]}),
        ({"traits": ["bard"]}, {"traits": ["monk"]}),
        ({"traits": ["stance"]}, {"traits": ["stance"]}),
        ({}, {"kind": "effect"}),
        ({}, {"needs": ["Six"]}),
    ],
)
def test_items_that_never_meet_or_have_a_fixed_order_are_no_rivals(audit, first, second):
    rivals = feat("Six", change("override", 6), **first), feat("Eight", change("override", 8), **second)
    assert audit(*rivals, feat("Bard", kind="class"), feat("Monk", kind="class")) == []


def test_the_features_of_one_menu_are_no_rivals(audit):
    features = [feat(name, change("override", name), category="classfeature") for name in ("Left", "Right")]
    menu = {"key": "ChoiceSet", "choices": [{"value": grant(each["name"])["uuid"]} for each in features]}
    assert len(audit(*features)) == 2
    assert audit(*features, feat("Path", menu)) == []


def test_paths_that_feed_each_other_are_a_cycle_unless_they_only_level(audit):
    def both(mode):
        return feat("Chase", copy(mode), change(mode, "@actor.flags.test.y"))

    faults = audit(both("add"))
    assert summary(faults) == [("value-cycle", "Chase")] * 2
    assert faults[0].witness["cycle"] == ["flags.test.x", "flags.test.y", "flags.test.x"]
    assert audit(both("upgrade")) == []


def test_a_grant_cycle_is_one_that_nothing_stops(audit):
    faults = audit(
        feat("Ping", grant("Pong")),
        feat("Pong", grant("Ping")),
        feat("Echo", grant("Echo")),
        feat("Serve", grant("Ping")),
    )
    assert [each.witness["cycle"] for each in faults] == [
        ["Ping", "Pong", "Ping"],
        ["Pong", "Ping", "Pong"],
        ["Echo", "Echo"],
    ]
    assert audit(feat("Ping", grant("Pong")), feat("Pong", grant("Ping", allowDuplicate=False))) == []


def test_a_prerequisite_cycle_blocks_what_lies_behind_it_until_there_is_a_way_in(audit):
    hen, chick = feat("Hen", needs=["Egg"]), feat("Chick", needs=["Hen", "trained in Nature"])
    faults = audit(hen, chick, feat("Egg", needs=["Hen"]))
    assert summary(faults) == [
        ("prerequisite-cycle", "Egg"),
        ("prerequisite-cycle", "Hen"),
        ("unreachable-feat", "Chick"),
    ]
    assert audit(hen, chick, feat("Egg", needs=["Hen or Market"]), feat("Market")) == []
    assert audit(hen, chick, feat("Egg", needs=["Hen"]), feat("Farm", grant("Egg"))) == []


def test_a_feat_is_unreachable_by_level_by_class_or_without_a_dedication(audit):
    faults = audit(
        *(feat(name, kind="class") for name in ("Bard", "Monk")),
        feat("Kata", level=6, traits=["monk"]),
        feat("Early", level=2, needs=["Kata"]),
        feat("Behind Early", level=2, needs=["Early"]),
        feat("Either", level=2, needs=["Kata or Tune"]),
        feat("Tune", traits=["bard"]),
        feat("Dance", level=8, traits=["bard"], needs=["Kata"]),
        feat("Cook Dedication", level=2, traits=["archetype", "dedication"]),
        feat("Soup", level=4, traits=["archetype"], needs=["Cook Dedication"]),
        feat("Stew", level=4, traits=["archetype"]),
    )
    reasons = {each.piece.name: each.witness["reason"] for each in faults}
    assert reasons == {"Early": "level", "Dance": "class", "Stew": "dedication"}


@pytest.mark.parametrize(("archetypes", "severity"), [(["Monk"], None), (["Monk", "Bard"], "note")])
def test_among_many_archetypes_a_feat_that_asks_for_nothing_is_a_note(audit, archetypes, severity):
    gateways = [feat(f"{name} Dedication", traits=["archetype", "dedication"]) for name in archetypes]
    (fault,) = audit(*gateways, feat("Stray", traits=["archetype"], level=4))
    assert (fault.code, fault.severity) == ("unreachable-feat", severity)


def test_an_archetype_that_has_no_dedication_at_all_is_no_fault(audit):
    assert audit(*(feat(name, traits=["archetype"]) for name in ("Frost", "Rime", "Sleet"))) == []


def test_saga_prerequisites_are_checked_too(tmp_path):
    feats = [
        {"_id": name, "name": name, "type": "feat", "system": {"prerequisite": needs, "benefit": ""}}
        for name, needs in (("Hen", "Egg"), ("Egg", "Hen"), ("Chick", "Hen"), ("Nest", ""))
    ]
    (tmp_path / "feats.json").write_text(json.dumps(feats))
    with KnowledgeBase([tmp_path]) as kb:
        faults = faults_of(audits.survey("swse", kb._library, lambda entry: entry.source > 0), CYCLES)
    assert summary(faults) == [
        ("prerequisite-cycle", "Egg"),
        ("prerequisite-cycle", "Hen"),
        ("unreachable-feat", "Chick"),
    ]


def test_paths_are_found_in_brackets_on_items_and_in_ranks(audit):
    brackets = {"field": "actor|skills.arcana.rank", "brackets": [{"value": "@item.level + @item.parent.level"}]}
    audit(
        feat(
            "Lore",
            change("add", brackets, "flags.test.{item|name}"),
            subfeatures={"proficiencies": {"will": {"rank": 2}}},
        )
    )
    (piece,) = audit.survey.pieces
    assert {(use.role, use.name) for use in piece.rules[0].uses} == {
        ("sets", "flags.test.*"),
        ("reads", "item.name"),
        ("reads", "system.skills.arcana.rank"),
        ("reads", "item.system.level.value"),
        ("reads", "system.details.level.value"),
    }
    assert [use.name for use in own_paths(piece)] == ["system.saves.will.rank"]


WORDS = st.sampled_from(
    ["@actor.flags.test.x", "flags.test.x", "override", "upgrade", "@", "{item|", "gte", "brackets", "Odd"]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WORDS,
    lambda parts: st.lists(parts, max_size=2) | st.dictionaries(WORDS, parts, max_size=2),
    max_leaves=4,
)
FIELDS = st.sampled_from(["value", "mode", "path", "predicate", "priority", "phase", "domain", "testDomains", "uuid"])
PARTS = st.sampled_from(["level", "traits", "prerequisites", "category", "description", "items", "ancestry"])


@settings(max_examples=15)
@given(st.lists(st.dictionaries(FIELDS, JUNK, max_size=2), min_size=6, max_size=6), st.dictionaries(PARTS, JUNK))
def test_malformed_content_does_not_hide_a_fault(tmp_path_factory, damage, parts):
    rules = [change("override", 1), change("upgrade", 2), copy(), grant("Odd")] * 2
    items = [feat(f"Odd {place}", rules[place] | each) for place, each in enumerate(damage)]
    items[0]["system"] |= parts
    folder = tmp_path_factory.mktemp("junk")
    (folder / "items.json").write_text(json.dumps([*items, feat("Echo", grant("Echo"))]))
    with KnowledgeBase([folder]) as kb:
        entries = [entry for entry in kb._library.entries("pf2e") if entry.source]
        faults = faults_of(PathfinderSurvey(kb._library, lambda _: True, entries))
    assert ("grant-cycle", "Echo") in summary(faults)
    json.dumps([each.witness for each in faults], allow_nan=False)
