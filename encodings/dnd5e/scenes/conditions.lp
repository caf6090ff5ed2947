% Conditions: each is held from one source or more, and may bring others with it.
%
% Reads    happens(assigns(Who, Name, Source)), happens(lifts(Who, Name, Source))
%          happens(gives_condition(Who, Name, Giver)), happens(removes_condition(Who, Name, Giver))
% Derives  the state afflicted(Who, Name, Source)     what was put on it
%          the state condition(Who, Name, Source)     that, and what it brings

#include "../../../kb/dnd5e/scenes/conditions.lp".

then(10, assigns(Who, Name, Source)) :- happens(gives_condition(Who, Name, Giver)), id(Giver, Source).
then(10, assigns(Who, Name, 0)) :- happens(removes_condition(Who, Name, "")).
then(10, lifts(Who, Name, Source)) :- happens(removes_condition(Who, Name, Giver)), id(Giver, Source).
breaks(no_such_condition(Who, Name)) :- happens(removes_condition(Who, Name, "")), not afflicted(Who, Name, _).
breaks(not_from_that_source(Who, Name, Giver)) :-
    happens(removes_condition(Who, Name, Giver)), id(Giver, Source), not afflicted(Who, Name, Source).

is_proof_against(Who, Name) :- happens(assigns(Who, _, _)), condition_immunity(Who, Name).
is_proof_against(Who, Name) :- happens(assigns(Who, Name, _)), not creature(Who), Name != "INVISIBLE".
newly_afflicted(Who, Name, Source) :-
    happens(assigns(Who, Name, Source)), is_condition(Name), Source != 0, not is_proof_against(Who, Name).
newly_afflicted(Who, "PRONE", Source) :- newly_afflicted(Who, Name, Source), fells(Name), not is_proof_against(Who, "PRONE").
tells(0, immune_to_condition(Who, Name)) :-
    happens(assigns(Who, Name, Source)), is_condition(Name), Source != 0, is_proof_against(Who, Name).

lifted(Who, Name, Source) :- happens(assigns(Who, Name, 0)), afflicted(Who, Name, Source).
lifted(Who, Name, Source) :- happens(lifts(Who, Name, Source)), afflicted(Who, Name, Source).

starts(afflicted(Who, Name, Source)) :- newly_afflicted(Who, Name, Source).
ends(afflicted(Who, Name, Source)) :- lifted(Who, Name, Source).

% ---- What it then has

conditions_change(Who) :- newly_afflicted(Who, _, _).
conditions_change(Who) :- lifted(Who, _, _).
now_has(Who, Name, Source) :- newly_afflicted(Who, Name, Source).
now_has(Who, Name, Source) :- conditions_change(Who), afflicted(Who, Name, Source), not lifted(Who, Name, Source).
now_has(Who, Other, Source) :- now_has(Who, Name, Source), brings(Name, Other).

starts(condition(Who, Name, Source)) :- now_has(Who, Name, Source).
ends(condition(Who, Name, Source)) :- conditions_change(Who), condition(Who, Name, Source), not now_has(Who, Name, Source).
sets(attribute(Who, Name), Source) :- now_has(Who, Name, Source), Source <= Other : now_has(Who, Name, Other).

condition_begins(Who, Name) :- now_has(Who, Name, _), not condition(Who, Name, _).
condition_is_over(Who, Name) :- conditions_change(Who), condition(Who, Name, _), not now_has(Who, Name, _).
ends(attribute(Who, Name)) :- condition_is_over(Who, Name).
tells(1, becomes(Who, Name)) :- condition_begins(Who, Name), newly_afflicted(Who, Name, _).
tells(2, becomes(Who, Name)) :- condition_begins(Who, Name), not newly_afflicted(Who, Name, _).
tells(1, is_no_longer(Who, Name)) :- condition_is_over(Who, Name).

then(20, lifts(Held, "GRAPPLED", Source)) :-
    condition_begins(Who, "INCAPACITATED"), id(Who, Source), afflicted(Held, "GRAPPLED", Source), Held != Who.
then(25, loses_concentration(Who)) :- condition_begins(Who, "INCAPACITATED"), concentrating(Who, _).
then(30, movement_settles(Who)) :- conditions_change(Who).
then(40, loses_lift(Who)) :- condition_begins(Who, Name), roots(Name), elevation(Who, _).
then(40, loses_lift(Who)) :- condition_begins(Who, "PRONE"), elevation(Who, _).
