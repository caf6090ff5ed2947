% The conditions that a feature inflicts.
%
% Reads    inflicts(Feature, Source, Condition, Value)
%          card_condition(Condition), listed_condition(Condition), becomes(Condition, CardCondition)
%          at_value_becomes(Condition, Value, CardCondition), absorbs(Condition, Other)
% Derives  ruling(Part, Value, Rule), rests_on(Part, Premise), left_out(Premise)

#defined inflicts/4.

absorbed(Feature, Other) :- inflicts(Feature, _, Condition, _), absorbs(Condition, Other).
stays(Feature, Source, Condition, Value) :-
    inflicts(Feature, Source, Condition, Value), not absorbed(Feature, Condition).

replaced(Feature, Source, New) :- stays(Feature, Source, Condition, Value), at_value_becomes(Condition, Value, New).
replaced(Feature, Source, New) :- stays(Feature, Source, Condition, _), becomes(Condition, New).
unchanged(Feature, Source, Condition) :-
    stays(Feature, Source, Condition, _), card_condition(Condition), not replaced(Feature, Source, _).

ruling(condition(Feature, Condition), Condition, condition_kept) :- unchanged(Feature, _, Condition).
ruling(condition(Feature, New), New, condition_replaced) :- replaced(Feature, _, New), not unchanged(Feature, _, New).
rests_on(condition(Feature, Condition), source(Source)) :- unchanged(Feature, Source, Condition).
rests_on(condition(Feature, New), source(Source)) :- replaced(Feature, Source, New).
left_out(source(Source)) :-
    stays(Feature, Source, Condition, _), not card_condition(Condition), not listed_condition(Condition).
