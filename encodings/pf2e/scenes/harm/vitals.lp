% A creature's Hit Points as the scene opens, and again whenever its conditions or effects have changed.
%
% Reads    happens(scene_opens), happens(refresh(Who)), answer(vitality(Who), What)
%          hp(Who, Points), temp_hp(Who, Points), insignificant(Who)    where the scene or the creature's file has them
% Derives  sets(hp(Who), Points), starts(significant(Who)), starts(renews(Who)), starts(regenerates(Who))
%          sets(hp_forfeit(Who), Points)        what drained and its like have taken so far
%          sets(unhealable(Who), Points)

#include "../../../../kb/pf2e/scenes/dying.lp".

%% Opening

then(20, vitals_open(Who)) :- happens(scene_opens), creature(Who).

asks(vitality(Who)) :- happens(vitals_open(Who)).
opening_hp(0) :- happens(vitals_open(Who)), condition(Who, "dying", _).
opening_hp(Least) :-
    happens(vitals_open(Who)), not condition(Who, "dying", _), max_hp(Who, Most),
    Least = #min { Any : Any = Most; Points : hp(Who, Points) }.
sets(hp(Who), Points) :- happens(vitals_open(Who)), opening_hp(Points).
sets(temp_hp(Who), 0) :- happens(vitals_open(Who)), not temp_hp(Who, _).
sets(hp_forfeit(Who), Points) :- happens(vitals_open(Who)), answer(vitality(Who), forfeit(Points)).

is_significant(Who) :- happens(vitals_open(Who)), significant(Who).
is_significant(Who) :- happens(vitals_open(Who)), actor_type(Who, Type), uses_dying_rules(Type), not insignificant(Who).
is_significant(Who) :- happens(vitals_open(Who)), answer(vitality(Who), regenerates), not insignificant(Who).
is_significant(Who) :- happens(vitals_open(Who)), condition(Who, "dying", _).
starts(significant(Who)) :- happens(vitals_open(Who)), is_significant(Who).

opens_down(Who) :- happens(vitals_open(Who)), opening_hp(0), max_hp(Who, Most), Most > 0.
opens_alive(Who) :- happens(vitals_open(Who)), is_significant(Who).
opens_alive(Who) :- happens(vitals_open(Who)), condition(Who, "unconscious", _).
then(10, dies(Who)) :- happens(vitals_open(Who)), opens_down(Who), not opens_alive(Who).
then(10, falls_senseless(Who)) :- happens(vitals_open(Who)), opens_down(Who), opens_alive(Who).
then(20, lies_stable(Who)) :-
    happens(vitals_open(Who)), opens_down(Who), opens_alive(Who), not condition(Who, "dying", _).
then(30, offered_temp_hp(Who, Amount, effect(Slug), higher)) :-
    happens(vitals_open(Who)), not temp_hp(Who, _), answer(vitality(Who), temp_hp_on_arrival(Slug, Amount)),
    effect(Who, Slug, _, _).
then(40, vitals_checked(Who)) :- happens(vitals_open(Who)).

%% After a change

then(90, vitals_checked(Who)) :- happens(refresh(Who)), hp_forfeit(Who, _), not dead(Who).

asks(vitality(Who)) :- happens(vitals_checked(Who)), not dead(Who).
vital(What) :- happens(vitals_checked(Who)), answer(vitality(Who), What).
starts(renews(Who)) :- happens(vitals_checked(Who)), vital(mends(_, _, _, _); temp_hp_each_turn(_, _)).
ends(renews(Who)) :- happens(vitals_checked(Who)), not vital(mends(_, _, _, _)), not vital(temp_hp_each_turn(_, _)).
starts(regenerates(Who)) :- happens(vitals_checked(Who)), vital(regenerates).
ends(regenerates(Who)) :- happens(vitals_checked(Who)), not vital(regenerates).
sets(unhealable(Who), Points) :- happens(vitals_checked(Who)), vital(unhealable(Points)).
sets(hp_forfeit(Who), Points) :- happens(vitals_checked(Who)), vital(forfeit(Points)).

% This loss is not damage, so it passes temporary Hit Points by.
hp_newly_forfeit(More) :-
    happens(vitals_checked(Who)), vital(forfeit(Now)), hp_forfeit(Who, Before),
    More = #max { Any : Any = (0; Now - Before) }.
hp_bounded(Points, Left) :-
    happens(vitals_checked(Who)), hp(Who, Points), max_hp(Who, Most), hp_newly_forfeit(More),
    Least = #min { Any : Any = (Most; Points - More) }, Left = #max { Any : Any = (0; Least) }, Left < Points.
sets(hp(Who), Left) :- happens(vitals_checked(Who)), hp_bounded(_, Left).
tells(1, hp_fall(Who, Points - Left, Left, Most)) :-
    happens(vitals_checked(Who)), hp_bounded(Points, Left), max_hp(Who, Most).
then(10, hurt(Who, 1, Points, no_blow)) :- happens(vitals_checked(Who)), hp_bounded(Points, 0).

% Doomed lowers the limit, and an event may set dying to any value.
vital_limit(Limit - Doom) :-
    happens(vitals_checked(Who)), vital(dying_limit(Limit)), Doom = #max { 0; Value : condition(Who, "doomed", Value) }.
vitals_fail(dies_of_doom(Who)) :- happens(vitals_checked(Who)), vital_limit(Limit), Limit <= 0.
vitals_fail(dies_of_dying(Who, Value, Limit)) :-
    happens(vitals_checked(Who)), vital_limit(Limit), Limit > 0, condition(Who, "dying", Value), Value >= Limit.
tells(2, Sentence) :- happens(vitals_checked(_)), vitals_fail(Sentence).
then(20, dies(Who)) :- happens(vitals_checked(Who)), vitals_fail(_).
