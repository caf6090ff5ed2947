% Standing: the terrain that acts on a creature where it is. A library.
%
% Reads    heeds(Who), mode(Who, Mode)
% Derives  stands_on(Who, Piece, Trait), stands_on_a_ledge(Who), clings(Who)

#include "../../../scenes/grid/spaces.lp".
#include "pieces.lp".

clings(Who) :- heeds(Who), mode(Who, "wall-climb"), occupies(Who, (X, Y)), wall((X - 1..X + 1, Y - 1..Y + 1)).
off_the_ground(Who) :- clings(Who).
off_the_ground(Who) :- heeds(Who), mode(Who, "flight"), not condition(Who, "prone", _).
off_the_ground(Who) :- heeds(Who), rides(Who, _).

is_spared(Who, Piece, ("deep-water"; "difficult"; "directional")) :-
    heeds(Who), mode(Who, "aquatic"), piece_trait(Piece, "deep-water").
is_spared(Who, Piece, "incline") :- heeds(Who), mode(Who, "wall-climb"), piece_trait(Piece, "incline").
stands_on(Who, Piece, Trait) :-
    felt_trait(Who, Piece, Trait), lies_on(Piece, Square), occupies(Who, Square), not off_the_ground(Who),
    not is_spared(Who, Piece, Trait).

stands_on_a_ledge(Who) :- stands_on(Who, _, "narrow").
stands_on_a_ledge(Who) :-
    stands_on(Who, Piece, "void"), lies_on(Piece, Square), occupies(Who, Square), ground(Square, Bottom),
    Bottom < #sum { Height : elevation(Who, Height) }, occupies(Who, Rim), not lies_on(Piece, Rim).
stands_on(Who, ledge, "uneven") :- stands_on_a_ledge(Who).
