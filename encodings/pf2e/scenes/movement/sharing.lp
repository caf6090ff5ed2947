% Two creatures in one space (Player Core, p. 422).
%
% Reads    happens(comes_to_rest(Move)), happens(acts(Who, Action, Cost, Outcome)), happens(turn_ends(Who))
%          passing                         the event: this move may end among friends, since another follows
% Derives  the state must_move_on(Who)

starts(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), passing.
ends(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), not passing.
breaks(must_move_on_first(Who)) :-
    happens(acts(Who, Action, actions(_), _)), must_move_on(Who), not action_trait(Who, Action, "move").
ends(must_move_on(Who)) :- happens(turn_ends(Who)).
doubts(turn_ends_in_a_shared_space(Who)) :- happens(turn_ends(Who)), must_move_on(Who).
