% The actions and the reaction of a turn, less what slowed and stunned take (Player Core, pp. 415, 435).
%
% Reads    happens(turn_starts(Who)), happens(regains_actions(Who, Usual)), happens(encounter_starts)
%          condition(Who, Slug, Value), master(Minion, Who)
%          surprised(Who)                  the GM allows it no reaction before its first turn
% Derives  the state uses(Who, action, Left) and uses(Who, reaction, Left)

#include "../../../../kb/pf2e/scenes/restrictions.lp".

sets(uses(Who, reaction), 1) :-
    happens(encounter_starts), creature(Who), not surprised(Who), not trait(Who, "minion"), not master(Who, _).
ends(uses(Who, action); uses(Who, reaction)) :- happens(encounter_ends), creature(Who).
then(90, regains_actions(Who, 3)) :- happens(turn_starts(Who)), not master(Who, _), not trait(Who, "minion").
then(90, regains_actions(Who, 2)) :- happens(turn_starts(Who)), not master(Who, _), trait(Who, "minion").

actions_on_offer(Usual + 1) :- happens(regains_actions(Who, Usual)), condition(Who, "quickened", _).
actions_on_offer(Usual) :- happens(regains_actions(Who, Usual)), not condition(Who, "quickened", _).

% Stunned without a value lasts for a time, and takes every action until then.
stunned_for_a_time :- happens(regains_actions(Who, _)), effect(Who, "stunned", _, 0).
lost_to_stun(Offered) :- happens(regains_actions(_, _)), stunned_for_a_time, actions_on_offer(Offered).
lost_to_stun(Lost) :-
    happens(regains_actions(Who, _)), not stunned_for_a_time, actions_on_offer(Offered),
    condition(Who, "stunned", Value),
    Lost = #min { Number : Number = (Value; Offered) }.
tells(0, actions_lost(Who, Lost, "stunned")) :- happens(regains_actions(Who, _)), lost_to_stun(Lost).
then(10, changes(Who, "stunned", -Lost)) :-
    happens(regains_actions(Who, _)), lost_to_stun(Lost), not stunned_for_a_time.

% Stunned hides slowed, so slowed is read only once stunned has gone down. What stunned took counts toward it.
then(20, counts_actions(Who, Offered, Lost)) :-
    happens(regains_actions(Who, _)), actions_on_offer(Offered), lost_to_stun(Lost).
then(20, counts_actions(Who, Offered, 0)) :-
    happens(regains_actions(Who, _)), actions_on_offer(Offered), not lost_to_stun(_).

lost_in_all(Lost) :-
    happens(counts_actions(Who, Offered, Stunned)),
    Most = #max { Number : Number = Stunned; Value : condition(Who, "slowed", Value) },
    Lost = #min { Number : Number = (Most; Offered) }.
tells(0, actions_lost(Who, Lost - Stunned, "slowed")) :-
    happens(counts_actions(Who, _, Stunned)), lost_in_all(Lost), Lost > Stunned.
sets(uses(Who, action), Offered - Lost) :- happens(counts_actions(Who, Offered, _)), lost_in_all(Lost).
sets(uses(Who, reaction), 1) :- happens(counts_actions(Who, _, _)), not trait(Who, "minion"), not master(Who, _).
tells(1, actions_regained(Who, Offered - Lost)) :-
    happens(counts_actions(Who, Offered, _)), lost_in_all(Lost), not dead(Who).
tells(2, actions_unusable(Who, Slug)) :-
    happens(counts_actions(Who, Offered, _)), not lost_in_all(Offered), condition(Who, Slug, _), forbids(Slug, any),
    not dead(Who).
