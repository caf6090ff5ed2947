% Conditions: whether each one holds or fails.
%
% Reads    connective(Condition, Kind, Size)
%          part(Condition, Place, Part)                places count from 1
%          test(Condition, Test, Expression)           Test is truthy or defined
%          value(Expression, Value)
% Derives  holds(Condition)
%          fails(Condition)
%          unusable(Value)                             the values that stand for no value

#defined connective/3.
#defined part/3.
#defined test/3.

%% Connectives

% All but one depend only on how many of their parts hold.
accepts(Condition, Size) :- connective(Condition, all, Size).
accepts(Condition, 1..Size) :- connective(Condition, any, Size).
accepts(Condition, 0) :- connective(Condition, none, Size).
accepts(Condition, 0..Size - 1) :- connective(Condition, not_all, Size).
accepts(Condition, 1) :- connective(Condition, exactly_one, Size).
accepts(Condition, (0; Size)) :- connective(Condition, all_or_none, Size).

% An implication counts its premise when that fails: "if A then B" is "not A, or B".
accepts(Condition, 1..2) :- connective(Condition, implies, 2).
weights(Condition, 1, 0, 1) :- connective(Condition, implies, 2).
weights(Condition, Place, 1, 0) :- part(Condition, Place, Part), not connective(Condition, implies, Place + 1).

% The count is a fold, since an aggregate on the loop would ground every possible count.
adds(Condition, Place, Held) :- part(Condition, Place, Part), holds(Part), weights(Condition, Place, Held, Failed).
adds(Condition, Place, Failed) :- part(Condition, Place, Part), fails(Part), weights(Condition, Place, Held, Failed).
tally(Condition, 0, 0) :- connective(Condition, Kind, Size).
tally(Condition, Place, Count + Weight) :- tally(Condition, Place - 1, Count), adds(Condition, Place, Weight).

holds(Condition) :- connective(Condition, Kind, Size), tally(Condition, Size, Count), accepts(Condition, Count).
fails(Condition) :- connective(Condition, Kind, Size), tally(Condition, Size, Count), not accepts(Condition, Count).

%% Tests of a value

tested(Condition, Test, Value) :- test(Condition, Test, Expression), value(Expression, Value).

empty(false; null; 0; text("")).
unusable(absent; error(missing; not_a_number; not_exact; out_of_range; division_by_zero; wrong_kind; unknown)).

holds(Condition) :- tested(Condition, defined, Value), not unusable(Value).
holds(Condition) :- tested(Condition, truthy, Value), not unusable(Value), not empty(Value).
fails(Condition) :- tested(Condition, Test, Value), unusable(Value).
fails(Condition) :- tested(Condition, truthy, Value), empty(Value).
