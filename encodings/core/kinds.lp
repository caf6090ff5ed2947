% Kinds: what sort of value each operand is, for operators that take more than numbers.
%
% Reads    operand(Value)
% Derives  kind(Value, Kind)

kind(Value, number) :- operand(Value), Value <= largest_numerator.
kind(fraction(Numerator, Denominator), number) :- operand(fraction(Numerator, Denominator)).
kind((true; false), boolean).
kind((null; absent), nothing).
kind(text(String), text) :- operand(text(String)).
kind(list(Contents), list) :- operand(list(Contents)).
kind(object(Contents), object) :- operand(object(Contents)).
kind(error(Code), error) :- operand(error(Code)).
