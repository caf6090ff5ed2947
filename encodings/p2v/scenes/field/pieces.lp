% Pieces: the traits of terrain as each creature meets them, less those of the types that it ignores. A library.
%
% Reads    heeds(Who)                      the creatures in question
%          piece_covers(Piece, Square), piece_trait(Piece, Trait), piece_kind(Piece, Type), terrain(Square, Trait)
%          feature_waives(Feature, Type, Trait)
% Derives  lies_on(Piece, Square), felt_trait(Who, Piece, Trait)

#include "../../../../kb/p2v/scenes/field.lp".

% What another rule lays down, as an objective does, is a piece for each trait and square.
laid_trait(Square, Trait) :- piece_covers(Piece, Square), piece_trait(Piece, Trait).
lies_on(loose(Square, Trait), Square) :- terrain(Square, Trait), not laid_trait(Square, Trait), Trait != "ground".
lies_on(Piece, Square) :- piece_covers(Piece, Square).

waived(Who, Piece, Trait) :-
    heeds(Who), has(Who, Feature), feature_waives(Feature, Type, Trait), piece_kind(Piece, Type).
waived(Who, Piece, Trait) :-
    ignores_terrain(Who, Type), piece_kind(Piece, Type), piece_trait(Piece, Trait), Trait != "solid".

felt_trait(Who, Piece, Trait) :- heeds(Who), piece_trait(Piece, Trait), not waived(Who, Piece, Trait).
felt_trait(Who, loose(Square, Trait), Trait) :- heeds(Who), lies_on(loose(Square, Trait), _).
