"""The encodings of operators: a call in, its one result out."""

import pytest

ARITHMETIC = "core/numbers core/arithmetic"
HALF = "fraction(1,2)"


@pytest.fixture
def results(derive):
    def run(call, encoding=""):
        start = f"result(({call}),"
        atoms = derive(f"{ARITHMETIC} {encoding}", f"needs(({call})).", "result")
        return [atom.removeprefix(start)[:-1] for atom in atoms if atom.startswith(start)]

    return run


@pytest.mark.parametrize(
    ("exact", "value"),
    [
        ("6,4", "fraction(3,2)"),
        ("-6,3", "-2"),
        ("0,5", "0"),
        ("1000000,1", "1000000"),
        ("1000001,1", "error(out_of_range)"),
        ("1,1001", "error(out_of_range)"),
        ("2,2000", "fraction(1,1000)"),
    ],
)
def test_numbers_come_out_in_lowest_terms_and_in_range(derive, exact, value):
    assert derive("core/numbers", f"exact(call,{exact}).", "result") == {f"result(call,{value})"}


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"add,{HALF},fraction(1,3)", "fraction(5,6)"),
        ("add,true,null", "1"),
        ("subtract,2,5", "-3"),
        (f"multiply,7,{HALF}", "fraction(7,2)"),
        ("multiply,65536,65536", "error(out_of_range)"),
        ("divide,3,-6", "fraction(-1,2)"),
        ("divide,3,0", "error(division_by_zero)"),
        (f"minimum,1,{HALF}", HALF),
        (f"maximum,1,{HALF}", "1"),
        ("negate,3,null", "-3"),
        ("absolute,fraction(-1,2),null", HALF),
        ("sign,fraction(-1,2),null", "-1"),
        ("floor,fraction(-7,2),null", "-4"),
        ("ceiling,fraction(-7,2),null", "-3"),
        ("truncate,fraction(-7,2),null", "-3"),
        ("round,fraction(-7,2),null", "-3"),
        ("round,fraction(7,2),null", "4"),
        (f"lt,{HALF},1", "true"),
        ("lte,1,1", "true"),
        ("gt,1,1", "false"),
        ("gte,0,1", "false"),
        ('equal,text("a"),text("a")', "true"),
        ('unequal,text("1"),1', "true"),
        ("add,absent,1", "error(missing)"),
        ('add,1,text("a")', "error(not_a_number)"),
        ("add,error(unknown),absent", "error(unknown)"),
    ],
)
def test_arithmetic(results, call, value):
    assert results(call) == [value]


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("remainder,-7,2", "-1"),
        ("remainder,fraction(5,2),1", HALF),
        ("remainder,1,0", "error(division_by_zero)"),
        ("power,2,10", "1024"),
        ("power,2,-1", HALF),
        ("power,0,0", "1"),
        ("power,2,40", "error(out_of_range)"),
        ("power,1,65", "error(out_of_range)"),
        (f"power,2,{HALF}", "error(not_exact)"),
    ],
)
def test_powers(results, call, value):
    assert results(call, "core/powers") == [value]


def test_kinds(derive):
    facts = f'operand(3; {HALF}; text("a"); list("[]"); object("o"); error(unknown)).'
    assert derive("core/kinds", f"#const largest_numerator = 9. {facts}", "kind") == {
        *("kind(3,number)", f"kind({HALF},number)", 'kind(text("a"),text)', 'kind(list("[]"),list)'),
        *('kind(object("o"),object)', "kind(error(unknown),error)", "kind(true,boolean)", "kind(false,boolean)"),
        *("kind(null,nothing)", "kind(absent,nothing)"),
    }


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("greatest,1,2", "2"),
        ("greatest,absent,-1", "-1"),
        ("least,1,null", "1"),
        ("otherwise,null,4", "4"),
        ("otherwise,0,4", "0"),
        ("number_or,3,0", "3"),
        ('number_or,text("a"),0', "0"),
        ("number_or,absent,0", "error(missing)"),
        ("provided,3,null", "3"),
        ("provided,3,absent", "error(missing)"),
        ("provided,3,error(unknown)", "error(unknown)"),
    ],
)
def test_selection(results, call, value):
    assert results(call, "core/selection") == [value]


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("mode(add),absent,2", "2"),
        ("mode(subtract),5,2", "3"),
        ("mode(remove),null,2", "-2"),
        ("mode(upgrade),1,2", "2"),
        ("mode(downgrade),absent,2", "0"),
        (f"mode(multiply),-7,{HALF}", "-3"),
        ('mode(override),absent,text("a")', 'text("a")'),
        ("mode(override),1,true", "true"),
        ('mode(override),1,text("a")', "error(wrong_kind)"),
        ('mode(add),1,text("a")', "error(wrong_kind)"),
        ("mode(add),1,absent", "error(missing)"),
        ("mode(override),1,error(unknown)", "error(unknown)"),
        ('mode(add),list("[]"),1', 'list((with,list("[]"),1))'),
        ('mode(remove),list("[]"),1', 'list((without,list("[]"),1))'),
    ],
)
def test_modes(results, call, value):
    assert results(call, "pf2e/modes") == [value]


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("boost,3,null", "4"),
        ("boost,4,null", "fraction(9,2)"),
        ("boost,fraction(9,2),null", "5"),
        ("apex,1,null", "4"),
        ("apex,4,null", "5"),
        ("proficiency,0,7", "0"),
        ("proficiency,2,7", "11"),
        ("proficiency,9,7", "15"),
    ],
)
def test_character(results, call, value):
    assert results(call, "pf2e/character") == [value]
