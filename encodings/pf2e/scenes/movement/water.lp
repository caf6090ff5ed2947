% Aquatic combat (Player Core, p. 437). Being off-guard in water is in surroundings.lp.
%
% Reads    happens(changes_surroundings(Who)), happens(acts(Who, Action, Cost, Outcome))
%          happens(strikes(Who, Target, Weapon)), and weapon_is(What), strike_outcome(Outcome), strike_range(Feet) of it
%          surroundings(Who, Kind), underwater(Who), happens(check(Who, Statistic, Against, Outcome))
%          happens(damage_roll(Roll, Who, Statistic))
% Derives  the effect that resists acid and fire, damage_cannot_be(Type), and strikes_in_water for water_strikes.lp

is_immersed(Who) :- happens(changes_surroundings(Who)), surroundings(Who, ("water"; "underwater")).
then(5, gains(Who, "effect-in-water", 0, nobody, forever)) :-
    happens(changes_surroundings(Who)), is_immersed(Who), not effect(Who, "effect-in-water", _, _).
then(5, loses(Who, "effect-in-water")) :- happens(changes_surroundings(Who)), not is_immersed(Who).

breaks(no_fire_underwater(Who)) :- happens(acts(Who, Action, _, _)), underwater(Who), action_trait(Who, Action, "fire").
damage_cannot_be("fire") :- happens(damage_roll(_, Who, _)), underwater(Who).
tells(0, fire_is_quenched(Who)) :- happens(damage_roll(_, Who, _)), underwater(Who), answer(_, left_out("fire")).

then(15, strikes_in_water(Who, Target, Outcome, melee)) :-
    happens(strikes(Who, Target, _)), weapon_is(melee), strike_outcome(Outcome),
    Either = (Who; Target), surroundings(Either, ("water"; "underwater")).
then(15, strikes_in_water(Who, Target, Outcome, ranged)) :-
    happens(strikes(Who, Target, _)), weapon_is(ranged(_, _)), strike_outcome(Outcome), Either = (Who; Target),
    underwater(Either).
doubts(water_not_counted(Who)) :-
    happens(check(Who, _, dc_of(Target, "ac"), Outcome)), not strike_has(Outcome, _), Either = (Who; Target),
    underwater(Either).
marks(dry_range(Feet)) :- happens(strikes(_, _, _)), strike_range(Feet), underwater(_).
