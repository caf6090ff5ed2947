"""Leaving rules out of a step must never change what it concludes."""

import clingo
import pytest

from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver import step_rules
from ruleslawyer.solver.stepping import step, term_text

RULES = """
#show starts/1.
cost("a. b", 1). cost("c", 2).  % Two statements on a line, and a full stop in a text.
range(1..2).
unused(Number) :- range(Number).
starts(plain) :- happens(act(Who)), condition(Who, "prone", _).
starts(pooled) :- happens(act(Who)), condition(Who, ("dazed"; "prone"), _).
starts(negated) :- happens(act(Who)), not dead(Who).
starts(counted) :- happens(act(_)), #count { Who : dead(Who), side(Who) } = 0.
starts(conditional) :- happens(act(_)), side(Who) : dead(Who), foe(Who); range(2).
starts(compared(Number)) :- happens(act(_)), cost(_, Number), wrap(Number) = wrap(1).
starts(answered(Value)) :- happens(act(Who)), answer(total(Who, "will"), Value).
chained(Who) :- dead(Who).
starts(chained) :- happens(act(Who)), chained(Who).
"""
FACTS = [("condition", "a", "prone", 0), ("dead", "a"), ("foe", "a"), ("answer", ("total", "a", "will"), 3)]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "rules.lp"
    file.write_text(RULES)
    return step_rules.StepRules(step_rules._statements(file))


def grounded(text):
    control = clingo.Control(["--warn=none"])
    control.add("base", [], text)
    control.ground([("base", [])])
    return control


@pytest.mark.parametrize("chosen", range(2 ** len(FACTS)))
def test_a_slice_concludes_what_all_the_rules_do(rules, chosen):
    facts = [("happens", ("act", "a")), *(fact for place, fact in enumerate(FACTS) if chosen >> place & 1)]
    whole = grounded("".join(f"{term_text(fact)}." for fact in facts) + RULES)
    expected = {str(atom.symbol.arguments[0]) for atom in whole.symbolic_atoms.by_signature("starts", 1)}
    assert {term_text(fluent) for (fluent,) in step(rules, facts)["starts"]} == expected


def test_a_slice_leaves_out_what_cannot_fire_or_matter(rules):
    needed = rules.slice_for([("happens", ("act", "a")), ("condition", "a", "sickened", 1)])
    kept = [name for name in ("negated", "pooled", "plain", "unused", "chained", "answered") if name in needed.text]
    assert kept == ["negated", "pooled"]
    assert needed.concerns(("dead", "b"))
    assert not needed.concerns(("answer", ("total", "a", "will"), 3))


@pytest.mark.parametrize("game", sorted(folder.parent.name for folder in ENCODINGS.glob("*/scenes")))
def test_clingo_accepts_even_the_rules_that_a_step_seldom_loads(game):
    happenings = step_rules._files_by_happening(game)
    assert len([grounded(step_rules.rules_for(game, name).text) for name in happenings]) > 10
