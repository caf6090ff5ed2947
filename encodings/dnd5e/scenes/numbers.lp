% Numbers: an attribute as a whole number, rounded down. A library.
%
% Reads    needs_number(Who, Name)
% Derives  number(Who, Name, Whole), asks(Question)

% One that was given as a number needs no evaluation.
given_number(Who, Name, Value) :- needs_number(Who, Name), attribute(Who, Name, Value).
asks(attribute(Who, Name)) :- needs_number(Who, Name), not given_number(Who, Name, _).
given_or_found(Who, Name, Value) :- given_number(Who, Name, Value).
given_or_found(Who, Name, Value) :- needs_number(Who, Name), answer(attribute(Who, Name), Value).

% Integers are the least of clingo's terms.
number(Who, Name, Value) :- given_or_found(Who, Name, Value), Value < a_word.
number(Who, Name, (Above - (Above \ Below + Below) \ Below) / Below) :- given_or_found(Who, Name, fraction(Above, Below)).
breaks(not_a_number(Who, Name)) :- given_or_found(Who, Name, _), not number(Who, Name, _).
breaks(not_a_number(Who, Name)) :-
    needs_number(Who, Name), answered(attribute(Who, Name)), not given_or_found(Who, Name, _).
