% Worlds: whether a predicate holds under options that a query chooses.
%
% Reads    ask(World, Condition)                       from the query
%          suppose(World, Option)                      from the query
%          measure(World, Quantity, Number)            from the query
%          statement_joins(Node, Kind, Size)
%          statement_part(Node, Place, Part)           places count from 1
%          statement_option(Node, Option)
%          statement_texts(Node, Left, Right)          holds if the two are one text
%          statement_order(Node, Relation, Left, Right)  a side is a number or a quantity
%          spells(Option, Quantity, Number)            "self:level:5" spells "self:level" and 5
%          holds(Condition)
% Derives  connective(Condition, Kind, Size), part(Condition, Place, Part)
%          holds(Condition), fails(Condition)
%          satisfied(World, Condition)

#include "../core/conditions.lp".

#defined ask/2.
#defined suppose/2.
#defined measure/3.
#defined statement_joins/3.
#defined statement_part/3.
#defined statement_option/2.
#defined statement_texts/3.
#defined statement_order/4.
#defined spells/3.
#defined value/2.

%% Only what is asked about is judged, with the connectives of every other question

judged(World, Node) :- ask(World, Node).
judged(World, Part) :- judged(World, Node), statement_part(Node, Place, Part).

connective((World, Node), Kind, Size) :- judged(World, Node), statement_joins(Node, Kind, Size).
part((World, Node), Place, (World, Part)) :- judged(World, Node), statement_part(Node, Place, Part).

satisfied(World, Condition) :- ask(World, Condition), holds((World, Condition)).

%% An option that ends in a number is a measure, and a measure is such an option

in_world(World, Option) :- suppose(World, Option).
in_world(World, Option) :- measure(World, Quantity, Number), spells(Option, Quantity, Number).
stands_at(World, Quantity, Number) :- measure(World, Quantity, Number).
stands_at(World, Quantity, Number) :- suppose(World, Option), spells(Option, Quantity, Number).

holds((World, Node)) :- judged(World, Node), statement_option(Node, Option), in_world(World, Option).
fails((World, Node)) :- judged(World, Node), statement_option(Node, Option), not in_world(World, Option).

holds((World, Node)) :- judged(World, Node), statement_texts(Node, Text, Text).
fails((World, Node)) :- judged(World, Node), statement_texts(Node, Left, Right), Left != Right.

%% Some number on the left must stand in the relation to every number on the right, and each side needs one

compared(World, Side) :- judged(World, Node), statement_order(Node, Relation, Side, Right).
compared(World, Side) :- judged(World, Node), statement_order(Node, Relation, Left, Side).
comes_to(World, Side, Number) :- compared(World, Side), stands_at(World, Side, Number).
% Numbers sort before all text.
comes_to(World, Side, Side) :- compared(World, Side), Side < "".

%             relation  direction  least gap
least_gap_for(gt,       1,         1).
least_gap_for(gte,      1,         0).
least_gap_for(lt,       -1,        1).
least_gap_for(lte,      -1,        0).

falls_short(World, Node, Number) :-
    judged(World, Node), statement_order(Node, Relation, Left, Right), least_gap_for(Relation, Direction, Gap),
    comes_to(World, Left, Number), comes_to(World, Right, Bound), (Number - Bound) * Direction < Gap.
in_order(World, Node) :-
    judged(World, Node), statement_order(Node, Relation, Left, Right),
    comes_to(World, Left, Number), comes_to(World, Right, _), not falls_short(World, Node, Number).

holds((World, Node)) :- in_order(World, Node).
fails((World, Node)) :- judged(World, Node), statement_order(Node, Relation, Left, Right), not in_order(World, Node).
