% The use of a feature or a spell: its cost, its limited uses, and what it provokes.
%
% Reads    happens(uses_feature(Who, Feature)), happens(makes_strike(Who, Target, Feature))
%          happens(pays_for(Who, Feature, Cost))
%          aimed_at(Place, Target), stated_cost(Cost)       facts of the event
%          the card's facts, from setup/features.py; at_range(Who, Feature, Target), see range.lp
%          played_by_own_event(Feature), pays_no_points(Who), opponent_acts_next(Who)
% Derives  window(provokes(Who, Why)), and the happening resolves(Who, Feature)
%          the state began_activity(Who, Feature), after a feature with prose
%          for its libraries, chooses_range(Who, Feature, Target)

#include "../../../../kb/p2v/scenes/features.lp".
#include "range.lp".

breaks(is_no_strike(Feature)) :- happens(makes_strike(Who, _, Feature)), not is_strike(Who, Feature).
then(10, uses_feature(Who, Feature)) :- happens(makes_strike(Who, _, Feature)).

% ---- Paying

usual_cost(Cost) :- happens(uses_feature(Who, Feature)), feature_cost(Who, Feature, Cost).
usual_cost(Cost) :- happens(uses_feature(Who, Feature)), not feature_cost(Who, Feature, _), common_cost(Feature, Cost).
usual_cost(Cost) :-
    happens(uses_feature(Who, Feature)), not feature_cost(Who, Feature, _), not common_cost(Feature, _),
    stated_cost(Cost).
breaks(has_no_cost(Feature)) :- happens(uses_feature(_, Feature)), not usual_cost(_).
breaks(has_its_own_cost(Feature)) :- happens(uses_feature(_, Feature)), stated_cost(Cost), not usual_cost(Cost).
breaks(has_its_own_event(Feature)) :- happens(uses_feature(_, Feature)), played_by_own_event(Feature).
then(10, spends_use(Who, Feature)) :- happens(uses_feature(Who, Feature)), draws_on(Who, Feature, _).
then(20, pays_for(Who, Feature, Cost)) :- happens(uses_feature(Who, Feature)), usual_cost(Cost).

use_is_counted(Use, Left) :-
    happens(spends_use(Who, Feature)), draws_on(Who, Feature, Use), uses(Who, Use, Left), not pays_no_points(Who).
breaks(is_used_up(Who, Use)) :- happens(spends_use(Who, _)), use_is_counted(Use, 0).
breaks(opponent_cannot_spend(Who, Feature)) :-
    happens(spends_use(Who, Feature)), use_is_counted(_, _), condition(Who, "controlled", _), active(Who).
breaks(opponent_cannot_spend(Who, Feature)) :-
    happens(spends_use(Who, Feature)), use_is_counted(_, _), opponent_acts_next(Who).
sets(uses(Who, Use), Left - 1) :- happens(spends_use(Who, _)), use_is_counted(Use, Left).
tells(0, uses_left(Who, Use, Left - 1)) :- happens(spends_use(Who, _)), use_is_counted(Use, Left).

% To a group, every weapon is the one action.
action_of_feature("strike") :-
    happens(pays_for(Who, Feature, _)), is_strike(Who, Feature), not spell_rank(Who, Feature, _).
action_of_feature(Feature) :- happens(pays_for(Who, Feature, _)), not is_strike(Who, Feature).
action_of_feature(Feature) :- happens(pays_for(Who, Feature, _)), spell_rank(Who, Feature, _).
marks(once_a_turn(Who, Action, Feature)) :-
    happens(pays_for(Who, Feature, _)), once_per_turn(Who, Feature), action_of_feature(Action).
then(10, acts(Who, Action, Cost, takes_effect(Who, Feature))) :-
    happens(pays_for(Who, Feature, Cost)), action_of_feature(Action).

% ---- Taking effect

chooses_range(Who, Feature, Target) :- happens(takes_effect(Who, Feature)), aimed_at(_, Target).
is_attack :- happens(takes_effect(Who, Feature)), is_strike(Who, Feature).
is_attack :- happens(takes_effect(Who, Feature)), part_save(Who, Feature, _, _, _).
provokes_by(casting) :- happens(takes_effect(Who, Feature)), spell_rank(Who, Feature, _).
provokes_by(shooting) :-
    happens(takes_effect(Who, Feature)), at_range(Who, Feature, _), is_attack, not spell_rank(Who, Feature, _).
then(10, window(provokes(Who, Why))) :- happens(takes_effect(Who, _)), provokes_by(Why).
then(20, follows_through(Who, resolves(Who, Feature))) :- happens(takes_effect(Who, Feature)).

tells(1, prose_is_used(Who, Feature)) :- happens(resolves(Who, Feature)), only_prose(Who, Feature).
doubts(prose_not_evaluated(Who, Feature, Text)) :- happens(resolves(Who, Feature)), feature_text(Who, Feature, Text).
doubts(effect_not_given(Who, Feature)) :-
    happens(resolves(Who, Feature)), only_prose(Who, Feature), not feature_text(Who, Feature, _).
starts(began_activity(Who, Feature)) :- happens(resolves(Who, Feature)), feature_text(Who, Feature, _).
starts(began_activity(Who, Feature)) :- happens(resolves(Who, Feature)), only_prose(Who, Feature).
