% Aquatic combat (Player Core, p. 437). Being off-guard in water is in surroundings.lp.
%
% Reads    happens(changes_surroundings(Who)), happens(acts(Who, Action, Cost, Outcome))
%          happens(strikes(Who, Target, Weapon)), and weapon_is(What), strike_outcome(Outcome), strike_range(Feet) of it
%          happens(check_rolls(Who, Statistic, Against, Outcome, Try))
%          surroundings(Who, Kind), underwater(Who)
% Derives  the effect that resists acid and fire, and the circumstances and degree of a Strike

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

is_immersed(Who) :- happens(changes_surroundings(Who)), surroundings(Who, ("water"; "underwater")).
then(5, gains(Who, "effect-in-water", 0, nobody, forever)) :- is_immersed(Who), not effect(Who, "effect-in-water", _, _).
then(5, loses(Who, "effect-in-water")) :- happens(changes_surroundings(Who)), not is_immersed(Who).

breaks(no_fire_underwater(Who)) :- happens(acts(Who, Action, _, _)), underwater(Who), action_trait(Who, Action, "fire").

% ---- Strikes

water_hinders(melee) :-
    happens(strikes(Who, Target, _)), weapon_is(melee), Either = (Who; Target), surroundings(Either, ("water"; "underwater")).
water_hinders(ranged) :- happens(strikes(Who, Target, _)), weapon_is(ranged(_, _)), Either = (Who; Target), underwater(Either).
asks(weapon_nature(Who, Attack)) :- happens(strikes(Who, _, _)), water_hinders(_), weapon_is(attack(Attack)).
weapon_nature(Nature) :- happens(strikes(_, _, _)), answer(weapon_nature(_, _), is(Nature)).
meets_resistance(Type) :- weapon_nature(Type), Type = ("bludgeoning"; "slashing").

concerns(Who) :- happens(strikes(Who, _, _)), water_hinders(melee).
cuts_the_water :- able(_, Ability), swings_freely(Ability, any).
cuts_the_water :- able(_, Ability), swings_freely(Ability, unarmed), weapon_nature("unarmed").
marks(circumstance(Outcome, modifier("Aquatic combat", "circumstance", -2))) :-
    happens(strikes(_, _, _)), water_hinders(melee), meets_resistance(_), not cuts_the_water, strike_outcome(Outcome).

marks(stopped_by_water(Outcome, Type)) :-
    happens(strikes(_, _, _)), water_hinders(ranged), meets_resistance(Type), strike_outcome(Outcome).
% It comes after any change that the roller's own abilities make, and so replaces it.
degree_change(this, 1000, "all", "to-failure") :- happens(check_rolls(_, _, _, Outcome, _)), stopped_by_water(Outcome, _).
tells(4, shot_stopped_by_water(Type)) :- happens(check_rolls(_, _, _, Outcome, _)), stopped_by_water(Outcome, Type).

% Half the increment at this distance is the whole increment at twice the distance.
range_is_halved :- happens(strikes(_, _, _)), water_hinders(ranged), weapon_nature("piercing"), not meets_resistance(_).
tells(1, range_halved_by_water) :- happens(strikes(_, _, _)), range_is_halved.
marks(circumstance(Outcome, distance(2 * Feet))) :-
    happens(strikes(Who, Target, _)), range_is_halved, distance(Who, Target, Feet), strike_outcome(Outcome).
breaks(out_of_range_in_water(Target, Feet, Range / 2)) :-
    happens(strikes(Who, Target, _)), range_is_halved, distance(Who, Target, Feet), strike_range(Range), 2 * Feet > Range.
