"""The product and the oracle must agree on generated Saga rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle import saga
from ruleslawyer import KnowledgeBase, Situation

# None of these feats changes Will Defense.
FEATS = st.sampled_from(["dodge", "mobility", "toughness"])
SKILLS = st.sampled_from(["pilot", "stealth"])
CONTEXTS = st.sampled_from(["trade", "sound"])


def tagged(kind, optional=None, **fields):
    return st.fixed_dictionaries(
        {"type": kind if isinstance(kind, st.SearchStrategy) else st.just(kind), **fields}, optional=optional
    )


conditions = st.recursive(
    tagged("featOwned", featId=FEATS)
    | tagged(st.sampled_from(["skillTrained", "skillUntrained"]), skillId=SKILLS)
    | tagged("levelReached", minLevel=st.integers(1, 4))
    | tagged("always"),
    lambda parts: tagged(st.sampled_from(["AND", "OR"]), conditions=st.lists(parts, max_size=3)),
    max_leaves=4,
)
modifiers = tagged(
    "defenseModifier",
    defense=st.just("will"),
    value=st.sampled_from([1, 2, 3, 5, -1, -2]),
    bonusType=st.sampled_from(["circumstance", "circumstance", "insight", "species", "dodge", "untyped"]),
    optional={
        "when": conditions,
        "context": tagged(CONTEXTS),
        "source": st.fixed_dictionaries({"sourceId": st.sampled_from(["left", "right"])}),
    },
)
grants = tagged("featGrant", featId=FEATS, when=conditions, allowMultiple=st.booleans())
rule_lists = st.tuples(st.lists(modifiers, min_size=8, max_size=16), st.lists(grants, max_size=4)).flatmap(
    lambda both: st.permutations(both[0] + both[1])
)


@pytest.fixture(scope="module")
def kb():
    with KnowledgeBase() as knowledge:
        yield knowledge


@given(rule_lists, st.integers(1, 4), st.sets(SKILLS), st.sets(FEATS, max_size=1), st.sets(CONTEXTS))
def test_totals_and_verdicts(kb, rules, level, trained, taken, contexts):
    rules = [rule | {"id": f"r{place}"} for place, rule in enumerate(rules)]
    document = {
        "game": "swse",
        "species": "Human",
        "classes": {"soldier": level},
        "abilities": dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10),
        "trained": sorted(trained),
        "feats": sorted(taken),
        "traits": [{"name": "Probe", "rules": rules}],
    }
    answer = kb.load(document).why("will", Situation(options=[f"context:{name}" for name in sorted(contexts)]))

    active = saga.active_modifiers(rules, level, trained, taken, contexts)
    counted = saga.counted(active)
    expected = {
        rule["id"]: "applies" if rule in counted else "outstacked" if rule in active else "predicate-failed"
        for rule in rules
        if rule["type"] == "defenseModifier"
    }
    assert {each.slug: each.verdict for each in answer.modifiers if each.source == "Probe"} == expected
    assert answer.total == 10 + level + sum(rule["value"] for rule in counted)
    assert answer.unevaluated == ()
