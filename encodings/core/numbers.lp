% Numbers: exact fractions, within a range in which clingo's 32-bit integers cannot wrap.
%
% Reads    needs(Call)
%          on_numbers(Operator), on_integers(Operator)  which operators want what
%          exact(Call, Numerator, Denominator)          an operator's result before reduction
% Derives  operand(Value), on_numbers(Operator)
%          ratio(Value, Numerator, Denominator)         the values that count as numbers
%          unfit(Value, Code)                           those that do not, and why
%          fractions(Call, Numerator, Denominator, OtherNumerator, OtherDenominator)
%          integers(Call, Left, Right)
%          result(Call, Value)

#defined on_integers/1.

% Within these bounds, the sum of two cross products stays below 2^31.
#const largest_numerator = 1000000.
#const largest_denominator = 1000.

%% Operands

operand(Left) :- needs((Operator, Left, Right)).
operand(Right) :- needs((Operator, Left, Right)).

% Every other term sorts after the integers.
ratio(Value, Value, 1) :- operand(Value), Value <= largest_numerator.
ratio(fraction(Numerator, Denominator), Numerator, Denominator) :- operand(fraction(Numerator, Denominator)).
ratio(true, 1, 1).
ratio((false; null), 0, 1).

unfit(absent, missing).
unfit(error(Code), Code) :- operand(error(Code)).
unfit(text(String), not_a_number) :- operand(text(String)).
unfit(list(Contents), not_a_number) :- operand(list(Contents)).
unfit(object(Contents), not_a_number) :- operand(object(Contents)).

on_numbers(Operator) :- on_integers(Operator).

fractions((Operator, Left, Right), Numerator, Denominator, OtherNumerator, OtherDenominator) :-
    needs((Operator, Left, Right)), on_numbers(Operator),
    ratio(Left, Numerator, Denominator), ratio(Right, OtherNumerator, OtherDenominator).

integers((Operator, Left, Right), Numerator / Denominator, OtherNumerator / OtherDenominator) :-
    on_integers(Operator),
    fractions((Operator, Left, Right), Numerator, Denominator, OtherNumerator, OtherDenominator).

% The first unfit operand names the error.
result((Operator, Left, Right), error(Code)) :-
    needs((Operator, Left, Right)), on_numbers(Operator), unfit(Left, Code).
result((Operator, Left, Right), error(Code)) :-
    needs((Operator, Left, Right)), on_numbers(Operator), unfit(Right, Code), ratio(Left, Numerator, Denominator).

%% Results, in lowest terms

euclid(Call, |Numerator|, Denominator) :- exact(Call, Numerator, Denominator).
euclid(Call, Divisor, Dividend \ Divisor) :- euclid(Call, Dividend, Divisor), Divisor > 0.
lowest(Call, Numerator / Factor, Denominator / Factor) :- exact(Call, Numerator, Denominator), euclid(Call, Factor, 0).

result(Call, Numerator) :- lowest(Call, Numerator, 1), |Numerator| <= largest_numerator.
result(Call, fraction(Numerator, Denominator)) :-
    lowest(Call, Numerator, Denominator), |Numerator| <= largest_numerator, 1 < Denominator <= largest_denominator.
result(Call, error(out_of_range)) :- lowest(Call, Numerator, Denominator), |Numerator| > largest_numerator.
result(Call, error(out_of_range)) :- lowest(Call, Numerator, Denominator), Denominator > largest_denominator.
