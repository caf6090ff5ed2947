% Two creatures in one space (Player Core, p. 422).
%
% Reads    happens(comes_to_rest(Move)), happens(acts(Who, Action, Cost, Outcome)), happens(turn_ends(Who))
%          happens(move_begins(Who, "stand"))
%          passing                         the event: this move may end among friends, since another follows
% Derives  stood_over_by(Other), and the state must_move_on(Who)

starts(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), passing.
ends(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), not passing.
breaks(must_move_on_first(Who)) :-
    happens(acts(Who, Action, actions(_), _)), must_move_on(Who), not action_trait(Who, Action, "move").
ends(must_move_on(Who)) :- happens(turn_ends(Who)).
doubts(turn_ends_in_a_shared_space(Who)) :- happens(turn_ends(Who)), must_move_on(Who).

level_of_space(Who, Feet) :- happens(move_begins(_, "stand")), at(Who, _), Feet = #sum { Each : elevation(Who, Each) }.
stood_over_by(Other) :-
    happens(move_begins(Who, "stand")), at(Who, (X, Y)), space(Who, Squares), size(Who, Size), Size > 0,
    at(Other, (OtherX, OtherY)), space(Other, OtherSquares), size(Other, OtherSize), OtherSize > 0, Other != Who,
    OtherX < X + Squares, X < OtherX + OtherSquares, OtherY < Y + Squares, Y < OtherY + OtherSquares,
    level_of_space(Who, Feet), level_of_space(Other, Feet), not rides(Other, Who), not rides(Who, Other), not dead(Other).
