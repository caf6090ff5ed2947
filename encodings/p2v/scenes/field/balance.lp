% Uneven ground and narrow spaces: the Acrobatics checks, and falling off a ledge.
%
% Reads    happens(keeps_balance(Move)), happens(check(Who, Statistic, Against, Outcome)), happens(gained(Who, Slug))
%          degree(Outcome, Degree), uneven_power(Power), narrow_fall_roll(Most)
% Derives  marks(lost_footing(Move))
%          for its libraries, heeds(Who)

#include "standing.lp".

balance_check(balance_judged(Serial, Move), Who) :-
    happens(keeps_balance(Move)), Move = move(_, Who, _, _), step_number(Serial), not dead(Who),
    not condition(Who, "helpless", _).
tells(0, treads_uneven_ground(Who)) :- happens(keeps_balance(_)), balance_check(_, Who).
marks(circumstance(Outcome, forced)) :- happens(keeps_balance(_)), balance_check(Outcome, _).
then(10, check(Who, "acrobatics", dc(Power), Outcome)) :-
    happens(keeps_balance(_)), balance_check(Outcome, Who), uneven_power(Power).
marks(lost_footing(Move)) :-
    happens(balance_judged(Serial, Move)), degree(balance_judged(Serial, Move), ("failure"; "critical-failure")).
then(10, gains(Who, "prone", 0, nobody, forever)) :-
    happens(balance_judged(Serial, Move)), Move = move(_, Who, _, _),
    degree(balance_judged(Serial, Move), "critical-failure").

% ---- A hit or a failed save may knock it over.

may_be_shaken(Target, dc_of(Who, "power"), Outcome, ("success"; "critical-success")) :-
    happens(check(Who, _, dc_of(Target, "armor"), Outcome)).
may_be_shaken(Who, Against, Outcome, ("failure"; "critical-failure")) :-
    happens(check(Who, ("fortitude"; "reflex"; "will"), Against, Outcome)).
then(95, is_shaken(Who, Against, Outcome, Degree)) :-
    happens(check(_, _, _, _)), may_be_shaken(Who, Against, Outcome, Degree),
    imposed(Who, "off-guard", terrain("uneven")).

must_keep_its_feet(Who, Against, feet_kept(Serial, Who)) :-
    happens(is_shaken(Who, Against, Outcome, Degree)), degree(Outcome, Degree), step_number(Serial), not dead(Who),
    not condition(Who, "prone", _), imposed(Who, "off-guard", terrain("uneven")).
tells(0, treads_uneven_ground(Who)) :- happens(is_shaken(_, _, _, _)), must_keep_its_feet(Who, _, _).
marks(circumstance(Outcome, forced)) :- happens(is_shaken(_, _, _, _)), must_keep_its_feet(_, _, Outcome).
then(10, check(Who, "acrobatics", Against, Outcome)) :-
    happens(is_shaken(_, _, _, _)), must_keep_its_feet(Who, Against, Outcome).
then(10, gains(Who, "prone", 0, nobody, forever)) :-
    happens(feet_kept(Serial, Who)), degree(feet_kept(Serial, Who), ("failure"; "critical-failure")).

% ---- Falling prone on a narrow space

then(40, teeters(Who)) :-
    happens(gained(Who, "prone")), imposed(Who, "off-guard", terrain("uneven")), terrain(_, "void").
heeds(Who) :- happens(teeters(Who)).
void_beside(|ToX - X| + |ToY - Y|, (ToX, ToY)) :-
    happens(teeters(Who)), stands_on_a_ledge(Who), footprint(Who, (X, Y), Squares),
    ToX = X - Squares..X + Squares, ToY = Y - Squares..Y + Squares,
    terrain((ToX, ToY), "void"), terrain((ToX + Squares - 1, ToY + Squares - 1), "void").
rolls(dice(ledge, 1, 6)) :- happens(teeters(_)), void_beside(_, _).
slips_off(Face) :- happens(teeters(_)), answer(dice(ledge, 1, 6), Face), narrow_fall_roll(Most), Face <= Most.
tells(0, slips_into_the_void(Who, Face)) :- happens(teeters(Who)), slips_off(Face).
tells(0, stays_on_the_ledge(Who, Face)) :- happens(teeters(Who)), answer(dice(ledge, 1, 6), Face), not slips_off(_).
sets(at(Who), Square) :-
    happens(teeters(Who)), slips_off(_), (_, Square) = #min { (Far, Each) : void_beside(Far, Each) }.
then(10, comes_down(Who)) :- happens(teeters(Who)), slips_off(_).
