% Values: what each expression comes to.
%
% Reads    literal(Node, Value)
%          operation(Node, Operator, Left, Right)      a function of one value ignores Right
%          choice(Node, Condition, Then, Otherwise)
%          holds(Condition), fails(Condition)
%          result(Call, Value)                         from the encoding of the operator
% Derives  value(Node, Value)
%          call(Node, Call)
%          needs(Call)                                 Call is (Operator, LeftValue, RightValue)
%
% A value is an integer, fraction(Numerator, Denominator), text(String), true, false,
% null, absent, list(Contents), object(Contents) or error(Code).

#defined literal/2.
#defined operation/4.
#defined choice/4.

value(Node, Value) :- literal(Node, Value).

% Operators see values, not nodes, so each distinct sum is worked out once.
call(Node, (Operator, LeftValue, RightValue)) :-
    operation(Node, Operator, Left, Right), value(Left, LeftValue), value(Right, RightValue).
needs(Call) :- call(Node, Call).
value(Node, Value) :- call(Node, Call), result(Call, Value).

value(Node, Value) :- choice(Node, Condition, Then, Otherwise), holds(Condition), value(Then, Value).
value(Node, Value) :- choice(Node, Condition, Then, Otherwise), fails(Condition), value(Otherwise, Value).
