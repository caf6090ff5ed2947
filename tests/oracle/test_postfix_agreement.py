"""The postfix language, through the solver, must agree with a plain stack machine."""

import re
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from oracle import stack_machine
from ruleslawyer import KnowledgeBase, Situation
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import FormulaError
from ruleslawyer.resources import table

NAMES = {"STR": 3, "DEX": -1, "SIZE": Fraction(5, 2), "V0": 4, "V1": 0, "NV1": 0, "NV2": 0, "HEADS": 1}
NAMES |= {"creature.STR": -2, "self.DEX": -1}
NAMES = {name: Fraction(value) for name, value in NAMES.items()} | {"V2": "fire"}
NUMBERS = ["0", "1", "2", "3", "-1", "-7", ".5", "2.5", "0.125", "10", "999"]
# V3 is not given, V2 is a word, and the two numbers are out of range.
LEAVES = st.sampled_from([*NUMBERS, *sorted(NAMES.keys() - {"V2"})] * 4 + ["V2", "V3", "2000000", ".0001"])
BINARY = [name for name, count in stack_machine.TAKES.items() if count == 2 and name != "store"]


def joined(*parts):
    return st.tuples(*parts).map(lambda lists: [token for each in lists for token in each])


def one_of(*tokens):
    return st.sampled_from(tokens).map(lambda token: [token])


def extended(inner):
    return st.one_of(
        joined(inner, inner, one_of(*BINARY)),
        joined(inner, inner, one_of("+", "-", "*", "/", "^", "consume")),
        joined(inner, one_of("!", "floor", "ceil")),
        joined(inner, inner, inner, one_of("ifelse")),
        joined(inner, one_of("duplicate"), one_of(*BINARY)),
        joined(inner, one_of("NV1", "NV2", "HEADS"), one_of("store")),
    )


FORMULAS = extended(st.recursive(LEAVES.map(lambda leaf: [leaf]), extended, max_leaves=5))
AWKWARD = [
    "1,0,/",
    "0,-1,^",
    "2,.5,^",
    "2,65,^",
    "2,20,^",
    "V3,1,|",
    "1,2,1,0,/,ifelse",
    "V2,1,<",
    "2000000,2000000,==",
]
EVERY_OPERATOR = [f"-7,2,{name}" for name in BINARY] + ["-2.5,floor", "-2.5,ceil", "0,!", "0,2,3,ifelse"]


@pytest.fixture(scope="module")
def base():
    with KnowledgeBase() as opened:
        yield opened


def text_of(tokens):
    return f"({','.join(tokens)})"


def passive(settings):
    return {"trigger": "passive", "effects": [{"effect": ["Set N = N", *each]} for each in settings]}


def evaluated(base, formulas):
    """Each formula is a feature that sets RUST, and then reports its NV1 and HEADS by setting it again.

    A second copy has the formula as its condition, which is compiled by another path than its value.
    """
    features = []
    for number, tokens in enumerate(formulas):
        reset = passive([("HEADS", 1)])
        valued = passive([("RUST", text) for text in (text_of(tokens), "(NV1)", "(HEADS)")])
        tested = passive([("RUST", 1)]) | {"conditions": f"({','.join(tokens)},!)"}
        for name, subfeature in (("value", valued), ("test", tested)):
            features.append(
                {"name": f"{name}{number}", "subfeatures": [reset, subfeature], "variables": [4, 0, "fire"]}
            )
    creature = {"game": "dnd5e", "name": "x", "size": "tiny", "abilities": {"str": 17, "dex": 9}, "features": features}
    lines = base.load(creature).why("rust", Situation(options="target:str-score=7")).modifiers[1:]
    return zip(*(lines[start::4] for start in range(4)), strict=True)


@settings(max_examples=settings().max_examples // 2)
@given(st.lists(FORMULAS, min_size=6, max_size=6))
@example([each.split(",") for each in AWKWARD])
@example([each.split(",") for each in EVERY_OPERATOR])
def test_values_stores_and_failures_agree(base, formulas):
    for tokens, (line, stored, heads, tested) in zip(formulas, evaluated(base, formulas), strict=True):
        try:
            value, names = stack_machine.run(tokens, NAMES)
        except stack_machine.StopError as stop:
            found = re.fullmatch(r"token (\d+) of .*→(.*)←.*: (.*)", line.because.text)
            expected = (str(stop.token), tokens[stop.token - 1], table("dnd5e/language")["failures"][stop.code])
            assert (line.verdict, found and found.groups(), stored.value) == ("broken-rule", expected, 0)
            assert (heads.value, tested.verdict) == (1, "broken-rule")
            continue
        if isinstance(value, str):
            assert line.verdict == "broken-rule"
        elif not any(isinstance(names[each], str) for each in ("NV1", "HEADS")):
            assert (line.verdict, line.value, stored.value) == ("suppressed", float(value), float(names["NV1"]))
            assert (heads.value, tested.verdict == "predicate-failed") == (float(names["HEADS"]), value != 0)


PIECES = st.sampled_from(
    [["1"], ["2"], ["STR"], ["V0"]] * 5
    + [[each] for each in stack_machine.TAKES if each != "store"]
    + [["NV1", "store"]]
)


@settings(max_examples=settings().max_examples * 4)
@given(st.lists(PIECES, min_size=1, max_size=6).map(lambda pieces: [token for each in pieces for token in each]))
def test_stack_errors_and_their_tokens_agree(tokens):
    try:
        parse(text_of(tokens))
        found = None
    except FormulaError as error:
        found = error.code, error.token.number
    assert found == stack_machine.shape_error(tokens)
