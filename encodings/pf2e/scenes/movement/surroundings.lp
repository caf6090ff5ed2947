% Where a creature finds itself after a move: on the ground, in the air or in water (Player Core, pp. 420-423, 437).
%
% Reads    happens(settles(Who)), happens(is_set_down(Who))
%          put_in(Who, Surroundings)       what the scene says, whatever the map has
%          came_by(Who, Gait)
% Derives  the state elevation(Who, Feet), surroundings(Who, Kind), underwater(Who), aloft(Who, Support),
%          drop_beneath(Who, Feet), water_beneath(Who, Feet), precarious(Who, Kind, DC, Drop), unsteady(Who)
%          column/1, concerns/1, mover/2

#include "../../../scenes/grid/footing.lp".
#include "../../../../kb/pf2e/scenes/mobility.lp".
#include "abilities.lp".

% A creature that the scene sets somewhere is held up there somehow. One that arrives may fall.
settling(Who) :- happens(settles(Who)).
settling(Who) :- happens(is_set_down(Who)).
is_placed :- happens(is_set_down(_)).
is_placed :- happens(settles(Who)), was_placed(Who).
concerns(Who) :- settling(Who).
mover(Who, land) :- settling(Who).
column(Square) :- settling(Who), footprint(Who, Square, _).

own_floor(Floor, Bed) :- floor(_, Floor), bed(_, Bed).
own_floor(0, 0) :- settling(Who), not at(Who, _).
own_height(Height) :- settling(Who), elevation(Who, Height).
own_height(Floor) :- settling(Who), not elevation(Who, _), own_floor(Floor, _).
sets(elevation(Who), Floor) :- settling(Who), not elevation(Who, _), floor(_, Floor).
clearance(Height - Floor) :- own_height(Height), own_floor(Floor, _).
stands_in(Square, Kind) :- clearance(0), underfoot(_, Square), terrain(Square, Kind), settling(Who), not rides(Who, _).

% ---- Water and air

found_in(Kind) :- settling(Who), put_in(Who, Kind).
mapped_as("water") :- clearance(0), own_floor(Floor, Bed), Bed < Floor.
mapped_as("underwater") :- clearance(Feet), Feet < 0, own_floor(Floor, Bed), Bed < Floor.
mapped_as("airless") :- clearance(Feet), Feet < 0, own_floor(Floor, Floor).
found_in(Kind) :- mapped_as(Kind), settling(Who), not put_in(Who, _).
is_wet :- found_in("water"; "underwater").
now_in(Kind) :- found_in(Kind), Kind != "air".

sets(surroundings(Who), Kind) :- settling(Who), now_in(Kind).
ends(surroundings(Who)) :- settling(Who), not now_in(_).
starts(underwater(Who)) :- settling(Who), now_in("underwater").
ends(underwater(Who)) :- settling(Who), not now_in("underwater").
surroundings_differ(Kind) :- settling(Who), now_in(Kind), not surroundings(Who, Kind).
surroundings_differ("air") :- settling(Who), surroundings(Who, _), not now_in(_).
tells(10, is_now_in(Who, Words)) :- settling(Who), surroundings_differ(Kind), surroundings_words(Kind, Words).
surroundings_words("air", in_the_open_air; "water", in_water; "underwater", under_water; "airless", without_air).
then(20, changes_surroundings(Who)) :- settling(Who), surroundings_differ(_).
% It does not sink in the turn in which it enters the water.
starts(keeps_up(Who)) :- settling(Who), is_wet, not surroundings(Who, _), not is_placed, turn_of(Who).

depth_below(Height - Bed) :-
    is_wet, own_height(Height), own_floor(_, Bed), Height > Bed, settling(Who), not put_in(Who, _).
sets(water_beneath(Who), Feet) :- settling(Who), depth_below(Feet).
ends(water_beneath(Who)) :- settling(Who), not depth_below(_).

% ---- Above the ground

is_above(Feet) :- clearance(Feet), Feet > 0, not is_wet, settling(Who), not rides(Who, _).
has_wings :- settling(Who), speed(Who, "fly", Feet), Feet > 0.
support(flying) :- is_above(_), settling(Who), came_by(Who, fly).
support(climbing) :- is_above(_), settling(Who), came_by(Who, climb).
support(flying) :- is_above(_), settling(Who), came_by(Who, forced), aloft(Who, flying).
support(flying) :- is_above(_), is_placed, has_wings.
support(climbing) :- is_above(_), is_placed, not has_wings.
support(climbing) :- is_above(_), settling(Who), came_by(Who, edge).
held_by(Support) :- Support = #min { Each : support(Each) }, Support < #sup.

sets(aloft(Who), Support) :- settling(Who), held_by(Support).
ends(aloft(Who)) :- settling(Who), not held_by(_).
sets(drop_beneath(Who), Feet) :- settling(Who), is_above(Feet).
ends(drop_beneath(Who)) :- settling(Who), not is_above(_).
then(30, falls(Who, Feet)) :- settling(Who), is_above(Feet), not held_by(_).

% ---- Footing

treacherous(Kind, Difficulty, Drop) :-
    Kind = #min { Each : stands_in(_, Each), Each = ("narrow"; "uneven") }, Kind < #sup,
    Difficulty = #min { none; Each : stands_in(Square, Kind), terrain_dc(Square, Kind, Each) },
    Drop = #max { 0; Each : stands_in(Square, Kind), terrain_depth(Square, Kind, Each) }.
starts(precarious(Who, Kind, Difficulty, Drop)) :- settling(Who), treacherous(Kind, Difficulty, Drop).
ends(precarious(Who, Kind, Difficulty, Drop)) :-
    settling(Who), precarious(Who, Kind, Difficulty, Drop), not treacherous(Kind, Difficulty, Drop).

poor_footing(on_terrain(Kind)) :- treacherous(Kind, _, _).
poor_footing(in_water) :- is_wet, settling(Who), not speed(Who, "swim", _).
poor_footing(climbing) :- held_by(climbing), settling(Who), not speed(Who, "climb", _).
poor_footing(climbing) :- stands_in(_, "incline"), settling(Who), not speed(Who, "climb", _).
guard_is_kept(Footing) :- able(_, Ability), keeps_guard(Ability, Footing).
exposed_by(Footing) :- poor_footing(Footing), not guard_is_kept(Footing).

% The creature itself is the source, which keeps this apart from an off-guard that another has caused.
starts(unsteady(Who)) :- settling(Who), exposed_by(_).
tells(20, has_poor_footing(Who, Footing)) :- settling(Who), exposed_by(Footing), not unsteady(Who).
then(10, gains(Who, "off-guard", 0, Who, forever)) :- settling(Who), exposed_by(_), not unsteady(Who).
ends(unsteady(Who)) :- settling(Who), not exposed_by(_).
then(10, loses_from(Who, "off-guard", Who)) :- settling(Who), unsteady(Who), not exposed_by(_).
