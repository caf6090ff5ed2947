% Every square in which a monster's move could end, by the same costs and bars as any route.
%
% Reads    happens(roams(Who, Gait))
%          speed(Who, Squares), spare_movement(Who, Gait, Squares), objective_at(Name, Square)
% Derives  the marks could_stop(Who, Gait, Square, Cost)
%          for its libraries, under_way(Move), column(Column), cell(Cell), tries(From, Heading, Toward)

#include "../../../../scenes/grid/passage.lp".
#include "../../field/going.lp".

movement_given(1) :- happens(roams(_, "step")).
movement_given(Squares) :- happens(roams(Who, "stride")), speed(Who, Squares).
movement_in_hand(Squares + Spare) :-
    happens(roams(Who, Gait)), movement_given(Squares), Spare = #sum { Each : spare_movement(Who, Gait, Each) },
    at(Who, _), not gridless.
under_way(move(0, Who, Gait, Squares)) :- happens(roams(Who, Gait)), movement_in_hand(Squares).

column((X + East, Y + North)) :-
    happens(roams(Who, _)), at(Who, (X, Y)), movement_in_hand(Most), East = -Most..Most, North = -Most..Most,
    |East| + |North| / 2 <= Most, |North| + |East| / 2 <= Most.
roamed_cell((X, Y), (X, Y, Height)) :- happens(roams(_, _)), floor((X, Y), Height).
cell(Cell) :- roamed_cell(_, Cell).
tries(From, (East, North, 0), Toward) :-
    roamed_cell((X, Y), From), East = -1..1, North = -1..1, (East, North) != (0, 0),
    roamed_cell((X + East, Y + North), Toward).

% Costs are in half squares.
roams_to(Cell, Parity, 0) :- happens(roams(_, _)), start(Cell, Parity).
roams_to(Toward, Next, Spent + Cost) :-
    roams_to(From, Parity, Spent), step_cost(From, Parity, Toward, Next, Cost), movement_in_hand(Most),
    Spent + Cost <= 2 * Most.

covers_an_objective(Column) :- happens(roams(_, _)), objective_at(_, Square), underfoot(Column, Square).
is_free_to_stop((X, Y)) :-
    roams_to((X, Y, Height), _, _), not taken_by((X, Y, Height), _), not covers_an_objective((X, Y)).
is_free_to_stop((X, Y)) :- roams_to((X, Y, _), _, 0).
marks(could_stop(Who, Gait, (X, Y), Least)) :-
    happens(roams(Who, Gait)), is_free_to_stop((X, Y)), Least = #min { Spent : roams_to((X, Y, _), _, Spent) }.
