"""The examples of the features format, and the edges of its postfix language."""

import json

import pytest

from monsters import feature, monster, reasons, setting, why
from ruleslawyer import RulesLawyerError
from ruleslawyer.games.dnd5e.postfix.parsing import parse
from ruleslawyer.games.dnd5e.postfix.tree import FormulaError

EXAMPLES = {
    "(8,INT,PROF,+,+)": 13,
    "(1,CON,+,.5,max)": 0.5,
    "(3,5,&)": 3,
    "(3,0,&)": 0,
    "(3,5,|)": 3,
    "(0,5,|)": 5,
    "(0,!)": 1,
    "(7,!)": 0,
    "(1,2,<)": 1,
    "(2,2,<)": 0,
    "(2,1,>)": 1,
    "(2,2,<=)": 1,
    "(1,2,>=)": 0,
    "(2,2,==)": 1,
    "(9,2,3,ifelse)": 2,
    "(0,2,3,ifelse)": 3,
    "(1,2,consume)": 1,
    "(3,duplicate,*)": 9,
    "(4,NV1,store,NV1,+)": 8,
    "(NV1)": 0,
    "(self.INT,creature.INT,-)": 3,
    "(INT,NV2,store,self,NV2,roll,+)": 16,
    "(self,creature,hostile,self,creature,allied,-)": 1,
    "(self,creature,distance)": 5,
    "(self,bright light,lighting)": 1,
    "(NAME,self,==)": 1,
}


def test_the_formulas_of_the_format():
    features = [setting(f"f{number}", "RUST", text) for number, text in enumerate(EXAMPLES)]
    lines = why(monster(*features, abilities={"int": 16, "con": 6}), "rust").modifiers[1:]
    assert dict(zip(EXAMPLES, (line.value for line in lines), strict=True)) == EXAMPLES


@pytest.mark.parametrize(
    ("size", "pounds"),
    [("tiny", 75), ("small", 150), ("medium", 150), ("large", 300), ("huge", 600), ("gargantuan", 1200)],
)
def test_carry_capacity(size, pounds):
    assert why(monster(size=size), "carry-capacity").total == pounds


def test_defaults_that_are_formulas():
    creature = monster(size="large", skills={"deception": 5}, abilities={"cha": 14})
    assert why(creature, "mimic-sounds-voices-insight-dc").total == 5
    assert why(creature, "min-space-without-squeezing").total == 10


def test_a_text_takes_the_name_and_the_variables():
    text = "The {NAME}'s weapons are magical. The {NAME}'s hits add {V0}d{V1} radiant."
    deva = monster(setting("Holy", "RUST", 0, text=text, variables=[4, 8]), name="deva")
    assert (
        why(deva, "feature:holy").figure.display == "The deva's weapons are magical. The deva's hits add 4d8 radiant."
    )


def test_a_gap_that_nothing_fills_is_reported():
    answer = why(monster(setting("Odd", "RUST", 0, text="{V0} and {name}")), "feature:odd")
    assert [reason for _, reason in reasons(answer)] == [
        f"its text has {{{gap}}}, which is not given" for gap in ("V0", "name")
    ]


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("(1,+)", "underflow", "+"),
        ("(1,2)", "leftovers", "1"),
        ("(STRR,1,+)", "unknown-name", "STRR"),
        ("(creature.STRR)", "unknown-name", "creature.STRR"),
        ("(self,stelth,roll)", "unknown-name", "stelth"),
        ("(self,fire,lighting)", "unknown-name", "fire"),
        ("(1,V0,store)", "malformed", "V0"),
        ("(str,1,+)", "malformed", "str"),
        ("(prone,!)", "malformed", "prone"),
        ("(1,,+)", "malformed", ""),
        ("(self,sphere 5,in)", "malformed", "sphere 5"),
        ("(1" + ",!" * 51 + ")", "malformed", "!"),
    ],
)
def test_an_error_points_at_its_token(text, code, token):
    with pytest.raises(FormulaError) as caught:
        parse(text)
    assert (caught.value.code, caught.value.token.text) == (code, token)
    assert f"→{token}←" in str(caught.value)


@pytest.mark.parametrize(
    ("condition", "hint"),
    [("(prone)", "PRONE"), ("HP < 3", "after their values"), ("(HP,3,!=)", "==,!"), ("(target.HP)", "creature.HP")],
)
def test_a_common_slip_has_a_hint(condition, hint):
    with pytest.raises(RulesLawyerError, match=hint):
        monster(setting("Odd", "RUST", 1, conditions=condition))


def test_dice_with_a_bonus_have_a_hint():
    with pytest.raises(RulesLawyerError, match="second effect"):
        monster(feature("Odd", "hits", "Inflict 1d6+2 fire damage"))


def test_a_malformed_feature_refuses_the_creature():
    with pytest.raises(RulesLawyerError, match=r"features\[0\] \(Odd\).*\(1,→\+←\)"):
        monster(setting("Odd", "RUST", "(1,+)"))


def test_a_chain_of_duplicates_has_a_short_proof():
    creature = monster(setting("Chain", "RUST", 1, conditions="(ALIVE" + ",duplicate,&,duplicate,|" * 24 + ")"))
    answer = why(creature, "rust", "chain")
    assert answer.total == 1
    assert len(json.dumps(answer.to_json())) < 10_000


@pytest.mark.parametrize("step", [",!", ",floor", ",1,<"])
def test_the_deepest_formula_is_worked_out(step):
    assert why(monster(setting("Deep", "RUST", f"(1{step * 50})")), "rust").total == 1


def test_an_earlier_condition_guards_a_division():
    guarded = feature("Guarded", "passive", "Set HEADS = 2", conditions=["(RUST)", "(1,RUST,/)"])
    assert reasons(why(monster(guarded), "heads")) == []
