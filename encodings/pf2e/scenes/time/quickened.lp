% The extra action of being quickened, when it may be used only for some things (Player Core, p. 415).
%
% Reads    happens(acts(Who, Action, Cost, Outcome)), spending(Who, action, Number)
%          extra_action_only(Action)       what the scene's `gain` allows
%          has_the_turn(Who), pays(Who, Cost)    see acting.lp
% Derives  the state quickened_for(Who, Action), and uses(Who, ordinary_action, Left)
%
% A creature chooses which action to lose and which to spend. So that it need not say, only two totals are kept: all
% its actions, and those that it may spend on anything.

#include "../../../../kb/pf2e/scenes/abilities.lp".

starts(quickened_for(Who, Action)) :-
    happens(gained(Who, _)), extra_action_only(Action), condition(Who, "quickened", _).
ends(quickened_for(Who, Action)) :-
    happens(lost(Who, _)), quickened_for(Who, Action), not condition(Who, "quickened", _).

extra_action_allows(Action) :- happens(regains_actions(Who, _)), quickened_for(Who, Action).
extra_action_allows(Action) :- happens(regains_actions(Who, _)), effect(Who, Slug, _, _), quickens_for(Slug, Action).
is_restricted :- happens(regains_actions(Who, _)), condition(Who, "quickened", _), extra_action_allows(_).
sets(uses(Who, ordinary_action), Usual) :- happens(regains_actions(Who, Usual)), is_restricted.
starts(extra_action_is_for(Who, Action)) :-
    happens(regains_actions(Who, _)), is_restricted, extra_action_allows(Action).
ends(extra_action_is_for(Who, Action)) :- happens(regains_actions(Who, _)), extra_action_is_for(Who, Action).
ends(uses(Who, ordinary_action)) :- happens(regains_actions(Who, _)).
ends(uses(Who, ordinary_action)) :- happens(encounter_ends), uses(Who, ordinary_action, _).
doubts(extra_action_unknown(Who)) :-
    happens(regains_actions(Who, _)), condition(Who, "quickened", _), not is_restricted.

% The extra action cannot pay for part of an activity.
fits_extra_action :- happens(acts(Who, Action, actions(1), _)), extra_action_is_for(Who, Action).
needs_ordinary(Who, Number, Left) :-
    happens(acts(Who, _, _, _)), pays(Who, actions(Number)), has_the_turn(Who), uses(Who, ordinary_action, Left),
    not fits_extra_action.
spending(Who, ordinary_action, Number) :-
    happens(acts(Who, _, _, _)), needs_ordinary(Who, Number, Left), Left >= Number.
breaks(extra_action_restricted(Who, Action)) :-
    happens(acts(Who, Action, _, _)), needs_ordinary(Who, Number, Left), Left < Number, spending(Who, action, _).
