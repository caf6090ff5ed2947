% Doors: solid while closed.
%
% Reads    happens(uses_door(Who, Square)), piece_trait(Piece, Trait), border(Square, Other, Piece)
% Derives  the state piece_trait(Piece, "solid"), wall(Square), terrain(Square, "solid")
%          for its libraries, measures(One, Other)

#include "measuring.lp".

door_by(Piece, Square) :- piece_trait(Piece, "door"), piece_covers(Piece, Square).
door_by(Piece, (One; Other)) :- piece_trait(Piece, "door"), border(One, Other, Piece).
door_meant(Piece) :- happens(uses_door(_, Square)), door_by(_, Square), Piece = #min { Each : door_by(Each, Square) }.
measures(Who, Square) :- happens(uses_door(Who, _)), door_meant(Piece), door_by(Piece, Square).

% A creature beside a border is within a square of both of its sides.
door_is_at_hand :- happens(uses_door(Who, _)), door_meant(Piece), piece_covers(Piece, Square), adjacent(Who, Square).
door_is_at_hand :-
    happens(uses_door(Who, _)), door_meant(Piece), border(One, Other, Piece), adjacent(Who, One), adjacent(Who, Other).
breaks(no_door_at(Square)) :- happens(uses_door(_, Square)), not door_meant(_).
breaks(not_adjacent_to(Who, the_door)) :- happens(uses_door(Who, _)), door_meant(_), at(Who, _), not door_is_at_hand.
breaks(doorway_is_taken(Other)) :-
    happens(uses_door(_, _)), door_meant(Piece), piece_covers(Piece, Square), occupies(Other, Square).
then(10, acts(Who, "interact", points(1), door_swings(Piece))) :- happens(uses_door(Who, _)), door_meant(Piece).

door_opens(Piece) :- happens(door_swings(Piece)), piece_trait(Piece, "solid").
door_closes(Piece) :- happens(door_swings(Piece)), not piece_trait(Piece, "solid").
ends(piece_trait(Piece, "solid")) :- happens(door_swings(Piece)), door_opens(Piece).
ends(wall(Square); terrain(Square, "solid")) :-
    happens(door_swings(Piece)), door_opens(Piece), piece_covers(Piece, Square).
starts(piece_trait(Piece, "solid")) :- happens(door_swings(Piece)), door_closes(Piece).
starts(wall(Square); terrain(Square, "solid")) :-
    happens(door_swings(Piece)), door_closes(Piece), piece_covers(Piece, Square).
tells(0, door_is("open")) :- happens(door_swings(Piece)), door_opens(Piece).
tells(0, door_is("closed")) :- happens(door_swings(Piece)), door_closes(Piece).
