"""Leaving rules out of a step must never change what it concludes."""

import clingo
import pytest

from ruleslawyer.resources import ENCODINGS
from ruleslawyer.solver import step_rules, step_statements
from ruleslawyer.solver.step_shapes import may_match, shape_of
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
kind(Who, near((1, 2))) :- foe(Who).
kind(Who, far(Number + 1); Who, gone) :- dead(Who), range(Number).
starts(shaped(Number)) :- happens(act(Who)), kind(Who, far(Number)).
starts(summed) :- happens(act(Who)), kind(Who, far(3)), not kind(Who, near((_, 2))).
starts(misshapen) :- happens(act(Who)), kind(Who, near((_, 3))).
told(What) :- condition(_, What, 0).
told(What) :- foe(_), What = wrapped("made"), not side(absent(_)).
starts(relayed) :- happens(act(_)), told("prone").
starts(made_up) :- happens(act(_)), told(wrapped("made")).
starts(unheard) :- happens(act(_)), told(absent(1)).
"""
FACTS = [("condition", "a", "prone", 0), ("dead", "a"), ("foe", "a"), ("answer", ("total", "a", "will"), 3)]


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    file = tmp_path_factory.mktemp("rules") / "rules.lp"
    file.write_text(RULES)
    return step_rules.StepRules(step_statements.statements_in(file))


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
    happening, dazed, foe = ("happens", ("act", "a")), ("condition", "a", "dazed", 1), ("foe", "a")
    needed = rules.slice_for([happening, dazed, ("condition", "a", "sickened", 1), foe, ("answer", ("size", "a"), 3)])
    names = ("negated", "pooled", "plain", "unused", "chained", "answered", "near", "misshapen", "unheard")
    assert [name for name in names if name in needed.text] == ["negated", "pooled"]
    assert needed.facts == (happening, dazed, foe)


@pytest.mark.parametrize(
    ("atom", "matching", "other"),
    [
        ('at(_, "a,b)", 1)', ("at", 0, "a,b)", 1), ("at", 0, "a,b)", 2)),
        ('at("é", 1)', ("at", "é", 1), ("at", "é")),
        ("at(-1, |X|, 1..3, far)", ("at", -1, 4, 2, ("far",)), ("at", -1, 4, 2, "far")),
        ("at((X + 1) * 2, (1, Y))", ("at", 4, ("", 1, 5)), ("at", 4, ("", 2, 5))),
        ("at(1; far (2), 3)", ("at", ("far", 2), 3), ("at", 3)),
        ("at((1; 2))", ("at", ("", 2)), ("at", 3)),
    ],
)
def test_an_atom_matches_the_facts_of_its_shape(atom, matching, other):
    assert may_match(shape_of(atom), matching)
    assert not may_match(shape_of(atom), other)


@pytest.mark.parametrize("game", sorted(folder.parent.name for folder in ENCODINGS.glob("*/scenes")))
def test_clingo_accepts_even_the_rules_that_a_step_seldom_loads(game):
    happenings = step_statements.files_by_happening(game)
    statements = dict.fromkeys(each for name in happenings for each in step_statements.statements_for(game, name))
    assert len(statements) > 500
    assert len(grounded("\n".join(each.text for each in statements)).symbolic_atoms) > 0
