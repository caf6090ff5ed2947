% Conditions whose values go down: by turns, by time outside an encounter, or by retching (Player Core, p. 436).
%
% Reads    happens(turn_ends(Who)), happens(passes(Seconds)), happens(retch(Who, Difficulty)), delaying(Who)
% Derives  the happening changes(Who, Slug, Delta)

#include "../../../../kb/pf2e/scenes/wearing_off.lp".
#include "../../../scenes/round_length.lp".

then(40, changes(Who, Slug, -1)) :-
    happens(turn_ends(Who)), not delaying(Who), fades_each_turn(Slug), effect(Who, Slug, _, _).
then(40, changes(Who, Slug, -1)) :- happens(resumed_turn_ends(Who)), fades_each_turn(Slug), effect(Who, Slug, _, _).
then(10, changes(Who, Slug, -Rate * (Seconds / Length))) :-
    happens(passes(Seconds)), round_length(Length), Seconds >= Length, fades_each_round(Slug, Rate),
    effect(Who, Slug, _, Value), Value > 0.

breaks(nothing_to_retch(Who)) :- happens(retch(Who, _)), not effect(Who, "sickened", _, _).
then(10, acts(Who, "retch", actions(1), check(Who, "fortitude", dc(Difficulty), retched(Who)))) :-
    happens(retch(Who, Difficulty)).
then(10, changes(Who, "sickened", -1)) :- happens(retched(Who)), degree(retched(Who), "success").
then(10, changes(Who, "sickened", -2)) :- happens(retched(Who)), degree(retched(Who), "critical-success").
