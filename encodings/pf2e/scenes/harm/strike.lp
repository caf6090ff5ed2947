% A Strike, up to its attack roll: the action, reach and range, and whether it is meant to kill.
%
% Reads    happens(strike(Who, Target, Weapon)), happens(strikes(Who, Target, Weapon))
%          strike_is(lethal), strike_is(nonlethal), strike_option(Option)    the event's own choices
%          answer(weapon(Who, Weapon), What)    named(Name), ranged(Increment, Longest), trait(Trait), reach(Feet)…
%          guessed(Who, Square)    reach and range are then for `sight/guessed_reach.lp` to judge
% Derives  then(Order, strike_rolled(Number, Who, Target, Weapon))    the outcome of the check, and the damage's id
%          measures(One, Other), weapon_is(What), strike_outcome(Outcome), strike_reach(Feet), strike_range(Feet)
%          marks(strike_has(Outcome, What))

#include "../../../../kb/pf2e/scenes/harm.lp".
#include "../../../scenes/grid/distance.lp".

marks(action_trait(Who, "strike", "attack")) :- happens(strike(Who, _, _)).
then(10, acts(Who, "strike", actions(1), strikes(Who, Target, Weapon))) :- happens(strike(Who, Target, Weapon)).

asks(weapon(Who, Weapon)) :- happens(strikes(Who, _, Weapon)).
weapon_is(What) :- happens(strikes(Who, _, Weapon)), answer(weapon(Who, Weapon), What).
strike_outcome(strike_rolled(Number, Who, Target, Weapon)) :-
    happens(strikes(Who, Target, Weapon)), step_number(Number).

breaks(strike_at_self(Who)) :- happens(strikes(Who, Who, _)).
breaks(strike_unavailable(Who, Name)) :- happens(strikes(Who, _, _)), weapon_is(unavailable), weapon_is(named(Name)).
breaks(strike_with_wreck(Name)) :-
    happens(strikes(Who, _, _)), weapon_is(slug(Slug)), item_hp(Who, Slug, 0), weapon_is(named(Name)).
% handling.lp judges a weapon that is named plainly. This is for one named with a usage, such as thrown.
strike_lacks_grip :-
    happens(strikes(Who, _, Weapon)), weapon_is(slug(Slug)), Slug != Weapon, carries(Who, Slug, (dropped; worn)).
breaks(strike_not_wielded(Who, Name)) :- happens(strikes(Who, _, _)), strike_lacks_grip, weapon_is(named(Name)).
% Evaluation takes a weapon as the file stores it, and few files say what was drawn when the fight began.
doubts(strike_undrawn(Who, Name)) :- happens(strikes(Who, _, _)), weapon_is(undrawn), weapon_is(named(Name)).

%% Reach and range

measures(Who, Target) :- happens(strikes(Who, Target, _)).

strike_reach(Feet) :- happens(strikes(_, _, _)), weapon_is(reach(Feet)).
strike_reach(Own + More) :-
    happens(strikes(Who, _, _)), reach(Who, Own), weapon_is(trait("reach")), reach_trait_adds(More),
    not weapon_is(reach(_)).
strike_reach(Own) :-
    happens(strikes(Who, _, _)), reach(Who, Own), not weapon_is(trait("reach")), not weapon_is(reach(_)).
breaks(strike_out_of_reach(Target, Feet, Name, Reach)) :-
    happens(strikes(Who, Target, _)), weapon_is(melee), weapon_is(named(Name)), strike_reach(Reach),
    reach_distance(Who, Target, Feet), Feet > Reach, not guessed(Who, _).

strike_range(Longest) :- happens(strikes(_, _, _)), weapon_is(ranged(_, Longest)), Longest > 0.
strike_range(Increment * Times) :- happens(strikes(_, _, _)), weapon_is(ranged(Increment, 0)), range_increments(Times).
breaks(strike_out_of_range(Target, Feet, Name, Range)) :-
    happens(strikes(Who, Target, _)), weapon_is(named(Name)), strike_range(Range), distance(Who, Target, Feet),
    Feet > Range, not guessed(Who, _).

% Whether a guess counts depends on the senses, which most Strikes need not load.
then(5, strikes_after_guess(Who, Target, Name, reach(Reach))) :-
    happens(strikes(Who, Target, _)), guessed(Who, _), weapon_is(melee), weapon_is(named(Name)), strike_reach(Reach).
then(5, strikes_after_guess(Who, Target, Name, range(Range))) :-
    happens(strikes(Who, Target, _)), guessed(Who, _), weapon_is(named(Name)), strike_range(Range).

%% Lethal or not

strike_against_grain(nonlethal) :- happens(strikes(_, _, _)), strike_is(nonlethal), not weapon_is(trait("nonlethal")).
strike_against_grain(lethal) :- happens(strikes(_, _, _)), strike_is(lethal), weapon_is(trait("nonlethal")).
lethality_waived :-
    happens(strikes(Who, _, _)), strike_against_grain(Choice), waives_lethality_penalty(Ability, Trait, Choice),
    has(Who, Ability), weapon_is(trait(Trait)).
lethality_label(nonlethal, "Nonlethal attack with a lethal weapon") :- happens(strikes(_, _, _)).
lethality_label(lethal, "Lethal attack with a nonlethal weapon") :- happens(strikes(_, _, _)).
marks(circumstance(Outcome, modifier(Label, "circumstance", Penalty))) :-
    happens(strikes(_, _, _)), strike_outcome(Outcome), strike_against_grain(Choice), lethality_label(Choice, Label),
    lethality_penalty(Penalty), not lethality_waived.
marks(damage_is(Outcome, Choice)) :- happens(strikes(_, _, _)), strike_outcome(Outcome), strike_is(Choice).

%% The roll

marks(circumstance(Outcome, option(Option))) :-
    happens(strikes(_, _, _)), strike_outcome(Outcome), strike_option(Option).
marks(strike_has(Outcome, What)) :- happens(strikes(_, _, _)), strike_outcome(Outcome), weapon_is(What).
then(10, attacks(Who, Outcome)) :- happens(strikes(Who, _, _)), strike_outcome(Outcome).
strike_aims(targets(Who, Target, check(Who, Attack, dc_of(Target, "ac"), Outcome))) :-
    happens(strikes(Who, Target, _)), strike_outcome(Outcome), weapon_is(attack(Attack)).

% A shot provokes before it is rolled, and whoever that brings down does not make it.
shot_may_be_stopped :- happens(strikes(_, _, _)), weapon_is(ranged(_, _)), pending(_, _).
then(20, Aim) :- happens(strikes(_, _, _)), strike_aims(Aim), not shot_may_be_stopped.
then(15, window(shoots(Who)); 20, takes_place(Who, "shot", Aim)) :-
    happens(strikes(Who, _, _)), strike_aims(Aim), shot_may_be_stopped.
