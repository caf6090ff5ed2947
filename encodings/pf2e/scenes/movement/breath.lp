% Taking a last breath, and breathing again (Player Core, p. 437). suffocation.lp has what comes between.
%
% Reads    happens(changes_surroundings(Who)), surroundings(Who, Kind)
% Derives  the state air_left(Who, Rounds)
%          concerns/1

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

concerns(Who) :- happens(changes_surroundings(Who)).
can_breathe_in(Kind) :- happens(changes_surroundings(Who)), able(Who, Ability), breathes_in(Ability, Kind).
is_stifled :-
    happens(changes_surroundings(Who)), surroundings(Who, Kind), Kind != "water", not can_breathe_in(Kind),
    not dead(Who).
takes_a_breath(Who) :- happens(changes_surroundings(Who)), is_stifled, not air_left(Who, _).
asks(data(Who, "system.abilities.con.mod")) :- takes_a_breath(Who).
breath_lasts(Rounds * Times) :-
    takes_a_breath(Who), answered(data(Who, Path)),
    Rounds = #max { 0; 5 + Modifier : answer(data(Who, Path), Modifier) },
    Times = #max { 1; Each : able(Who, Ability), multiplies_air(Ability, Each) }.
sets(air_left(Who), Rounds) :- takes_a_breath(Who), breath_lasts(Rounds).
tells(10, holds_breath(Who, Rounds)) :- takes_a_breath(Who), breath_lasts(Rounds).
then(10, runs_out_of_air(Who)) :- takes_a_breath(Who), breath_lasts(0).

breathes_again(Who) :- happens(changes_surroundings(Who)), air_left(Who, _), not is_stifled.
ends(air_left(Who); suffocating(Who); exerted(Who)) :- breathes_again(Who).
tells(10, breathes_again(Who)) :- breathes_again(Who), not dead(Who).
then(10, loses(Who, "unconscious")) :- breathes_again(Who), suffocating(Who, _), hp(Who, Points), Points > 0.
