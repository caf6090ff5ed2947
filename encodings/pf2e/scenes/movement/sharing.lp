% Two creatures in one space (Player Core, p. 422).
%
% Reads    happens(comes_to_rest(Move)), happens(acts(Who, Action, Cost, Outcome)), happens(turn_ends(Who))
%          passing                         the event: this move may end among friends, since another follows
%          halted(Move), move_limit(Move, Index)   it did not get as far as was planned
%          happens(place(Who)), heads_for(Square)
% Derives  the state must_move_on(Who)

#include "../../../scenes/grid/spaces.lp".

starts(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), passing.
ends(must_move_on(Who)) :- happens(comes_to_rest(move(_, Who, _, _))), not passing.
breaks(must_move_on_first(Who)) :-
    happens(acts(Who, Action, actions(_), _)), must_move_on(Who), not action_trait(Who, Action, "move").
ends(must_move_on(Who)) :- happens(turn_ends(Who)).
doubts(turn_ends_in_a_shared_space(Who)) :- happens(turn_ends(Who)), must_move_on(Who).

% A move that is cut short can end in a space that it was only crossing. The GM then decides who gives way.
then(60, ends_up_somewhere(Who)) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, _, _), 1 <= #count { 1 : halted(Move); 1 : move_limit(Move, _) }.
then(30, ends_up_somewhere(Who)) :- happens(place(Who)), heads_for(_).
has_run_into(Who, Other) :-
    happens(ends_up_somewhere(Who)), occupies(Who, Square), occupies(Other, Square), Other != Who,
    not rides(Other, _), 0 = #sum { Feet, Who : elevation(Who, Feet); -Feet, Other : elevation(Other, Feet) }.
is_no_obstacle(Either) :- happens(ends_up_somewhere(_)), size(Either, 0).
is_no_obstacle(Either) :- happens(ends_up_somewhere(_)), dead(Either).
is_no_obstacle(Either) :- happens(ends_up_somewhere(_)), condition(Either, "unconscious", _).
doubts(stopped_in_a_shared_space(Who, Other)) :-
    happens(ends_up_somewhere(Who)), has_run_into(Who, Other), not is_no_obstacle(Who), not is_no_obstacle(Other).
