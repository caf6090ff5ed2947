% Borders: the terrain between two squares that a step crosses. A library.
%
% Reads    border(Square, Other, Piece), tries(From, Heading, Toward), underfoot(Column, Square)
% Derives  crosses_border(From, Toward, Piece, Way)   a diagonal can go round its corner by either Way, x or y first

border_ahead((X, Y), (OtherX - X, OtherY - Y), Piece) :- border((X, Y), (OtherX, OtherY), Piece).
border_ahead((X, Y), (OtherX - X, OtherY - Y), Piece) :- border((OtherX, OtherY), (X, Y), Piece).

border_on_step(Square, Heading, Piece, (x; y)) :- border_ahead(Square, Heading, Piece).
border_on_step(Square, (East, (-1; 1)), Piece, x) :- border_ahead(Square, (East, 0), Piece).
border_on_step(Square, ((-1; 1), North), Piece, y) :- border_ahead(Square, (0, North), Piece).
border_on_step((X - East, Y), (East, North), Piece, x) :- border_ahead((X, Y), (0, North), Piece), East = (-1; 1).
border_on_step((X, Y - North), (East, North), Piece, y) :- border_ahead((X, Y), (East, 0), Piece), North = (-1; 1).

% A large creature crosses a border with its leading squares.
crosses_border((X, Y, Height), Toward, Piece, Way) :-
    border_on_step((PartX, PartY), (East, North), Piece, Way), underfoot((X, Y), (PartX, PartY)),
    tries((X, Y, Height), (East, North, _), Toward), not underfoot((X, Y), (PartX + East, PartY + North)).
