% Surroundings: the light and the terrain that each thing is in, and a fall when a flier can fly no more.
%
% Reads    happens(surroundings_settle), happens(arrives(Who)), happens(is_placed(Who, Square, Feet))
%          happens(light_changes(Light)), happens(loses_lift(Who)), pinned(Who, Name)
%          ambient_light(Light), environment(Terrain), lit(Square, Light), terrain_name(Square, Terrain)
% Derives  the attributes LIGHTING, TERRAIN, TERRAIN_IS_DIFFICULT and FLYING
%          needs_gap/2, needs_line/2

#include "spacing.lp".
#include "../../../scenes/grid/barriers.lp".

then(5, surroundings_settle) :- happens(scene_opens).
sets(attribute(Who, "FLYING"), 1) :- happens(scene_opens), elevation(Who, _), speed(Who, "fly", _).
doubts(sense_not_used(Who, Sense)) :- happens(scene_opens), sense(Who, Sense, _), not sense_in_play(Sense).

sets(ambient_light, Light) :- happens(light_changes(Light)).
ends(pinned(Who, "LIGHTING")) :- happens(light_changes(_)), pinned(Who, "LIGHTING").
then(10, surroundings_settle) :- happens(light_changes(_)).

sets(at(Who), Square; elevation(Who), Feet) :- happens(is_placed(Who, Square, Feet)).
sets(attribute(Who, "FLYING"), 1) :- happens(is_placed(Who, _, Feet)), Feet > 0, speed(Who, "fly", _).
ends(attribute(Who, "FLYING")) :- happens(is_placed(Who, _, 0)).
ends(carried_by(Who)) :- happens(is_placed(Who, _, _)).
then(10, arrives(Who)) :- happens(is_placed(Who, _, _)).
set_down(Who) :- happens(is_placed(Who, _, _)).
set_down(Who) :- happens(scene_opens), at(Who, _).
new_square(Who, Square) :- happens(scene_opens), occupies(Who, Square).
new_square(Who, (X..X + Squares - 1, Y..Y + Squares - 1)) :- happens(is_placed(Who, (X, Y), _)), space(Who, Squares).
breaks(stands_in_wall(Who, Square)) :- set_down(Who), creature(Who), new_square(Who, Square), wall(Square).

is_aloft(Who) :- set_down(_), elevation(Who, Feet), Feet > 0.
crowds(Who, Other) :-
    creature(Who), new_square(Who, Square), occupies(Other, Square), creature(Other), Other != Who, not dead(Other),
    not is_aloft(Other).
doubts(shares_a_space(Who, Other)) :- happens(is_placed(Who, _, 0)), crowds(Who, Other).
doubts(shares_a_space(Who, Other)) :- happens(scene_opens), crowds(Who, Other), not is_aloft(Who), Who < Other.

ends(pinned(Who, Name)) :- happens(arrives(Who)), pinned(Who, Name).
ends(supposed("distance", One, Other)) :- happens(arrives(Who)), supposed("distance", One, Other, _), Who = (One; Other).
then(10, surroundings_settle) :- happens(arrives(_)).

% ---- Light. The brightest on any of its squares counts, and magical darkness beats all.

surveyed(Who) :- happens(surroundings_settle), id(Who, _).
has_a_square(Who) :- surveyed(Who), at(Who, _).
square_light(Who, Light) :- surveyed(Who), occupies(Who, Square), lit(Square, Light).
square_light(Who, Light) :- surveyed(Who), occupies(Who, Square), not lit(Square, _), ambient_light(Light).
square_light(Who, Light) :- surveyed(Who), not has_a_square(Who), ambient_light(Light).

% Dim light reaches so far beyond the bright.
sheds(Source, Bright, Dim) :-
    surveyed(Source), attribute(Source, ("BRIGHT_LIGHT"; "DIM_LIGHT"), _), not dead(Source),
    Bright = #sum { Feet : attribute(Source, "BRIGHT_LIGHT", Feet), Feet < a_word },
    Dim = #sum { Feet : attribute(Source, "DIM_LIGHT", Feet), Feet < a_word }, Bright + Dim > 0.
needs_gap(Source, Who) :- sheds(Source, _, _), surveyed(Who).
needs_line(Source, Who) :- sheds(Source, _, _), surveyed(Who), Source != Who.
shines_on(Who, Feet, Bright, Dim) :- sheds(Source, Bright, Dim), gap(Source, Who, Feet), not walled_off(Source, Who).
square_light(Who, "bright-light") :- shines_on(Who, Feet, Bright, _), Bright > 0, Feet <= Bright.
square_light(Who, "dim-light") :- shines_on(Who, Feet, Bright, Dim), Feet <= Bright + Dim.

found_in(Who, "LIGHTING", Light) :-
    square_light(Who, Light), light_rank(Light, Rank), Rank >= Lower : square_light(Who, Other), light_rank(Other, Lower).

% ---- Terrain

named_ground(Who, Name) :- surveyed(Who), occupies(Who, Square), terrain_name(Square, Name).
found_in(Who, "TERRAIN", Name) :- named_ground(Who, Name), Name <= Other : named_ground(Who, Other).
found_in(Who, "TERRAIN", Name) :- surveyed(Who), not named_ground(Who, _), environment(Name).
on_hard_ground(Who) :- surveyed(Who), occupies(Who, Square), terrain(Square, ("difficult"; "web")).
found_in(Who, "TERRAIN_IS_DIFFICULT", 1) :- on_hard_ground(Who).
found_in(Who, "TERRAIN_IS_DIFFICULT", 0) :- surveyed(Who), not on_hard_ground(Who).

% What is as usual stays out of the state, and so out of the list of what has changed.
is_usual("LIGHTING", "bright-light"; "TERRAIN", "none"; "TERRAIN_IS_DIFFICULT", 0).
sets(attribute(Who, Name), Value) :- found_in(Who, Name, Value), not pinned(Who, Name), not is_usual(Name, Value).
ends(attribute(Who, Name)) :- found_in(Who, Name, Value), not pinned(Who, Name), is_usual(Name, Value).

% ---- Falling. One that is high up without flying stands on something.

falls(Who, Feet) :-
    happens(loses_lift(Who)), elevation(Who, Feet), Feet > 0, attribute(Who, "FLYING", Value), Value != 0,
    not speed(Who, "hover", _).
tells(0, falls_feet(Who, Feet)) :- falls(Who, Feet).
ends(elevation(Who); attribute(Who, "FLYING")) :- falls(Who, _).
fall_harms(Who, Count, Faces) :-
    falls(Who, Feet), fall_dice(Faces, Each, Most), Count = #min { Any : Any = (Feet / Each; Most) }, Count > 0.
then(10, inflicts("", Who, Count, Faces, "bludgeoning", none)) :- fall_harms(Who, Count, Faces).
then(20, assigns(Who, "PRONE", Number)) :- fall_harms(Who, _, _), id(Who, Number).
