% Selection: operators that pick one of two values by their kinds.
%
% Reads    needs(Call)
%          kind(Value, Kind)
%          result(Call, Value)
% Derives  needs(Call)
%          result(Call, Value)

#include "kinds.lp".

%% The greatest or least number, passing over whatever is not one

extreme(greatest, maximum).
extreme(least, minimum).

among((Name, Left, Right), (Operator, Left, Right)) :-
    needs((Name, Left, Right)), extreme(Name, Operator), kind(Left, number), kind(Right, number).
needs(Inner) :- among(Call, Inner).
result(Call, Value) :- among(Call, Inner), result(Inner, Value).

result((Name, Left, Right), Right) :-
    needs((Name, Left, Right)), extreme(Name, Operator), kind(Left, Kind), Kind != number.
result((Name, Left, Right), Left) :-
    needs((Name, Left, Right)), extreme(Name, Operator), kind(Left, number), kind(Right, Kind), Kind != number.

%% Fallbacks

result((otherwise, Left, Right), Right) :- needs((otherwise, Left, Right)), kind(Left, nothing).
result((otherwise, Left, Right), Left) :- needs((otherwise, Left, Right)), kind(Left, Kind), Kind != nothing.

% An absent value is a mistake to report, unlike text or null, which just is not a number.
outlook(absent, error(missing)).
outlook(Value, Value) :- kind(Value, error).
outlook(Value, sound) :- kind(Value, Kind), Kind != error, Value != absent.

result((number_or, Left, Right), Left) :- needs((number_or, Left, Right)), kind(Left, number).
result((number_or, Left, Right), error(Code)) :- needs((number_or, Left, Right)), outlook(Left, error(Code)).
result((number_or, Left, Right), Right) :-
    needs((number_or, Left, Right)), outlook(Left, sound), kind(Left, Kind), Kind != number.

result((provided, Left, Right), Left) :- needs((provided, Left, Right)), outlook(Right, sound).
result((provided, Left, Right), error(Code)) :- needs((provided, Left, Right)), outlook(Right, error(Code)).
