from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ruleslawyer.games.formula_syntax import Call, FormulaError, Literal, Path, parse


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("1 + 2 * 3", "1 + (2 * 3)"),
        ("1 - 2 - 3", "(1 - 2) - 3"),
        ("2 ** 3 ** 2", "2 ** (3 ** 2)"),
        ("-2 * 3 % 4", "((-2) * 3) % 4"),
        ("1 < 2 == true || !3 && 4", "((1 < 2) == true) || ((!3) && 4)"),
        ("1 ? 2 : 3 ? 4 : 5", "ternary(1, 2, ternary(3, 4, 5))"),
        ("Math.floor( .5 )", "floor(0.5)"),
    ],
)
def test_operators_bind_as_in_javascript(text, bracketed):
    assert parse(text).tree == parse(bracketed).tree


def test_decimals_are_exact_and_paths_may_have_hyphens():
    tree, paths = parse("max(0.1, @actor.flags.off-guard, @item.level, @item.level)")
    level = Path("item.level")
    assert tree == Call("max", (Literal(Fraction(1, 10)), Path("actor.flags.off-guard"), level, level))
    assert paths == ("actor.flags.off-guard", "item.level")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected a value at its end"),
        ("(1 + 2", "expected “\\)” at its end"),
        ("1 2", "expected an operator before “2”"),
        ("level + 1", "“level” is neither a function nor an @ path"),
        ("open('x')", "“'” has no meaning"),
        ("(" * 60 + "1" + ")" * 60, "nested more than"),
        ("max(" + "1," * 600 + "1)", "more than 1000 parts"),
    ],
    ids=range(7),
)
def test_an_error_says_what_is_wrong(text, cause):
    with pytest.raises(FormulaError, match=cause):
        parse(text)


@given(st.lists(st.sampled_from([*"()+-*/,?:!.@ 1", "**", "max", "@a.b", "null"])).map("".join))
def test_any_text_is_parsed_or_refused_with_a_reason(text):
    try:
        assert all(f"@{path}" in text for path in parse(text).paths)
    except FormulaError as error:
        assert str(error).startswith(("expected", "“", "it "))
