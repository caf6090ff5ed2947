"""Each encoding of builds alone: facts in, exact atoms out."""

import clingo
import pytest

from ruleslawyer.resources import ENCODINGS


def models(encoding, facts, predicates):
    """The best models, each as its atoms of the named predicates."""
    control = clingo.Control(["--warn=none", "--opt-mode=optN", "0"])
    control.add("base", [], f'#include "{(ENCODINGS / "builds" / encoding).as_posix()}.lp".\n{facts}')
    control.ground([("base", [])])
    with control.solve(yield_=True) as found:
        return sorted(
            " ".join(sorted(str(atom) for atom in model.symbols(atoms=True) if atom.name in predicates.split()))
            for model in found
            if model.optimality_proven or not model.cost
        )


def test_requirements_count_their_members():
    facts = """at_least(one, rank, 1). at_least(two, rank, 2). at_least(feat, x, 1). has(rank, 2, view).
        group(pair, 2). member(pair, (one; two; feat)). group(all, 3). member(all, (one; two; feat)).
        group(nothing, 0). asks((pair; all; nothing), view)."""
    assert models("requirements", facts, "met") == ["met(nothing,view) met(one,view) met(pair,view) met(two,view)"]


ASKS_FOR_TWO = "viewpoint(view, 3). asks(need, view). at_least(need, x, 2). group(free, 0)."


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("gain(h, x, 2, 3, free).", "met(need,view) possible(need,view) supplies(h,need,view)"),
        ("gain(h, x, 1, 3, free).", ""),
        ("gain(h, x, 2, 4, free).", "too_late(h,4,need,view)"),
        ("gain(h, x, 2, 3, free). overlooks(view, h).", ""),
        ("gain(h, x, 2, 3, tale). story(tale).", "possible(need,view)"),
        ("gain(h, x, 2, 3, need).", ""),
        ("hinted(h, x, 2, 3).", "possible(need,view)"),
        ("unsettled(x).", "possible(need,view)"),
        ("addition(h, x, 1, (1; 2)).", "met(need,view) possible(need,view) supplies(h,need,view)"),
        ("addition(h, x, 1, (1; 4)).", "supplies(h,need,view)"),
        ("addition(h, x, 1, 1). hinted_addition(g, x, 1, 1).", "possible(need,view) supplies(h,need,view)"),
    ],
)
def test_standing(facts, expected):
    (atoms,) = models("standing", ASKS_FOR_TWO + facts, "met possible supplies too_late")
    assert [atom for atom in atoms.split() if "need" in atom] == expected.split()


@pytest.mark.parametrize(
    ("facts", "has_it", "lacks_it"),
    [
        ("gain(h, x, 1, 1, free).", "met", "unmet"),
        ("", "unmet", "met"),
        ("unsettled(x).", "ask", "ask"),
        ("waived(a, 0).", "met", "met"),
    ],
)
def test_verdicts(facts, has_it, lacks_it):
    facts += """viewpoint(view, 1). group(free, 0). at_least(need, x, 1). lacks(lack, need).
        judged((a; b), view). demand(a, 0, need). demand(b, 0, lack)."""
    assert models("verdicts", facts, "verdict") == [f'verdict(a,"{has_it}") verdict(b,"{lacks_it}")']


def test_one_unmet_demand_outweighs_a_question():
    facts = "viewpoint(v, 1). story(tale). group(never, 1). judged((a; b), v). demand(a, 0, tale). demand(a, 1, never)."
    assert models("verdicts", facts, "verdict") == ['verdict(a,"unmet") verdict(b,"met")']


LEVELS = "last_level(7). increase((3; 5; 7)). ceiling(1..6, 2). ceiling(7, 3). trained_at((a; b), 1)."


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("ladder(a, 3).", ["climbed(a,2,3) climbed(a,3,7)", "climbed(a,2,5) climbed(a,3,7)"]),
        ("ladder(a, 3). gain(h, a, 2, 2, free).", ["climbed(a,3,7)"]),
        ("ladder(a, 4). gain(h, a, 2, 2, free).", ['climbed(a,3,7) fault("rank-cap",a,7,4)']),
        (
            "ladder((a; b), 3). gain(h, (a; b), 2, 2, free).",
            [
                'climbed(a,3,7) fault("too-many-increases",b,7,3)',
                'climbed(b,3,7) fault("too-many-increases",a,7,3)',
            ],
        ),
        ("ladder(a, 3). recorded(a). raised(a, (3; 5)).", ['climbed(a,2,3) fault("rank-cap",a,5,3)']),
        ("ladder(a, 2). recorded(a). raised(a, 4).", ['climbed(a,2,4) fault("no-such-increase",a,4,0)']),
        ("ladder(a, 2). recorded(a). raised(a, 3). gain(h, a, 2, 3, free).", ["climbed(a,2,3)"]),
        ("ladder(a, 3). recorded(a). raised(a, 7). gain(h, a, 2, 7, free).", ["climbed(a,3,7)"]),
        ("ladder(a, 1). trainings(2).", ['fault("unspent-skills","",7,3)']),
    ],
)
def test_history(facts, expected):
    assert models("history", LEVELS + facts, "climbed fault") == expected


def test_a_history_is_chosen_to_suit_the_feats():
    facts = "ladder((a; b), 2). viewpoint(v, 4). judged(f, v). demand(f, 0, need). at_least(need, b, 2)."
    assert models("validation", LEVELS + facts, "climbed verdict") == [
        f'climbed(a,2,{level}) climbed(b,2,3) verdict(f,"met")' for level in (5, 7)
    ]


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("slot(k, 2). occupies(1, k, 2). allowance(boosts, 1, 1). chose(boosts, 0, x).", ""),
        ("slot(k, 2). occupies(1, k, 3).", 'fault("empty-slot",k,2,0) fault("no-such-slot",k,3,1)'),
        ("slot(k, 2). occupies(1..2, k, 2).", 'fault("crowded-slot",k,2,2)'),
        ("allowance(boosts, 5, 4). chose(boosts, 0, x).", 'fault("unspent-choice",boosts,5,3)'),
        (
            "allowance(boosts, 5, 1). chose(boosts, 0..1, x).",
            'fault("extra-choice",boosts,5,1) fault("repeated-choice",boosts,5,1)',
        ),
    ],
)
def test_validation_of_slots_and_choices(facts, expected):
    assert models("validation", facts, "fault") == [expected]


def test_eligibility_finds_what_is_one_step_away():
    facts = """viewpoint(v, 4). ladder(skill, 1). ceiling(4, 2). raisable(skill, 2). judged((a; b; c; d; e; f), v).
        at_least(has_a, a, 1). at_least(has_b, b, 1). at_least(expert, skill, 2). at_least(master, skill, 3).
        offers(a, a). offers(b, b). group(either, 1). member(either, (has_a; expert; master)).
        demand(b, 0, has_a). demand(c, 0, has_b). demand(d, 0, either).
        demand(e, 0, has_a). demand(e, 1, expert). demand(f, 0, master)."""
    assert models("eligibility", facts, "one_step") == ["one_step(b,has_a) one_step(d,expert) one_step(d,has_a)"]


@pytest.mark.parametrize(
    ("facts", "predicates", "expected"),
    [
        ("earned(a, 2). grant(a, b, 3, free).", "owns", "owns(a,2) owns(a,3) owns(b,3)"),
        ("earned(a, 3). grant(a, b, 0, need). gain(b, x, 1, 0, free).", "owns", "owns(a,3)"),
        ("given(a). gain(a, x, 2, 2, free).", "has", "has(x,2,2) has(x,2,3)"),
        ("given(a). at_least(two, x, 2). addition(a, x, 1, (2; 3)).", "has", "has(x,1,2) has(x,1,3) has(x,2,3)"),
        (
            "earned(a, 2). opening(a, now, 0, free). opening(a, later, 3, free).",
            "opened",
            "opened(later,3) opened(now,2)",
        ),
        ("has(x, 1, 2). lacks(lack, need). asks(lack, 2..3).", "met", "met(lack,2) met(need,2)"),
        ("has(x, 1, 2). lacks(lack, need). current(lack). asks(lack, 1..2).", "met", "met(lack,1) met(need,2)"),
    ],
)
def test_growth(facts, predicates, expected):
    assert models("growth", f"start(1). horizon(3). group(free, 0). at_least(need, x, 1). {facts}", predicates) == [
        expected
    ]


BATCH = "ahead(1). met(free, 1). may_raise(1, (a; b), free). has(a, 0, 0). has(b, 1, 0)."


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("batch(1, 1, 1, 2).", ["", "reaches(1,a,1)", "reaches(1,b,2)"]),
        ("batch(1, 1, 2, 1).", ["", "reaches(1,a,1)"]),
        ("batch(1, 1, 0, 1). relaxed(size(1)).", ["", "reaches(1,a,1)"]),
        (
            "batch(1..2, 1, 1, 1). follows(2, 1). may_raise(2, a, free).",
            ["", "reaches(1,a,1)", "reaches(2,a,1)"],
        ),
        (
            "batch(1, 1, 1, 1). batch(2, 1, 1, 2). follows(2, 1). may_raise(2, a, free).",
            ["", "reaches(1,a,1)", "reaches(1,a,1) reaches(2,a,2)", "reaches(2,a,1)"],
        ),
        (
            "batch(1, 1, 1, 1). batch(2, 1, 1, 2). follows(2, 1). may_raise(2, a, free). together(1, 2).",
            ["", "reaches(1,a,1)", "reaches(2,a,1)"],
        ),
    ],
)
def test_raises(facts, expected):
    assert models("raises", BATCH + facts, "reaches") == expected


CHAIN = """start(0). horizon(3). deadline(3). group(free, 0). pick((a; b), 1, 1, 1). fits((a; b), k, free).
    goal(0, b). demand(b, 0, need). at_least(need, x, 1). gain(a, x, 1, 0, free)."""


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("slot(k, 1..3).", ["takes(a,k,1) takes(b,k,2)"]),
        ("slot(k, 1).", []),
        ("slot(k, 1..3). roomy(k).", ["takes(a,k,1) takes(b,k,1)"]),
        ("slot(k, 1..3). roomy(k). looks_back(b).", ["takes(a,k,1) takes(b,k,2)"]),
        ("slot(k, 1..3). roomy(k). once_a_level((a; b), label).", ["takes(a,k,1) takes(b,k,2)"]),
        ("slot(k, 1..3). exempt(b, k).", ["takes(b,k,1)"]),
        ("slot(k, 1..3). excluded(a).", []),
        ("slot(k, 1..3). excluded(a). assumable(need).", ["assumed(need) takes(b,k,1)"]),
        ("slot(k, 1..3). assumable(need).", ["takes(a,k,1) takes(b,k,2)"]),
        ("slot(k, 1..3). earlier_route(0, a).", []),
        ("slot(k, 1..3). demand(a, 0, need).", []),
        ("slot(k, 1). opening(a, extra, 0, free). fits(b, extra, free).", ["takes(a,k,1) takes(b,extra,1)"]),
        (
            "slot(k, 1..3). slot(c, 1..3). compulsory(c, 1..3). pick(z, 1, 3, 0). fits(z, c, free).",
            ["takes(a,k,1) takes(b,k,2) takes(z,c,1) takes(z,c,2)"],
        ),
    ],
)
def test_plan(facts, expected):
    assert models("plan", CHAIN + facts, "takes assumed") == expected
