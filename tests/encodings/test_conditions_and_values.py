import itertools

import pytest

CONNECTIVES = {
    "all": all,
    "any": any,
    "none": lambda truths: not any(truths),
    "not_all": lambda truths: not all(truths),
    "exactly_one": lambda truths: sum(truths) == 1,
    "all_or_none": lambda truths: len(set(truths)) < 2,
    "implies": lambda truths: truths != (True, False),
}


@pytest.mark.parametrize("kind", CONNECTIVES)
def test_the_truth_table_of_each_connective(derive, kind):
    for size in [2] if kind == "implies" else range(4):
        for truths in itertools.product([True, False], repeat=size):
            parts = [f"part(whole,{place},{'yes' if truth else 'no'})." for place, truth in enumerate(truths, 1)]
            facts = f"holds(yes). fails(no). connective(whole,{kind},{size}). {' '.join(parts)}"
            expected = "holds(whole)" if CONNECTIVES[kind](truths) else "fails(whole)"
            assert derive("core/conditions", facts, "holds fails") == {"holds(yes)", "fails(no)", expected}, truths


@pytest.mark.parametrize(
    ("value", "truthy", "defined"),
    [
        *[(value, "holds", "holds") for value in ("true", "-1", "fraction(1,2)", 'text("0")', 'list("[]")')],
        *[(value, "fails", "holds") for value in ("false", "0", "null", 'text("")')],
        *[(value, "fails", "fails") for value in ("absent", "error(missing)", "error(unknown)")],
    ],
)
def test_tests_of_a_value(derive, value, truthy, defined):
    facts = f"value(3,{value}). test(1,truthy,3). test(2,defined,3)."
    assert derive("core/conditions", facts, "holds fails") == {f"{truthy}(1)", f"{defined}(2)"}


def test_an_operation_asks_for_a_call_and_takes_its_result(derive):
    facts = "literal(1,5). literal(2,7). operation(3,add,1,2). result((add,5,7),12)."
    assert derive("core/values", facts, "value needs") == {
        "value(1,5)",
        "value(2,7)",
        "value(3,12)",
        "needs((add,5,7))",
    }


def test_a_choice_waits_for_its_condition(derive):
    facts = "literal(1,5). literal(2,7). holds(yes). fails(no). choice(3,yes,1,2; 4,no,1,2; 5,open,1,2)."
    assert derive("core/values", facts, "value") == {"value(1,5)", "value(2,7)", "value(3,5)", "value(4,7)"}


def test_a_write_that_does_not_happen_leaves_the_value_before_it(derive):
    facts = """value(start,0; five,5; six,6; bad,absent). unusable(absent). holds(yes). fails(no).
               write(1,start,yes,five). write(2,1,no,six). write(3,2,yes,bad). write(4,3,no,bad)."""
    assert derive("core/writes", facts, "wrote skipped value") == {
        *("value(start,0)", "value(five,5)", "value(six,6)", "value(bad,absent)"),
        *("wrote(1,5)", "skipped(2,guard)", "skipped(3,broken)", "skipped(4,guard)"),
        *("value(1,5)", "value(2,5)", "value(3,5)", "value(4,5)"),
    }


def test_whatever_has_no_answer_is_undecided(derive):
    facts = 'nodes(6). value(1,0). holds(2). fails(3). verdict(4,"applies"). group(6,"status",2).'
    assert derive("core/undecided", facts, "undecided") == {"undecided(5)"}


@pytest.mark.parametrize(
    ("kind", "outcome", "reasons"),
    [
        ("all", "fails", ["no"]),
        ("any", "holds", ["yes"]),
        ("none", "fails", ["yes"]),
        ("not_all", "holds", ["no"]),
        ("exactly_one", "holds", ["yes", "no"]),
        ("implies", "fails", ["yes", "no"]),
    ],
)
def test_a_proof_rests_on_the_parts_that_settle_it(derive, kind, outcome, reasons):
    facts = f"holds(yes). fails(no). connective(1,{kind},2). part(1,1,yes; 1,2,no). {outcome}(1)."
    assert derive("core/proofs", facts, "rests_on") == {f"rests_on(1,{reason})" for reason in reasons}


def test_a_proof_follows_the_branch_taken_and_says_what_each_write_did(derive):
    facts = """fails(no). choice(9,no,7,8). value(0,5).
               write(1..3,0,guard,proposal). wrote(1,5; 2,6). skipped(3,guard)."""
    assert derive("core/proofs", facts, "rests_on outcome") == {
        *("rests_on(9,8)", "outcome(1,unchanged)", "outcome(2,changed)", "outcome(3,guard)")
    }
