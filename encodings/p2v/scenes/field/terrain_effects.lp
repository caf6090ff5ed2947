% What terrain does to a creature that stays on it: hazards, webs, currents, and being off-guard.
%
% Reads    happens(turn_ends(Who)), happens(round_ends(Number)), happens(arrives(Who)),
%          happens(suffers_hazard(Who, Piece))
%          hazard_damage(Amount), drift_squares(Squares)
% Derives  the state imposed(Who, "off-guard", terrain(Trait)); the happening takes_stance(Who)
%          for its libraries, heeds(Who)

#include "standing.lp".

heeds(Who) :- happens(turn_ends(Who)), terrain(_, ("hazardous"; "encumbering")).
then(6, suffers_hazard(Who, Piece)) :- happens(turn_ends(Who)), stands_on(Who, Piece, "hazardous").
% After its conditions have ended, so that this one is for the next turn.
then(60, gains(Who, "encumbered", 0, nobody, usual)) :- happens(turn_ends(Who)), stands_on(Who, _, "encumbering").

tells(0, is_in_a_hazard(Who, Kind)) :- happens(suffers_hazard(Who, Piece)), piece_kind(Piece, Kind).
then(10, harms(Who, Amount, Type)) :-
    happens(suffers_hazard(Who, Piece)), hazard_damage(Amount), not dead(Who), piece_covers(Piece, _),
    Type = #min { Each : piece_covers(Piece, Square), hazard_type(Square, Each) }.

% ---- Off-guard, for as long as it stays

then(10, takes_stance(Who)) :- happens(arrives(Who)), terrain(_, ("deep-water"; "uneven"; "incline"; "narrow"; "void")).
then(70, takes_stance(Who)) :- happens(refresh(Who)), at(Who, _), card_mode(Who, _), terrain(_, _).
heeds(Who) :- happens(takes_stance(Who)).
unsteadied_by(Trait) :-
    happens(takes_stance(Who)), stands_on(Who, _, Trait), Trait = ("deep-water"; "uneven"; "incline").
newly_unsteady(Trait) :-
    happens(takes_stance(Who)), unsteadied_by(Trait), not imposed(Who, "off-guard", terrain(Trait)).
steady_again(Trait) :- happens(takes_stance(Who)), imposed(Who, "off-guard", terrain(Trait)), not unsteadied_by(Trait).
starts(imposed(Who, "off-guard", terrain(Trait))) :- happens(takes_stance(Who)), newly_unsteady(Trait).
ends(imposed(Who, "off-guard", terrain(Trait))) :- happens(takes_stance(Who)), steady_again(Trait).
tells(0, off_guard_in(Who, Trait)) :- happens(takes_stance(Who)), newly_unsteady(Trait).
then(10, refresh(Who)) :- happens(takes_stance(Who)), newly_unsteady(_).
then(10, refresh(Who)) :- happens(takes_stance(Who)), steady_again(_).

% ---- Directional terrain moves those furthest downstream first, to make way for the rest.

heeds(Who) :- happens(round_ends(_)), terrain_flow(_, _), at(Who, _).
borne_by(Who, Flow) :-
    happens(round_ends(_)), stands_on(Who, _, "directional"),
    Flow = #min { Each : occupies(Who, Square), terrain_flow(Square, Each) }.
then(-10000 - X * East - Y * North, drifts(Who, (East, North))) :-
    happens(round_ends(_)), borne_by(Who, (East, North)), at(Who, (X, Y)).

drift_move(move(Serial, Who, forced, 2 * Squares)) :-
    happens(drifts(Who, _)), step_number(Serial), drift_squares(Squares).
tells(0, is_carried_along(Who)) :- happens(drifts(Who, _)).
marks(laid_path(Move, Index, (X + Index * East, Y + Index * North))) :-
    happens(drifts(Who, (East, North))), drift_move(Move), at(Who, (X, Y)), drift_squares(Squares), Index = 1..Squares.
then(10, follows(Move)) :- happens(drifts(_, _)), drift_move(Move).
