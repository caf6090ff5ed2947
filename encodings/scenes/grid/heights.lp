% Heights: which of the things that a line crosses on the map it also meets in three dimensions. A library.
%
% Reads    line_crosses(One, Other, Kind, Thing), body(Thing, Centre, Half), body_base(Thing, Z)
% Derives  line_meets(One, Other, Kind, Thing)

#include "lines.lp".

% On level ground the map alone decides, however tall the creatures are.
line_climbs(One, Other, Thing) :-
    line_crosses(One, Other, _, Thing), body_base(Thing, Z), body_base((One; Other), OtherZ), Z != OtherZ.

side_view(Thing, ((x, X); (y, Y)), Z + Half) :- line_climbs(_, _, _), body(Thing, (X, Y), Half), body_base(Thing, Z).

% A line misses a cube if it misses it as seen along any one axis.
line_clears(One, Other, Thing) :-
    line_climbs(One, Other, Thing), body(Thing, _, Half),
    side_view(One, (Axis, From), FromZ), side_view(Other, (Axis, Onto), OntoZ), side_view(Thing, (Axis, Centre), Z),
    (From, FromZ) != (Onto, OntoZ),
    |(Onto - From) * (Z - FromZ) - (OntoZ - FromZ) * (Centre - From)| >= Half * (|Onto - From| + |OntoZ - FromZ|).

line_meets(One, Other, Kind, Thing) :- line_crosses(One, Other, Kind, Thing), not line_clears(One, Other, Thing).
