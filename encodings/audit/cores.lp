% Cores: one puzzle whose statements and laws may each be given up. A core is a least set that cannot all stay.
%
% Reads    statement(Puzzle, Place, Condition)
%          forbids(Law, Option), brings(Law, Option, Other), rival(Law, Group, Option), needs_one(Law, Group, Option)
%          fails(Condition)
% Derives  dropped(Place)
%          waived_law(Number), waived(Law)

#include "option_tests.lp".

#defined statement/3.

law(Law) :- forbids(Law, Option).
law(Law) :- brings(Law, Option, Other).
law(Law) :- rival(Law, Group, Option).
law(Law) :- needs_one(Law, Group, Option).

{ dropped(Place) } :- statement(Puzzle, Place, Condition).
{ waived_law(Number) } :- law((Puzzle, Number)).
waived((Puzzle, Number)) :- law((Puzzle, Number)), waived_law(Number).

:- statement(Puzzle, Place, Condition), fails(Condition), not dropped(Place).
