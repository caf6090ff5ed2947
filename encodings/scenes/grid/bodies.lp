% Bodies: whatever a line starts at or runs into, as a cube. A library.
%
% Reads    embodies(Thing)                 a creature, a square, or corner(Square), which is that square's lowest corner
%          footprint(Who, Square, Squares), elevation(Who, Feet), ground(Square, Feet), square_feet(Feet)
% Derives  body(Thing, Centre, Half)       Centre is (X, Y), and Half is half of its side; nothing without a position
%          body_base(Thing, Z)             the height of its underside
%
% The unit is a tenth of a square, so that centres, and points just inside a corner, are whole numbers.

#include "spaces.lp".

body(Who, (10 * X + 5 * Squares, 10 * Y + 5 * Squares), 5 * Squares) :- embodies(Who), footprint(Who, (X, Y), Squares).
body((X, Y), (10 * X + 5, 10 * Y + 5), 5) :- embodies((X, Y)).
body(corner((X, Y)), (10 * X, 10 * Y), 0) :- embodies(corner((X, Y))).

body_base(Thing, 10 * Height / Side) :-
    body(Thing, _, _), square_feet(Side),
    Height = #sum { Feet : elevation(Thing, Feet); Feet : ground(Thing, Feet);
                    Feet : ground(Square, Feet), Thing = corner(Square) }.
