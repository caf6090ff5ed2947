% Ending a round outright, so that it is scored before anybody activates again.
%
% Reads    happens(finishes_round), game_is_over, commander(Minion, Commander), has_gone(Who), dead(Who)
% Derives  then(Order, Happening)

breaks(no_round_to_end) :- happens(finishes_round), not has_gone(_), not game_is_over.
then(10, closes_turn) :- happens(finishes_round), turn_of(_).
then(20, wraps_up_round) :- happens(finishes_round).

% A minion that was not there for its commander's turn gets none.
waits_for_commander(Minion) :- happens(wraps_up_round), commander(Minion, Commander), not dead(Commander).
breaks(still_to_activate(Who)) :-
    happens(wraps_up_round), creature(Who), not has_gone(Who), not dead(Who), not waits_for_commander(Who).
then(10, round_ends; 20, opens_next_round) :- happens(wraps_up_round).
then(10, round_starts(Number + 1)) :- happens(opens_next_round), round(Number), not game_is_over.
