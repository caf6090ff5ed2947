% Conditions that forbid or hinder an action.
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), action_trait(Who, Action, Trait), pays(Who, Cost)
%          condition(Who, Slug, Value), effect(Who, Slug, Instance, Value), has(Who, Slug), dead(Who)
% Derives  risks_flat_check, and the state disrupted(Who) when that check fails

#include "../../../../kb/pf2e/scenes/restrictions.lp".

action_is(any; named(Action)) :- happens(acts(_, Action, _, _)).
action_is(trait(Trait)) :- happens(acts(Who, Action, _, _)), action_trait(Who, Action, Trait).
action_is(reaction) :- happens(acts(Who, _, _, _)), pays(Who, reaction).

actor_is_under(Slug) :- happens(acts(Who, _, _, _)), condition(Who, Slug, _).
actor_is_under(Slug) :- happens(acts(Who, _, _, _)), effect(Who, Slug, _, _), forbids(Slug, _).
actor_is_under(Slug) :- happens(acts(Who, _, _, _)), has(Who, Slug), forbids(Slug, _).
is_spared_by(Slug) :- happens(acts(_, _, _, _)), spares(Slug, Kind), action_is(Kind).
forbidden_by(Slug, Kind) :-
    happens(acts(_, _, _, _)), actor_is_under(Slug), forbids(Slug, Kind), action_is(Kind), not is_spared_by(Slug).

breaks(dead_cannot_act(Who)) :- happens(acts(Who, _, _, _)), dead(Who).
breaks(cannot_act(Who, Slug)) :- happens(acts(Who, _, _, _)), forbidden_by(Slug, any), not dead(Who).
breaks(reactions_forbidden(Who, Slug)) :- happens(acts(Who, _, _, _)), forbidden_by(Slug, reaction).
breaks(action_forbidden(Who, Slug, Action)) :- happens(acts(Who, Action, _, _)), forbidden_by(Slug, named(_)).
breaks(trait_forbidden(Who, Slug, Trait)) :-
    happens(acts(Who, _, _, _)), forbidden_by(Slug, trait(Trait)), not forbidden_by(_, any), not effect_label(Slug, _).
breaks(trait_forbidden(Who, Label, Trait)) :-
    happens(acts(Who, _, _, _)), forbidden_by(Slug, trait(Trait)), not forbidden_by(_, any), effect_label(Slug, Label).

doubts(purpose_not_judged(Who, Slug, Action)) :-
    happens(acts(Who, Action, _, _)), actor_is_under(Slug), directs(Slug, Kind, Unless), action_is(Kind),
    not action_is(Unless).

hindered_by(Slug, Difficulty) :-
    happens(acts(_, _, _, _)), actor_is_under(Slug), hinders(Slug, Kind, Difficulty), action_is(Kind).
risks_flat_check :- happens(acts(_, _, _, _)), hindered_by(_, _).
tells(5, action_hindered(Who, Slug, Difficulty)) :- happens(acts(Who, _, _, _)), hindered_by(Slug, Difficulty).
then(30, check(Who, "flat", dc(Difficulty), hindrance_checked(Who, Slug, Step))) :-
    happens(acts(Who, _, _, _)), hindered_by(Slug, Difficulty), step_number(Step).
starts(disrupted(Who)) :-
    happens(hindrance_checked(Who, Slug, Step)),
    degree(hindrance_checked(Who, Slug, Step), ("failure"; "critical-failure")).
