% Remainders and powers, which few formulas use.
%
% Reads    common(Call, Operator, Left, Right, Denominator)
%          fractions(Call, Numerator, Denominator, OtherNumerator, OtherDenominator)
%          result(Call, Value)
% Derives  on_numbers(Operator)
%          needs(Call)
%          exact(Call, Numerator, Denominator)
%          result(Call, Value)

on_numbers(remainder; power).

% The remainder has the sign of the dividend.
exact(Call, Left \ Right, Denominator) :- common(Call, remainder, Left, Right, Denominator), Right != 0.
result(Call, error(division_by_zero)) :- common(Call, remainder, Left, 0, Denominator).

% A power is repeated multiplication or division, so it inherits their range checks.
#const largest_exponent = 64.

exponent((power, Base, Power), Numerator, Denominator) :-
    fractions((power, Base, Power), BaseNumerator, BaseDenominator, Numerator, Denominator).
result(Call, error(not_exact)) :- exponent(Call, Numerator, Denominator), Denominator > 1.
result(Call, error(out_of_range)) :- exponent(Call, Times, 1), |Times| > largest_exponent.

repeats(Call, multiply, Times) :- exponent(Call, Times, 1), 0 <= Times <= largest_exponent.
repeats(Call, divide, -Times) :- exponent(Call, Times, 1), -largest_exponent <= Times < 0.

raised(Call, Times, 1) :- repeats(Call, Operator, Times).
raising(Call, Remaining, (Operator, Value, Base)) :-
    raised(Call, Remaining, Value), Remaining > 0, repeats(Call, Operator, Times), Call = (power, Base, _).
needs(Step) :- raising(Call, Remaining, Step).
raised(Call, Remaining - 1, Value) :- raising(Call, Remaining, Step), result(Step, Value).
result(Call, Value) :- raised(Call, 0, Value).
