% Pushing: the straight line on which a creature is driven away from another, or from a square.
%
% Reads    happens(pushed(Who, From, Feet))    From is a creature or a square; negative Feet pull towards it
%          diagonal_feet/2, square_feet/1
% Derives  marks(laid_path(Move, Index, Square)), then(Order, follows(Move))

#include "spaces.lp".

% Centres are doubled, to keep them whole.
push_centre(Who, (2 * X + Squares, 2 * Y + Squares)) :- happens(pushed(_, _, _)), footprint(Who, (X, Y), Squares).
push_centre((X, Y), (2 * X + 1, 2 * Y + 1)) :- happens(pushed(_, (X, Y), _)).

push_line(Sense * (X - FromX), Sense * (Y - FromY), Longer) :-
    happens(pushed(Who, From, Feet)), Sense = (-1; 1), Sense * Feet > 0,
    push_centre(Who, (X, Y)), push_centre(From, (FromX, FromY)),
    Longer = #max { Any : Any = (|X - FromX|; |Y - FromY|) }, Longer > 0.

% Each offset is rounded to the nearest square. Division rounds towards 0, so the half is added away from 0.
push_offset(Index, (East * 2 * Index + Longer * SignEast) / (2 * Longer), (North * 2 * Index + Longer * SignNorth) / (2 * Longer)) :-
    happens(pushed(_, _, Feet)), push_line(East, North, Longer), square_feet(Side),
    Most = #min { Any : Any = (|Feet| / Side; 400) },
    Index = 1..Most, SignEast = #sum { 1 : East > 0; -1 : East < 0 },
    SignNorth = #sum { 1 : North > 0; -1 : North < 0 }.
push_move(move(Serial, Who, forced, |Feet|)) :- happens(pushed(Who, _, Feet)), step_number(Serial).

marks(laid_path(Move, Index, (X + East, Y + North))) :-
    happens(pushed(Who, _, Feet)), push_move(Move), at(Who, (X, Y)), push_offset(Index, East, North),
    square_feet(Side), diagonal_feet(Odd, Even), Diagonals = #min { Any : Any = (|East|; |North|) },
    (Index - Diagonals) * Side + (Diagonals + 1) / 2 * Odd + Diagonals / 2 * Even <= |Feet|.
push_is_laid :- happens(pushed(_, _, _)), marks(laid_path(_, _, _)).
then(10, follows(Move)) :- happens(pushed(_, _, _)), push_move(Move), push_is_laid.
tells(10, pushed_unmapped(Who, |Feet|)) :- happens(pushed(Who, _, Feet)), not push_is_laid.
doubts(push_without_line(Who)) :- happens(pushed(Who, _, Feet)), Feet != 0, at(Who, _), not push_line(_, _, _).
