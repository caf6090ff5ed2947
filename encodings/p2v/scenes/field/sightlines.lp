% Sightlines: what lies on the lines between the points of two spaces. A library.
%
% Reads    sights(One, Other, Aim)         each is a thing of figures.lp. The lines end at Other's `top` or `foot`
%          in_the_way(Piece), stands_in_the_way(Who)   what to look for
% Derives  sightline(Line)                 Line is line(One, Other, Aim, From, Onto)
%          crosses(Line, Thing, Centre)    Thing is a piece, or base(Who); Centre is that of the part that it meets
%          rises_by(Thing, Tenths)         how high it stands; nothing for what has no top
%          for its libraries, figures(Thing), ray(From, Onto, Kind), blocker(Thing, Kind), body(Thing, Centre, Half)

#include "../../../scenes/grid/lines.lp".
#include "figures.lp".
#include "pieces.lp".

figures(One; Other) :- sights(One, Other, _).
figures(Who) :- stands_in_the_way(Who).

% "Any point" is tried as the centre and the four corners, from just inside. A round base ends short of the corners.
sight_point(Thing, Centre) :- figure(Thing, Centre, _, _).
sight_point(Thing, (X + (-1; 1) * (Half - 1), Y + (-1; 1) * (Half - 1))) :-
    figure(Thing, (X, Y), Half, _), Half > 0, not gridless.
sight_point(Thing, (X + (-1; 1) * Half * 7 / 10, Y + (-1; 1) * Half * 7 / 10)) :-
    figure(Thing, (X, Y), Half, _), gridless.
sightline(line(One, Other, Aim, From, Onto)) :-
    sights(One, Other, Aim), sight_point(One, From), sight_point(Other, Onto).

% On the map

between_ends((X, Y)) :-
    in_the_way(Piece), lies_on(Piece, (X, Y)), sights(One, Other, _),
    figure(One, (FromX, FromY), Half, _), figure(Other, (OntoX, OntoY), OtherHalf, _),
    |20 * X + 10 - FromX - OntoX| <= |OntoX - FromX| + 2 * (Half + OtherHalf) + 10,
    |20 * Y + 10 - FromY - OntoY| <= |OntoY - FromY| + 2 * (Half + OtherHalf) + 10.
blocker(Square, wall) :- between_ends(Square), wall(Square).
blocker(Square, screen) :- between_ends(Square), not wall(Square).
blocker(base(Who), screen) :- stands_in_the_way(Who).
body(base(Who), Centre, Half) :- stands_in_the_way(Who), figure(Who, Centre, Half, _).
ray(From, Onto, Kind) :- sightline(line(_, _, _, From, Onto)), blocker(_, Kind).

% Whoever stands in terrain ignores that square of it.
own_square(Thing, Square) :- sights(Thing, _, _), occupies(Thing, Square).
own_square(Thing, Square) :- sights(_, Thing, _), occupies(Thing, Square).
own_square((X, Y), (X, Y)) :- sights(_, (X, Y), _).

meets_on_map(line(One, Other, Aim, From, Onto), Piece, (10 * X + 5, 10 * Y + 5), 5, 10 * Floor) :-
    sightline(line(One, Other, Aim, From, Onto)), ray_hits(From, Onto, _, (X, Y)), lies_on(Piece, (X, Y)),
    in_the_way(Piece), not own_square(One, (X, Y)), not own_square(Other, (X, Y)),
    Floor = #sum { Each : ground((X, Y), Each) }.
meets_on_map(line(One, Other, Aim, From, Onto), base(Who), Centre, Half, Base) :-
    sightline(line(One, Other, Aim, From, Onto)), ray_hits(From, Onto, _, base(Who)), figure(Who, Centre, Half, Base).
meets_on_map(Line, Piece, (X, Y), 0, 10 * Floor) :-
    in_the_way(Piece), border((LowX, LowY), (HighX, HighY), Piece), X = 5 * (LowX + HighX + 1),
    Y = 5 * (LowY + HighY + 1),
    sightline(Line), Line = line(_, _, _, (FromX, FromY), (OntoX, OntoY)), East = HighX - LowX, North = HighY - LowY,
    East * (FromX - X) * (OntoX - X) + North * (FromY - Y) * (OntoY - Y) < 0,
    |(OntoX - FromX) * (Y - FromY) - (OntoY - FromY) * (X - FromX)| <=
        5 * (East * |OntoX - FromX| + North * |OntoY - FromY|),
    Floor = #sum { Each : ground((LowX, LowY), Each) }.

% Height. A creature is a cube, and the line leaves from its top.

rises_by(base(Who), 2 * Half) :- body(base(Who), _, Half).
rises_by(Piece, 10 * Height) :- in_the_way(Piece), piece_height(Piece, Height).
is_unbounded(Piece) :- piece_trait(Piece, ("solid"; "opaque"; "concealing")).
rises_by(Piece, Rise) :-
    in_the_way(Piece), not piece_height(Piece, _), not is_unbounded(Piece),
    Rise = #max { 0; 10 : felt_trait(_, Piece, "obstructing") }.

line_heights(One, Other, top, Base + 2 * Half - 1, OtherBase + 2 * OtherHalf - 1) :-
    sights(One, Other, top), figure(One, _, Half, Base), figure(Other, _, OtherHalf, OtherBase), Half > 0,
    OtherHalf > 0.
line_heights(One, Other, Aim, Base + 2 * Half - 1, OtherBase + 1) :-
    sights(One, Other, Aim), figure(One, _, Half, Base), figure(Other, _, OtherHalf, OtherBase), Half > 0,
    OtherHalf = 0 : Aim = top.
line_heights(One, Other, Aim, Base + 5, OtherBase + 5) :-
    sights(One, Other, Aim), figure(One, _, 0, Base), figure(Other, _, _, OtherBase).

% On level ground the map alone decides, unless a piece has a height of its own or none at all.
height_matters(Line, Thing, Centre) :-
    meets_on_map(Line, Thing, Centre, _, Floor), Line = line(One, Other, _, _, _), figure((One; Other), _, _, Base),
    Base != Floor.
height_matters(Line, Piece, Centre) :- meets_on_map(Line, Piece, Centre, _, _), piece_height(Piece, _).
height_matters(Line, Piece, Centre) :- meets_on_map(Line, Piece, Centre, _, _), rises_by(Piece, 0).

% Seen from the side, along either axis, the line is above both of the thing's upper edges.
seen_along(Line, Thing, (X, Y), (FromX, OntoX, X; FromY, OntoY, Y)) :-
    height_matters(Line, Thing, (X, Y)), Line = line(_, _, _, (FromX, FromY), (OntoX, OntoY)).
passes_over(Line, Thing, Centre) :-
    seen_along(Line, Thing, Centre, (From, Onto, Middle)), From != Onto, meets_on_map(Line, Thing, Centre, Half, Floor),
    rises_by(Thing, Rise), Line = line(One, Other, Aim, _, _), line_heights(One, Other, Aim, FromZ, OntoZ),
    (FromZ - Floor - Rise) * |Onto - From| + (OntoZ - FromZ) * |Middle - From| >= |OntoZ - FromZ| * Half.

crosses(Line, Thing, Centre) :- meets_on_map(Line, Thing, Centre, _, _), not passes_over(Line, Thing, Centre).
