% Inputs: the values that a change can set. Everything that follows from them is evaluation's own work.
%
% Reads    input(Node, Key, Unchanged)                 Unchanged is the node that it equals if nothing sets Key
%          sets(Change, Key, Value)
%          numbered(Key, Quantity, Number)             an option that is present when a quantity has this number
%          made(Change)
%          value(Node, Value)
% Derives  value(Node, Value)

#defined input/3.
#defined sets/3.
#defined numbered/3.

put(Key, Value) :- made(Change), sets(Change, Key, Value).
is_put_outright(Key) :- made(Change), sets(Change, Key, Value).
follows(Key, Number, Other) :-
    made(Change), sets(Change, Quantity, Other), numbered(Key, Quantity, Number), not is_put_outright(Key).
put(Key, true) :- follows(Key, Number, Number).
put(Key, false) :- follows(Key, Number, Other), Other != Number.
is_put(Key) :- put(Key, Value).

:- is_put(Key), #count { Value : put(Key, Value) } > 1.

value(Node, Value) :- input(Node, Key, Unchanged), put(Key, Value).
value(Node, Value) :- input(Node, Key, Unchanged), value(Unchanged, Value), not is_put(Key).
