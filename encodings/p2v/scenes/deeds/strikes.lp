% Aiming at one creature, and the Fight roll of a strike.
%
% Reads    happens(aims(Who, Feature, Target))
%          happens(strikes(Who, Target, Feature))   a strike without its cost
%          happens(counts_attack(Who, Outcome))     marks the multiple attack penalty for the check that leads to Outcome
%          at_range(Who, Feature, Target), in_reach(Who, Other), squares_apart(One, Other, Squares)
%          redirected(Outcome, Other)               cover made another creature the target
% Derives  the state attacks_made(Who, Count), activity_attacked(Who), last_hit(Who, Hit)
%          the happenings affects(Who, Feature, Target) and inflicts(Who, Feature, Target, Part, Scale, Roll)
%          the hook was_hit(Target, Who, Degree)
%          for its libraries, chooses_range(Who, Feature, Target), asks_reach(Who, Other)

#include "range.lp".
#include "reach.lp".
#include "../../../../kb/p2v/scenes/features.lp".

then(10, aims(Who, Feature, Target)) :- happens(strikes(Who, Target, Feature)).

% ---- Aiming

chooses_range(Who, Feature, Target) :- happens(aims(Who, Feature, Target)).
range_aimed(ranged(Long)) :- happens(aims(Who, Feature, _)), at_range(Who, Feature, _), feature_long_range(Who, Feature, Long).
range_aimed(ranged(Short)) :-
    happens(aims(Who, Feature, _)), at_range(Who, Feature, _), not feature_long_range(Who, Feature, _),
    feature_ranged(Who, Feature, Short).
range_aimed(melee(Reach)) :- happens(aims(Who, Feature, _)), not at_range(Who, Feature, _), feature_melee(Who, Feature, Reach).

breaks(is_eliminated(Target)) :- happens(aims(_, _, Target)), dead(Target).
breaks(strikes_itself(Who)) :- happens(aims(Who, Feature, Who)), is_strike(Who, Feature).
breaks(is_too_large(Target, Feature)) :-
    happens(aims(Who, Feature, Target)), feature_largest(Who, Feature, Largest), size(Target, Size), Size > Largest.

% The step's number makes the roll unique in its event.
aimed_roll(strike_lands(Who, Feature, Step)) :- happens(aims(Who, Feature, _)), is_strike(Who, Feature), step_number(Step).
aim_outcome(is_in_sights(Who, Feature, Target, Roll)) :- happens(aims(Who, Feature, Target)), aimed_roll(Roll).
aim_outcome(is_in_sights(Who, Feature, Target, none)) :- happens(aims(Who, Feature, Target)), not is_strike(Who, Feature).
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
marks(circumstance(Roll, option("ranged"))) :- happens(aims(Who, Feature, _)), aimed_roll(Roll), at_range(Who, Feature, _).
marks(circumstance(Roll, option("in-enemy-reach"))) :- happens(aims(Who, _, _)), aimed_roll(Roll), in_reach(_, Who).
marks(circumstance(Roll, option("long-range"))) :-
    happens(aims(Who, Feature, Target)), aimed_roll(Roll), at_range(Who, Feature, Target),
    feature_ranged(Who, Feature, Short), squares_apart(Who, Target, Squares), Squares > Short.

final_target(Other) :- happens(is_in_sights(Who, Feature, Target, Roll)), redirected(is_in_sights(Who, Feature, Target, Roll), Other).
final_target(Target) :-
    happens(is_in_sights(Who, Feature, Target, Roll)), not redirected(is_in_sights(Who, Feature, Target, Roll), _).
then(10, affects(Who, Feature, Target)) :- happens(is_in_sights(Who, Feature, _, none)), final_target(Target).
marks(struck_at(Roll, Target)) :- happens(is_in_sights(_, _, _, Roll)), Roll != none, final_target(Target).
then(10, check(Who, attack(Feature), dc_of(Target, "armor"), Roll)) :-
    happens(is_in_sights(Who, Feature, _, Roll)), Roll != none, final_target(Target).

% ---- The multiple attack penalty counts actions, however many Fight rolls each includes.

attacks_so_far(Count) :- happens(counts_attack(Who, _)), Count = #sum { Made : attacks_made(Who, Made) }.
action_is_counted :- happens(counts_attack(Who, _)), counted_in_event(Who).
action_is_counted :- happens(counts_attack(Who, _)), within(_), activity_attacked(Who).
this_attack(Count) :- happens(counts_attack(_, _)), attacks_so_far(Count), action_is_counted.
this_attack(Count + 1) :- happens(counts_attack(_, _)), attacks_so_far(Count), not action_is_counted.
marks(circumstance(Outcome, nth_attack(Count)); counted_in_event(Who)) :-
    happens(counts_attack(Who, Outcome)), this_attack(Count), turn_of(_).
sets(attacks_made(Who), Count) :- happens(counts_attack(Who, _)), this_attack(Count), turn_of(_).
starts(activity_attacked(Who)) :- happens(counts_attack(Who, _)), within(_), turn_of(_).
ends(activity_attacked(Who); last_hit(Who)) :- happens(acts(Who, _, _, _)), not within(_).
ends(attacks_made(Who); activity_attacked(Who)) :- happens(turn_is_over(_)), attacks_made(Who, _).
ends(last_hit(Who)) :- happens(turn_is_over(_)), last_hit(Who, _).

% ---- A hit

hit_scale(Roll, Target, Degree, Scale) :-
    happens(strike_lands(Who, Feature, Step)), Roll = strike_lands(Who, Feature, Step), degree(Roll, Degree),
    struck_at(Roll, Target), strike_deals(Degree, Scale).
tells(0, strike_misses(Who, Target)) :-
    happens(strike_lands(Who, Feature, Step)), struck_at(strike_lands(Who, Feature, Step), Target),
    not hit_scale(_, _, _, _).
then(10, inflicts(Who, Feature, Target, main, Scale, Roll); 20, resists_part(Who, Feature, Target, rider)) :-
    happens(strike_lands(Who, Feature, _)), hit_scale(Roll, Target, _, Scale).
then(30, was_hit(Target, Who, Degree)) :- happens(strike_lands(Who, _, _)), hit_scale(_, Target, Degree, _).
sets(last_hit(Who), hit(Target, Feature)) :-
    happens(strike_lands(Who, Feature, _)), hit_scale(_, Target, _, _), follows_with(Who, Feature, _).

breaks(nothing_to_follow_up(Who)) :- happens(follows_up(Who)), not last_hit(Who, _).
then(10, acts(Who, "follow-up", points(1), is_followed_up(Who, Feature, Target))) :-
    happens(follows_up(Who)), last_hit(Who, hit(Target, Feature)).
then(10, gains(Target, Slug, 0, Who, usual)) :-
    happens(is_followed_up(Who, Feature, Target)), follows_with(Who, Feature, Slug), not dead(Target).
