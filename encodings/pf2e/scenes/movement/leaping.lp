% How far a Leap goes (Player Core, p. 417).
%
% Reads    happens(leap_begins(Who)), speed(Who, Type, Feet), leaps_up(Feet)    the last is the event's
% Derives  then(Order, moves(Move))
%          concerns/1

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

concerns(Who) :- happens(leap_begins(Who)).
leap_bonus(Across, Upward) :-
    happens(leap_begins(Who)),
    Across = #max { 0; Feet : able(Who, Ability), lengthens_leap(Ability, Feet, _) },
    Upward = #max { 0; Feet : able(Who, Ability), lengthens_leap(Ability, _, Feet) }.
leap_goes(10 + Bonus + Fast) :-
    happens(leap_begins(Who)), not leaps_up(_), leap_bonus(Bonus, _),
    Fast = #sum { 5 : speed(Who, "land", Feet), Feet >= 30 }.
leap_goes(5) :- happens(leap_begins(_)), leaps_up(_).
breaks(leap_too_high(Feet, 3 + Bonus)) :-
    happens(leap_begins(_)), leaps_up(Feet), leap_bonus(_, Bonus), Feet > 3 + Bonus.
tells(10, leaps_upward(Who, Feet)) :- happens(leap_begins(Who)), leaps_up(Feet).
then(10, moves(move(Serial, Who, leap, Feet))) :- happens(leap_begins(Who)), leap_goes(Feet), step_number(Serial).
