% Dying: its value rises and falls, kills at its limit, and leaves wounds.
%
% Reads    happens(dying_worsens(Who, Change)), happens(turn_starts(Who)), happens(stabilizes(Who)), happens(healed(Who, _))
%          happens(heroic_recovery(Who)), happens(lost(Who, "dying"))
%          answer(vitality(Who), What)          dying_limit(Value), recovery_dc(Difficulty), regeneration(…)
%          condition(Who, Slug, Value), hero_points(Who, Points), regeneration_off(Who, Stage)
% Derives  then(Order, window(dying_would_increase(Who))), then(Order, dies(Who))
%          meets(Response, Who)

#include "../../../../kb/pf2e/scenes/dying.lp".

%% Rising

then(10, window(dying_would_increase(Who))) :- happens(dying_worsens(Who, _)).
then(20, dying_rises(Who, Change)) :- happens(dying_worsens(Who, Change)).

asks(vitality(Who)) :- happens(dying_rises(Who, _)).
dying_stands_at(Now) :- happens(dying_rises(Who, _)), Now = #max { 0; Value : condition(Who, "dying", Value) }.
dying_kills_at(Limit - Doom) :-
    happens(dying_rises(Who, _)), answer(vitality(Who), dying_limit(Limit)),
    Doom = #max { 0; Value : condition(Who, "doomed", Value) }.
dying_would_be(Now + Change) :-
    happens(dying_rises(Who, Change)), dying_stands_at(Now), not cheats_death(Who), not dead(Who).
dying_is_fatal(Value, Limit) :-
    happens(dying_rises(_, _)), dying_would_be(Value), dying_kills_at(Limit), Value >= Limit.
dying_is_held(Limit - 1) :-
    happens(dying_rises(Who, _)), dying_is_fatal(_, Limit), answer(vitality(Who), regenerates),
    not regeneration_off(Who, _).
dying_becomes(Value) :- happens(dying_rises(_, _)), dying_would_be(Value), not dying_is_fatal(_, _).
dying_becomes(Value) :- happens(dying_rises(_, _)), dying_is_held(Value).

tells(1, dying_held_by_regeneration(Who, Value)) :- happens(dying_rises(Who, _)), dying_is_held(Value).
tells(1, dies_of_dying(Who, Value, Limit)) :-
    happens(dying_rises(Who, _)), dying_is_fatal(Value, Limit), not dying_is_held(_).
reports(death, "dying") :- happens(dying_rises(_, _)), dying_is_fatal(_, _), not dying_is_held(_).
then(10, dies(Who)) :- happens(dying_rises(Who, _)), dying_is_fatal(_, _), not dying_is_held(_).
then(10, gains(Who, "dying", Value, nobody, forever)) :-
    happens(dying_rises(Who, _)), dying_stands_at(0), dying_becomes(Value), Value > 0.
then(10, changes(Who, "dying", Value - Now)) :-
    happens(dying_rises(Who, _)), dying_stands_at(Now), Now > 0, dying_becomes(Value), Value > Now.

%% Heroic recovery

meets(Response, Who) :- happens(window(dying_would_increase(Who))), pending(Response, heroic_recovery(Who)).
heroic_points(Points) :- happens(heroic_recovery(Who)), hero_points(Who, Points), Points > 0.
breaks(heroic_recovery_unpaid(Who)) :- happens(heroic_recovery(Who)), not heroic_points(_).
sets(hero_points(Who), 0) :- happens(heroic_recovery(Who)).
starts(cheats_death(Who)) :- happens(heroic_recovery(Who)).
tells(1, heroic_recovery_paid(Who, Points)) :- happens(heroic_recovery(Who)), heroic_points(Points).

tells(1, heroic_recovery_holds(Who)) :- happens(dying_rises(Who, _)), cheats_death(Who).
then(10, loses(Who, "dying")) :- happens(dying_rises(Who, _)), cheats_death(Who), condition(Who, "dying", _).
then(20, death_cheated(Who)) :- happens(dying_rises(Who, _)), cheats_death(Who).
ends(cheats_death(Who)) :- happens(death_cheated(Who)).
then(10, lies_stable(Who)) :- happens(death_cheated(Who)).

%% Recovery checks

then(30, recovers(Who)) :- happens(turn_starts(Who)), condition(Who, "dying", _), not dead(Who).

asks(vitality(Who)) :- happens(recovers(Who)).
recovery_against(Difficulty, Value) :-
    happens(recovers(Who)), answer(vitality(Who), recovery_dc(Difficulty)), condition(Who, "dying", Value).
tells(1, recovery_check(Who, Difficulty, Value)) :- happens(recovers(Who)), recovery_against(Difficulty, Value).
cites(recovery_check(Who, Difficulty, Value), vitality(Who)) :-
    happens(recovers(Who)), recovery_against(Difficulty, Value).
then(10, check(Who, "dying-recovery-check", dc(Difficulty + Value), recovery_rolled(Number, Who))) :-
    happens(recovers(Who)), recovery_against(Difficulty, Value), step_number(Number).

recovery_moves(Change) :-
    happens(recovery_rolled(Number, Who)), degree(recovery_rolled(Number, Who), Degree),
    recovery_changes(Degree, Change).
then(10, changes(Who, "dying", Change)) :- happens(recovery_rolled(_, Who)), recovery_moves(Change), Change < 0.
then(10, dying_worsens(Who, Change)) :- happens(recovery_rolled(_, Who)), recovery_moves(Change), Change > 0.

%% Losing the condition

breaks(is_not_dying(Who)) :- happens(stabilize(Who)), not condition(Who, "dying", _).
then(10, stabilizes(Who)) :- happens(stabilize(Who)).
then(10, loses(Who, "dying")) :- happens(stabilizes(Who)), condition(Who, "dying", _).
then(10, loses(Who, "dying")) :- happens(healed(Who, _)), condition(Who, "dying", _).

dying_leaves_wound(Who) :- happens(lost(Who, "dying")), not dead(Who), not cheats_death(Who).
then(10, gains(Who, "wounded", 1, nobody, forever)) :-
    happens(lost(Who, "dying")), dying_leaves_wound(Who), not effect(Who, "wounded", _, _).
then(10, changes(Who, "wounded", 1)) :-
    happens(lost(Who, "dying")), dying_leaves_wound(Who), effect(Who, "wounded", _, _).
then(20, lies_stable(Who)) :- happens(lost(Who, "dying")), dying_leaves_wound(Who), hp(Who, 0).

then(60, loses(Who, "wounded")) :-
    happens(passes(Seconds)), not in_encounter, wounds_close_after(Rest), Seconds >= Rest, not travel_time(_),
    effect(Who, "wounded", _, _), hp(Who, Most), max_hp(Who, Most).
