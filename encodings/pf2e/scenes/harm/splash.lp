% Splash: a hit also harms whoever is near its target.
%
% Reads    happens(strike_splashes(Outcome, Target)), strike_has(Outcome, What), damage_has(Outcome, What)
% Derives  then(Order, deals(Outcome, Bystander, splash))
%          measures(One, Other)

#include "../../../../kb/pf2e/scenes/harm.lp".
#include "../../../scenes/grid/distance.lp".

splash_radius(Feet) :-
    happens(strike_splashes(Outcome, _)), strike_has(Outcome, trait(Trait)), splash_reaches(Trait, Feet).
splash_radius(Feet) :-
    happens(strike_splashes(Outcome, _)), damage_has(Outcome, usual_specialization), strike_has(Outcome, group(Group)),
    specialization_splash(Group, Feet).

measures(Target, Other) :- happens(strike_splashes(_, Target)), creature(Other), Other != Target, not dead(Other).
splashed(Other) :-
    happens(strike_splashes(Outcome, Target)), damage_has(Outcome, splash), distance(Target, Other, Feet),
    splash_radius(Radius), Feet <= Radius.

tells(1, splash_catches(Other)) :- happens(strike_splashes(_, _)), splashed(Other).
then(10, deals(Outcome, Other, splash)) :- happens(strike_splashes(Outcome, _)), splashed(Other).
