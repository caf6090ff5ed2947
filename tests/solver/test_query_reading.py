import pytest

from ruleslawyer.errors import RulesLawyerError
from ruleslawyer.solver.query_reading import read


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("a.\n#script (python)\nprint(1)\n#end.", "line 2, column 1: a query cannot hold a #script"),
        ('a. %* *% #include"other.lp".', "line 1, column 10: a query cannot use #include"),
        ("#include <incmode>.", "cannot use #include"),
        ("a.\n\n#show f(1 + @now()).", "line 3, column 1: a query cannot call @now"),
        ("#const n = @f(1).", "cannot call @f"),
        ("#program step(t). a(t).", "`#program step` would never run"),
        ("_view_holds(1).", "are reserved"),
        ("#const _view_all = 1.", "are reserved"),
        ("a.\nb(Item) :- not a.", "line 2, column 1: unsafe variable Item"),
        ("a.\nb :- a c.", "line 2, column 8: syntax error"),
        ("a(“x”).", "line 1, column 3: syntax error, unexpected “"),
        ("a.\nb :- a\n", "line 2, column 7: it ends too soon"),
        ("a. % \0\nb.", "line 1, column 6: clingo cannot read the character"),
    ],
)
def test_refusals_name_the_place(program, message):
    with pytest.raises(RulesLawyerError) as caught:
        read(program, {})
    assert message in str(caught.value)


def test_directives_in_strings_and_comments_are_only_text():
    outline = read('a("#include é @f #script"). % #include "x".\n%* #script (lua) *%', {})
    assert outline["texts"] == ["#include é @f #script"]


def test_every_kind_of_head_counts_as_derived():
    program = "a(1; 2, 3). { b : c }. d; -e. #sum { 1 : f : g } = 1. #external h. not i. :- j. #defined j/0."
    outline = read(program, {})
    assert set(outline["derives"]) == {"a/1", "a/2", "b/0", "d/0", "-e/0", "f/0", "h/0"}
    assert set(outline["reads"]) - set(outline["derives"]) == {"c/0", "g/0", "i/0", "j/0"}
    assert outline["declares"] == ["j/0"]


def test_constants_are_terms_or_text():
    program = '#const skill = "x". #const least = 1. a(skill, least).'
    assert read(program, {"skill": 'Say "Hi"', "least": "1+2"})["arguments"] == [
        r'--const=skill="Say \"Hi\""',
        "--const=least=3",
    ]
    with pytest.raises(RulesLawyerError, match="Did you mean least"):
        read(program, {"lest": "1"})
    with pytest.raises(RulesLawyerError, match="is not a term"):
        read(program, {"least": "@f(1)"})
