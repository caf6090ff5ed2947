% Areas: which squares lie in a burst, a cone, an emanation or a line, before walls are considered. A library.
%
% Reads    area_shape(Who, Shape)          one area: burst(Corner, Feet), cone(Toward, Feet), line(Toward, Feet) or
%                                          emanation(Feet). Corner is the square whose lowest corner is meant, and
%                                          Toward a square or a creature
%          area_tests(Square, Rise)        Rise is how many squares above or below the origin it is
%          footprint(Who, Square, Squares)
%          square_feet(Feet), diagonal_feet(Odd, Even)   the game's rules, as in distance.lp
%          narrow_cone(Feet)               the game's rules: a straight cone up to this long starts with one square
% Derives  in_area(Square, Rise)           cones and lines are judged on the map alone
%          area_origin(Body)               a creature, or corner(Corner)
%          area_feet(Feet)                 its size
%          area_aim(Start, Offset)         the square that a cone or a line leaves from, and the way that it points

#include "spaces.lp".

area_origin(corner(Corner)) :- area_shape(_, burst(Corner, _)).
area_origin(Who) :- area_shape(Who, _), not area_shape(Who, burst(_, _)).

%%% Each shape gives the number of steps to a square along each axis.

% A corner lies between squares, so the first step in any direction enters a square.
area_steps((X, Y), Rise, (|2 * (X - CornerX) + 1| + 1) / 2, (|2 * (Y - CornerY) + 1| + 1) / 2, Rise) :-
    area_shape(_, burst((CornerX, CornerY), _)), area_tests((X, Y), Rise).

area_steps((X, Y), Rise, AlongX, AlongY, Rise) :-
    area_shape(Who, emanation(_)), footprint(Who, (LowX, LowY), Squares), area_tests((X, Y), Rise),
    AlongX = #max { Each : Each = (0; LowX - X; X - LowX - Squares + 1) },
    AlongY = #max { Each : Each = (0; LowY - Y; Y - LowY - Squares + 1) }.

%%% Aim

area_toward(Who, (X, Y)) :- area_shape(Who, (cone((X, Y), _); line((X, Y), _))).
area_toward(Who, (X + (Squares - 1) / 2, Y + (Squares - 1) / 2)) :-
    area_shape(Who, (cone(Other, _); line(Other, _))), footprint(Other, (X, Y), Squares).

area_aim((StartX, StartY), (X - StartX, Y - StartY)) :-
    area_toward(Who, (X, Y)), footprint(Who, (LowX, LowY), Squares),
    NotBelowX = #max { Each : Each = (X; LowX) }, StartX = #min { Each : Each = (NotBelowX; LowX + Squares - 1) },
    NotBelowY = #max { Each : Each = (Y; LowY) }, StartY = #min { Each : Each = (NotBelowY; LowY + Squares - 1) }.

% Mirror the map so that the aim is toward higher numbers,
area_mirror(x, 1) :- area_aim(_, (X, _)), X >= 0.
area_mirror(y, 1) :- area_aim(_, (_, Y)), Y >= 0.
area_mirror(x, -1) :- area_aim(_, (X, _)), X < 0.
area_mirror(y, -1) :- area_aim(_, (_, Y)), Y < 0.

area_offset((X, Y), (X - StartX) * SignX, (Y - StartY) * SignY) :-
    area_aim((StartX, StartY), _), area_mirror(x, SignX), area_mirror(y, SignY), area_tests((X, Y), _).

% and turn it so that the aim runs at least as far ahead as aside. One rule for each shape then serves every direction.
area_slope(|X|, |Y|) :- area_aim(_, (X, Y)), |X| >= |Y|, X != 0.
area_slope(|Y|, |X|) :- area_aim(_, (X, Y)), |X| < |Y|.
area_ahead(Square, Ahead, Aside) :- area_offset(Square, Ahead, Aside), area_aim(_, (X, Y)), |X| >= |Y|, Ahead > 0.
area_ahead(Square, Ahead, Aside) :- area_offset(Square, Aside, Ahead), area_aim(_, (X, Y)), |X| < |Y|, Ahead > 0.

%%% Lines and cones

% For each step ahead, a line takes the square nearest to its course.
area_flat_steps(Square, Ahead, Aside) :-
    area_shape(_, line(_, _)), area_slope(Run, Drift), area_ahead(Square, Ahead, Aside),
    Aside = (2 * Ahead * Drift + Run) / (2 * Run).

% A cone points the nearest of eight ways; 5 in 12 is the slope halfway between straight and diagonal.
cone_form(diagonal) :- area_shape(_, cone(_, _)), area_slope(Run, Drift), 12 * Drift > 5 * Run.
cone_is_straight(Feet) :- area_shape(_, cone(_, Feet)), area_slope(Run, Drift), 12 * Drift <= 5 * Run.
cone_form(narrow) :- cone_is_straight(Feet), narrow_cone(Most), Feet <= Most.
cone_form(wide) :- cone_is_straight(Feet), Feet > Most : narrow_cone(Most).

area_flat_steps(Square, Ahead, Aside) :- cone_form(diagonal), area_ahead(Square, Ahead, Aside), Aside > 0.
area_flat_steps(Square, Ahead, |Aside|) :- cone_form(narrow), area_ahead(Square, Ahead, Aside), |Aside| < Ahead.
area_flat_steps(Square, Ahead, Steps) :-
    cone_form(wide), area_ahead(Square, Ahead, Aside), Steps = (|2 * Aside - 1| + 1) / 2, Steps <= Ahead.

area_steps(Square, Rise, Ahead, Aside, 0) :- area_flat_steps(Square, Ahead, Aside), area_tests(Square, Rise).

%%% Areas are measured as movement is.

area_feet(Feet) :- area_shape(_, (burst(_, Feet); cone(_, Feet); line(_, Feet); emanation(Feet))).

in_area(Square, Rise) :-
    area_steps(Square, Rise, X, Y, Z), area_feet(Feet), square_feet(Side), diagonal_feet(Odd, Even),
    Steps = #max { Each : Each = (X; Y; Z) }, Fewest = #min { Each : Each = (X; Y; Z) },
    Diagonals = X + Y + Z - Steps - Fewest,
    (Steps - Diagonals) * Side + (Diagonals + 1) / 2 * Odd + Diagonals / 2 * Even <= Feet.
