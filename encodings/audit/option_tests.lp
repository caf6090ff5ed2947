% Tests of free options: the leaves under the connectives that evaluation uses too.
%
% Reads    present(Option)
%          asks(Condition, Option)
%          equates(Condition, Text, Other)             two texts, by number
%          comparison(Condition, Relation, Left, Right)  Relation is lt, lte, gt or gte
%          gives(Side, Option, Number), constant(Side, Number)
%          holds(Condition)
% Derives  holds(Condition)
%          fails(Condition)

#include "../core/conditions.lp".
#include "free_options.lp".

#defined equates/3.
#defined comparison/4.
#defined constant/2.
#defined value/2.

holds(Condition) :- asks(Condition, Option), present(Option).
fails(Condition) :- asks(Condition, Option), not present(Option).

holds(Condition) :- equates(Condition, Text, Text).
fails(Condition) :- equates(Condition, Text, Other), Text != Other.

%% Comparisons: some number on the left stands in the relation to every number on the right, which has one

has_number(Side, Number) :- constant(Side, Number).
has_number(Side, Number) :- gives(Side, Option, Number), present(Option).
is_filled(Side) :- has_number(Side, Number).

% The direction in which the left has to lie, and by how much at least.
margin(gt, 1, 1; gte, 1, 0; lt, -1, 1; lte, -1, 0).

falls_short(Condition, Number) :-
    comparison(Condition, Relation, Left, Right), margin(Relation, Direction, Least),
    has_number(Left, Number), has_number(Right, Other), Direction * (Number - Other) < Least.

holds(Condition) :-
    comparison(Condition, Relation, Left, Right), is_filled(Right),
    has_number(Left, Number), not falls_short(Condition, Number).
fails(Condition) :- comparison(Condition, Relation, Left, Right), not holds(Condition).
