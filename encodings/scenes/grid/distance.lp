% Distance: how far apart the nearest squares of two spaces are, in three dimensions. A library.
%
% Reads    measures(One, Other)            each is a creature or a square; a square lies on its ground
%          elevation(Who, Feet), ground(Square, Feet)   0 unless given
%          square_feet(Feet)               the game's rules: the side of a square
%          diagonal_feet(Odd, Even)        what the first diagonal counts for, and the second, and so on in turn
%          square_reach(Squares)           a reach of exactly so many squares takes in its corners
%          reach_lost(Who, Feet)           what its reach loses beyond the adjacent squares, as on a tall mount
% Derives  distance(One, Other, Feet)      nothing if either has no position
%          reach_distance(One, Other, Feet)   the reach that One needs
%          measured_gap/4

#include "spaces.lp".

measured_end(One; Other) :- measures(One, Other).

measured_height(Who, Feet) :- measured_end(Who), elevation(Who, Feet).
measured_height(Square, Feet) :- measured_end(Square), ground(Square, Feet).

measured_base(Who, Square, Squares) :- measured_end(Who), footprint(Who, Square, Squares).
measured_base((X, Y), (X, Y), 1) :- measured_end((X, Y)).

% A space is a cube. Its extent along an axis runs from one square to another.
measured_extent(End, x, X, X + Squares - 1) :- measured_base(End, (X, _), Squares).
measured_extent(End, y, Y, Y + Squares - 1) :- measured_base(End, (_, Y), Squares).
measured_extent(End, z, Height / Side, Height / Side + Squares - 1) :-
    measured_base(End, _, Squares), square_feet(Side), Height = #sum { Feet : measured_height(End, Feet) }.

measured_gap(One, Other, Axis, Gap) :-
    measures(One, Other), measured_extent(One, Axis, Low, High), measured_extent(Other, Axis, OtherLow, OtherHigh),
    Gap = #max { Any : Any = (0; OtherLow - High; Low - OtherHigh) }.

% The longest gap is the number of steps, and the middle one is how many of them are diagonal.
measured_steps(One, Other, Longest, X + Y + Z - Longest - Shortest) :-
    measured_gap(One, Other, x, X), measured_gap(One, Other, y, Y), measured_gap(One, Other, z, Z),
    Longest = #max { Any : Any = (X; Y; Z) }, Shortest = #min { Any : Any = (X; Y; Z) }.

distance(One, Other, (Steps - Diagonals) * Side + (Diagonals + 1) / 2 * Odd + Diagonals / 2 * Even) :-
    measured_steps(One, Other, Steps, Diagonals), square_feet(Side), diagonal_feet(Odd, Even).

measured_reach(One, Other, Steps * Side) :-
    measured_steps(One, Other, Steps, _), square_reach(Steps), square_feet(Side).
measured_reach(One, Other, Feet) :-
    measured_steps(One, Other, Steps, _), not square_reach(Steps), distance(One, Other, Feet).

reach_distance(One, Other, Feet + Lost) :-
    measured_reach(One, Other, Feet), square_feet(Side), Lost = #sum { Loss : reach_lost(One, Loss), Feet > Side }.
