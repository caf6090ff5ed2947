% Checks that an event calls for directly.
%
% Reads    happens(calls_for_check(_, Statistic, Against)), called_on(Place, Who), stated_actions(Number),
%          stated_trait(Trait), stated_circumstance(What), happens(calls_for_flat_check(Who, Difficulty))
% Derives  a check for each creature, after its cost and its count as an attack

marks(circumstance(called_check(Place), What)) :-
    happens(calls_for_check(_, _, _)), called_on(Place, _), stated_circumstance(What).
marks(action_trait(Who, "check", Trait)) :- happens(calls_for_check(_, _, _)), called_on(_, Who), stated_trait(Trait).
then(Place, rolls_as_called(Place, Statistic, Against)) :-
    happens(calls_for_check(_, Statistic, Against)), called_on(Place, _), stated_actions(0).
then(Place, acts(Who, "check", actions(Number), rolls_as_called(Place, Statistic, Against))) :-
    happens(calls_for_check(_, Statistic, Against)), called_on(Place, Who), stated_actions(Number), Number > 0.

then(1, attacks(Who, called_check(Place))) :-
    happens(rolls_as_called(Place, _, _)), called_on(Place, Who), stated_trait("attack").
then(2, check(Who, Statistic, Against, called_check(Place))) :-
    happens(rolls_as_called(Place, Statistic, Against)), called_on(Place, Who).

% A flat check whose DC no die can miss, or reach, is not rolled.
flat_certainty("success") :- happens(calls_for_flat_check(_, Difficulty)), Difficulty <= 1.
flat_certainty("failure") :- happens(calls_for_flat_check(_, Difficulty)), Difficulty >= 21.
tells(1, flat_check_certain(Difficulty, Degree)) :-
    happens(calls_for_flat_check(_, Difficulty)), flat_certainty(Degree).
reports(degree, Degree) :- happens(calls_for_flat_check(_, _)), flat_certainty(Degree).
marks(circumstance(called_check(0), What)) :- happens(calls_for_flat_check(_, _)), stated_circumstance(What).
then(1, check(Who, "flat", dc(Difficulty), called_check(0))) :-
    happens(calls_for_flat_check(Who, Difficulty)), not flat_certainty(_).
