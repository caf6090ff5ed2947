% Opposite sides: whether the line between two centres passes through opposite sides or corners of a space. A library.
%
% Reads    surrounds(One, Other, Middle)   three creatures
% Derives  on_opposite_sides(One, Other, Middle)
%          for its libraries, embodies(Thing)

#include "bodies.lp".

embodies(One; Other; Middle) :- surrounds(One, Other, Middle).

centre_along(Who, x, X) :- body(Who, (X, _), _).
centre_along(Who, y, Y) :- body(Who, (_, Y), _).
centre_along(Who, z, Base + Half) :- body(Who, _, Half), body_base(Who, Base).

% On level ground the map alone decides, however tall the creatures are.
off_level(One, Other, Middle) :-
    surrounds(One, Other, Middle), body_base(Middle, Base), body_base((One; Other), OtherBase), Base != OtherBase.

% Where the two stand along an axis, from the centre of the one in the middle.
stand_along((One, Other, Middle), Axis, From - Centre, Onto - Centre, Half) :-
    surrounds(One, Other, Middle), body(Middle, _, Half),
    centre_along(One, Axis, From), centre_along(Other, Axis, Onto), centre_along(Middle, Axis, Centre),
    off_level(One, Other, Middle) : Axis = z.

straddles(Three, Axis) :- stand_along(Three, Axis, From, Onto, Half), From * Onto < 0, |From| >= Half, |Onto| >= Half.

% The line reaches the plane of one of the two faces at a point beside the face. A face includes its edges.
misses_face(Three, Axis) :-
    straddles(Three, Axis), stand_along(Three, Axis, From, Onto, Half), Face = (-Half; Half),
    stand_along(Three, Across, AcrossFrom, AcrossOnto, Half), Across != Axis,
    |AcrossFrom * (Onto - From) + (Face - From) * (AcrossOnto - AcrossFrom)| > Half * |Onto - From|.

on_opposite_sides(One, Other, Middle) :-
    straddles((One, Other, Middle), Axis), not misses_face((One, Other, Middle), Axis).
