% Open ground: most moves cross bare, level squares with nobody in them, and so need no search and no stops.
%
% Anything else, a fault included, is left to paths.lp and search.lp.
%
% Reads    happens(moves(Move)), waypoint(Index, Square), heads_for(Square)
%          walks_plainly(Gait)             the game's rules: on such ground this gait has no rule but its cost
%          diagonal_feet/2, square_feet/1
% Derives  is_plain_walk, marks(route(Move, Index, Cell, Parity, Feet)), then(Order, Happening)

#include "spaces.lp".

walker(Who, Squares) :-
    happens(moves(move(_, Who, Gait, _))), walks_plainly(Gait), footprint(Who, _, Squares),
    not heads_to_height(_), not waypoint_height(_, _), not pending(_, _), 0 = #sum { Feet : elevation(Who, Feet) }.

% Towards a goal it takes the diagonals first.
plain_square(0, Square) :- walker(Who, _), at(Who, Square).
plain_square(Index, Square) :- walker(_, _), waypoint(Index, Square).
plain_square(Index + 1, (X + East, Y + North)) :-
    happens(moves(move(_, _, _, Feet))), plain_square(Index, (X, Y)), heads_for((ToX, ToY)), (X, Y) != (ToX, ToY),
    square_feet(Side), Index * Side < Feet,
    East = (|ToX - X + 1| - |ToX - X - 1|) / 2, North = (|ToY - Y + 1| - |ToY - Y - 1|) / 2.

plain_step(Index, |ToX - X|, |ToY - Y|) :- plain_square(Index - 1, (X, Y)), plain_square(Index, (ToX, ToY)).
plain_spent(0, Parity, 0) :- walker(Who, _), Parity = #sum { Odd : diagonals(Who, Odd) }.
plain_spent(Index, Parity, Spent + Side) :-
    plain_spent(Index - 1, Parity, Spent), plain_step(Index, East, North), East + North = 1, square_feet(Side).
plain_spent(Index, 1 - Parity, Spent + Odd * (1 - Parity) + Even * Parity) :-
    plain_spent(Index - 1, Parity, Spent), plain_step(Index, 1, 1), diagonal_feet(Odd, Even).

plain_swath((X..X + Squares - 1, Y..Y + Squares - 1)) :- walker(_, Squares), plain_square(_, (X, Y)).
% The squares to each side count too, since walls there could close a diagonal.
ground_is_cluttered :- plain_swath((X, Y)), terrain((X - 1..X + 1, Y), _).
ground_is_cluttered :-
    walker(Who, _), plain_swath(Square), occupies(Other, Square), Other != Who, not rides(Other, Who).

plain_end(Last) :-
    happens(moves(move(_, _, _, Feet))), plain_spent(Last, _, Spent), Last > 0, Spent <= Feet,
    not plain_square(Last + 1, _),
    not ground_is_cluttered, plain_square(Last, Goal) : heads_for(Goal).
is_plain_walk :- plain_end(_).

marks(route(Move, Index, (X, Y, 0), Parity, Spent)) :-
    happens(moves(Move)), is_plain_walk, plain_square(Index, (X, Y)), plain_spent(Index, Parity, Spent).
then(10, advances(Move, 0, Last); 20, comes_to_rest(Move)) :- happens(moves(Move)), plain_end(Last).
