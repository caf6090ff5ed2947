% What slows or bars each way of moving (Player Core, pp. 420-423). The grid finds the route from this.
%
% Reads    happens(follows(Move)), happens(seeks_route(Move, Slack))
%          terrain(Square, Kind), wind(Heading), put_in(Who, Surroundings)
%          lets_through(Other), ignoring(Kind)     what the event says; a rule may mark them too
%          gropes(Who), gropes_because(Who, Cause), kept_from_danger(Who)
%                                                  marked by groping.lp, and by whatever repositions it
%          bed/2, column/1, floor/2, heading/1, mover_squares/1, start/2, tries/3, underfoot/2
% Derives  what ../../../scenes/grid/{passage,paths,search}.lp read from the game's rules
%          cell_surcharge/2, concerns/1, goes_straight/0, heading_halved/1, heading_surcharge/2, mover/2,
%          passes_through/1, passes_walls/0, risky/1, shares_with/1, shut/2, shut_step/3, stops_short/0

#include "../../../../kb/pf2e/scenes/movement.lp".
#include "abilities.lp".

going(Who, Gait) :- happens(follows(move(_, Who, Gait, _))).
going(Who, Gait) :- happens(seeks_route(move(_, Who, Gait, _), _)).
concerns(Who) :- going(Who, _).

% Where the scene says that it is in water, and the map does not, there is water everywhere above the ground.
water_is_everywhere :- going(Who, swim), put_in(Who, ("water"; "underwater")).
mover(Who, air) :- going(Who, _), water_is_everywhere.
mover(Who, Medium) :- going(Who, Gait), gait(Gait, Medium), not water_is_everywhere.
stops_short :- going(_, forced).
goes_straight :- going(_, leap).

% ---- Terrain. It lies on the ground, so what jumps or flies over it is spared.

treads((X, Y, Height), Kind) :-
    terrain(Square, Kind), underfoot((X, Y), Square), cell((X, Y, Height)), floor((X, Y), Floor), Height <= Floor,
    not going(_, leap).
treads(Cell, "difficult") :- mover(Who, land), gropes(Who), cell(Cell).
cites(Rule, all_ground_is_difficult(Cause)) :- going(Who, _), gropes_because(Who, Cause), breaks(Rule).
ignored(Kind) :- ignoring(Kind).
ignored(Kind) :- able(_, Ability), ignores_terrain(Ability, Kind).
ignored("difficult") :- going(_, step), able(_, Ability), steps_into_difficult_terrain(Ability).
% Ignoring difficult terrain makes the greater kind merely difficult.
terrain_relief(Relief) :- going(_, _), Relief = #max { 0; Feet : ignored(Kind), terrain_surcharge(Kind, Feet) }.
cell_surcharge(Cell, Feet - Relief) :-
    treads(Cell, Kind), terrain_surcharge(Kind, Feet), terrain_relief(Relief), not going(_, forced).
risky(Cell) :- treads(Cell, ("hazardous"; "narrow"; "uneven")).

shut((X, Y, Height), step_into_difficult((X, Y))) :-
    going(_, step), cell_surcharge((X, Y, Height), Feet), Feet > 0.
shut((X, Y, Height), must_swim((X, Y))) :- mover(_, land), cell((X, Y, Height)), bed((X, Y), Bed), Bed < Height.
shut_step((X, Y, From), (ToX, ToY, Height), must_climb((ToX, ToY))) :-
    mover(_, land), treads((ToX, ToY, Height), "incline"), tries((X, Y, From), _, (ToX, ToY, Height)), Height >= From.
shut((X, Y, Height), no_water((X, Y))) :-
    mover(_, water), cell((X, Y, Height)), bed((X, Y), Floor), floor((X, Y), Floor), not start((X, Y, Height), _).
shut((X, Y, Height), cannot_burrow((X, Y), Kind)) :-
    going(_, burrow), treads((X, Y, Height), Kind), Kind = ("rock"; "water"), floor((X, Y), Floor), Height < Floor.

% Only a push or a pull can send a creature into danger (p. 422).
is_being_led(Who) :- going(Who, forced), kept_from_danger(Who).
shut((X, Y, Height), led_into_danger((X, Y))) :- is_being_led(_), treads((X, Y, Height), "hazardous").
shut((X, Y, Height), led_into_danger((X, Y))) :-
    is_being_led(Who), not aloft(Who, flying), cell((X, Y, Height)), floor((X, Y), Floor), Height > Floor + 5.

% A climber needs a wall or higher ground beside it.
beside((X, Y), (X - 1..X + Squares, Y - 1..Y + Squares)) :- going(_, climb), column((X, Y)), mover_squares(Squares).
has_a_hold((X, Y, Height)) :- cell((X, Y, Height)), beside((X, Y), Square), wall(Square).
has_a_hold((X, Y, Height)) :- cell((X, Y, Height)), beside((X, Y), Square), ground(Square, Top), Top >= Height.
has_a_hold((X, Y, Height)) :- cell((X, Y, Height)), beside((X, Y), Square), not ground(Square, _), Height <= 0.
shut((X, Y, Height), nothing_to_climb((X, Y), Height)) :-
    going(_, climb), cell((X, Y, Height)), not has_a_hold((X, Y, Height)).

% ---- Up, down and the wind

% 1 is with the wind, and -1 against it.
windward((X, Y, Z), Way) :-
    going(_, fly), wind((East, North)), heading((X, Y, Z)), Way = (-1; 1), Way * (X * East + Y * North) > 0.
heading_hindrance((X, Y, 1), rising) :- going(_, fly), heading((X, Y, 1)).
heading_hindrance(Heading, wind) :- windward(Heading, -1).
heading_hindrance((X, Y, Z), depth) :- going(_, swim), heading((X, Y, Z)), Z != 0.
heading_surcharge(Heading, Number * Feet - Relief) :-
    heading_hindrance(Heading, _), Number = #count { Cause : heading_hindrance(Heading, Cause) },
    terrain_surcharge("difficult", Feet), terrain_relief(Relief).
heading_halved((0, 0, -1)) :- going(_, fly).
heading_halved(Heading) :- windward(Heading, 1).

% ---- Other creatures

is_willing(Other) :- going(Who, Gait), Gait != forced, side(Who, Side), side(Other, Side).
is_willing(Other) :- lets_through(Other).
lies_still(Other) :- going(_, _), dead(Other).
lies_still(Other) :- condition(Other, "prone", _), condition(Other, "unconscious", _).
lies_still(Other) :- condition(Other, "prone", _), is_willing(Other).

passes_through(Other) :- is_willing(Other).
passes_through(Other) :- going(Who, _), size(Who, Size), size(Other, OtherSize), |Size - OtherSize| >= 3.
passes_through(Other) :- going(Who, _), is_bodiless(Who), creature(Other), not is_bodiless(Other).
passes_through(Other) :- going(Who, _), is_bodiless(Other), not is_bodiless(Who).
is_bodiless(Who) :- going(_, _), trait(Who, Trait), passes_through_matter(Trait).
passes_walls :- going(Who, _), is_bodiless(Who).
shares_with(Other) :- going(Who, _), size(Who, 0), creature(Other).
shares_with(Other) :- going(_, _), size(Other, 0).
shares_with(Other) :- going(Who, _), lies_still(Other), size(Who, Size), size(Other, OtherSize), OtherSize <= Size.
