import pytest

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.model import operators
from ruleslawyer.model.condition import ALWAYS, NEVER, Fact, Judged, Symbol, all_of
from ruleslawyer.model.expression import FALSE, TRUE, ZERO, Constant, Operator, Shown
from ruleslawyer.model.options import Has, Layer, OptionComparison, Scope, View
from ruleslawyer.model.source import Carrier, Source
from ruleslawyer.model.statistic import Gate, Line, Statistic
from ruleslawyer.model.store import Cell
from ruleslawyer.model.values import Failure, signed
from ruleslawyer.solver.program import Program
from ruleslawyer.solver.run import solve

SOURCE = Source(Carrier("Probe"))


def solved(*parts, proofs=False):
    program = Program()
    for part in parts:
        program.ask(part)
    return solve(program, proofs=proofs)


def view_of(*layers, overrides=()):
    return View(layers, lambda option, _: option, overrides)


def test_a_read_sees_the_latest_earlier_write_that_happened():
    cell = Cell("count", ZERO)
    added = cell.write(Constant(2), operators.ADD)
    skipped = cell.write(Constant(9), guard=NEVER)
    broken = cell.write(ZERO, operators.DIVIDE)
    read = cell.read()
    cell.write(Constant(7))
    solution = solved(read, proofs=True)
    assert solution.words(("it is ", Shown(read, signed))) == "it is +2"
    assert [solution.outcome(write) for write in (added, skipped, broken)] == ["changed", "guard", "broken"]
    assert [solution.is_broken(write) for write in (added, skipped, broken)] == [False, False, True]
    assert (solution.proposal(skipped), solution.proposal(broken)) == (9, Failure("division_by_zero"))


def test_a_long_chain_of_writes_does_not_exhaust_the_stack():
    cell = Cell("count", ZERO)
    for _ in range(2000):
        cell.write(Constant(1), operators.ADD)
    read = cell.read()
    assert solved(read).value(read) == 2000


def test_equal_terms_are_written_once():
    program = Program()
    assert program.number(operators.ADD(1, 2)) == program.number(operators.ADD(1, 2))
    assert len(program.facts) == 3


def test_true_and_one_are_different_terms():
    one = Constant(1)
    solution = solved(one, TRUE)
    assert [type(solution.value(part)) for part in (one, TRUE)] == [int, bool]


def test_a_statistic_reports_each_verdict_with_its_reason():
    both = all_of(Has("never", view_of()), Has("given", view_of(Layer(Scope({"given": TRUE})))))
    small = Line("small", "Small", SOURCE, Constant(1), "status")
    large = Line("large", "Large", SOURCE, Constant(2), "status")
    shut = Line("shut", "Shut", SOURCE, Constant(3), "status", [Gate("first", ALWAYS), Gate('se"cond', both)])
    apart = Line("apart", "Apart", SOURCE, Constant(1), "status", pool="other")
    lines = [small, large, shut, apart]
    statistic = Statistic("armor", "Armor", "", "pf2e/stacking", lines, base=10)
    solution = solved(statistic, proofs=True)
    assert solution.value(statistic) == 13
    assert [solution.verdict(line) for line in lines] == ["outstacked", "applies", 'se"cond', "applies"]
    assert [solution.beaten_by(line, lines) for line in lines] == [large, None, None, None]
    assert [solution.stopped_at(line) for line in lines] == [None, None, 1, None]
    assert [solution.rests_on(both, part) for part in both.parts] == [True, False]


def test_options_come_from_flags_and_measures_under_the_names_of_their_layer():
    scope = Scope({"self:prone": TRUE, "self:size:2": TRUE, "self:size:4": FALSE})
    scope.measure("self:level", Cell("level", Constant(5)))
    view = view_of(Layer(scope, "target:", "self:"))
    truths = {
        Has("target:prone", view): True,
        Has("self:prone", view): False,
        Has("target:level:5", view): True,
        Has("target:level:4", view): False,
        Has("self:prone", view_of(Layer(scope), overrides=(Scope({"self:prone": FALSE}),))): False,
        OptionComparison(operators.GREATER, "target:level", "target:size", view): True,
        OptionComparison(operators.GREATER, "target:size", 2, view): False,
        OptionComparison(operators.LESS, "target:age", 2, view): False,
    }
    solution = solved(*truths)
    assert {test: solution.holds(test) for test in truths} == truths


def test_a_judged_condition_loads_the_encoding_that_decides_it():
    first, second = Judged(), Judged()
    for kept, previous, amount in ((first, Symbol("nobody"), 1), (second, first, 2)):
        first.facts.append(Fact("pf2e/same_slug", "namesake", (kept, Symbol("line"), previous, Constant(amount))))
        first.facts.append(Fact("pf2e/same_slug", "namesake_tests", (kept, ALWAYS, ALWAYS)))
    solution = solved(first, second)
    assert (solution.holds(first), solution.holds(second)) == (False, True)


def test_a_stall_is_an_error_that_names_its_cause():
    with pytest.raises(RulesLawyerError, match=r"undecided: operation\(\d+,unheard_of,"):
        solved(operators.ADD(Operator("unheard_of", "")(1, 2), 3))


def test_an_encoding_that_is_not_there_is_an_error():
    with pytest.raises(RulesLawyerError, match="core/lost"):
        solved(Operator("add", "", "core/lost")(1, 2))


def test_without_history_alike_statistics_are_one_node_and_others_keep_their_totals():
    def statistic(*amounts, passes=ALWAYS, base=0, kind="untyped"):
        lines = [
            Line("bonus", "Bonus", SOURCE, Constant(amount), kind, [Gate("barred", passes)], pool=str(amount % 2))
            for amount in amounts
        ]
        return Statistic("probe", "Probe", "", "pf2e/stacking", lines, base=base)

    first, twin = statistic(1, 2), statistic(1, 2)
    others = [statistic(1, 4), statistic(1, 2, base=10), statistic(1, 2, passes=NEVER), statistic(1, 3, kind="item")]
    program = Program(keeps_history=False)
    for each in (first, twin, *others):
        program.ask(each)
    solution = solve(program)
    assert program.numbers[first] == program.numbers[twin]
    assert [solution.value(each) for each in (first, twin, *others)] == [3, 3, 5, 13, 0, 3]


def test_without_history_effects_share_a_node_only_if_their_gates_are_alike():
    lines = [Line("note", "Note", SOURCE, gates=[Gate("barred", passes)]) for passes in (ALWAYS, ALWAYS, NEVER)]
    program = Program(keeps_history=False)
    for line in lines:
        program.ask(line)
    solution = solve(program)
    assert program.numbers[lines[0]] == program.numbers[lines[1]]
    assert [solution.verdict(line) for line in lines] == ["applies", "applies", "barred"]


def test_without_history_long_chains_are_right_and_guards_tell_writes_apart():
    cell = Cell("count", ZERO)
    for place in range(2000):
        cell.write(Constant(1), operators.ADD, guard=NEVER if place % 2 else ALWAYS)
    flags = [Cell("flag", FALSE), Cell("flag", FALSE)]
    for flag, guard in zip(flags, (ALWAYS, NEVER), strict=True):
        flag.write(TRUE, guard=guard)
    program, reads = Program(keeps_history=False), [each.read() for each in (cell, *flags)]
    for read in reads:
        program.ask(read)
    solution = solve(program)
    assert [solution.value(read) for read in reads] == [1000, True, False]
