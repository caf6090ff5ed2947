% Gaits: how a move goes, and where a movement mode lifts it clear of the terrain. A library.
%
% Reads    under_way(Move), column(Column), mode(Who, Mode)
%          on_foot                         the event: it chooses not to use its modes
% Derives  mover(Who, Medium), unwilled(Move), goes_by(Mode), is_jumping, is_unseen_on_the_way
%          clear_of_terrain(Column), treads(Column, Piece, Trait), on_a_ledge(Column), heeds(Who)

#include "../../../scenes/grid/footing.lp".
#include "pieces.lp".

unwilled(move(Serial, Who, forced, Squares)) :- under_way(move(Serial, Who, forced, Squares)).
is_jumping :- under_way(move(_, _, jump, _)).
mover(Who, land) :- under_way(move(_, Who, _, _)), not is_jumping.
mover(Who, level) :- under_way(move(_, Who, _, _)), is_jumping.
heeds(Who) :- mover(Who, _).

goes_by(Mode) :- under_way(move(_, Who, ("stride"; "step"), _)), mode(Who, Mode), not on_foot.
goes_by("flight") :- under_way(move(_, Who, forced, _)), mode(Who, "flight").
is_unseen_on_the_way :- goes_by("burrowing"; "teleportation").

clear_of_terrain(Column) :- column(Column), goes_by("flight"; "burrowing"; "teleportation").
clear_of_terrain(Column) :- column(Column), is_jumping.
clear_of_terrain(Column) :- goes_by("wall-climb"), underfoot(Column, (X, Y)), wall((X - 1..X + 1, Y - 1..Y + 1)).

at_home_in(Piece) :- mover(Who, _), mode(Who, "aquatic"), piece_kind(Piece, "shallow-water").
at_home_in(Piece) :- mover(Who, _), mode(Who, "aquatic"), piece_trait(Piece, "deep-water").
treads(Column, Piece, Trait) :-
    mover(Who, _), felt_trait(Who, Piece, Trait), lies_on(Piece, Square), underfoot(Column, Square),
    not at_home_in(Piece).
treads(Column, Piece, Trait) :-
    at_home_in(Piece), piece_trait(Piece, Trait), Trait = ("hazardous"; "encumbering"), lies_on(Piece, Square),
    underfoot(Column, Square).

% A space narrower than the creature leaves a part of it over the void.
on_a_ledge(Column) :- treads(Column, _, "narrow").
on_a_ledge(Column) :-
    terrain(Square, "void"), underfoot(Column, Square), ground(Square, Bottom), floor(Column, Floor), Bottom < Floor.
