% Spaces: the squares that each creature stands in. A library.
%
% Reads    at(Who, Square)                 its lowest square
%          space(Who, Squares)             the length of its side
%          rides(Who, Mount)
% Derives  footprint(Who, Square, Squares) the lowest square and the side of what it covers
%          occupies(Who, Square)

% The smallest creatures still stand in a square.
footprint(Who, Square, Squares) :- at(Who, Square), not rides(Who, _), Squares = #max { 1; Side : space(Who, Side) }.
footprint(Who, Square, Squares) :- rides(Who, Mount), footprint(Mount, Square, Squares).

occupies(Who, (X..X + Squares - 1, Y..Y + Squares - 1)) :- footprint(Who, (X, Y), Squares).
