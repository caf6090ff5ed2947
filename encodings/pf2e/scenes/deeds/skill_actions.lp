% Skill actions against a creature, up to their check. `kb/pf2e/scenes/skill_actions.lp` says what each needs.
%
% Reads    happens(skill_action(Who, Action, Target)), happens(senses_motive(Who, Target))
%          stated_statistic(Name), stated_dc(Difficulty), stated_weapon(Name), stated_item(Slug, _),
%          stated_circumstance(What),
%          not_understood
% Derives  its cost, its count as an attack, its targeting, and a check whose outcome is deed_rolled(Who, Action,
%          Target, Step)
%          measures(Who, Target) and counts_hands(Who), for the libraries

#include "../../../../kb/pf2e/scenes/skill_actions.lp".
#include "../../../scenes/grid/distance.lp".
#include "hands.lp".

then(1, skill_action(Who, "sense-motive", Target)) :- happens(senses_motive(Who, Target)).

deed_tried(Who, Action, Target) :- happens(skill_action(Who, Action, Target)).
deed_need(Need) :- deed_tried(_, Action, _), deed_needs(Action, Need).
deed_statistic(Statistic) :- deed_tried(_, _, _), stated_statistic(Statistic).
deed_statistic(Statistic) :- deed_tried(_, Action, _), deed(Action, Statistic, _), not stated_statistic(_).
breaks(deed_on_itself(Who, Action)) :- deed_tried(Who, Action, Who).
breaks(deed_on_the_dead(Target)) :- deed_tried(_, _, Target), dead(Target).

%% Requirements

% A stat block lists the skills that it is trained in, and has no ranks.
asks(rank_of(Who, Statistic)) :- deed_tried(Who, _, _), deed_need(training), deed_statistic(Statistic).
asks(rank_of(Who, Statistic)) :-
    deed_tried(Who, Action, _), deed_widens(Feat, Action, _, _), has(Who, Feat), deed_statistic(Statistic).
breaks(deed_untrained(Who, Action, Statistic)) :-
    deed_tried(Who, Action, _), deed_need(training), answer(rank_of(Who, Statistic), 0), actor_type(Who, "character").

deed_size_limit(Most) :-
    deed_tried(Who, Action, _), deed_need(at_most_larger(_)),
    Most = #max {
        Usual : deed_need(at_most_larger(Usual));
        Sizes : deed_widens(Feat, Action, From, Sizes), has(Who, Feat), answer(rank_of(Who, _), Rank), Rank >= From
    }.
breaks(deed_too_large(Target, Action, Most)) :-
    deed_tried(Who, Action, Target), deed_size_limit(Most), size(Who, Own), size(Target, Other), Other > Own + Most.

% A weapon may have a rune that makes the difference.
breaks(deed_passes_through(Either, Trait, Action)) :-
    deed_tried(Who, Action, Target), deed_statistic(Statistic), deed_needs_a_body(Statistic, Trait),
    (Either, Other) = (Who, Target; Target, Who), trait(Either, Trait), not trait(Other, Trait), not stated_weapon(_).

asks(item(Who, Name)) :- deed_tried(Who, _, _), stated_weapon(Name).
deed_weapon(Feature) :- deed_tried(Who, _, _), stated_weapon(Name), answer(item(Who, Name), Feature).
breaks(deed_weapon_unfit(Name, Action)) :-
    deed_tried(_, Action, _), stated_weapon(Name), not deed_weapon(trait(Action)).
breaks(gear_not_held(Who, Slug)) :-
    deed_tried(Who, _, _), deed_weapon(slug(Slug)), actor_type(Who, "character"), not wields(Who, Slug).

deed_has_hold :- deed_tried(Who, Action, Target), deed_uses_hold(Action), grapples(Who, Target, _).
counts_hands(Who) :- deed_tried(Who, _, _), deed_need(free_hand), not stated_weapon(_), not deed_has_hold.
breaks(deed_needs_hand(Who, Action)) :- deed_tried(Who, Action, _), free_hands(Who, Free), Free < 1.

asks(item(Target, Slug)) :- deed_tried(_, _, Target), stated_item(Slug, _).
breaks(no_such_gear(Target, Slug)) :-
    deed_tried(_, _, Target), stated_item(Slug, _), not answer(item(Target, Slug), hands(_)).
breaks(gear_not_held(Target, Slug)) :-
    deed_tried(_, _, Target), stated_item(Slug, _), actor_type(Target, "character"), not holds(Target, Slug, _).

measures(Who, Target) :- deed_tried(Who, _, Target).
deed_reach(Feet + Longer) :- deed_tried(Who, _, _), reach(Who, Feet), Longer = #sum { 5 : deed_weapon(trait("reach")) }.
deed_falls_short(Apart, Feet) :-
    deed_need(reach), deed_reach(Feet), reach_distance(_, _, Apart), Apart > Feet, not deed_has_hold.
breaks(deed_too_far(Target, Apart, Feet)) :-
    deed_tried(Who, _, Target), deed_falls_short(Apart, Feet), actor_type(Who, "character").
% A stat block gives reach attack by attack.
asks(longest_reach(Who)) :- deed_tried(Who, _, _), deed_falls_short(_, _), not actor_type(Who, "character").
breaks(deed_too_far(Target, Apart, Longest)) :-
    deed_tried(Who, _, Target), deed_falls_short(Apart, _), answer(longest_reach(Who), Longest), Apart > Longest.
breaks(deed_too_far(Target, Apart, Feet)) :-
    deed_tried(_, _, Target), deed_need(within(Feet)), distance(_, _, Apart), Apart > Feet.

%% Traits and circumstances

deed_is_silent :- deed_tried(Who, Action, _), deed_by_sight(Action, Feat), has(Who, Feat), not_understood.
deed_has_trait(Trait) :- deed_tried(_, Action, _), deed_trait(Action, Trait), Trait != "auditory".
deed_has_trait("auditory") :- deed_tried(_, Action, _), deed_trait(Action, "auditory"), not deed_is_silent.
deed_has_trait("visual") :- deed_is_silent.
marks(action_trait(Who, Action, Trait)) :- deed_tried(Who, Action, _), deed_has_trait(Trait).

deed_circumstance(What) :- deed_tried(_, _, _), stated_circumstance(What).
deed_circumstance(option(Trait); opponent_option(Trait)) :- deed_has_trait(Trait).
deed_circumstance(option("item:trait:agile")) :- deed_weapon(trait("agile")).
deed_circumstance(modifier(Name, "item", Bonus)) :- deed_weapon(name(Name)), deed_weapon(potency(Bonus)), Bonus > 0.
deed_circumstance(modifier("No shared language", "circumstance", Penalty)) :-
    deed_tried(_, Action, _), deed_in_words(Action, Penalty), not_understood, not deed_is_silent.
deed_circumstance(modifier("Weakened grasp", "circumstance", Bonus)) :-
    deed_tried(_, _, Target), stated_item(Slug, _), loose_grip(Target, Slug, by(Bonus, _)).

deed_outcome(deed_rolled(Who, Action, Target, Step)) :- deed_tried(Who, Action, Target), step_number(Step).
marks(circumstance(Outcome, What)) :- deed_outcome(Outcome), deed_circumstance(What).

%% The check

deed_against(opposed(Target, Difficulty)) :- deed_tried(_, _, Target), stated_dc(Difficulty).
deed_against(dc_of(Target, Defense)) :- deed_tried(_, Action, Target), deed(Action, _, Defense), not stated_dc(_).
deed_immunity(deed_too_soon(Target, Who, Action)) :-
    deed_tried(Who, Action, Target), deed_spent_on(Who, Action, Target).
deed_immunity(deed_cannot_affect(Target, Kind, Trait)) :-
    deed_tried(_, _, Target), deed_has_trait(Trait), deed_fails_on(Trait, Kind), trait(Target, Kind).

then(1, acts(Who, Action, actions(1), deed_begins(check(Who, Statistic, Against, Outcome)))) :-
    deed_tried(Who, Action, _), deed_statistic(Statistic), deed_against(Against), deed_outcome(Outcome),
    not deed_immunity(_).
then(1, acts(Who, Action, actions(1), deed_is_futile(Why))) :-
    deed_tried(Who, Action, _), deed_immunity(Why), Why <= Other : deed_immunity(Other).
marks(deed_wait(Seconds)) :- deed_tried(_, Action, _), deed_repeats_after(Action, Seconds).
