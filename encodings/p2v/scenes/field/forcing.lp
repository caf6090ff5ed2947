% Unwilling movement along a route that the attacker chooses. scenes/grid/pushing.lp takes the straight line.
%
% Reads    happens(push(Who, Squares)), pushed_from(From, Sense), course(Index, Point)   the event; Sense -1 is a pull
%          happens(pushed(Who, From, Squares)), happens(pulled(Who, From, Squares)), happens(travels(Move)),
%          underfoot(Column, Square)
% Derives  for its libraries, measures(One, Other)

#include "../../../scenes/grid/distance.lp".

breaks(is_eliminated(Who)) :- happens(push(Who, _)), dead(Who).
then(10, pushed(Who, From, Sense * Squares)) :- happens(push(Who, Squares)), pushed_from(From, Sense), not course(_, _).
then(10, goes(move(Serial, Who, forced, Squares))) :- happens(push(Who, Squares)), course(_, _), step_number(Serial).

% A rider is pushed out of the saddle.
then(5, leaves_saddle(Who); 90, finds_room(Who)) :- happens(pushed(Who, _, _)), rides(Who, _).
then(5, leaves_saddle(Who); 90, finds_room(Who)) :- happens(push(Who, _)), rides(Who, _), course(_, _).

driven_through(Index, (X, Y)) :-
    happens(travels(move(Serial, Who, forced, Squares))), pushed_from(_, _), course(_, _), not gridless,
    route(move(Serial, Who, forced, Squares), Index, (X, Y, _), _, _).
measures(From, Square) :- driven_through(_, Column), underfoot(Column, Square), pushed_from(From, _).
driven_apart(Index, Least) :-
    driven_through(Index, Column), pushed_from(From, _), distance(From, _, _),
    Least = #min { Squares : underfoot(Column, Square), distance(From, Square, Squares) }.
goes_astray(Square, Sense) :-
    driven_apart(Index - 1, Before), driven_apart(Index, After), pushed_from(_, Sense), Sense * (After - Before) <= 0,
    driven_through(Index, Square).
breaks(push_goes_no_further(Square)) :- happens(travels(_)), goes_astray(Square, 1).
breaks(pull_comes_no_closer(Square)) :- happens(travels(_)), goes_astray(Square, -1).

then(10, pushed(Who, From, -Squares)) :- happens(pulled(Who, From, Squares)).
