% Using an action: whose turn it is, what it costs, and whether it takes place (Player Core, pp. 414-415).
%
% Reads    happens(acts(Who, Action, Cost, Outcome))    Cost is actions(Number), reaction or free
%          action_trait(Who, Action, Trait)
%          within(Activity), readied, gm_disrupts       what the scene says beside the event
%          triggered_by(Trigger), commanded(Who)
%          risks_flat_check                             see restrictions.lp
%          has_extra_reaction                           see extra_reactions.lp
%          forbids(Slug, Kind), spares(Slug, Kind)      see restrictions.lp
% Derives  pays(Who, Cost), the windows uses_action(Who, Action) and completes_action(Who, Action), and Outcome
%          the state has_acted(Who); and, while a response may interrupt, underway(Who, Action, Trait)
%          has_the_turn(Who), is_subordinate, is_the_readied_action; spending(Who, Use, Amount) for uses.lp
%
% A response stops an action by starting disrupted(Who).

#include "../../../scenes/uses.lp".

% ---- The cost. What is said beside an event is about its first action, not those that follow from it.

is_first_action :- happens(acts(_, _, _, _)), not first_action_taken.
marks(first_action_taken) :- happens(acts(_, _, _, _)).
is_subordinate :- happens(acts(_, _, _, _)), is_first_action, within(_).
is_the_readied_action :- happens(acts(_, _, _, _)), is_first_action, readied.

pays(Who, reaction) :- happens(acts(Who, _, _, _)), is_the_readied_action.
pays(Who, Cost) :- happens(acts(Who, _, Cost, _)), not is_the_readied_action, not is_subordinate.

takes_own_turn(Who) :- happens(acts(Who, _, _, _)), pays(Who, actions(_)).
takes_own_turn(Who) :- happens(acts(Who, _, _, _)), pays(Who, free), not triggered_by(_), not has_own_trigger.
has_the_turn(Who) :- happens(acts(Who, _, _, _)), turn_of(Who).
has_the_turn(Who) :- happens(acts(Who, _, _, _)), commanded(Who).
breaks(not_its_turn(Who)) :- happens(acts(Who, _, _, _)), in_encounter, takes_own_turn(Who), not has_the_turn(Who).
starts(has_acted(Who)) :- happens(acts(Who, _, _, _)), takes_own_turn(Who), turn_of(Who).
ends(has_acted(Who)) :- happens(turn_is_over(Who)).

due(Who, action, Number) :- happens(acts(Who, _, _, _)), pays(Who, actions(Number)), has_the_turn(Who).
due(Who, reaction, 1) :- happens(acts(Who, _, _, _)), pays(Who, reaction), in_encounter, not has_extra_reaction.
spending(Who, Use, Number) :- happens(acts(Who, _, _, _)), due(Who, Use, Number), uses(Who, Use, Left), Left >= Number.
breaks(too_few_actions(Who, Number, Left)) :-
    happens(acts(Who, _, _, _)), due(Who, action, Number), uses(Who, action, Left), Left < Number.
breaks(no_reaction_left(Who)) :- happens(acts(Who, _, _, _)), due(Who, reaction, _), not spending(Who, reaction, _).
tells(0, actions_spent(Who, Number, Left - Number)) :-
    happens(acts(Who, _, _, _)), spending(Who, action, Number), uses(Who, action, Left).
tells(0, reaction_spent(Who)) :- happens(acts(Who, _, _, _)), spending(Who, reaction, _).

% ---- Taking place. Most actions have nothing that could stop them, and go straight to their outcome.

may_be_stopped :- happens(acts(_, _, _, _)), pending(_, _).
may_be_stopped :- happens(acts(_, _, _, _)), risks_flat_check.
may_be_stopped :- happens(acts(_, _, _, _)), is_first_action, gm_disrupts.
then(50, Outcome) :- happens(acts(_, _, _, Outcome)), not may_be_stopped.

starts(disrupted(Who)) :- happens(acts(Who, _, _, _)), is_first_action, gm_disrupts.
starts(underway(Who, Action, Trait)) :-
    happens(acts(Who, Action, _, _)), may_be_stopped, action_trait(Who, Action, Trait).
marks(acted_from(Who, Square)) :- happens(acts(Who, _, _, _)), may_be_stopped, at(Who, Square).
then(20, window(uses_action(Who, Action)); 50, takes_place(Who, Action, Outcome)) :-
    happens(acts(Who, Action, _, Outcome)), may_be_stopped.

is_stopped :- happens(takes_place(Who, _, _)), disrupted(Who).
is_stopped :- happens(takes_place(Who, _, _)), dead(Who).
is_stopped :- happens(takes_place(Who, _, _)), condition(Who, Slug, _), forbids(Slug, any), not spares(Slug, _).
tells(0, action_disrupted(Who, Action)) :- happens(takes_place(Who, Action, _)), is_stopped.
ends(disrupted(Who)) :- happens(takes_place(Who, _, _)).
ends(underway(Who, Action, Trait)) :- happens(takes_place(Who, Action, _)), underway(Who, Action, Trait).
then(10, Outcome; 20, window(completes_action(Who, Action))) :-
    happens(takes_place(Who, Action, Outcome)), not is_stopped.
