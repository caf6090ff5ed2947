% Lines: what a straight line runs into, seen from above. A library.
%
% Reads    ray(From, To, Kind)             a line between two points of bodies.lp, to be tested against one kind of thing
%          traces(One, Other, Kind)        the same, between the centres of two bodies
%          blocker(Thing, Kind)            a creature or a square
% Derives  ray_stopped(From, To, Kind)
%          line_crosses(One, Other, Kind, Thing)   never one of its own ends

#include "bodies.lp".

embodies(One; Other) :- traces(One, Other, _).
embodies(Thing) :- blocker(Thing, _).

ray(From, To, Kind) :- traces(One, Other, Kind), body(One, From, _), body(Other, To, _).

% A ray along a grid line is given the least width, so that it comes near the squares on both sides.
ray_box((FromX, FromY), (ToX, ToY), Kind, Width, Depth) :-
    ray((FromX, FromY), (ToX, ToY), Kind), Width = #max { Each : Each = (1; |ToX - FromX|) }, Depth = #max { Each : Each = (1; |ToY - FromY|) }.

% Offset is how far the thing's centre lies to the left of the ray, and Limit how far its corners reach from its
% centre. Both are multiplied by the length of the ray, which spares a root and a division.
ray_near((FromX, FromY), (ToX, ToY), Kind, Thing, Offset, Half * (|ToX - FromX| + |ToY - FromY|)) :-
    ray_box((FromX, FromY), (ToX, ToY), Kind, Width, Depth), blocker(Thing, Kind), body(Thing, (X, Y), Half),
    |2 * X - FromX - ToX| < Width + 2 * Half, |2 * Y - FromY - ToY| < Depth + 2 * Half,
    Offset = (ToX - FromX) * (Y - FromY) - (ToY - FromY) * (X - FromX).

ray_hits(From, To, Kind, Thing) :- ray_near(From, To, Kind, Thing, Offset, Limit), |Offset| < Limit.

% To graze a square is to miss it, but nothing slips between two squares that touch.
ray_hits(From, To, Kind, (X, Y)) :-
    ray_near(From, To, Kind, (X, Y), Limit, Limit), Limit > 0,
    ray_near(From, To, Kind, (OtherX, OtherY), -Limit, Limit), |X - OtherX| <= 1, |Y - OtherY| <= 1.

ray_stopped(From, To, Kind) :- ray_hits(From, To, Kind, _).

line_crosses(One, Other, Kind, Thing) :-
    traces(One, Other, Kind), body(One, From, _), body(Other, To, _), ray_hits(From, To, Kind, Thing),
    Thing != One, Thing != Other.
