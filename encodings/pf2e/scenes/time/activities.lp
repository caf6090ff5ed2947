% Subordinate actions: those that an activity includes, and has paid for (Player Core, p. 414).
%
% Reads    happens(used_ability(Who, Activity)), within(Activity), is_subordinate (see acting.lp)
% Derives  the state activity(Who, Activity), parts_left(Who, Action, Number)

#include "../../../../kb/pf2e/scenes/abilities.lp".

sets(activity(Who), Activity) :- happens(used_ability(Who, Activity)), not within(_).
sets(parts_left(Who, Action), Number) :-
    happens(used_ability(Who, Activity)), not within(_), includes(Activity, Action, Number).

is_under_way :- happens(acts(Who, _, _, _)), within(Activity), activity(Who, Activity).
breaks(activity_not_under_way(Who, Activity)) :-
    happens(acts(Who, _, _, _)), is_subordinate, within(Activity), not is_under_way.

has_known_parts :- happens(acts(_, _, _, _)), within(Activity), includes(Activity, _, _).
takes_part(Who, Action, Left) :-
    happens(acts(Who, Action, _, _)), is_subordinate, is_under_way, parts_left(Who, Action, Left), Left > 0.
sets(parts_left(Who, Action), Left - 1) :- happens(acts(Who, _, _, _)), takes_part(Who, Action, Left).
breaks(not_part_of_activity(Activity, Action)) :-
    happens(acts(_, Action, _, _)), is_subordinate, within(Activity), is_under_way, has_known_parts,
    not takes_part(_, _, _).
doubts(parts_not_judged(Activity)) :- happens(acts(_, _, _, _)), is_subordinate, within(Activity), not has_known_parts.
doubts(activity_changes_parts(Activity)) :-
    happens(acts(_, _, _, _)), is_subordinate, within(Activity), has_known_parts, not is_only_its_parts(Activity).
tells(0, paid_by_activity(Activity)) :- happens(acts(_, _, _, _)), is_subordinate, within(Activity).

% Nothing but a response can come between its parts.
parts_are_over(Who) :- happens(acts(Who, _, _, _)), activity(Who, _), not within(_), not triggered_by(_).
parts_are_over(Who) :- happens(turn_is_over(_)), activity(Who, _).
parts_are_over(Who) :- happens(passes(_)), activity(Who, _).
ends(activity(Who)) :- parts_are_over(Who).
ends(parts_left(Who, Action)) :- parts_are_over(Who), parts_left(Who, Action, _).
