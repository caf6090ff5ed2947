% Flight ignores a void, so a flier stays level with its rim, and falls once it loses the mode.
%
% Reads    happens(arrives(Who)), happens(takes_stance(Who)), mode(Who, Mode), card_mode(Who, Mode)
% Derives  the state elevation(Who, Squares)

#include "../../../scenes/grid/spaces.lp".

then(5, hangs_over_void(Who)) :- happens(arrives(Who)), mode(Who, "flight"), elevation(Who, _), terrain(_, "void").
rim_height(Rim) :-
    happens(hangs_over_void(Who)), occupies(Who, (X, Y)), terrain((X, Y), "void"), piece_covers(Piece, (X, Y)),
    piece_trait(Piece, "void"), Rim = #min { Height : void_rim(Piece, Height) }, elevation(Who, Now), Now < Rim,
    Rim < #sup.
beside_void(Piece, Square) :-
    happens(hangs_over_void(_)), piece_trait(Piece, "void"), piece_covers(Piece, (X, Y)),
    Square = (X - 1..X + 1, Y - 1..Y + 1), not terrain(Square, "void").
void_rim(Piece, Height) :- beside_void(Piece, Square), Height = #sum { Each : ground(Square, Each) }.
hovers_at(Rim) :- rim_height(Rim), Rim >= Other : rim_height(Other).
sets(elevation(Who), Rim) :- happens(hangs_over_void(Who)), hovers_at(Rim).
sets(elevation(Rider), Rim) :- happens(hangs_over_void(Who)), hovers_at(Rim), rides(Rider, Who).
tells(0, hovers(Who, Rim)) :- happens(hangs_over_void(Who)), hovers_at(Rim).
then(20, comes_down(Who)) :-
    happens(takes_stance(Who)), card_mode(Who, "flight"), not mode(Who, "flight"), not rides(Who, _),
    occupies(Who, Square), terrain(Square, "void").
