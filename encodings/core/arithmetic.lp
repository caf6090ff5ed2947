% Arithmetic and comparison.
%
% Reads    needs(Call)
%          fractions(Call, Numerator, Denominator, OtherNumerator, OtherDenominator)
% Derives  on_numbers(Operator)
%          common(Call, Operator, Left, Right, Denominator)
%          exact(Call, Numerator, Denominator)         the denominator is positive
%          result(Call, Value)

on_numbers(add; subtract; multiply; divide; minimum; maximum).
on_numbers(negate; absolute; sign; floor; ceiling; round; truncate).
on_numbers(lt; lte; gt; gte).

%% Two operands, brought over a common denominator

common(Call, Operator, Numerator * OtherDenominator, OtherNumerator * Denominator, Denominator * OtherDenominator) :-
    fractions(Call, Numerator, Denominator, OtherNumerator, OtherDenominator), Call = (Operator, _, _).

exact(Call, Left + Right, Denominator) :- common(Call, add, Left, Right, Denominator).
exact(Call, Left - Right, Denominator) :- common(Call, subtract, Left, Right, Denominator).
exact(Call, Left, Denominator) :- common(Call, minimum, Left, Right, Denominator), Left <= Right.
exact(Call, Right, Denominator) :- common(Call, minimum, Left, Right, Denominator), Left > Right.
exact(Call, Left, Denominator) :- common(Call, maximum, Left, Right, Denominator), Left >= Right.
exact(Call, Right, Denominator) :- common(Call, maximum, Left, Right, Denominator), Left < Right.

exact(Call, Left * (Right / |Right|), |Right|) :- common(Call, divide, Left, Right, Denominator), Right != 0.
result(Call, error(division_by_zero)) :- common(Call, divide, Left, 0, Denominator).

% A product could wrap before its range is checked, so the factors are checked by division.
factors((multiply, Left, Right), Numerator, OtherNumerator, Denominator * OtherDenominator) :-
    fractions((multiply, Left, Right), Numerator, Denominator, OtherNumerator, OtherDenominator).
exact(Call, Left * Right, Denominator) :- factors(Call, Left, Right, Denominator), |Left| <= 2000000000 / (|Right| + 1).
result(Call, error(out_of_range)) :- factors(Call, Left, Right, Denominator), |Left| > 2000000000 / (|Right| + 1).

%% One operand

single((Operator, Left, null), Operator, Numerator, Denominator) :-
    fractions((Operator, Left, null), Numerator, Denominator, 0, 1).

exact(Call, -Numerator, Denominator) :- single(Call, negate, Numerator, Denominator).
exact(Call, |Numerator|, Denominator) :- single(Call, absolute, Numerator, Denominator).
result(Call, (|Numerator + 1| - |Numerator - 1|) / 2) :- single(Call, sign, Numerator, Denominator).

% clingo divides towards zero, so -7/2 is -3. The other roundings are built on a true floor.
result(Call, Numerator / Denominator) :- single(Call, truncate, Numerator, Denominator).
floored(Call, Numerator, Denominator) :- single(Call, floor, Numerator, Denominator).
floored(Call, Numerator + Denominator - 1, Denominator) :- single(Call, ceiling, Numerator, Denominator).
floored(Call, 2 * Numerator + Denominator, 2 * Denominator) :- single(Call, round, Numerator, Denominator).
result(Call, (Numerator - (Numerator \ Denominator + Denominator) \ Denominator) / Denominator) :-
    floored(Call, Numerator, Denominator).

%% Comparisons

%        relation  below  same   above
relation(lt,       true,  false, false).
relation(lte,      true,  true,  false).
relation(gt,       false, false, true).
relation(gte,      false, true,  true).

result(Call, Below) :- common(Call, Name, Left, Right, Denominator), relation(Name, Below, Same, Above), Left < Right.
result(Call, Same) :- common(Call, Name, Left, Left, Denominator), relation(Name, Below, Same, Above).
result(Call, Above) :- common(Call, Name, Left, Right, Denominator), relation(Name, Below, Same, Above), Left > Right.

% Values are in lowest terms, so equal values are equal terms, whatever their kind.
%        relation  same   different
equality(equal,    true,  false).
equality(unequal,  false, true).

result((Name, Value, Value), Same) :- needs((Name, Value, Value)), equality(Name, Same, Different).
result((Name, Left, Right), Different) :- needs((Name, Left, Right)), equality(Name, Same, Different), Left != Right.
