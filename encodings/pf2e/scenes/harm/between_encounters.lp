% Dying and persistent damage while time passes outside an encounter: their rounds are played without turns.
%
% Reads    happens(passes(Seconds)), condition(Who, "dying", Value), persistent(Who, Type, Lasting)
%          regeneration_off(Who, Stage), affliction_stage(Who, Name, Stage), round_length(Seconds)
% Derives  then(Order, recovers(Who)), then(Order, renews(Who)), then(Order, persistent_bites(Who))

#include "../../../../kb/pf2e/scenes/dying.lp".
#include "../../../scenes/round_length.lp".

then(12, peril_goes_on(Seconds / Length)) :-
    happens(passes(Seconds)), round_length(Length), Seconds >= Length, not in_encounter.
% An affliction may bring a creature down while the clock runs.
then(55, peril_goes_on(Seconds / Length)) :-
    happens(passes(Seconds)), round_length(Length), Seconds > Length, not in_encounter, affliction_stage(_, _, _),
    not condition(_, "dying", _), not persistent(_, _, _).

then(1, round_of_peril(Who, 1, Rounds)) :- happens(peril_goes_on(Rounds)), condition(Who, "dying", _).
then(1, round_of_peril(Who, 1, Rounds)) :- happens(peril_goes_on(Rounds)), persistent(Who, _, _).

is_in_peril :- happens(round_of_peril(Who, _, _)), condition(Who, "dying", _), not dead(Who).
is_in_peril :- happens(round_of_peril(Who, _, _)), persistent(Who, _, _).
then(1, recovers(Who)) :- happens(round_of_peril(Who, _, _)), condition(Who, "dying", _), not dead(Who).
then(2, renews(Who)) :- happens(round_of_peril(Who, _, _)), is_in_peril, renews(Who).
then(3, regeneration_returns(Who)) :- happens(round_of_peril(Who, _, _)), is_in_peril, regeneration_off(Who, _).
ends(regeneration_off(Who)) :- happens(regeneration_returns(Who)).
then(4, persistent_bites(Who)) :- happens(round_of_peril(Who, _, _)), persistent(Who, _, _).
then(5, persistent_runs_out(Who)) :- happens(round_of_peril(Who, Round, _)), is_in_peril, persistent_rounds(Round).
then(1, persistent_stops(Who, Type)) :- happens(persistent_runs_out(Who)), persistent(Who, Type, _).
then(6, round_of_peril(Who, Round + 1, Rounds)) :-
    happens(round_of_peril(Who, Round, Rounds)), is_in_peril, Round < Rounds.
