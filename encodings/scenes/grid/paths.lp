% Paths: a move along squares that are given, one after another.
%
% Reads    happens(follows(Move))
%          waypoint(Index, Square), waypoint_height(Index, Feet)    the event's path, from 1
%          laid_path(Move, Index, Square)      a path that a rule has laid, in place of the event's
%          stops_short                         the game's rules: an obstacle ends this move, and breaks no rule
%          passing                             the event: another move follows, so this one may end among friends
%          mover/2, square_feet/1
% Derives  marks(route(Move, Index, Cell, Parity, Feet)), then(Order, sets_out(Move)), breaks(Rule)
%          cell/1, column/1, tries/3, path_heading/2

#include "passage.lp".

path_is_laid :- happens(follows(Move)), laid_path(Move, _, _).
path_square(Index, Square) :- happens(follows(Move)), laid_path(Move, Index, Square).
path_square(Index, Square) :- happens(follows(_)), waypoint(Index, Square), not path_is_laid.
path_height(Index, Feet) :- happens(follows(_)), waypoint_height(Index, Feet), not path_is_laid.
column(Square) :- path_square(_, Square).

% Unless told otherwise, it keeps its height as nearly as it can.
path_cell(0, Cell) :- start(Cell, _).
path_cell(Index, (X, Y, Height)) :- path_square(Index, (X, Y)), path_height(Index, Height).
path_cell(Index + 1, (X, Y, Height)) :-
    path_cell(Index, (_, _, Before)), path_square(Index + 1, (X, Y)), not path_height(Index + 1, _),
    heights((X, Y), Lowest, Highest), Raised = #max { Any : Any = (Before; Lowest) },
    Height = #min { Any : Any = (Raised; Highest) }.
cell(Cell) :- path_cell(_, Cell).
column((X, Y)) :- start((X, Y, _), _).

path_heading(Index, (ToX - X, ToY - Y, 0)) :-
    mover(_, land), path_cell(Index - 1, (X, Y, _)), path_cell(Index, (ToX, ToY, _)).
path_heading(Index, (ToX - X, ToY - Y, (ToHeight - Height) / Side)) :-
    not mover(_, land), path_cell(Index - 1, (X, Y, Height)), path_cell(Index, (ToX, ToY, ToHeight)), square_feet(Side).
tries(From, Heading, Toward) :-
    path_heading(Index, Heading), heading_length(Heading, _, _, _), path_cell(Index - 1, From), path_cell(Index, Toward).

path_spent(0, Parity, 0) :- start(_, Parity).
path_spent(Index + 1, Next, Spent + Cost) :-
    path_spent(Index, Parity, Spent), path_cell(Index, From), path_cell(Index + 1, Toward),
    step_cost(From, Parity, Toward, Next, Cost).

% Only the first fault is reported, since the rest of the path hangs on it.
path_fault(Index, Reason) :-
    path_spent(Index - 1, _, _), path_cell(Index - 1, From), path_cell(Index, Toward), step_barred(From, Toward, Reason).
path_gap((X, Y), (ToX, ToY)) :-
    path_spent(Index - 1, _, _), path_heading(Index, Heading), not heading_length(Heading, _, _, _),
    path_cell(Index - 1, (X, Y, _)), path_cell(Index, (ToX, ToY, _)).

path_length(Last) :- start(_, _), Last = #max { Index : path_cell(Index, _) }.
path_end(Last) :- path_length(Last), not stops_short.
path_end(Last) :-
    stops_short, Last = #max { 0; Index : path_spent(Index, _, _), path_cell(Index, Cell), not taken_by(Cell, _) }.
% Movement is spent in whole squares.
path_feet(Index, (Cost + 2 * Side - 1) / (2 * Side) * Side) :- path_spent(Index, _, Cost), square_feet(Side).

breaks(not_adjacent(From, Toward)) :- happens(follows(_)), path_gap(From, Toward).
breaks(Reason) :- happens(follows(_)), path_fault(_, Reason), not stops_short.
breaks(path_too_long(Spent, Feet)) :-
    happens(follows(move(_, _, _, Feet))), path_end(Last), path_feet(Last, Spent), Spent > Feet.
breaks(space_taken(Other, (X, Y))) :-
    happens(follows(_)), path_end(Last), Last > 0, path_spent(Last, _, _), path_cell(Last, (X, Y, Height)),
    taken_by((X, Y, Height), Other), not passing.

tells(10, stopped_short(Who, Reason)) :- happens(follows(move(_, Who, _, _))), stops_short, path_fault(_, Reason).
marks(route(Move, Index, Cell, Parity, Feet)) :-
    happens(follows(Move)), path_end(Last), path_cell(Index, Cell), Index <= Last,
    path_spent(Index, Parity, _), path_feet(Index, Feet).
then(10, sets_out(Move)) :- happens(follows(Move)).
