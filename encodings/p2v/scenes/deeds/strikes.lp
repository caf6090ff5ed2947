% Aiming at one creature, and the Fight roll of a strike.
%
% Reads    happens(aims(Who, Feature, Target))
%          happens(strikes(Who, Target, Feature))   a strike without its cost
%          at_range(Who, Feature, Target), in_reach(Who, Other), squares_apart(One, Other, Squares)
%          redirected(Outcome, Other)               cover made another creature the target
% Derives  the happening affects(Who, Feature, Target), or a check that leads to strike_lands(Who, Feature, Step)
%          for its libraries, chooses_range(Who, Feature, Target), asks_reach(Who, Other)

#include "range.lp".
#include "reach.lp".

then(10, aims(Who, Feature, Target)) :- happens(strikes(Who, Target, Feature)).

chooses_range(Who, Feature, Target) :- happens(aims(Who, Feature, Target)).
range_aimed(ranged(Long)) :-
    happens(aims(Who, Feature, _)), at_range(Who, Feature, _), feature_long_range(Who, Feature, Long).
range_aimed(ranged(Short)) :-
    happens(aims(Who, Feature, _)), at_range(Who, Feature, _), not feature_long_range(Who, Feature, _),
    feature_ranged(Who, Feature, Short).
range_aimed(melee(Reach)) :-
    happens(aims(Who, Feature, _)), not at_range(Who, Feature, _), feature_melee(Who, Feature, Reach).

breaks(is_eliminated(Target)) :- happens(aims(_, _, Target)), dead(Target).
breaks(strikes_itself(Who)) :- happens(aims(Who, Feature, Who)), is_strike(Who, Feature).
breaks(is_too_large(Target, Feature)) :-
    happens(aims(Who, Feature, Target)), feature_largest(Who, Feature, Largest), size(Target, Size), Size > Largest.

% The step's number makes the roll unique in its event.
aimed_roll(strike_lands(Who, Feature, Step)) :-
    happens(aims(Who, Feature, _)), is_strike(Who, Feature), step_number(Step).
aim_outcome(is_in_sights(Who, Feature, Target, Roll)) :- happens(aims(Who, Feature, Target)), aimed_roll(Roll).
aim_outcome(is_in_sights(Who, Feature, Target, none)) :-
    happens(aims(Who, Feature, Target)), not is_strike(Who, Feature).
then(10, counts_attack(Who, Roll)) :- happens(aims(Who, _, _)), aimed_roll(Roll).
marks(attack_against(Outcome, "armor")) :- happens(aims(_, _, _)), aim_outcome(Outcome), aimed_roll(_).
marks(attack_against(Outcome, Save)) :-
    happens(aims(Who, Feature, _)), aim_outcome(Outcome), part_save(Who, Feature, main, Save, _).
then(20, targets(Who, Target, Range, Outcome)) :-
    happens(aims(Who, _, Target)), range_aimed(Range), aim_outcome(Outcome), Who != Target.
then(20, Outcome) :- happens(aims(Who, _, Who)), aim_outcome(Outcome).
then(20, Outcome) :- happens(aims(_, _, _)), aim_outcome(Outcome), not range_aimed(_).

asks_reach(Enemy, Who) :-
    happens(aims(Who, Feature, _)), aimed_roll(_), at_range(Who, Feature, _), side(Who, Side), side(Enemy, Other),
    Other != Side, hp(Enemy, Points), Points > 0.
marks(circumstance(Roll, option("ranged"))) :-
    happens(aims(Who, Feature, _)), aimed_roll(Roll), at_range(Who, Feature, _).
marks(circumstance(Roll, option("in-enemy-reach"))) :- happens(aims(Who, _, _)), aimed_roll(Roll), in_reach(_, Who).
marks(circumstance(Roll, option("long-range"))) :-
    happens(aims(Who, Feature, Target)), aimed_roll(Roll), at_range(Who, Feature, Target),
    feature_ranged(Who, Feature, Short), squares_apart(Who, Target, Squares), Squares > Short.

final_target(Other) :-
    happens(is_in_sights(Who, Feature, Target, Roll)), redirected(is_in_sights(Who, Feature, Target, Roll), Other).
final_target(Target) :-
    happens(is_in_sights(Who, Feature, Target, Roll)), not redirected(is_in_sights(Who, Feature, Target, Roll), _).
then(10, affects(Who, Feature, Target)) :- happens(is_in_sights(Who, Feature, _, none)), final_target(Target).
marks(struck_at(Roll, Target)) :- happens(is_in_sights(_, _, _, Roll)), Roll != none, final_target(Target).
then(10, check(Who, attack(Feature), dc_of(Target, "armor"), Roll)) :-
    happens(is_in_sights(Who, Feature, _, Roll)), Roll != none, final_target(Target).
