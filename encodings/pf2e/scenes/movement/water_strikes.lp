% Strikes that pass through water (Player Core, p. 437).
%
% Reads    happens(strikes_in_water(Who, Target, Outcome, Kind))    Kind is melee or ranged
%          strike_has(Outcome, What), dry_range(Feet)
% Derives  the circumstances of the attack roll
%          concerns/1, measures/2

#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".
#include "../../../scenes/grid/distance.lp".

asks(weapon_nature(Who, Attack)) :- happens(strikes_in_water(Who, _, Outcome, _)), strike_has(Outcome, attack(Attack)).
weapon_nature(Nature) :- happens(strikes_in_water(_, _, _, _)), answer(weapon_nature(_, _), is(Nature)).
meets_resistance(Type) :- weapon_nature(Type), Type = ("bludgeoning"; "slashing").

concerns(Who) :- happens(strikes_in_water(Who, _, _, melee)).
cuts_the_water :- able(_, Ability), swings_freely(Ability, any).
cuts_the_water :- able(_, Ability), swings_freely(Ability, unarmed), weapon_nature("unarmed").
marks(circumstance(Outcome, modifier("Aquatic combat", "circumstance", -2))) :-
    happens(strikes_in_water(_, _, Outcome, melee)), meets_resistance(_), not cuts_the_water.

marks(circumstance(Outcome, with("effect-shot-through-water", 0))) :-
    happens(strikes_in_water(_, _, Outcome, ranged)), meets_resistance(_).
tells(1, shot_stopped_by_water(Type)) :- happens(strikes_in_water(_, _, _, ranged)), meets_resistance(Type).

% Half the increment at this distance is the whole increment at twice the distance.
range_is_halved :- happens(strikes_in_water(_, _, _, ranged)), weapon_nature("piercing"), not meets_resistance(_).
measures(Who, Target) :- happens(strikes_in_water(Who, Target, _, _)), range_is_halved.
tells(1, range_halved_by_water) :- happens(strikes_in_water(_, _, _, _)), range_is_halved.
marks(circumstance(Outcome, distance(2 * Feet))) :-
    happens(strikes_in_water(Who, Target, Outcome, _)), range_is_halved, distance(Who, Target, Feet).
breaks(out_of_range_in_water(Target, Feet, Range / 2)) :-
    happens(strikes_in_water(Who, Target, _, _)), range_is_halved, distance(Who, Target, Feet), dry_range(Range),
    2 * Feet > Range.
