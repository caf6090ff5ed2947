% What a loss of Hit Points leads to: instant death, being knocked out, a worse dying value, or waking.
%
% Reads    happens(hurt(Who, Amount, Before, Blow)), blow_has(Blow, What), happens(dies(Who)), happens(slain(Who, Cause))
%          significant(Who), hp(Who, Points), max_hp(Who, Most), condition(Who, Slug, Value), trait(Who, Trait)
% Derives  then(Order, dies(Who)), then(Order, knocked_out(Who)), then(Order, dying_worsens(Who, Change)), starts(dead(Who))

#include "../../../../kb/pf2e/scenes/dying.lp".

brought_low(Who, Blow) :- happens(hurt(Who, _, _, Blow)), hp(Who, 0).

%% Death on the spot. The first cause is the one that is told.

fatal_cause(1, "death-effect", dies_of_death_effect(Who)) :-
    happens(hurt(_, _, _, _)), brought_low(Who, Blow), blow_has(Blow, trait("death")),
    not blow_has(Blow, immune("death-effects")).
fatal_cause(2, "fine-powder", dies_to_dust(Who)) :-
    happens(hurt(_, _, _, _)), brought_low(Who, Blow), blow_has(Blow, slug(Slug)), leaves_only_dust(Slug).
fatal_cause(3, "destroyed", dies_destroyed(Who, Trait)) :-
    happens(hurt(_, _, _, _)), brought_low(Who, _), trait(Who, Trait), destroyed_at_zero_trait(Trait),
    not significant(Who).
fatal_cause(4, "destroyed", dies_destroyed(Who, Type)) :-
    happens(hurt(_, _, _, _)), brought_low(Who, _), actor_type(Who, Type), is_an_object(Type).
fatal_cause(5, "massive-damage", dies_of_massive_damage(Who, Amount, Most)) :-
    happens(hurt(Who, Amount, _, _)), max_hp(Who, Most), Amount >= 2 * Most.
fatal_cause(6, "no-hit-points", dies_at_zero(Who)) :-
    happens(hurt(_, _, _, _)), brought_low(Who, Blow), not significant(Who), not blow_has(Blow, trait("nonlethal")).

first_fatal_cause(Cause, Sentence) :-
    happens(hurt(_, _, _, _)), fatal_cause(Place, Cause, Sentence),
    (Place, Sentence) <= (Other, Another) : fatal_cause(Other, _, Another).
tells(1, Sentence) :- happens(hurt(_, _, _, _)), first_fatal_cause(_, Sentence).
reports(death, Cause) :- happens(hurt(_, _, _, _)), first_fatal_cause(Cause, _).
then(10, dies(Who)) :- happens(hurt(Who, _, _, _)), fatal_cause(_, _, _).

%% Knocked out

survives_at_zero(Who, Blow) :- happens(hurt(_, _, _, _)), brought_low(Who, Blow), not fatal_cause(_, _, _).
blow_weight(2) :- happens(hurt(_, _, _, Blow)), blow_has(Blow, critical).
blow_weight(1) :- happens(hurt(_, _, _, Blow)), not blow_has(Blow, critical).
begins_dying(Who) :-
    happens(hurt(_, _, _, _)), survives_at_zero(Who, Blow), not blow_has(Blow, trait("nonlethal")),
    not condition(Who, "dying", _).

tells(2, knocked_senseless(Who)) :-
    happens(hurt(Who, _, Before, Blow)), Before > 0, survives_at_zero(Who, _), blow_has(Blow, trait("nonlethal")).
tells(2, knocked_down_dying(Who)) :- happens(hurt(Who, _, Before, _)), Before > 0, begins_dying(Who).
tells(3, dying_from_critical) :- happens(hurt(Who, _, _, _)), begins_dying(Who), blow_weight(2).
tells(4, dying_while_wounded(Who, Value)) :-
    happens(hurt(Who, _, _, _)), begins_dying(Who), condition(Who, "wounded", Value).
tells(2, dying_and_hurt(Who, Change)) :-
    happens(hurt(Who, _, _, _)), survives_at_zero(Who, _), condition(Who, "dying", _), blow_weight(Change).

then(10, falls_senseless(Who)) :- happens(hurt(Who, _, Before, _)), Before > 0, survives_at_zero(Who, _).
then(20, dying_worsens(Who, Change + Wounds)) :-
    happens(hurt(Who, _, _, _)), begins_dying(Who), blow_weight(Change),
    Wounds = #max { 0; Value : condition(Who, "wounded", Value) }.
then(20, dying_worsens(Who, Change)) :-
    happens(hurt(Who, _, _, _)), survives_at_zero(Who, _), condition(Who, "dying", _), blow_weight(Change).
then(20, lies_stable(Who)) :-
    happens(hurt(Who, _, _, _)), survives_at_zero(Who, _), not begins_dying(Who), not condition(Who, "dying", _).
then(30, knocked_out(Who)) :- happens(hurt(Who, _, Before, _)), Before > 0, survives_at_zero(Who, _).

%% Still standing

then(10, loses(Who, "unconscious")) :-
    happens(hurt(Who, _, _, _)), not brought_low(Who, _), not fatal_cause(_, _, _), effect(Who, "unconscious", _, _).

% A troop has four segments, and loses one with each third of its Hit Points.
troop_threshold(Segments, Most * (Segments - 1) / 3) :-
    happens(hurt(Who, _, _, _)), trait(Who, "troop"), max_hp(Who, Most), Segments = 2..3.
troop_shrinks(Segments) :-
    happens(hurt(Who, _, Before, _)), hp(Who, Left), Left > 0, troop_threshold(Segments, Points),
    Left <= Points, Points < Before.
tells(5, troop_thinned(Who, Fewest)) :-
    happens(hurt(Who, _, _, _)), troop_shrinks(_), Fewest = #min { Segments : troop_shrinks(Segments) }.

object_breaks(Who, Most / 2) :-
    happens(hurt(Who, _, Before, _)), actor_type(Who, Type), is_an_object(Type), max_hp(Who, Most), hp(Who, Left),
    0 < Left, Left <= Most / 2, Most / 2 < Before.
tells(5, item_is_broken(Who, Threshold)) :- happens(hurt(_, _, _, _)), object_breaks(Who, Threshold).
then(10, gains(Who, "broken", 0, nobody, forever)) :- happens(hurt(_, _, _, _)), object_breaks(Who, _).

%% Death

% An effect that kills outright.
asks(vitality(Who)) :- happens(slain(Who, death)).
slaying_fails(Who) :- happens(slain(Who, death)), answer(vitality(Who), immune("death-effects")).
tells(1, death_effect_ignored(Who)) :- happens(slain(Who, _)), slaying_fails(Who).
breaks(already_dead(Who)) :- happens(slain(Who, _)), dead(Who).
then(10, dies(Who)) :- happens(slain(Who, _)), not slaying_fails(Who).

starts(dead(Who)) :- happens(dies(Who)).
sets(hp(Who), 0) :- happens(dies(Who)).
sets(temp_hp(Who), 0) :- happens(dies(Who)).
tells(1, is_dead(Who)) :- happens(dies(Who)), not dead(Who).
then(10, loses(Who, Slug)) :-
    happens(dies(Who)), effect(Who, Slug, _, _), Slug = ("dying"; "doomed"; "unconscious"; "persistent-damage").
