"""The product and the oracle must agree on generated rules."""

from collections import Counter

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from oracle import strategies as generate
from oracle.modifiers import STATISTICS, evaluate
from oracle.values import OutOfRange
from ruleslawyer import KnowledgeBase, Situation

few_options = st.lists(st.sampled_from(["a", "b"]), unique=True)


@pytest.fixture(scope="module")
def kb():
    return KnowledgeBase(packs=[])


def probe(number, value=1, predicate=()):
    """An untyped modifier of its own slug, which shows a value or the truth of a predicate."""
    return {"key": "FlatModifier", "selector": "will", "slug": f"p{number}", "value": value, "predicate": [*predicate]}


def agree(kb, document, name="will", options=(), by_the_book=False):
    try:
        expected = evaluate(document, name, options, by_the_book)
    except OutOfRange:
        reject()
    answer = kb.load(document).why(name, Situation(options=options, by_the_book=by_the_book))
    applied = [
        (
            modifier.label if modifier.label.startswith("Rule") else None,
            modifier.slug,
            modifier.type,
            float(modifier.value),
        )
        for modifier in answer.modifiers
        if modifier.verdict == "applies"
    ]
    assert Counter(applied) == Counter(
        (each.label, each.slug, each.type, float(each.value)) for each in expected.applied
    )
    assert answer.total == pytest.approx(float(expected.total))
    return expected


@given(st.lists(generate.predicates, min_size=4, max_size=8), generate.option_sets)
def test_predicates(kb, predicates, options):
    rules = [probe(number, predicate=predicate) for number, predicate in enumerate(predicates)]
    agree(kb, generate.character(rules), options=options)


@given(st.lists(generate.values, min_size=3, max_size=6), st.integers(1, 20))
def test_values(kb, values, level):
    agree(kb, generate.character([probe(number, value) for number, value in enumerate(values)], level))


FLAG_PROBES = [probe(number, f"@actor.{flag}") for number, flag in enumerate(generate.FLAGS)]
OPTION_PROBES = [probe(option, predicate=[option]) for option in generate.RULE_OPTIONS]
steps = st.lists(generate.writes | generate.roll_options, min_size=3, max_size=10)


@given(generate.characters(steps.map(lambda rules: rules + FLAG_PROBES + OPTION_PROBES)), few_options)
def test_writes_and_roll_options(kb, document, options):
    expected = agree(kb, document, options=options)
    sheet = kb.load(document).sheet(Situation(options=options))
    assert sheet.statistics["will"].total == pytest.approx(float(expected.total))
    assert {(fault.item, fault.key) for fault in sheet.unevaluated} == set(expected.broken)


@pytest.mark.parametrize("name", STATISTICS)
@given(data=st.data(), options=few_options, by_the_book=st.booleans())
def test_eviction_and_stacking(kb, name, data, options, by_the_book):
    rules = st.lists(generate.flat_modifiers(name), min_size=3, max_size=10)
    agree(kb, data.draw(generate.characters(rules)), name, options, by_the_book)


@pytest.mark.parametrize("name", STATISTICS)
@given(data=st.data(), options=few_options)
def test_adjustments(kb, name, data, options):
    modifiers = st.lists(generate.flat_modifiers(name), min_size=2, max_size=5)
    adjustments = st.lists(generate.adjustments(name), min_size=1, max_size=4)
    agree(kb, data.draw(generate.characters(st.builds(list.__add__, modifiers, adjustments))), name, options)
