import pytest


def test_a_line_stops_at_the_first_gate_that_fails(derive):
    facts = """holds(yes). fails(no). line(free,0; open,1; shut,3).
               gate(open,1,yes,"a"). gate(shut,1,yes,"a"; shut,2,no,"b"; shut,3,no,"c")."""
    assert derive("core/gates", facts, "eligible stopped") == {"eligible(free)", "eligible(open)", "stopped(shut,2)"}


def test_a_total_adds_what_counts_to_the_base(derive):
    facts = """statistic(total,10,3). value(amount,2). modifier(1,total,1,amount; 2,total,2,amount; 3,total,3,amount).
               eligible(1; 3). stopped(2,1). rival(3,group,1). outstacked(3,1).
               result((add,10,2),12; (add,12,0),12)."""
    assert derive("core/stacking", facts, "counts value") == {"counts(1)", "value(amount,2)", "value(total,12)"}


def test_verdicts(derive):
    facts = """counts(1). outstacked(2,1). stopped(3,2). gate(3,1,open,"early"; 3,2,shut,"late"). displaced(shut,2)."""
    assert derive("core/verdicts", facts, "verdict beaten_by") == {
        *('verdict(1,"applies")', 'verdict(2,"outstacked")', 'verdict(3,"late")', "beaten_by(2,1)", "beaten_by(3,2)")
    }


@pytest.mark.parametrize(
    ("policy", "amounts", "extra", "winners"),
    [
        ("all", [1, 1, -1], "", [1, 2, 3]),
        ("best", [1, 2, -1, -3], "", [2, 2, 4, 4]),
        ("best", [2, 2], "", [2, 2]),
        ("best", [2, 2], "first_wins_ties(type).", [1, 1]),
        ("best", [0, -1, 1], "", [3, 2, 3]),
        ("best", ["fraction(3,2)", "fraction(4,3)"], "", [1, 1]),
        ("best", [1, None, "absent"], "", [1, None, 3]),
        ("one", [-2, -1], "", [2, 2]),
        ("one", [-1, 0], "", [2, 2]),
        ("one", [1, 2, 5], "forced(1; 2).", [2, 2, 2]),
        ("best_per_cause", [-1, -2, -1, -1, -1], "cause(1,fog; 2,fog; 3,mud).", [2, 2, 3, 4, 5]),
    ],
)
def test_contests(derive, policy, amounts, extra, winners):
    """Line N has the Nth amount, or is stopped. The Nth winner is the line that counts in its place."""
    facts = f"stacking(type,(bonus;penalty),{policy}). group(group,type,{len(amounts)}). {extra}"
    for line, amount in enumerate(amounts, 1):
        facts += f"rival({line},group,{line})." + (
            f"stopped({line},1)." if amount is None else f"offers({line},{amount})."
        )
    assert derive("core/contests core/numbers", facts, "counts outstacked") == {
        f"counts({line})" if line == winner else f"outstacked({line},{winner})"
        for line, winner in enumerate(winners, 1)
        if winner
    }


@pytest.mark.parametrize(
    ("namesakes", "survivor"),
    [
        ([(1, "yes,yes"), (-2, "yes,yes")], 2),
        ([(2, "yes,yes"), (-2, "yes,yes")], 1),
        ([(1, "yes,yes"), (2, "yes,no")], 2),
        ([(3, "yes,no"), (1, "yes,yes")], 2),
        ([(1, "yes,yes"), (2, "no,no")], 1),
        ([(2, "yes,yes"), (3, "yes,no"), (1, "yes,yes")], 3),
    ],
)
def test_one_modifier_of_a_slug_survives(derive, namesakes, survivor):
    """Each namesake is its amount, then whether it is present and whether it is enabled."""
    facts = "holds(yes). fails(no)."
    for place, (amount, tests) in enumerate(namesakes, 1):
        facts += f"""namesake({place},line({place}),{place - 1 or "nobody"},amount({place})).
                     namesake_tests({place},{tests}). value(amount({place}),{amount})."""
    losers = [place for place in range(1, len(namesakes) + 1) if place != survivor]
    assert derive("pf2e/same_slug core/numbers", facts, "holds fails displaced") == {
        *("holds(yes)", "fails(no)", f"holds({survivor})"),
        *(f"fails({place})" for place in losers),
        *(f"displaced({place},line({survivor}))" for place in losers),
    }
