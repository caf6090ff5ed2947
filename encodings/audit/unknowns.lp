% Unknowns: conditions on values that are left free. Each claim may be dropped, so a solve can assume any set of them.
%
% Reads    unknown(Node, Name), may_take(Node, Value)
%          claim(Claim, Condition)
%          fails(Condition)
% Derives  value(Node, Value)
%          dropped(Claim)

#include "../core/values.lp".
#include "../core/numbers.lp".
#include "../core/arithmetic.lp".
#include "../core/conditions.lp".

#defined unknown/2.
#defined may_take/2.

{ takes(Node, Value) : may_take(Node, Value) } = 1 :- unknown(Node, Name).
value(Node, Value) :- takes(Node, Value).

{ dropped(Claim) } :- claim(Claim, Condition).
:- claim(Claim, Condition), fails(Condition), not dropped(Claim).
