% Obstacles: what a route may cross, and what that costs, for the shared grid's paths and search.
%
% Reads    happens(follows(Move)), happens(seeks_route(Move, Slack)), cell(Cell), underfoot(Column, Square), tries/3, walled/1
% Derives  mover/2, stops_short/0, passes_through/1, shares_with/1, cell_surcharge/2, step_surcharge/4, shut/2
%          shut_step/3, regards/2

#include "sides.lp".
#include "../../../scenes/grid/spaces.lp".
#include "../../../../kb/dnd5e/scenes/combat.lp".

routed(Who, Gait) :- happens(follows(move(_, Who, Gait, _))).
routed(Who, Gait) :- happens(seeks_route(move(_, Who, Gait, _), _)).
routed(Who, Gait) :- routed(Who, straight(Gait, _)).
goes_by(Who, Mode) :- routed(Who, (own(Mode); granted(Mode))).
mover(Who, air) :- goes_by(Who, "fly").
mover(Who, land) :- goes_by(Who, ("walk"; "swim")).
mover(Who, level) :- routed(Who, forced).
stops_short :- routed(_, (forced; straight(_, _))).

mover_can(Name) :-
    goes_by(Who, _), attribute(Who, Name, Value), Value != 0,
    Name = ("IGNORES_DIFFICULT_TERRAIN"; "IGNORES_WEBS"; "CAN_STOP_IN_HOSTILE_SPACE";
            "PASSES_THROUGH_CREATURES_AS_DIFFICULT_TERRAIN").

% ---- Others. One whose side is not given is taken to be in the way.

regards(Other, Who) :- goes_by(Who, _), creature(Other), at(Other, _).
shares_with(Other) :- routed(_, _), dead(Other).
shares_with(Other) :- routed(_, _), noun(Other, "point in space").
shares_with(Other) :- routed(_, _), noun(Other, "object"), size_rank(Other, 0).
shares_with(Other) :- mover_can("CAN_STOP_IN_HOSTILE_SPACE"), creature(Other).
passes_through(Other) :- goes_by(Who, _), creature(Other), stance(Other, Who, "hostile", 0).
passes_through(Other) :- goes_by(Who, _), creature(Other), size_rank(Who, Own), size_rank(Other, Its), |Own - Its| >= 2.
passes_through(Other) :- mover_can("PASSES_THROUGH_CREATURES_AS_DIFFICULT_TERRAIN"), id(Other, _).

% ---- Difficult terrain doubles the cost, however many reasons there are, and crawling adds as much again

hard_going(Square) :- goes_by(_, _), terrain(Square, "difficult").
hard_going(Square) :- goes_by(_, _), terrain(Square, "web"), not mover_can("IGNORES_WEBS").
cell_surcharge((X, Y, 0), Side) :-
    hard_going(Square), underfoot((X, Y), Square), cell((X, Y, 0)), square_feet(Side), not goes_by(_, "fly"),
    not mover_can("IGNORES_DIFFICULT_TERRAIN").
cell_surcharge((X, Y, 0), Side) :-
    goes_by(_, "walk"), terrain(Square, "water"), underfoot((X, Y), Square), cell((X, Y, 0)), square_feet(Side).
cell_surcharge((X, Y, Height), Side) :-
    goes_by(Who, _), creature(Other), Other != Who, not dead(Other), occupies(Other, Square), underfoot((X, Y), Square),
    cell((X, Y, Height)), Height = #sum { Feet : elevation(Other, Feet) }, square_feet(Side),
    not mover_can("IGNORES_DIFFICULT_TERRAIN").
step_surcharge(From, 0..1, Toward, Side) :- goes_by(Who, "walk"), condition(Who, "PRONE", _), tries(From, _, Toward), square_feet(Side).

shut((X, Y, Height), not_water((X, Y))) :- goes_by(_, "swim"), cell((X, Y, Height)), not terrain((X, Y), "water").

% A diagonal step cannot cut the corner of a wall.
shut_step((X, Y, Height), Toward, cuts_corner(Corner)) :-
    goes_by(_, _), wall(_), tries((X, Y, Height), (East, North, _), Toward), East * North != 0,
    Corner = ((X + East, Y); (X, Y + North)), walled(Corner).

% ---- It will not step closer to what it fears

dread_at(Other, (X, Y), Apart) :-
    goes_by(Who, _), condition(Who, "FRIGHTENED", Source), id(Other, Source), Other != Who, not dead(Other),
    footprint(Who, _, Own), footprint(Other, (ToX, ToY), Its), cell((X, Y, _)),
    Apart = #max { Any : Any = (ToX - X - Own + 1; X - ToX - Its + 1; ToY - Y - Own + 1; Y - ToY - Its + 1) }.
shut_step((X, Y, Height), (ToX, ToY, ToHeight), too_frightened(Who, Other)) :-
    goes_by(Who, _), dread_at(Other, (X, Y), Before), tries((X, Y, Height), _, (ToX, ToY, ToHeight)),
    dread_at(Other, (ToX, ToY), After), After < Before.

% The shared rules for moves and pushes need the size of a square too.
routed(Who, unplanned) :- happens(pushed(Who, _, _)).
