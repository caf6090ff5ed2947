% Action points and reactions: what a turn gives, and what an action costs.
%
% Reads    happens(acts(Who, Action, Cost, Outcome))   Cost is points(Number), reaction or free
%          turn_points(Who, Number)                    a mode of play gives so many in place of the usual
%          pays_no_points(Who)                         a mode of play waives them
%          within(Activity), readied, triggered_by(Trigger), gm_disrupts       facts of the event
%          once_a_turn(Who, Action, Name)              the caller's mark, for a cost that is written ●○
%          active(Who), commander(Minion, Commander), condition(Who, Slug, Value), has(Who, Feature)
%          points_in_a_turn(Role, Number), changes_points(Slug, Change), leaves_no_points(Slug), stops_reactions(Slug)
% Derives  the state uses(Who, action_points, Left), reacted(Who), has_readied(Who), done_this_turn(Who, Name),
%          began_activity(Who, Feature), opponent_acts_next(Who)
%          window(uses_action(Who, Action)), and then Outcome

#include "../../../../kb/p2v/scenes/turns.lp".

% ---- The start of a turn. Its points are counted last, after whatever else happens then.

then(90, gets_action_points(Who)) :- happens(turn_starts(Who)).
ends(reacted(Who); has_readied(Who)) :- happens(turn_starts(Who)).

points_due(Number) :- happens(gets_action_points(Who)), turn_points(Who, Number).
points_due(Number) :-
    happens(gets_action_points(Who)), not turn_points(Who, _), commander(Who, _), points_in_a_turn(minion, Number).
points_due(Number) :-
    happens(gets_action_points(Who)), not turn_points(Who, _), not commander(Who, _), points_in_a_turn(usual, Number).
points_changed(Slug, Change) :- happens(gets_action_points(Who)), condition(Who, Slug, _), changes_points(Slug, Change).
points_denied(Slug) :- happens(gets_action_points(Who)), condition(Who, Slug, _), leaves_no_points(Slug).
points_given(0) :- happens(gets_action_points(_)), points_denied(_).
points_given(Given) :-
    happens(gets_action_points(_)), not points_denied(_), points_due(Number),
    Sum = #sum { Change, Slug : points_changed(Slug, Change) }, Given = #max { 0; Any : Any = Number + Sum }.

sets(uses(Who, action_points), Given) :- happens(gets_action_points(Who)), points_given(Given).
tells(1, points_change(Who, Slug, Change)) :-
    happens(gets_action_points(Who)), points_changed(Slug, Change), not points_denied(_).
tells(2, no_points_while(Who, Slug)) :- happens(gets_action_points(Who)), points_denied(Slug).
tells(2, has_action_points(Who, Given)) :-
    happens(gets_action_points(Who)), points_given(Given), not points_denied(_), not pays_no_points(Who).
tells(3, opponent_spends_one(Who)) :- happens(gets_action_points(Who)), condition(Who, "confused", _).
starts(opponent_acts_next(Who)) :- happens(gets_action_points(Who)), condition(Who, "confused", _).
tells(3, opponent_spends_all(Who)) :- happens(gets_action_points(Who)), condition(Who, "controlled", _).
then(10, loses(Who, "quickened")) :- happens(gets_action_points(Who)), condition(Who, "quickened", _).

ends(uses(Who, action_points); opponent_acts_next(Who)) :- happens(turn_is_over(_)), active(Who).
ends(done_this_turn(Who, Name)) :- happens(turn_is_over(_)), done_this_turn(Who, Name).
ends(began_activity(Who, Feature)) :- happens(turn_is_over(_)), began_activity(Who, Feature).

% ---- What an action is paid with

% What is within an activity was paid for with it.
paid_with(reaction) :- happens(acts(_, _, _, _)), readied, not within(_).
paid_with(Cost) :- happens(acts(_, _, Cost, _)), not within(_), not readied.

breaks(eliminated_cannot_act(Who)) :- happens(acts(Who, _, _, _)), dead(Who).
breaks(helpless_cannot_act(Who)) :- happens(acts(Who, _, _, _)), condition(Who, "helpless", _), not dead(Who).

needs_own_turn :- happens(acts(_, _, _, _)), in_encounter, paid_with(points(_)).
needs_own_turn :- happens(acts(_, _, _, _)), in_encounter, paid_with(free), not triggered_by(_).
breaks(not_its_turn(Who)) :- happens(acts(Who, _, _, _)), needs_own_turn, not active(Who), not dead(Who).

points_owed(Number, Left) :-
    happens(acts(Who, _, _, _)), paid_with(points(Number)), uses(Who, action_points, Left), not pays_no_points(Who),
    not condition(Who, "helpless", _).
breaks(too_few_points(Who, Number, Left)) :- happens(acts(Who, _, _, _)), points_owed(Number, Left), Left < Number.
sets(uses(Who, action_points), Left - Number) :- happens(acts(Who, _, _, _)), points_owed(Number, Left).
ends(opponent_acts_next(Who)) :- happens(acts(Who, _, _, _)), points_owed(_, _).
tells(0, spends_points(Who, Number, Left - Number)) :- happens(acts(Who, _, _, _)), points_owed(Number, Left).

limited_to_once(Action) :- happens(acts(Who, Action, _, _)), paid_with(free), not once_a_turn(Who, Action, _).
limited_to_once(Name) :- happens(acts(Who, Action, _, _)), once_a_turn(Who, Action, Name), not within(_).
breaks(only_once_a_turn(Who, Name)) :- happens(acts(Who, _, _, _)), limited_to_once(Name), done_this_turn(Who, Name).
starts(done_this_turn(Who, Name)) :- happens(acts(Who, _, _, _)), limited_to_once(Name), in_encounter.

% ---- Reactions

breaks(no_reaction_left(Who)) :- happens(acts(Who, _, _, _)), paid_with(reaction), reacted(Who).
breaks(cannot_react(Who, Slug)) :-
    happens(acts(Who, _, _, _)), paid_with(reaction), condition(Who, Slug, _), stops_reactions(Slug).
starts(reacted(Who)) :- happens(acts(Who, _, _, _)), paid_with(reaction), in_encounter.
tells(0, spends_reaction(Who)) :- happens(acts(Who, _, _, _)), paid_with(reaction).

breaks(nothing_readied(Who)) :- happens(acts(Who, _, _, _)), readied, not has_readied(Who).
breaks(too_long_to_ready(Number)) :- happens(acts(_, _, points(Number), _)), readied, Number > 1.
ends(has_readied(Who)) :- happens(acts(Who, _, _, _)), readied.

% ---- An action within a feature, which has been paid for

breaks(activity_not_begun(Who, Feature)) :-
    happens(acts(Who, _, _, _)), within(Feature), not began_activity(Who, Feature).
ends(began_activity(Who, Feature)) :- happens(acts(Who, _, _, _)), began_activity(Who, Feature), not within(_).

% ---- A reaction may fell the creature before its action takes effect.

then(50, window(uses_action(Who, Action))) :- happens(acts(Who, Action, _, _)).
then(90, follows_through(Who, Outcome)) :- happens(acts(Who, _, _, Outcome)).
is_cut_short :- happens(follows_through(Who, _)), dead(Who).
is_cut_short :- happens(follows_through(Who, _)), condition(Who, "helpless", _).
is_cut_short :- happens(follows_through(_, _)), gm_disrupts.
tells(0, action_is_lost(Who)) :- happens(follows_through(Who, _)), is_cut_short.
then(10, Outcome) :- happens(follows_through(_, Outcome)), not is_cut_short.
