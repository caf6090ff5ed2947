% Creatures that share a turn: a commander's minions, and a group that is activated at once.
%
% Reads    happens(takes_turn(Who)), as_group       the event activates the whole of Who's group
%          happens(commands(Who, Minion))
%          commander(Minion, Commander), group(Who, Group), has_gone(Who), dead(Who), uses(Who, Use, Left)
% Derives  the state active(Who): the creatures whose turn it is; in_group_turn(Who), commanded(Minion),
%          group_action(Place, Action, Who), actions_taken(Who, Count)
%          the hooks turn_starts(Who) and turn_ends(Who) for each that shares the turn

% ---- Sharing the turn

activated_in_group(Other) :-
    happens(takes_turn(Who)), as_group, group(Who, Group), group(Other, Group), not dead(Other).
shares_turn(Who) :- happens(takes_turn(Who)).
shares_turn(Other) :- happens(takes_turn(_)), activated_in_group(Other).
shares_turn(Minion) :-
    happens(takes_turn(_)), shares_turn(Commander), commander(Minion, Commander), not dead(Minion),
    not has_gone(Minion).

breaks(has_no_group(Who)) :- happens(takes_turn(Who)), as_group, not group(Who, _).
breaks(member_has_gone(Other)) :- happens(takes_turn(_)), activated_in_group(Other), has_gone(Other).
starts(active(Other); has_gone(Other)) :- happens(takes_turn(_)), shares_turn(Other).
starts(in_group_turn(Other)) :- happens(takes_turn(_)), activated_in_group(Other).
then(20, turn_starts(Other)) :- happens(takes_turn(Who)), shares_turn(Other), Other != Who.

then(15, turn_ends(Other)) :- happens(closes_turn), active(Other), not turn_of(Other).
ends(active(Who); in_group_turn(Who); commanded(Who); actions_taken(Who)) :- happens(turn_is_over(_)), active(Who).
ends(group_action(Place, Action, Who)) :- happens(turn_is_over(_)), group_action(Place, Action, Who).

% ---- A group's members take the same actions in the same order. The first to take each one decides it.

place_in_group_turn(Count + 1) :-
    happens(acts(Who, _, points(_), _)), in_group_turn(Who), Count = #sum { Taken : actions_taken(Who, Taken) }.
sets(actions_taken(Who), Place) :- happens(acts(Who, _, _, _)), place_in_group_turn(Place).
starts(group_action(Place, Action, Who)) :-
    happens(acts(Who, Action, _, _)), place_in_group_turn(Place), not group_action(Place, _, _).
breaks(out_of_step(Who, Action, Other, Theirs)) :-
    happens(acts(Who, Action, _, _)), place_in_group_turn(Place), group_action(Place, Theirs, Other), Theirs != Action.

% ---- Giving up an action point

breaks(not_its_minion(Who, Minion)) :- happens(commands(Who, Minion)), not commander(Minion, Who).
breaks(commanded_twice(Minion)) :- happens(commands(_, Minion)), commanded(Minion).
breaks(minion_not_acting(Minion)) :- happens(commands(Who, Minion)), commander(Minion, Who), not active(Minion).
then(10, acts(Who, "command", points(1), is_commanded(Minion))) :- happens(commands(Who, Minion)).
starts(commanded(Minion)) :- happens(is_commanded(Minion)).
sets(uses(Minion, action_points), Left + 1) :- happens(is_commanded(Minion)), uses(Minion, action_points, Left).
tells(0, has_action_points(Minion, Left + 1)) :- happens(is_commanded(Minion)), uses(Minion, action_points, Left).
