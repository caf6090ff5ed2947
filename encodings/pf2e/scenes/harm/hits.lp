% What follows from a Strike's attack roll: damage, splash, and critical specialization.
%
% Reads    happens(strike_rolled(Number, Who, Target, Weapon)), happens(strike_hits(Outcome, Who, Target))
%          happens(specialization_saved(Outcome, Who, Target, Group))
%          degree(Outcome, Degree), strike_has(Outcome, What), damage_has(Outcome, What)
% Derives  then(Order, damage_roll(Outcome, Who, Statistic)), then(Order, deals(Outcome, Target, Scale))

#include "../../../../kb/pf2e/scenes/harm.lp".

struck(Outcome, Who, Target, Degree) :-
    happens(strike_rolled(Number, Who, Target, Weapon)), Outcome = strike_rolled(Number, Who, Target, Weapon),
    degree(Outcome, Degree).
strike_scale(double) :- happens(strike_rolled(_, _, _, _)), struck(_, _, _, "critical-success").
strike_scale(full) :- happens(strike_rolled(_, _, _, _)), struck(_, _, _, "success").
strike_scale(splash) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, _, "failure"), strike_has(Outcome, trait(Trait)),
    splashes_on_a_miss(Trait).

marks(damage_is(Outcome, critical)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, _, _), strike_scale(double).
marks(damage_is(Outcome, only_splash)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, _, _), strike_scale(splash).
marks(damage_against(Outcome, Target)) :- happens(strike_rolled(_, _, _, _)), struck(Outcome, _, Target, _).
then(10, damage_roll(Outcome, Who, Statistic)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, Who, _, _), strike_scale(_),
    strike_has(Outcome, damage(Statistic)).
then(20, deals(Outcome, Target, Scale)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, Target, _), strike_scale(Scale),
    strike_has(Outcome, damage(_)).
tells(2, strike_is_harmless(Name)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, _, _), strike_scale(full; double),
    strike_has(Outcome, named(Name)), not strike_has(Outcome, damage(_)).

asks(attack_notes(Outcome, Who, Target, Attack, Degree)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, Who, Target, Degree), strike_has(Outcome, notes),
    strike_has(Outcome, attack(Attack)).
tells(1, damage_note(Label, Text)) :-
    happens(strike_rolled(_, _, _, _)), answer(attack_notes(_, _, _, _, _), note(Label, Text)).

% Most hits need no further step.
strike_has_more :- happens(strike_rolled(_, _, _, _)), strike_scale(double).
strike_has_more :- happens(strike_rolled(_, _, _, _)), struck(Outcome, _, _, _), strike_has(Outcome, effect(_)).
then(30, strike_hits(Outcome, Who, Target)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, Who, Target, _), strike_has_more, strike_scale(full; double).
then(40, strike_splashes(Outcome, Target)) :-
    happens(strike_rolled(_, _, _, _)), struck(Outcome, _, Target, _), strike_scale(full; double),
    strike_has(Outcome, trait(Trait)), splash_reaches(Trait, _), strike_has(Outcome, damage(_)).

%% What comes with a hit

tells(1, strike_carries(Effect)) :-
    happens(strike_hits(Outcome, _, Target)), strike_has(Outcome, effect(Effect)), not dead(Target).
tells(2, specialization_applies(Text)) :-
    happens(strike_hits(Outcome, _, Target)), damage_has(Outcome, specialization(Text)), not dead(Target).

specialized_in(Group, Save) :-
    happens(strike_hits(Outcome, _, Target)), damage_has(Outcome, usual_specialization), not dead(Target),
    strike_has(Outcome, group(Group)), specialization_gives(Group, Save, _, _, _).
then(10, specialization_takes_hold(Who, Target, Group)) :-
    happens(strike_hits(_, Who, Target)), specialized_in(Group, none).
then(10, check(Target, Save, dc_of(Who, "class-dc"), specialization_saved(Outcome, Who, Target, Group))) :-
    happens(strike_hits(Outcome, Who, Target)), specialized_in(Group, Save), Save != none,
    strike_has(Outcome, class_dc).
doubts(specialization_lacks_dc(Who)) :-
    happens(strike_hits(Outcome, Who, _)), specialized_in(_, Save), Save != none, not strike_has(Outcome, class_dc).

then(10, specialization_takes_hold(Who, Target, Group)) :-
    happens(specialization_saved(Outcome, Who, Target, Group)),
    degree(specialization_saved(Outcome, Who, Target, Group), ("failure"; "critical-failure")).

specialization_lasts(forever, forever) :- happens(specialization_takes_hold(_, _, _)).
specialization_lasts(next_turn_starts, until(turn_starts(Who), 1)) :- happens(specialization_takes_hold(Who, _, _)).
specialization_lasts(next_turn_ends, next_turns(Who, 1)) :- happens(specialization_takes_hold(Who, _, _)).
then(10, gains(Target, Slug, Value, Who, Duration)) :-
    happens(specialization_takes_hold(Who, Target, Group)), specialization_gives(Group, _, Slug, Value, End),
    specialization_lasts(End, Duration).
