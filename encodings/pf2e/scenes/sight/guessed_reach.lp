% The reach and range of a Strike whose maker has guessed a square (Player Core, p. 434).
%
% Reads    happens(strikes_after_guess(Who, Target, Weapon, Limit))    Limit is reach(Feet) or range(Feet)
%          guessed(Who, Square)
% Derives  breaks(Rule)
%          for its libraries, regards(Observer, Target), measures(One, Other)

#include "perceiving.lp".
#include "../../../scenes/grid/distance.lp".

regards(Who, Target) :- happens(strikes_after_guess(Who, Target, _, _)).
swings_at(Square) :-
    happens(strikes_after_guess(Who, Target, _, _)), perceives(Who, Target, ("undetected"; "unnoticed")),
    guessed(Who, Square).
swings_true :- happens(strikes_after_guess(_, Target, _, _)), swings_at(Square), occupies(Target, Square).

% A guess has no height, so a right one is as high as its target.
swings_aloft :- happens(strikes_after_guess(_, Target, _, _)), swings_true, elevation(Target, Feet), Feet != 0.
must_come_to(Square, the_guessed_square) :-
    happens(strikes_after_guess(_, _, _, _)), swings_at(Square), not swings_aloft.
must_come_to(Target, Target) :- happens(strikes_after_guess(_, Target, _, _)), swings_aloft.
must_come_to(Target, Target) :- happens(strikes_after_guess(_, Target, _, _)), not swings_at(_).

% Both are measured, since perceiving depends on what is.
measures(Who, (Target; Square)) :- happens(strikes_after_guess(Who, Target, _, _)), guessed(Who, Square).
breaks(strike_out_of_reach(Words, Feet, Weapon, Reach)) :-
    happens(strikes_after_guess(Who, _, Weapon, reach(Reach))), must_come_to(Aim, Words),
    reach_distance(Who, Aim, Feet), Feet > Reach.
breaks(strike_out_of_range(Words, Feet, Weapon, Range)) :-
    happens(strikes_after_guess(Who, _, Weapon, range(Range))), must_come_to(Aim, Words), distance(Who, Aim, Feet),
    Feet > Range.
