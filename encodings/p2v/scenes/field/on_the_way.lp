% On the way: what befalls a creature in the squares of its route, and what stops it.
%
% Reads    happens(travels(Move)), happens(entered(Move, Index)), happens(leaves(Move, Index)),
%          happens(advances(Move, From, Toward)), happens(comes_to_rest(Move)),
%          route(Move, Index, Cell, Parity, Squares)
%          objective_at(Name, Square)
% Derives  for scenes/grid/travel.lp: pauses_at(Index), is_provoking(Move), held_up(Move, Reason), unwilled(Move)
%          for its libraries, under_way(Move), column(Column)

#include "gaits.lp".

under_way(Move) :- happens(travels(Move)).
under_way(Move) :- happens(entered(Move, _)).
under_way(Move) :- happens(sets_out(Move)).
route_column(Index, (X, Y)) :- under_way(Move), route(Move, Index, (X, Y, _), _, _).
column(Column) :- route_column(_, Column).
route_ends_at(Index) :- route_column(Index, _), not route_column(Index + 1, _).

% Whoever burrows, teleports or jumps is back on the ground at the end.
touches_down(Index) :- route_column(Index, Column), not clear_of_terrain(Column).
touches_down(Index) :- route_ends_at(Index), is_jumping.
touches_down(Index) :- route_ends_at(Index), is_unseen_on_the_way, not goes_by("flight").
meets_terrain(Index, Piece, Trait) :- touches_down(Index), route_column(Index, Column), treads(Column, Piece, Trait).
meets_terrain(Index, ledge, "uneven") :- touches_down(Index), route_column(Index, Column), on_a_ledge(Column).

% A piece of terrain acts once on a creature that enters it, however many of its squares are crossed.
enters_terrain(Index, Piece, Trait) :-
    meets_terrain(Index, Piece, Trait), Index > 0, not meets_terrain(Index - 1, Piece, Trait).

is_held_at(Index) :- route_column(Index, Column), treads(Column, _, "incline"), under_way(Move), not unwilled(Move).
drops_by(Index, Before - Height) :-
    under_way(Move), route(Move, Index - 1, (_, _, Before), _, _), route(Move, Index, (_, _, Height), _, _),
    Before - Height > 1, not is_held_at(Index), not is_held_at(Index - 1), not goes_by("teleportation"),
    not goes_by("flight"), not goes_by("wall-climb"), route_column(Index, Column),
    treads(Column, _, "void") : goes_by("burrowing").

pauses_at(Index) :- happens(travels(_)), enters_terrain(Index, _, ("hazardous"; "encumbering"; "uneven")).
pauses_at(Index) :- happens(travels(_)), drops_by(Index, _).

entered_here(Who, Index) :-
    happens(entered(Move, Index)), Move = move(_, Who, _, _), got_to(Move, Index).
then(10, falls(Who, Squares)) :- happens(entered(_, _)), entered_here(Who, Index), drops_by(Index, Squares).
then(20, suffers_hazard(Who, Piece)) :-
    happens(entered(_, _)), entered_here(Who, Index), enters_terrain(Index, Piece, "hazardous").
then(30, gains(Who, "encumbered", 0, nobody, usual)) :-
    happens(entered(_, _)), entered_here(Who, Index), enters_terrain(Index, _, "encumbering").
then(40, keeps_balance(Move)) :-
    happens(entered(Move, _)), entered_here(_, Index), enters_terrain(Index, _, "uneven").
then(5, keeps_balance(Move)) :-
    happens(sets_out(Move)), not unwilled(Move), meets_terrain(0, _, "uneven"), route_column(1, _).

% ---- Reactions, and what cuts a move short

is_provoking(Move) :-
    happens(travels(Move)), Move = move(_, _, Gait, _), Gait != "step", not unwilled(Move), not is_unseen_on_the_way.

next_leg(Move, Who, Gait) :- happens(leaves(Move, _)), Move = move(_, Who, Gait, _).
next_leg(Move, Who, Gait) :- happens(advances(Move, _, _)), Move = move(_, Who, Gait, _).
held_up(Move, it_is("eliminated")) :- next_leg(Move, Who, _), dead(Who).
held_up(Move, it_is(Slug)) :-
    next_leg(Move, Who, Gait), Gait != forced, condition(Who, Slug, _), Slug = ("helpless"; "immobilized").
held_up(Move, it_is("prone")) :- next_leg(Move, Who, Gait), Gait != forced, Gait != "crawl", condition(Who, "prone", _).
held_up(Move, it_lost_its_footing) :- next_leg(Move, _, Gait), Gait != forced, lost_footing(Move).
held_up(Move, it_fell) :- next_leg(Move, Who, _), has_fallen(Who).

% ---- Where a move may end

unwilled(move(Serial, Who, forced, Squares)) :- happens(comes_to_rest(move(Serial, Who, forced, Squares))).
breaks(wall_in_the_way(Square)) :-
    happens(travels(_)), is_unseen_on_the_way, route_ends_at(Index), route_column(Index, Column),
    underfoot(Column, Square), wall(Square).
breaks(off_the_field((X, Y))) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, _, _), route(Move, _, (X, Y, _), _, _), grid_size(Columns, Rows),
    footprint(Who, _, Squares), 0 > #min { Each : Each = (X; Y; Columns - X - Squares; Rows - Y - Squares) }.
breaks(ends_on_objective(Name)) :-
    happens(comes_to_rest(Move)), Move = move(_, Who, Gait, _), Gait != forced, got_to(Move, _), not halted(Move),
    occupies(Who, Square), objective_at(Name, Square).
% A move that is cut short among allies ends in the nearest empty space.
then(60, finds_room(Who)) :- happens(comes_to_rest(Move)), Move = move(_, Who, _, _), halted(Move), got_to(Move, _).
