% Targeting past walls, or what is not plainly seen; and being attacked by it (Player Core, pp. 426 and 434).
%
% Reads    happens(Happening)              targets_unclearly and is_seen_coming
%          guessed(Who, Square), has(Who, Slug)
% Derives  Outcome, perhaps by way of a flat check; marks(circumstance(Outcome, What))
%          for its libraries, regards(Observer, Target)

#include "perceiving.lp".

regards(Who, Target) :- happens(targets_unclearly(Who, Target, _)).
breaks(no_line_of_effect(Who, Target)) :- happens(targets_unclearly(Who, Target, _)), walled_off(Who, Target).

flat_check_dc(State, Number) :-
    happens(targets_unclearly(Who, Target, _)), perceives(Who, Target, State), targeting_dc(State, _),
    Number = #min { Each : targeting_dc(State, Each); Each : has(Who, Slug), eases_targeting(Slug, State, Each) },
    Number > 0.
then(50, Outcome) :- happens(targets_unclearly(_, _, Outcome)), not flat_check_dc(_, _).

must_guess :- happens(targets_unclearly(Who, Target, _)), perceives(Who, Target, ("undetected"; "unnoticed")).
guessed_amiss(Square) :-
    happens(targets_unclearly(Who, Target, _)), must_guess, guessed(Who, Square), at(Target, _),
    not occupies(Target, Square).
guess_is(right) :- happens(targets_unclearly(_, _, _)), not guessed_amiss(_).
guess_is(wrong(Square)) :- happens(targets_unclearly(_, _, _)), guessed_amiss(Square).
breaks(square_not_guessed(Who, Target)) :-
    happens(targets_unclearly(Who, Target, _)), must_guess, at(Target, _), not guessed(Who, _).
doubts(guess_assumed(Who, Target)) :- happens(targets_unclearly(Who, Target, _)), must_guess, not at(Target, _).
ends(guessed(Who)) :- happens(targets_unclearly(Who, _, _)).

% The GM rolls even after a wrong guess, so that the player cannot tell why it missed.
then(50, check(Who, "flat", dc(Number), targeting_checked(Who, Target, Outcome, Aim))) :-
    happens(targets_unclearly(Who, Target, Outcome)), flat_check_dc(_, Number), guess_is(Aim).
marks(circumstance(targeting_checked(Who, Target, Outcome, Aim), preliminary)) :-
    happens(targets_unclearly(Who, Target, Outcome)), flat_check_dc(_, _), guess_is(Aim).
tells(10, needs_flat_check(Who, Target, State, Number)) :-
    happens(targets_unclearly(Who, Target, _)), flat_check_dc(State, Number).
cites(needs_flat_check(Who, Target, State, Number), Sentence) :-
    happens(targets_unclearly(Who, Target, _)), flat_check_dc(State, Number), perceives_because(Who, Target, Sentence).

regards(Target, Who) :- happens(is_seen_coming(Who, Target, _)).
stays_on_guard :-
    happens(is_seen_coming(Who, Target, _)), perceives(Target, Who, State), has(Target, Slug),
    on_guard_despite(Slug, State).
attacks_unseen(State) :-
    happens(is_seen_coming(Who, Target, _)), perceives(Target, Who, State), obscurity(State, Rank), Rank >= 2,
    not stays_on_guard.
marks(circumstance(Outcome, opponent_with("off-guard", 0))) :-
    happens(is_seen_coming(_, _, Outcome)), attacks_unseen(_).
tells(10, off_guard_to_unseen(Target, Who, State)) :- happens(is_seen_coming(Who, Target, _)), attacks_unseen(State).
cites(off_guard_to_unseen(Target, Who, State), Sentence) :-
    happens(is_seen_coming(Who, Target, _)), attacks_unseen(State), perceives_because(Target, Who, Sentence).
