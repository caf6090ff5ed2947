% Footing: what lies under one creature, wherever it might stand. A library.
%
% Reads    mover(Who, Medium)              the creature; Medium is land, air, water, earth, or level for a jump or a push
%          column(Column)                  a square that its lowest square might be in
%          ground(Square, Feet)            0 unless given; for water, this is the surface
%          terrain_depth(Square, "water", Feet)
% Derives  underfoot(Column, Square), floor(Column, Feet), bed(Column, Feet), heights(Column, Lowest, Highest)
%          mover_squares/1

#include "spaces.lp".

mover_squares(Squares) :- mover(Who, _), footprint(Who, _, Squares).
underfoot((X, Y), (X..X + Squares - 1, Y..Y + Squares - 1)) :- column((X, Y)), mover_squares(Squares).

% A large creature stands on the highest of its squares, and sinks as far as the shallowest allows.
floor(Column, Height) :-
    column(Column), mover_squares(_),
    Height = #max { Feet : underfoot(Column, Square), ground(Square, Feet);
                    0 : underfoot(Column, Square), not ground(Square, _) }.
bed(Column, Height - Depth) :-
    floor(Column, Height),
    Depth = #min { Feet : underfoot(Column, Square), terrain_depth(Square, "water", Feet);
                   0 : underfoot(Column, Square), not terrain_depth(Square, "water", _) }.

heights(Column, Floor, Floor) :- mover(_, land), floor(Column, Floor).
heights(Column, Floor, #sup) :- mover(_, air), floor(Column, Floor).
heights(Column, Bed, Floor) :- mover(_, water), floor(Column, Floor), bed(Column, Bed).
heights(Column, #inf, Floor) :- mover(_, earth), floor(Column, Floor).
heights(Column, #inf, #sup) :- mover(_, level), column(Column).
