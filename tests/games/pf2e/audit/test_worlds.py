"""The solver's word on predicates, against every lawful set of options of a small world."""

import random
from itertools import chain, combinations, product

import pytest

from oracle.predicates import holds
from ruleslawyer.games.pf2e.audit.worlds import claim, possible, world
from ruleslawyer.solver.satisfiability import core, outcomes

SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"]
# Each list has the lawful states of one thing. Numbers reach past every constant below, on both sides.
STATES = {
    "flag": [set(), {"a"}, {"b"}, {"a", "b"}],
    "size": [set(), *({f"self:size:{name}", f"self:size:{number}"} for number, name in enumerate(SIZES))],
    "level": [{f"self:level:{level}"} for level in range(-1, 8)],
    "rank": [set(), *({f"skill:arcana:rank:{rank}"} for rank in range(5))],
    "free": [{f"count:{n}" for n in some} for size in range(3) for some in combinations(range(-1, 6), size)],
}
PREFIXES = {"size": "self:size", "level": "self:level", "rank": "skill:arcana:rank", "free": "count"}


def leaf(chance, things):
    thing = chance.choice(things)
    if thing == "flag":
        return chance.choice(["a", "b", {"eq": ["a", chance.choice("ab")]}])
    prefix, number = PREFIXES[thing], chance.randint(1, 3 if thing == "free" else 5)
    right = chance.choice([number, number, str(number), *(PREFIXES[other] for other in things if other != "flag")])
    named = f"self:size:{chance.choice(SIZES)}" if thing == "size" else f"{prefix}:{number}"
    compared = {chance.choice(["gt", "gte", "lt", "lte"]): [prefix, right]}
    return chance.choice([named, {"eq": [prefix, number]}, compared, compared])


def statement(chance, things, depth=2):
    kind = chance.choice(["leaf"] * 7 + ["and", "or", "nand", "nor", "xor", "iff", "not", "if"]) if depth else "leaf"
    if kind == "leaf":
        return leaf(chance, things)
    parts = [statement(chance, things, depth - 1) for _ in range(3)]
    if kind in ("not", "if"):
        return {"not": parts[0]} if kind == "not" else {"if": parts[0], "then": parts[1]}
    return {kind: parts[: chance.randint(0, 3)]}


def cases(count):
    chance = random.Random(7)
    for _ in range(count):
        things = chance.sample(sorted(STATES), chance.randint(1, 2))
        states = [set(chain(*each)) for each in product(*(STATES[thing] for thing in things))]
        yield things, [statement(chance, things) for _ in range(chance.randint(1, 3))], states


CASES = list(cases(200))


def is_lawful(options):
    bounded = ("size", "rank")
    levels = [int(option.rpartition(":")[2]) for option in options if option.startswith("self:level:")]
    own = {thing: {option for option in options if option.startswith(PREFIXES[thing])} for thing in bounded}
    return all(own[thing] in STATES[thing] for thing in bounded) and len(levels) <= 1 and -1 <= max([0, *levels]) <= 30


def test_a_witness_is_found_if_there_is_one_and_is_lawful_and_smallest():
    found = possible([predicate for _, predicate, _ in CASES])
    assert 30 < found.count(None) < 170
    for (_, predicate, states), witness in zip(CASES, found, strict=True):
        sizes = [len(state) for state in states if holds(predicate, state)]
        if witness is None:
            assert sizes == [], predicate
        else:
            assert holds(predicate, set(witness)), predicate
            assert is_lawful(witness), predicate
            assert len(witness) <= min(sizes, default=len(witness)), predicate


def test_outcomes_agree_with_trying_every_state():
    # A prefix without laws may have more numbers at once than the states list.
    bounded = [(predicate, states) for things, predicate, states in CASES if "free" not in things]
    found = outcomes([claim(predicate) for predicate, _ in bounded], world())
    for (predicate, states), outcome in zip(bounded, found, strict=True):
        truths = {holds(predicate, state) for state in states}
        assert outcome == (True in truths, False in truths), predicate


def test_a_core_cannot_hold_and_needs_each_of_its_statements():
    bounded = [(predicate, states) for things, predicate, states in CASES if "free" not in things]
    impossible = [case for case in bounded if not any(holds(case[0], state) for state in case[1])][:20]
    assert len(impossible) == 20
    for predicate, states in impossible:
        members = [predicate[place] for place in core(claim(predicate), world()).statements]
        assert not any(holds(members, state) for state in states), predicate
        for rest in combinations(members, len(members) - 1):
            assert any(holds(rest, state) for state in states), predicate


def test_a_core_names_only_the_laws_that_it_needs():
    predicate = ["a", "self:size:small", {"gte": ["self:level", 3]}, {"gt": ["self:size", 2]}]
    assert core(claim(predicate), world()) == ([1, 3], ["a creature has one size"])
    assert core(claim(predicate[:3]), world()) is None


def test_what_is_lacking_is_never_present():
    lacking = {"target:level": "there is no target"}
    assert core(claim([{"gte": ["target:level", 3]}], lacking), world()) == ([0], ["there is no target"])


@pytest.mark.parametrize(
    ("predicate", "witness"),
    [
        ([], []),
        (["self:condition:frightened:2"], ["self:condition:frightened", "self:condition:frightened:2"]),
        (["self:size:small", "target:size:0"], ["self:size:1", "self:size:small", "target:size:0", "target:size:tiny"]),
        (["item:group:axe", "item:group:bow"], None),
        (["item:group:axe", "item:group:{item|flags.x}"], ["item:group:axe", "item:group:{item|flags.x}"]),
        ([{"gte": ["bulk", 0.5]}, {"not": {"gt": ["bulk", 0.5]}}], ["bulk:0.5"]),
        ([{"gte": ["gold", 10**12]}, {"not": {"gt": ["gold", 10**12]}}], [f"gold:{10**12}"]),
        (['a"). #show b. @%\0'], ['a"). #show b. @%\0']),
    ],
)
def test_witnesses(predicate, witness):
    assert possible([predicate, predicate]) == [witness, witness]


def test_texts_that_are_injected_may_be_equal():
    assert possible([[{"eq": ["{item|flags.x}", "fire"]}]]) != [None]
