% Targeting: a creature in plain sight is simply reached. For any other, see blind_targeting.lp.
%
% Reads    happens(targets(Who, Target, Outcome))
% Derives  Outcome, or the happening targets_unclearly
%          for its libraries, glances(Observer, Target)

#include "plain_sight.lp".

glances(Who, Target) :- happens(targets(Who, Target, _)), Who != Target.
then(50, Outcome) :- happens(targets(_, _, Outcome)), not sight_is_in_doubt.
then(50, targets_unclearly(Who, Target, Outcome)) :- happens(targets(Who, Target, Outcome)), sight_is_in_doubt.

sets(guessed(Who), Square) :- happens(guesses(Who, Square)).
ends(guessed(Who)) :- happens(targets(Who, _, _)), guessed(Who, _), not sight_is_in_doubt.
ends(guessed(Who)) :- happens(turn_ends(Who)), guessed(Who, _).

% The flat check of blind_targeting.lp.
passes_flat_check :-
    happens(targeting_checked(Who, Target, Outcome, Aim)),
    degree(targeting_checked(Who, Target, Outcome, Aim), ("success"; "critical-success")).
then(50, Outcome) :- happens(targeting_checked(_, _, Outcome, right)), passes_flat_check.
tells(10, attempt_goes_astray(Who, Target)) :- happens(targeting_checked(Who, Target, _, right)), not passes_flat_check.
tells(10, guessed_wrong(Who, Target, Square)) :- happens(targeting_checked(Who, Target, _, wrong(Square))).
reports(lost, Reason) :- happens(targeting_checked(_, _, _, right)), not passes_flat_check, Reason = "flat-check".
reports(lost, "wrong-square") :- happens(targeting_checked(_, _, _, wrong(_))).
