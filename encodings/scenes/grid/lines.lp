% Lines: what a straight line runs into, seen from above. A library.
%
% Reads    ray(From, Onto, Kind)           between two points of bodies.lp, to be tested against one kind of thing
%          traces(One, Other, Kind)        the same, between the centres of two bodies
%          blocker(Thing, Kind)            a creature or a square
% Derives  ray_stopped(From, Onto, Kind), ray_hits(From, Onto, Kind, Thing)
%          line_crosses(One, Other, Kind, Thing)   never one of its own ends
%          for its libraries, embodies(Thing)

#include "bodies.lp".

embodies(One; Other) :- traces(One, Other, _).
embodies(Thing) :- blocker(Thing, _).

ray(From, Onto, Kind) :- traces(One, Other, Kind), body(One, From, _), body(Other, Onto, _).

% A ray along a grid line is given the least width, so that it comes near the squares on both sides.
ray_box((FromX, FromY), (OntoX, OntoY), Kind, Width, Depth) :-
    ray((FromX, FromY), (OntoX, OntoY), Kind), Width = #max { Each : Each = (1; |OntoX - FromX|) },
    Depth = #max { Each : Each = (1; |OntoY - FromY|) }.

% Offset is how far the thing's centre lies to the left of the ray, and Limit how far its corners reach from its
% centre. Both are multiplied by the length of the ray, which spares a root and a division.
ray_near((FromX, FromY), (OntoX, OntoY), Kind, Thing, Offset, Half * (|OntoX - FromX| + |OntoY - FromY|)) :-
    ray_box((FromX, FromY), (OntoX, OntoY), Kind, Width, Depth), blocker(Thing, Kind), body(Thing, (X, Y), Half),
    |2 * X - FromX - OntoX| < Width + 2 * Half, |2 * Y - FromY - OntoY| < Depth + 2 * Half,
    Offset = (OntoX - FromX) * (Y - FromY) - (OntoY - FromY) * (X - FromX).

ray_hits(From, Onto, Kind, Thing) :- ray_near(From, Onto, Kind, Thing, Offset, Limit), |Offset| < Limit.

% To graze a square is to miss it, but nothing slips between two squares that touch.
ray_hits(From, Onto, Kind, (X, Y)) :-
    ray_near(From, Onto, Kind, (X, Y), Limit, Limit), Limit > 0,
    ray_near(From, Onto, Kind, (OtherX, OtherY), -Limit, Limit), |X - OtherX| <= 1, |Y - OtherY| <= 1.

ray_stopped(From, Onto, Kind) :- ray_hits(From, Onto, Kind, _).

line_crosses(One, Other, Kind, Thing) :-
    traces(One, Other, Kind), body(One, From, _), body(Other, Onto, _), ray_hits(From, Onto, Kind, Thing),
    Thing != One, Thing != Other.
